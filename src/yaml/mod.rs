//! YAML in and out. This is the only module that names `serde_yaml`.

mod brackets;
mod emit;
mod explain;
mod guard;
mod limits;
mod locate;
mod merge;
mod scalars;
#[cfg(test)]
mod tests;

use serde::de::DeserializeOwned;

pub use emit::write;
pub use locate::line_of;
pub use merge::{is_remark, merge_lines, with_indents_of};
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
