//! Some of a folder's packs, as a user names them: one, or `A..B` with either end left out.

use std::fmt;
use std::str::FromStr;

use super::context::Series;
use crate::error::{Error, Result};
use crate::pack::PackName;

/// Both ends are included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackRange {
    first: Option<PackName>,
    last: Option<PackName>,
}

impl Series<'_> {
    /// Those of `names`, which are in the order of making, that lie in the range. There must be some.
    pub(super) fn within(&self, range: &PackRange, names: &[PackName]) -> Result<Vec<PackName>> {
        let start = range.first.as_ref().map_or(Some(0), |first| match first {
            PackName::Day(_) => Some(names.partition_point(|name| name < first)),
            PackName::Seed(_) => names.iter().position(|name| name == first),
        });
        let end = range.last.as_ref().map_or(Some(names.len()), |last| match last {
            PackName::Day(_) => Some(names.partition_point(|name| name <= last)),
            PackName::Seed(_) => names.iter().position(|name| name == last).map(|at| at + 1),
        });
        let found = start.zip(end).and_then(|(start, end)| names.get(start..end)).unwrap_or_default();
        if let ([], [first, ..], [.., last]) = (found, names, names) {
            return Err(Error::input(format!("{} has no pack for {range}", self.folder.path().display()))
                .help(format!("its packs run from {first} to {last}")));
        }
        Ok(found.to_vec())
    }
}

impl From<PackName> for PackRange {
    fn from(name: PackName) -> Self {
        Self { first: Some(name.clone()), last: Some(name) }
    }
}

impl FromStr for PackRange {
    type Err = String;

    fn from_str(text: &str) -> std::result::Result<Self, String> {
        let Some((first, last)) = text.split_once("..") else { return text.parse::<PackName>().map(Self::from) };
        let end = |text: &str| (!text.is_empty()).then(|| text.parse::<PackName>()).transpose();
        let range = Self { first: end(first)?, last: end(last)? };
        match (&range.first, &range.last) {
            (Some(first), Some(last)) if first.day().is_some() != last.day().is_some() => {
                Err("a range is of two dates or of two seeds".to_owned())
            }
            (Some(first), Some(last)) if first.day() > last.day() => Err(format!("{first} comes after {last}")),
            _ => Ok(range),
        }
    }
}

impl fmt::Display for PackRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let end = |end: &Option<PackName>| end.as_ref().map(PackName::to_string).unwrap_or_default();
        match &self.first {
            Some(only) if self.first == self.last => only.fmt(f),
            _ => write!(f, "{}..{}", end(&self.first), end(&self.last)),
        }
    }
}
