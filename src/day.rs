//! Calendar days, as recipes, flags and packs spell them.

use std::fmt::{self, Display};
use std::str::FromStr;

use jiff::civil::{Date, Weekday};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::text::excerpt;
use crate::yaml;

const EPOCH: Date = Date::constant(1970, 1, 1);
const DAY_SECONDS: i64 = 86_400;

/// A day of the years 1000 to 9999, shown as `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(Date);

impl Day {
    /// The day that it is in `zone` at the instant `now`.
    pub fn at(now: Timestamp, zone: &TimeZone) -> Self {
        Self(zone.to_datetime(now).date())
    }

    /// Days since 1970-01-01.
    pub fn number(self) -> i64 {
        self.0.duration_since(EPOCH).as_secs() / DAY_SECONDS
    }

    /// The day `days` later, stopping at the ends of the calendar.
    pub fn plus(self, days: i64) -> Self {
        Self(self.0.saturating_add(SignedDuration::from_secs(days.saturating_mul(DAY_SECONDS))))
    }

    /// This day and each one after it up to `last`.
    pub fn through(self, last: Self) -> impl Iterator<Item = Self> {
        (0..=last.number() - self.number()).map(move |days| self.plus(days))
    }

    pub fn weekday(self) -> Weekday {
        self.0.weekday()
    }

    pub fn year(self) -> i16 {
        self.0.year()
    }

    /// The day in a `strftime` format.
    pub fn format(self, format: &str) -> String {
        self.0.strftime(format).to_string()
    }
}

impl From<Date> for Day {
    fn from(date: Date) -> Self {
        Self(date)
    }
}

/// Reads `mon`, `Tues.` or `MONDAY`.
pub fn parse_weekday(text: &str) -> Option<Weekday> {
    let typed = text.trim().trim_end_matches('.').to_lowercase();
    let names = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
    let mut weekdays = Weekday::Monday.cycle_forward().zip(names);
    weekdays.find(|(_, name)| typed.len() >= 3 && name.starts_with(&typed)).map(|(weekday, _)| weekday)
}

impl Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Day {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let shown = excerpt(text);
        let parts: Vec<&str> = text.trim().split(['-', '/', '.']).collect();
        let numeric = |part: &&str| (1..=4).contains(&part.len()) && part.bytes().all(|b| b.is_ascii_digit());
        let (&[year, month, day], true) = (parts.as_slice(), parts.iter().all(numeric)) else {
            return Err(format!("{shown} is not a date; write it as YYYY-MM-DD"));
        };
        if year.len() < 4 {
            return Err(format!("the date {shown} is ambiguous; write it as YYYY-MM-DD"));
        }
        let date = || Date::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok();
        let date = date().filter(|date| date.year() >= 1000);
        date.map(Self).ok_or_else(|| format!("there is no day {shown} (dates are YYYY-MM-DD)"))
    }
}

impl Serialize for Day {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Day {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        yaml::parsed(deserializer)
    }
}

#[cfg(test)]
mod tests {
    use super::Day;

    #[test]
    fn daylight_saving_does_not_move_the_rollover() {
        let zone = jiff::tz::TimeZone::get("America/New_York").unwrap();
        let day = |instant: &str| Day::at(instant.parse().unwrap(), &zone).to_string();
        assert_eq!(day("2026-03-09T04:30:00Z"), "2026-03-09");
        assert_eq!(day("2026-11-02T04:30:00Z"), "2026-11-01");
    }

    #[test]
    fn dates_start_with_the_year() {
        let day: Day = "2027/01/05".parse().unwrap();
        assert_eq!((day.to_string().as_str(), day.weekday()), ("2027-01-05", super::Weekday::Tuesday));
        assert!("01/05/2027".parse::<Day>().unwrap_err().contains("ambiguous"));
        assert!("2027-02-30".parse::<Day>().unwrap_err().contains("no day"));
        assert_eq!(day.plus(i64::MAX).to_string(), "9999-12-31");
    }
}
