//! YAML in and out. This is the only module that names `serde_yaml`.

mod brackets;
mod emit;
mod explain;
mod guard;
mod merge;
mod scalars;
#[cfg(test)]
mod tests;

use std::fmt;

use serde::de::{self, DeserializeOwned, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};

pub use emit::write;
pub use merge::{is_remark, merge_lines};
pub use scalars::{Flag, Item, OneOrMany, map_or_list, parsed};

use self::explain::{Advice, explain};
use crate::error::Result;

/// Reads a document, after checking that it is within the limits on nesting and aliases.
pub fn read<T: DeserializeOwned>(text: &str) -> Result<T> {
    read_advising(text, |_| None)
}

/// Like [`read`], with the caller's advice on unknown keys.
pub fn read_advising<T: DeserializeOwned>(text: &str, advice: Advice) -> Result<T> {
    guard::check(text)?;
    serde_yaml::from_str(text).map_err(|error| explain(&error, text, advice))
}

/// The line of the value at `path`, whose steps are keys or list positions.
pub fn line_of(text: &str, path: &[&str]) -> Option<usize> {
    // The reader tells a position only in an error, so the walk fails on purpose at its goal.
    let stop = Walk(path).deserialize(serde_yaml::Deserializer::from_str(text)).err()?;
    stop.location().map(|place| place.line())
}

fn line_of_second_document(text: &str) -> Option<usize> {
    let stop = Walk(&[]).deserialize(serde_yaml::Deserializer::from_str(text).nth(1)?).err()?;
    stop.location().map(|place| place.line())
}

struct Walk<'a>(&'a [&'a str]);

impl<'de> DeserializeSeed<'de> for Walk<'_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> std::result::Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Walk<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a longer path")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> std::result::Result<(), A::Error> {
        let (step, rest) = self.0.split_first().ok_or_else(|| de::Error::custom("here"))?;
        while let Some(key) = map.next_key::<String>()? {
            if key == *step {
                map.next_value_seed(Walk(rest))?;
            } else {
                map.next_value::<IgnoredAny>()?;
            }
        }
        Err(de::Error::custom("here"))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> std::result::Result<(), A::Error> {
        let (step, rest) = self.0.split_first().ok_or_else(|| de::Error::custom("here"))?;
        for _ in 0..step.parse().unwrap_or(0_usize) {
            items.next_element::<IgnoredAny>()?;
        }
        items.next_element_seed(Walk(rest)).map(drop)
    }
}
