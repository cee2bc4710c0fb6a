//! The small values of a recipe, each with the spellings that it accepts.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::de::{Deserialize, Deserializer};

use crate::crossword::design::Style;
use crate::day::parse_weekday;
use crate::lexicon::Folding;
use crate::pack::check_file_word;
use crate::text::excerpt;
use crate::yaml::{self, Item};

/// The most days in one run, and the longest window.
pub const MAX_DAYS: u32 = 36_600;
pub const MAX_SEEDS: usize = 100_000;

/// Reads these types from a scalar's text, through `FromStr`.
macro_rules! from_scalar {
    ($($name:ident),*) => {$(
        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                yaml::parsed(deserializer)
            }
        }
    )*};
}

pub(super) use from_scalar;

from_scalar!(Kind, RelatedWords, Steps, WordCount, Style, Zone);

/// A whole number, also as `"50"`, `1_000`, or any YAML number that is whole: `50.0`, `0x32`.
#[derive(Clone, Copy)]
pub struct Whole<T>(pub T);

impl<T: TryFrom<i128>> FromStr for Whole<T> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let digits = text.trim().replace('_', "");
        let in_yaml = || digits.parse::<serde_yaml::Number>().ok()?.as_f64().filter(|number| number.fract() == 0.0);
        let decimal = digits.strip_suffix(".0").unwrap_or(&digits).parse::<i128>().ok();
        let number = decimal.or_else(|| in_yaml().map(|number| number as i128));
        let number = number.ok_or_else(|| format!("expected a whole number, not {}", excerpt(text)))?;
        T::try_from(number).map(Self).map_err(|_| format!("{number} is out of range"))
    }
}

impl<'de, T: TryFrom<i128>> Deserialize<'de> for Whole<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        yaml::parsed(deserializer)
    }
}

/// A theme entry as written, which is known to have a spelling.
#[derive(Clone)]
pub struct ThemeEntry(pub String);

impl FromStr for ThemeEntry {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let unspellable = |reason| format!("the theme entry {} {reason}", excerpt(text));
        Folding::default().spell(text).map(|_| Self(text.to_owned())).map_err(unspellable)
    }
}

impl Item for ThemeEntry {
    fn alone(text: &str) -> Result<Vec<Self>, String> {
        if text.contains(',') {
            return Err(format!(
                "{} may be one entry or several; write [A, B] for two, or [A B] for one",
                excerpt(text)
            ));
        }
        Ok(vec![text.parse()?])
    }
}

impl Item for Weekday {
    fn alone(text: &str) -> Result<Vec<Self>, String> {
        text.split(',').map(str::parse).collect()
    }
}

impl Item for Seeds {}

fn one_of<T: Copy>(text: &str, choices: &[(&str, T)], expected: &str) -> Result<T, String> {
    let choice = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
    choice.map(|&(_, value)| value).ok_or_else(|| format!("expected {expected}, not {}", excerpt(text)))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Crossword,
    Ladder,
}

impl FromStr for Kind {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        one_of(text, &[("crossword", Self::Crossword), ("ladder", Self::Ladder)], "crossword or ladder")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RelatedWords {
    Avoid,
    Allow,
}

impl FromStr for RelatedWords {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        one_of(text, &[("avoid", Self::Avoid), ("allow", Self::Allow)], "avoid or allow")
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Weekday(pub jiff::civil::Weekday);

impl FromStr for Weekday {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        parse_weekday(text)
            .map(Self)
            .ok_or_else(|| format!("{} is not a weekday such as `mon` or `Monday`", excerpt(text)))
    }
}

/// A zone of the bundled IANA database, so that it is the same on every machine.
#[derive(Clone)]
pub struct Zone(pub jiff::tz::TimeZone);

impl FromStr for Zone {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let unknown = |_| format!("{} is not a time zone such as `America/New_York`", excerpt(text));
        jiff::tz::TimeZone::get(text.trim()).map(Self).map_err(unknown)
    }
}

/// The two numbers of `4..6`, or of `4..=6`.
fn range<T: FromStr>(text: &str) -> Option<(T, T)> {
    let (first, last) = text.split_once("..")?;
    Some((first.trim().parse().ok()?, last.trim_start_matches('=').trim().parse().ok()?))
}

/// A ladder's length: `5`, or the inclusive range `4..6` or `4-6`.
#[derive(Clone, Debug)]
pub struct Steps(pub RangeInclusive<usize>);

impl FromStr for Steps {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        counts(text)
            .map(Self)
            .ok_or_else(|| format!("expected 1 or more steps, or a rising range such as 4..6, not {}", excerpt(text)))
    }
}

/// How many entries a designed grid has: `76`, or the inclusive range `74..78` or `74-78`.
#[derive(Clone, Debug)]
pub struct WordCount(pub RangeInclusive<usize>);

impl FromStr for WordCount {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        counts(text).map(Self).ok_or_else(|| {
            format!("expected a number of words, or a rising range such as 74..78, not {}", excerpt(text))
        })
    }
}

/// One count or a rising range of them, from 1 up.
fn counts(text: &str) -> Option<RangeInclusive<usize>> {
    let single = || text.parse().ok().map(|Whole(count)| (count, count));
    let (first, last) = range(&text.replacen('-', "..", 1)).or_else(single)?;
    (1 <= first && first <= last).then_some(first..=last)
}

/// The seeds of a set: `1..20` (inclusive) or `a,b,c`. Ranges stay unexpanded until they are counted.
#[derive(Clone, Debug)]
pub struct Seeds(Vec<String>);

impl FromStr for Seeds {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let check = |part: &str| match range::<u64>(part) {
            Some((first, last)) if first > last => Err(format!("the range {} is empty", excerpt(part))),
            Some(_) => Ok(part.to_owned()),
            None => check_file_word("seed", part).map(|()| part.to_owned()),
        };
        text.split(',').map(str::trim).map(check).collect::<Result<_, _>>().map(Self)
    }
}

impl Seeds {
    /// The distinct seeds of several lists, in the order given.
    pub fn expand(lists: &[Self]) -> Result<Vec<String>, String> {
        let mut seeds = Vec::new();
        for part in lists.iter().flat_map(|list| &list.0) {
            match range::<u64>(part) {
                Some((first, last)) => seeds.extend((first..=last).take(MAX_SEEDS + 1).map(|seed| seed.to_string())),
                None => seeds.push(part.clone()),
            }
            if seeds.len() > MAX_SEEDS {
                return Err("there are more than 100,000 seeds, which is the limit for one run".into());
            }
        }
        let mut seen = HashSet::new();
        seeds.retain(|seed| seen.insert(seed.clone()));
        if seeds.is_empty() { Err("there are no seeds".into()) } else { Ok(seeds) }
    }
}

impl std::fmt::Display for Kind {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(if *self == Self::Crossword { "crossword" } else { "ladder" })
    }
}
