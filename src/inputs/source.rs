//! The name of an input: a file, or something built in.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use crate::error::{Error, Result};
use crate::yaml;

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

pub fn is_stdin(path: &Path) -> bool {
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
pub fn check_not_meant_as_builtin(path: &Path, names: &[&str]) -> Result<()> {
    match names.iter().find(|name| path.ends_with(name) && !path.exists()) {
        Some(name) => Err(Error::input(format!("there is no file {}", path.display()))
            .help(format!("for the built-in one, write `builtin:{name}`"))),
        None => Ok(()),
    }
}

/// Of most kinds of data only one is built in, which is `builtin` or `builtin:ALIAS`.
pub fn check_only_builtin(name: &str, alias: &str, what: &str) -> Result<()> {
    if name.is_empty() || name == alias {
        return Ok(());
    }
    Err(Error::input(format!("there is no {what} `builtin:{name}`")).help("write just `builtin`"))
}
