//! Finding and loading input files, and the data that is built in.

pub mod builtin;
mod lists;
mod templates;

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::atomic::{AtomicBool, Ordering};

pub use lists::{WordLists, load_blocks, load_clues};
pub use templates::{Template, TemplateOptions, load_grid, load_templates};

use crate::error::{Error, Result, Warnings};
use crate::pack::read_limited;
use crate::{text, yaml};

/// The limit on a word list, a clue file or a block list.
const MAX_LIST_BYTES: u64 = 256 << 20;

/// Standard input belongs to the process, and a second reader would find it empty.
static STDIN_TAKEN: AtomicBool = AtomicBool::new(false);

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
            Self::Path(path) if !is_stdin(path) => Self::Path(folder.join(path)),
            other => other.clone(),
        }
    }
}

fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

impl yaml::Item for Source {}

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
            Self::Path(path) if is_stdin(path) => f.write_str("standard input"),
            Self::Path(path) => path.display().fmt(f),
        }
    }
}

/// Explains a missing file whose name is one of the built-in `names`.
fn check_not_meant_as_builtin(path: &Path, names: &[&str]) -> Result<()> {
    match names.iter().find(|name| path.ends_with(name) && !path.exists()) {
        Some(name) => Err(Error::input(format!("there is no file {}", path.display()))
            .help(format!("for the built-in one, write `builtin:{name}`"))),
        None => Ok(()),
    }
}

/// Reads a file and hands its bytes to `parse`, naming the file in every error and warning.
fn with_bytes<T>(
    path: &Path,
    limit: u64,
    warnings: &mut Warnings,
    parse: impl FnOnce(Vec<u8>, &mut Warnings) -> Result<T>,
) -> Result<T> {
    if is_stdin(path) && STDIN_TAKEN.swap(true, Ordering::Relaxed) {
        return Err(Error::input("`-` (standard input) is named twice, and can be read only once")
            .help("save one of the inputs as a file"));
    }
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
