//! The canonical emitter.
//!
//! Every string is double-quoted, so YAML 1.1 and 1.2 readers agree on `YES` and on dates, and
//! the bytes depend on no library's version. Lists have one item a line, so diffs read well.

use std::fmt::Write;

use serde::Serialize;
use serde_yaml::{Mapping, Value};

use crate::error::{Error, Result};

/// The spaces that each level is indented by.
const INDENT: usize = 2;
/// Keys whose list stays on one line.
const INLINE_LISTS: [&str; 2] = ["solution", "circles"];

/// Writes a struct or a list as a YAML document. Keys must be plain identifiers.
pub fn write<T: Serialize>(value: &T) -> Result<String> {
    let value = serde_yaml::to_value(value).map_err(|error| Error::input(error.to_string()))?;
    let mut out = String::new();
    match &value {
        Value::Mapping(map) => block_map(&mut out, map, 0, ""),
        Value::Sequence(items) => block_list(&mut out, items, INDENT),
        scalar => flow(&mut out, scalar),
    }
    Ok(out)
}

/// Writes a key a line. The `bullet` stands in the indentation of the first.
fn block_map(out: &mut String, map: &Mapping, indent: usize, bullet: &str) {
    for (i, (key, value)) in map.iter().enumerate() {
        let key = key.as_str().unwrap_or_default();
        let margin = if i == 0 { bullet } else { "" };
        let _ = write!(out, "{margin:>indent$}{key}:");
        match value {
            Value::Sequence(items) if !items.is_empty() && !INLINE_LISTS.contains(&key) => {
                out.push('\n');
                block_list(out, items, indent + INDENT);
            }
            _ => {
                out.push(' ');
                flow(out, value);
                out.push('\n');
            }
        }
    }
}

/// Writes an item a line, but for a map that holds a list, which has a key a line.
fn block_list(out: &mut String, items: &[Value], indent: usize) {
    for item in items {
        match item {
            Value::Mapping(map) if map.values().any(Value::is_sequence) => block_map(out, map, indent + INDENT, "- "),
            _ => {
                let _ = write!(out, "{:indent$}- ", "");
                flow(out, item);
                out.push('\n');
            }
        }
    }
}

/// Writes a value on one line.
fn flow(out: &mut String, value: &Value) {
    let comma = |i: usize| if i == 0 { "" } else { ", " };
    match value {
        Value::Null => out.push_str("null"),
        Value::Bool(flag) => out.push_str(if *flag { "true" } else { "false" }),
        Value::Number(number) => out.push_str(&number.to_string()),
        Value::String(text) => quoted(out, text),
        Value::Sequence(items) => {
            out.push('[');
            for (i, item) in items.iter().enumerate() {
                out.push_str(comma(i));
                flow(out, item);
            }
            out.push(']');
        }
        Value::Mapping(map) => {
            out.push('{');
            for (i, (key, item)) in map.iter().enumerate() {
                let _ = write!(out, "{}{}: ", comma(i), key.as_str().unwrap_or_default());
                flow(out, item);
            }
            out.push('}');
        }
        Value::Tagged(tagged) => flow(out, &tagged.value),
    }
}

fn quoted(out: &mut String, text: &str) {
    let composed = unicode_normalization::is_nfc(text);
    out.push('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => out.extend(['\\', c]),
            '\n' => out.push_str("\\n"),
            '\t' => out.push_str("\\t"),
            _ if must_be_escaped(c) => {
                let _ = write!(out, "\\u{:04X}", u32::from(c));
            }
            _ if !composed && !c.is_ascii() => {
                let _ = write!(out, "\\U{:08X}", u32::from(c));
            }
            _ => out.push(c),
        }
    }
    out.push('"');
}

/// Whether a reader would refuse or fold the character, or decoding would drop or recompose it.
fn must_be_escaped(c: char) -> bool {
    let is_combining_accent = matches!(c, '\u{300}'..='\u{36f}');
    let is_separator = matches!(c, '\u{2028}' | '\u{2029}');
    let is_mark_or_noncharacter = matches!(c, '\u{feff}' | '\u{fffe}' | '\u{ffff}');
    c.is_control() || is_combining_accent || is_separator || is_mark_or_noncharacter
}
