//! Limits on nesting and alias expansion, checked before a document is built in memory. The same
//! pass refuses tags and repeated keys.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use super::brackets;
use super::explain::explain;
use super::limits::{MAX_DEPTH, MAX_EXPANDED, TOO_DEEP, TOO_WIDE};
use crate::error::Error;
use crate::text::excerpt;

/// What each value counts beside its text: the comma and space that would follow it.
const BYTES_PER_VALUE: usize = 2;
/// The digits of the greatest `u64`. A number no longer than this is quick to read, and counts nothing.
const FREE_DIGITS: usize = 20;

pub fn check(text: &str) -> crate::error::Result<()> {
    brackets::check(text)?;
    let number_size = longest_run_of_digits(text).saturating_sub(FREE_DIGITS);
    let measure = Measure { depth: 0, size: &Cell::new(0), number_size, keys: None };
    measure.deserialize(serde_yaml::Deserializer::from_str(text)).map_err(|error| refusal(&error, text))
}

fn longest_run_of_digits(text: &str) -> usize {
    text.as_bytes().split(|byte| !byte.is_ascii_digit()).map(<[u8]>::len).max().unwrap_or(0)
}

fn refusal(error: &serde_yaml::Error, text: &str) -> Error {
    let message = error.to_string();
    let line = error.location().map_or(1, |place| place.line());
    if message.contains(TOO_WIDE) || message.contains("repetition limit") {
        Error::at_line(line, TOO_WIDE)
    } else if message.contains(TOO_DEEP) {
        Error::at_line(line, TOO_DEEP)
    } else {
        explain(error, text, |_| None)
    }
}

/// A visitor that builds nothing, and adds up what each value would take.
#[derive(Clone, Copy)]
struct Measure<'a> {
    depth: usize,
    /// The bytes of the whole document so far.
    size: &'a Cell<usize>,
    /// A number arrives without its text, so it counts as the longest that the document may have.
    number_size: usize,
    /// Where the value is a key: those before it in its map.
    keys: Option<&'a RefCell<BTreeSet<String>>>,
}

impl Measure<'_> {
    fn spend<E: de::Error>(self, bytes: usize) -> Result<(), E> {
        self.size.set(self.size.get() + bytes + BYTES_PER_VALUE);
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
