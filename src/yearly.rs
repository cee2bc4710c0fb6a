//! Dates that may recur every year: `12-25`, `4th thu of nov` and `easter`.

use std::fmt::{self, Display};
use std::str::FromStr;

use jiff::civil::{Date, Weekday};

use crate::day::{Day, parse_weekday};
use crate::text::excerpt;
use crate::yaml;

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
const ORDINALS: [(&str, &str, i8); 5] =
    [("1st", "first", 1), ("2nd", "second", 2), ("3rd", "third", 3), ("4th", "fourth", 4), ("last", "last", -1)];
const A_LEAP_YEAR: i16 = 2000;

/// One item of a recipe's or a theme's `dates`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Once(Day),
    Yearly(Yearly),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Yearly {
    Fixed {
        month: i8,
        day: i8,
    },
    /// `nth` is -1 for the month's last.
    Moving {
        nth: i8,
        weekday: Weekday,
        month: i8,
    },
    Easter,
}

impl Occasion {
    pub fn falls_on(self, day: Day) -> bool {
        match self {
            Self::Once(only) => only == day,
            Self::Yearly(yearly) => yearly.in_year(day.year()) == Some(day),
        }
    }
}

impl Yearly {
    /// `None` for February 29 in a common year.
    pub fn in_year(self, year: i16) -> Option<Day> {
        let date = match self {
            Self::Fixed { month, day } => Date::new(year, month, day),
            Self::Moving { nth, weekday, month } => Date::new(year, month, 1).ok()?.nth_weekday_of_month(nth, weekday),
            Self::Easter => easter(year),
        };
        date.ok().map(Day::from)
    }
}

/// Western Easter, by the anonymous Gregorian computus.
fn easter(year: i16) -> Result<Date, jiff::Error> {
    let golden = year % 19;
    let century = year / 100;
    let within = year % 100;
    let lunar_shift = (century - (century + 8) / 25 + 1) / 3;
    let full_moon = (19 * golden + century - century / 4 - lunar_shift + 15) % 30;
    let to_sunday = (32 + 2 * (century % 4) + 2 * (within / 4) - full_moon - within % 4) % 7;
    let too_late = (golden + 11 * full_moon + 22 * to_sunday) / 451;
    let count = full_moon + to_sunday - 7 * too_late + 114;
    Date::new(year, (count / 31) as i8, (count % 31 + 1) as i8)
}

impl FromStr for Occasion {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let lower = text.to_lowercase();
        let yearly = match lower.split_whitespace().collect::<Vec<_>>()[..] {
            ["easter"] => Yearly::Easter,
            [nth, weekday, "of" | "in", month] => moving(nth, weekday, month)
                .ok_or_else(|| format!("{} is not a day such as `4th thu of nov`", excerpt(text)))?,
            _ => match month_and_day(lower.trim()) {
                Some((month, day)) if Date::new(A_LEAP_YEAR, month, day).is_ok() => Yearly::Fixed { month, day },
                Some(_) => return Err(format!("there is no day {} (a yearly date is MM-DD)", excerpt(text))),
                None if lower.contains(char::is_numeric) => return text.parse().map(Self::Once),
                None => {
                    return Err(format!(
                        "{} is not a date; write YYYY-MM-DD, MM-DD or `4th thu of nov`",
                        excerpt(text)
                    ));
                }
            },
        };
        Ok(Self::Yearly(yearly))
    }
}

fn month_and_day(text: &str) -> Option<(i8, i8)> {
    let (month, day) = text.split_once('-')?;
    Some((month.parse().ok()?, day.parse().ok()?))
}

fn moving(nth: &str, weekday: &str, month: &str) -> Option<Yearly> {
    let &(.., nth) = ORDINALS.iter().find(|&&(short, long, _)| nth == short || nth == long)?;
    let month = MONTHS.iter().position(|name| month.len() >= 3 && name.starts_with(month))?;
    Some(Yearly::Moving { nth, weekday: parse_weekday(weekday)?, month: month as i8 + 1 })
}

impl Display for Occasion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Once(day) => day.fmt(f),
            Self::Yearly(Yearly::Fixed { month, day }) => write!(f, "{month:02}-{day:02}"),
            Self::Yearly(Yearly::Moving { nth, weekday, month }) => {
                write!(f, "{month:02}-{nth}-{}", weekday.to_monday_one_offset())
            }
            Self::Yearly(Yearly::Easter) => f.write_str("easter"),
        }
    }
}

impl yaml::Item for Occasion {
    fn alone(text: &str) -> Result<Vec<Self>, String> {
        text.split(',').map(str::parse).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::Occasion;

    fn in_year(text: &str, year: i16) -> Option<String> {
        let Ok(Occasion::Yearly(yearly)) = text.parse() else { panic!("{text} is not yearly") };
        yearly.in_year(year).map(|day| day.to_string())
    }

    #[test]
    fn holidays_fall_on_their_days() {
        for (text, day) in [
            ("12-25", "2027-12-25"),
            ("4th thu of nov", "2027-11-25"),
            ("Last Monday in May", "2027-05-31"),
            ("easter", "2027-03-28"),
            ("easter", "2038-04-25"),
            ("easter", "2285-03-22"),
            ("02-29", "2028-02-29"),
        ] {
            assert_eq!(in_year(text, day[..4].parse().unwrap()).as_deref(), Some(day));
        }
        assert_eq!(in_year("02-29", 2027), None);
    }

    #[test]
    fn the_month_comes_first() {
        assert!("25-12".parse::<Occasion>().unwrap_err().contains("MM-DD"));
        assert!("5th thu of nov".parse::<Occasion>().unwrap_err().contains("4th thu of nov"));
    }
}
