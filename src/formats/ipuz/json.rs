//! The JSON of an ipuz file. Its nesting, its grid's size and the number of its values are
//! checked before any tree is built.

use serde::Deserialize;
use serde_json::Value;

use crate::crossword::Grid;
use crate::error::{Error, Result};
use crate::text::excerpt;

const MAX_DEPTH: usize = 64;
/// About 50 for each cell of the largest grid, which is several times what real files have.
const MAX_VALUES: usize = 200_000;

pub struct Document {
    pub root: Value,
    /// The width and the height, which are within the limit.
    pub size: Option<(usize, usize)>,
}

pub fn is_recognised(text: &str) -> bool {
    let inside = unwrapped(text).trim_start().strip_prefix('{');
    inside.is_some_and(|inside| inside.trim_start().starts_with(['"', '}']))
}

pub fn parse(text: &str) -> Result<Document> {
    #[derive(Deserialize)]
    #[serde(expecting = "an ipuz object")]
    struct Outline {
        dimensions: Option<Dimensions>,
    }
    #[derive(Deserialize)]
    #[serde(expecting = "a width and a height")]
    struct Dimensions {
        #[serde(deserialize_with = "side")]
        width: usize,
        #[serde(deserialize_with = "side")]
        height: usize,
    }
    let text = unwrapped(text);
    let values = count_values(text)?;
    let outline: Outline = serde_json::from_str(text).map_err(explain)?;
    let size = outline.dimensions.map(|size| (size.width, size.height));
    size.map_or(Ok(()), |(width, height)| Grid::check_size(width, height))?;
    if values > MAX_VALUES {
        return Err(Error::input("it has over 200,000 values, which is too many for a grid within the limit of 64x64"));
    }
    Ok(Document { root: serde_json::from_str(text).map_err(explain)?, size })
}

/// Older files are wrapped in `ipuz(...)`.
fn unwrapped(text: &str) -> &str {
    let Some(inside) = text.trim().strip_prefix("ipuz(") else { return text };
    let inside = inside.trim_end_matches(';');
    inside.strip_suffix(')').unwrap_or(inside)
}

/// Counts the values closely enough for a limit, and refuses deep nesting.
fn count_values(text: &str) -> Result<usize> {
    let (mut values, mut depth, mut line) = (0, 0_usize, 1);
    let (mut bytes, mut in_string) = (text.bytes(), false);
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => in_string = !in_string,
            b'\\' if in_string => drop(bytes.next()),
            b'\n' => line += 1,
            _ if in_string => {}
            b'[' | b'{' if depth == MAX_DEPTH => {
                return Err(Error::at_line(line, "the JSON is nested deeper than the limit of 64"));
            }
            b'[' | b'{' => (depth, values) = (depth + 1, values + 1),
            b']' | b'}' => depth = depth.saturating_sub(1),
            b',' => values += 1,
            _ => {}
        }
    }
    Ok(values)
}

/// A number of cells, which some programs put in quotes.
fn side<'de, D: serde::Deserializer<'de>>(deserializer: D) -> std::result::Result<usize, D::Error> {
    struct Side;
    impl serde::de::Visitor<'_> for Side {
        type Value = usize;

        fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
            f.write_str("a number of cells")
        }

        fn visit_u64<E: serde::de::Error>(self, cells: u64) -> std::result::Result<usize, E> {
            usize::try_from(cells).map_err(E::custom)
        }

        fn visit_str<E: serde::de::Error>(self, cells: &str) -> std::result::Result<usize, E> {
            cells.parse().map_err(|_| E::custom(format!("{} is not a number of cells", excerpt(cells))))
        }
    }
    deserializer.deserialize_any(Side)
}

fn explain(error: serde_json::Error) -> Error {
    let message = error.to_string();
    let cause: String =
        message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause).chars().take(120).collect();
    Error::at_line(error.line(), format!("this is not valid ipuz: {cause} (column {})", error.column()))
}
