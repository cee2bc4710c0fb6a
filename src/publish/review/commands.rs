//! The commands that the page offers, quoted so that a POSIX shell runs them as they stand.

use std::path::Path;

use crate::error::{Error, Result};
use crate::pack::{Pack, Puzzle};
use crate::series::{Intent, Series};

/// The `--recipe` and `--packs` that the review was run with, as the end of a command line.
pub struct Flags(String);

impl Flags {
    pub fn new(recipe: Option<&Path>, packs: Option<&Path>) -> Result<Self> {
        let mut flags = String::new();
        for (flag, path) in [("--recipe", recipe), ("--packs", packs)] {
            let Some(path) = path else { continue };
            // A control character would not survive being copied from the page.
            let text = path.to_str().filter(|text| !text.contains(char::is_control));
            let quoted = text.and_then(|text| shlex::try_quote(text).ok()).ok_or_else(|| {
                Error::input(format!("the page's commands cannot hold {flag} {path:?}, which is not plain text"))
                    .help("rename it, or give the path of a link to it")
            })?;
            let joint = if text.is_some_and(|text| text.starts_with('-')) { '=' } else { ' ' };
            flags += &format!(" {flag}{joint}{quoted}");
        }
        Ok(Self(flags))
    }
}

pub struct Commands<'a> {
    series: &'a Series<'a>,
    flags: &'a Flags,
}

impl<'a> Commands<'a> {
    pub fn new(series: &'a Series<'a>, flags: &'a Flags) -> Self {
        Self { series, flags }
    }

    pub fn reroll(&self, pack: &Pack, puzzle: &Puzzle) -> String {
        let name = pack.name();
        self.line(
            &format!("reroll {name} {}", puzzle.id),
            self.series.protection(&name, Some(puzzle)).needs_force(Intent::Replace),
        )
    }

    /// `None` for what a damaged puzzle has in place of a word. A ban reaches other days too, so it
    /// is never offered with `--force`.
    pub fn ban(&self, word: &str) -> Option<String> {
        let is_word = !word.is_empty() && word.chars().all(char::is_alphabetic);
        is_word.then(|| self.line(&format!("ban {word}"), false))
    }

    /// `arguments` are letters, ids and pack names, which mean nothing to a shell.
    fn line(&self, arguments: &str, force: bool) -> String {
        format!("wordmill {arguments}{}{}", if force { " --force" } else { "" }, self.flags.0)
    }
}
