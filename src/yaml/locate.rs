//! The line on which a value stands, for a fault that is found after reading.
//!
//! The reader tells a position only in an error, so a walk to the value fails on purpose at its goal.

use std::fmt;

use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_yaml::Deserializer;

/// The line of the value at `path`, whose steps are keys or list positions.
pub fn line_of(text: &str, path: &[&str]) -> Option<usize> {
    Walk(path).line_in(Deserializer::from_str(text))
}

pub fn line_of_second_document(text: &str) -> Option<usize> {
    Walk(&[]).line_in(Deserializer::from_str(text).nth(1)?)
}

/// The steps that remain.
struct Walk<'a>(&'a [&'a str]);

impl Walk<'_> {
    fn line_in(self, document: Deserializer) -> Option<usize> {
        let stop = self.deserialize(document).err()?;
        Some(stop.location()?.line())
    }
}

impl<'de> DeserializeSeed<'de> for Walk<'_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Walk<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a longer path")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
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

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let (step, rest) = self.0.split_first().ok_or_else(|| de::Error::custom("here"))?;
        for _ in 0..step.parse().unwrap_or(0_usize) {
            items.next_element::<IgnoredAny>()?;
        }
        items.next_element_seed(Walk(rest)).map(drop)
    }
}
