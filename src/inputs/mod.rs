//! Finding and loading input files, and the data that is built in.

pub mod builtin;
mod lists;
mod templates;

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

pub use lists::{WordLists, load_blocks, load_clues};
pub use templates::{Template, TemplateOptions, load_grid, load_templates};

use crate::error::{Result, Warnings};
use crate::pack::read_limited;
use crate::text;

/// The limit on a word list, a clue file or a block list.
const MAX_LIST_BYTES: u64 = 256 << 20;

/// Where an input comes from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    /// `builtin:NAME`; the name is empty for a plain `builtin`.
    Builtin(String),
    /// A file or folder; `-` is standard input.
    Path(PathBuf),
}

impl Source {
    pub fn builtin(name: &str) -> Self {
        Self::Builtin(name.to_owned())
    }

    pub fn is_builtin(&self) -> bool {
        matches!(self, Self::Builtin(_))
    }

    /// The same source, with a relative path taken from `folder`.
    pub fn under(&self, folder: &Path) -> Self {
        match self {
            Self::Path(path) => Self::Path(folder.join(path)),
            builtin => builtin.clone(),
        }
    }
}

impl FromStr for Source {
    type Err = &'static str;

    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        let lower = text.to_lowercase();
        match lower.strip_prefix("builtin:") {
            Some(name) => Ok(Self::builtin(name)),
            None if lower == "builtin" => Ok(Self::builtin("")),
            None if text.is_empty() => Err("the file name is empty"),
            None => Ok(Self::Path(text.into())),
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Builtin(name) if name.is_empty() => f.write_str("builtin"),
            Self::Builtin(name) => write!(f, "builtin:{name}"),
            Self::Path(path) if path == Path::new("-") => f.write_str("standard input"),
            Self::Path(path) => path.display().fmt(f),
        }
    }
}

/// Reads a file and hands its bytes to `parse`, naming the file in every error and warning.
fn with_bytes<T>(
    path: &Path,
    limit: u64,
    warnings: &mut Warnings,
    parse: impl FnOnce(Vec<u8>, &mut Warnings) -> Result<T>,
) -> Result<T> {
    let (name, mut own) = (Source::Path(path.to_owned()), Vec::new());
    let parsed = parse(read_limited(path, limit)?, &mut own);
    warnings.extend(own.iter().map(|warning| format!("{name}: {warning}")));
    parsed.map_err(|error| error.within(name))
}

/// Like [`with_bytes`], for a text file in any encoding.
pub fn with_text<T>(
    path: &Path,
    limit: u64,
    warnings: &mut Warnings,
    parse: impl FnOnce(&str, &mut Warnings) -> Result<T>,
) -> Result<T> {
    with_bytes(path, limit, warnings, |bytes, warnings| parse(&text::decode(bytes, warnings)?, warnings))
}
