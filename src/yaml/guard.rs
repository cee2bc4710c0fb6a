//! Limits on nesting and alias expansion, checked before a document is built in memory.

use std::cell::Cell;
use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use crate::error::Error;

const MAX_DEPTH: usize = 64;
/// Bytes that a document may come to with its aliases written out.
const MAX_EXPANDED: usize = 8 << 20;
const TOO_DEEP: &str = "nested more than 64 levels deep";

pub fn check(text: &str) -> crate::error::Result<()> {
    check_brackets(text)?;
    let size = Cell::new(0);
    Measure { depth: 0, size: &size }.deserialize(serde_yaml::Deserializer::from_str(text)).map_err(|error| match error
        .to_string()
    {
        message if message.contains("repetition limit") => Error::input("aliases expand too far"),
        message if message.contains(TOO_DEEP) => Error::at_line(error.location().map_or(1, |l| l.line()), TOO_DEEP),
        _ => super::explain(&error),
    })
}

/// The parser takes quadratic time on deep brackets, so they are counted before it runs.
fn check_brackets(text: &str) -> crate::error::Result<()> {
    let (mut depth, mut line) = (0_usize, 1);
    let (mut closer, mut escaped) = (None, false);
    let (mut previous, mut previous_mark) = (b'\n', b'\n');
    for byte in text.bytes() {
        let starts_value = b"\n[{,:-".contains(&previous_mark) || previous == b'\'' && previous_mark == b'\'';
        match (closer, byte) {
            (Some(_), _) if escaped => escaped = false,
            (Some(b'"'), b'\\') => escaped = true,
            (Some(end), _) => closer = closer.filter(|_| byte != end),
            (None, b'"' | b'\'') if starts_value => closer = Some(byte),
            (None, b'#') if previous.is_ascii_whitespace() => closer = Some(b'\n'),
            (None, b'[' | b'{') if starts_value || depth > 0 => depth += 1,
            (None, b']' | b'}') => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > MAX_DEPTH {
            return Err(Error::at_line(line, TOO_DEEP));
        }
        line += usize::from(byte == b'\n');
        previous = byte;
        if byte != b' ' && byte != b'\t' {
            previous_mark = byte;
        }
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct Measure<'a> {
    depth: usize,
    size: &'a Cell<usize>,
}

impl Measure<'_> {
    fn spend<E: de::Error>(self, bytes: usize) -> Result<(), E> {
        self.size.set(self.size.get() + bytes + 2);
        if self.size.get() > MAX_EXPANDED {
            return Err(E::custom("aliases expand to more than 8 MiB"));
        }
        Ok(())
    }

    fn inside<E: de::Error>(self) -> Result<Self, E> {
        self.spend(0)?;
        if self.depth == MAX_DEPTH {
            return Err(E::custom(TOO_DEEP));
        }
        Ok(Self { depth: self.depth + 1, ..self })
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
            self.spend(0)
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
        self.spend(text.len())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let inside = self.inside()?;
        while items.next_element_seed(inside)?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let inside = self.inside()?;
        while map.next_entry_seed(inside, inside)?.is_some() {}
        Ok(())
    }
}
