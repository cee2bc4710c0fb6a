//! Limits on nesting and alias expansion, checked before a document is built in memory. The same
//! pass refuses tags and repeated keys.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use super::{brackets, explain};
use crate::error::Error;
use crate::text::excerpt;

const MAX_DEPTH: usize = 64;
/// Bytes that a document may come to with its aliases written out.
const MAX_EXPANDED: usize = 8 << 20;
pub(super) const TOO_DEEP: &str = "nested more than 64 levels deep";
const TOO_WIDE: &str = "aliases expand to more than the limit of 8 MiB";

pub fn check(text: &str) -> crate::error::Result<()> {
    brackets::check(text)?;
    let digits = text.as_bytes().split(|byte| !byte.is_ascii_digit()).map(<[u8]>::len).max().unwrap_or(0);
    let measure = Measure { depth: 0, size: &Cell::new(0), number_size: digits.saturating_sub(20), keys: None };
    measure.deserialize(serde_yaml::Deserializer::from_str(text)).map_err(|error| {
        let (message, line) = (error.to_string(), error.location().map_or(1, |place| place.line()));
        if message.contains(TOO_WIDE) || message.contains("repetition limit") {
            Error::at_line(line, TOO_WIDE)
        } else if message.contains(TOO_DEEP) {
            Error::at_line(line, TOO_DEEP)
        } else {
            explain(&error, text, |_| None)
        }
    })
}

#[derive(Clone, Copy)]
struct Measure<'a> {
    depth: usize,
    size: &'a Cell<usize>,
    /// A number arrives without its text, so it counts as the longest that the document may have.
    number_size: usize,
    /// Where the value is a key: those before it in its map.
    keys: Option<&'a RefCell<BTreeSet<String>>>,
}

impl Measure<'_> {
    fn spend<E: de::Error>(self, bytes: usize) -> Result<(), E> {
        self.size.set(self.size.get() + bytes + 2);
        if self.size.get() > MAX_EXPANDED {
            return Err(E::custom(TOO_WIDE));
        }
        Ok(())
    }

    fn inside<E: de::Error>(self) -> Result<Self, E> {
        self.spend(0)?;
        if self.depth == MAX_DEPTH {
            return Err(E::custom(TOO_DEEP));
        }
        Ok(Self { depth: self.depth + 1, keys: None, ..self })
    }
}

impl<'de> DeserializeSeed<'de> for Measure<'_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

macro_rules! small_scalars {
    ($($visit:ident($($kind:ty)?)),*) => {$(
        fn $visit<E: de::Error>(self $(, _: $kind)?) -> Result<(), E> {
            self.spend(self.number_size)
        }
    )*};
}

impl<'de> Visitor<'de> for Measure<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("YAML without tags (quote text that starts with `!`)")
    }

    small_scalars!(visit_unit(), visit_none(), visit_bool(bool), visit_f64(f64));
    small_scalars!(visit_i64(i64), visit_u64(u64), visit_i128(i128), visit_u128(u128));

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        if self.keys.is_some_and(|keys| !keys.borrow_mut().insert(text.to_owned())) {
            return Err(E::custom(format!("the key {} is given twice", excerpt(text))));
        }
        self.spend(text.len())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let inside = self.inside()?;
        while items.next_element_seed(inside)?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let inside = self.inside()?;
        let keys = RefCell::default();
        while map.next_entry_seed(Measure { keys: Some(&keys), ..inside }, inside)?.is_some() {}
        Ok(())
    }
}
