//! What a pack is called, and the words that may go into file names.

use std::fmt;
use std::str::FromStr;

use serde::Deserialize;

use crate::day::Day;
use crate::text::excerpt;

/// A pack's file name without its `.yaml`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub enum PackName {
    Day(Day),
    Seed(String),
}

impl PackName {
    pub fn day(&self) -> Option<Day> {
        match self {
            Self::Day(day) => Some(*day),
            Self::Seed(_) => None,
        }
    }

    pub fn seed(&self) -> Option<&str> {
        match self {
            Self::Day(_) => None,
            Self::Seed(seed) => Some(seed),
        }
    }

    /// Days in date order; seeds with the shorter first, so that 2 comes before 10.
    fn sort_key(&self) -> (Option<(usize, &str)>, Option<Day>) {
        match self {
            Self::Day(day) => (None, Some(*day)),
            Self::Seed(seed) => (Some((seed.len(), seed)), None),
        }
    }
}

impl Ord for PackName {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.sort_key().cmp(&other.sort_key())
    }
}

impl PartialOrd for PackName {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for PackName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Day(day) => day.fmt(f),
            Self::Seed(seed) => write!(f, "seed-{seed}"),
        }
    }
}

impl FromStr for PackName {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.strip_prefix("seed-") {
            Some(seed) => check_file_word("seed", seed).map(|()| Self::Seed(seed.to_owned())),
            None => text.parse().map(Self::Day),
        }
    }
}

impl TryFrom<String> for PackName {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

/// Ids and a set's seeds become parts of file names, so they match `[a-z0-9][a-z0-9_-]{0,63}`.
pub fn check_file_word(what: &str, word: &str) -> Result<(), String> {
    let plain = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
    if word.len() <= 64
        && word.bytes().next().is_some_and(plain)
        && word.bytes().all(|byte| plain(byte) || b"_-".contains(&byte))
    {
        return Ok(());
    }
    Err(format!("the {what} {} becomes a file name, so it must match [a-z0-9][a-z0-9_-]{{0,63}}", excerpt(word)))
}
