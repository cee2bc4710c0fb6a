//! The recipe's key `fresh`: a number of days, or days by length.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{self, Deserialize, Deserializer, MapAccess, Visitor};

use super::values::{MAX_DAYS, Whole};
use crate::generator::Fresh;
use crate::text::excerpt;

impl<'de> Deserialize<'de> for Fresh {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(FreshVisitor)
    }
}

struct FreshVisitor;

fn window<E: de::Error>(text: &str) -> Result<u32, E> {
    let days = text.parse().ok().map(|Whole(days)| days).filter(|&days| days <= MAX_DAYS);
    days.ok_or_else(|| E::custom(format!("expected 0 to 36600 days, as in `{{3: 30}}`, not {}", excerpt(text))))
}

impl<'de> Visitor<'de> for FreshVisitor {
    type Value = Fresh;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number of days, or days by length such as {3: 7, 6: 60}")
    }

    fn visit_u64<E: de::Error>(self, days: u64) -> Result<Fresh, E> {
        self.visit_str(&days.to_string())
    }

    fn visit_f64<E: de::Error>(self, days: f64) -> Result<Fresh, E> {
        self.visit_str(&days.to_string())
    }

    fn visit_str<E: de::Error>(self, days: &str) -> Result<Fresh, E> {
        Ok(Fresh([(0, window(days)?)].into()))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Fresh, A::Error> {
        let mut windows = BTreeMap::new();
        while let Some((letters, days)) = map.next_entry::<String, String>()? {
            let not_a_length = |_| {
                de::Error::custom(format!(
                    "expected a length, a colon and a space, as in `{{3: 30}}`, not {}",
                    excerpt(&letters)
                ))
            };
            if windows.insert(letters.parse().map_err(not_a_length)?, window(&days)?).is_some() {
                return Err(de::Error::custom(format!("the length {letters} is given twice")));
            }
        }
        Ok(Fresh(windows))
    }
}
