//! One combination of a recipe's entries for one id, and whose turn it is among its templates.

use jiff::civil::Weekday;

use super::resolve::Sources;
use crate::day::Day;
use crate::generator::Settings;
use crate::yearly::Occasion;

/// Turns are counted from the start of this year.
const FIRST_YEAR: i16 = 1970;

/// A variant's place in its calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct VariantId(pub(super) usize);

impl VariantId {
    pub fn index(self) -> usize {
        self.0
    }
}

#[derive(Clone)]
pub struct Variant {
    pub id: VariantId,
    pub settings: Settings,
    pub sources: Sources,
    pub(super) rotation: Rotation,
}

/// The days that advance a variant's rotation of templates.
#[derive(Clone)]
pub(super) enum Rotation {
    Weekdays(Vec<Weekday>),
    Dates(Vec<Occasion>),
}

impl Variant {
    /// How often its templates have had a turn from 1970-01-01 up to `day`. Single dates with other
    /// templates still count, so that adding one moves no other day's template.
    pub fn turn(&self, day: Day) -> i64 {
        match &self.rotation {
            Rotation::Dates(dates) => dates.iter().map(|&date| times_before(date, day)).sum(),
            Rotation::Weekdays(weekdays) => {
                let whole_weeks = day.number().div_euclid(7);
                let odd_days = (1..=day.number().rem_euclid(7)).map(|back| day.weekday().wrapping_sub(back));
                whole_weeks * weekdays.len() as i64
                    + odd_days.filter(|weekday| weekdays.contains(weekday)).count() as i64
            }
        }
    }

    /// Whether it takes themes or pairs in turn.
    pub fn takes_turns(&self) -> bool {
        !self.sources.themes.is_empty() || !self.sources.pairs.is_empty()
    }
}

fn times_before(date: Occasion, day: Day) -> i64 {
    match date {
        Occasion::Once(once) => i64::from(once < day),
        Occasion::Yearly(yearly) => {
            let has_passed = yearly.in_year(day.year()).is_some_and(|this_year| this_year < day);
            i64::from(day.year() - FIRST_YEAR) + i64::from(has_passed)
        }
    }
}
