//! The commands that the page offers, quoted so that a POSIX shell runs them as they stand.

use std::path::Path;

use crate::day::Day;
use crate::error::{Error, Result};
use crate::generator::Settings;
use crate::pack::{Pack, PackName, Puzzle};
use crate::series::{Intent, Series};

/// The `--recipe`, `--packs` and `--today` that a command was run with, as the end of a command line.
pub struct Flags {
    paths: String,
    today: Option<Day>,
}

impl Flags {
    pub fn new(recipe: Option<&Path>, packs: Option<&Path>, today: Option<Day>) -> Result<Self> {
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
        Ok(Self { paths: flags, today })
    }

    /// For a command on one pack. No day bears on a seed's.
    pub fn for_pack(&self, name: &PackName) -> String {
        let today = name.day().and(self.today).map(|today| format!(" --today {today}"));
        format!("{}{}", self.paths, today.unwrap_or_default())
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

    /// `None` if the recipe cannot make the puzzle.
    pub fn reroll(&self, pack: &Pack, puzzle: &Puzzle) -> Option<String> {
        let name = pack.name();
        let force = self.series.protection(&name, Some(puzzle)).needs_force(Intent::Replace);
        self.settings(pack, puzzle).map(|_| self.line(pack, &format!("reroll {name} {}", puzzle.id), force))
    }

    /// `None` for a rung, and for a theme entry, which stays.
    pub fn refill(&self, pack: &Pack, puzzle: &Puzzle, word: &str) -> Option<String> {
        let name = pack.name();
        let by_hand = &self.settings(pack, puzzle)?.crossword()?.theme;
        let recorded = puzzle.content.crossword()?.theme_entries();
        let is_theme = recorded.iter().chain(by_hand.iter().map(|entry| &entry.letters)).any(|entry| entry == word);
        let line = || self.line(pack, &format!("refill {name} {} {word}", puzzle.id), self.series.is_published(&name));
        (is_word(word) && !is_theme).then(line)
    }

    /// `None` where a ban would leave the puzzle as it is. A ban reaches other days too, so it is offered
    /// with `--repair`, which spares their work, and never with `--force`.
    pub fn ban(&self, pack: &Pack, puzzle: &Puzzle, word: &str) -> Option<String> {
        let protection = self.series.protection(&pack.name(), Some(puzzle));
        let can_change = match protection.is_editors() {
            true => self.refill(pack, puzzle, word).is_some(),
            false => is_word(word) && self.settings(pack, puzzle).is_some(),
        };
        (can_change && !protection.is_published()).then(|| self.line(pack, &format!("ban {word} --repair"), false))
    }

    fn settings(&self, pack: &Pack, puzzle: &Puzzle) -> Option<&'a Settings> {
        let variants = self.series.recipe.calendar.on(&pack.name());
        variants.map(|variant| &variant.settings).find(|settings| settings.id == puzzle.id)
    }

    /// `arguments` are letters, ids and pack names, which mean nothing to a shell.
    fn line(&self, pack: &Pack, arguments: &str, force: bool) -> String {
        format!("wordmill {arguments}{}{}", if force { " --force" } else { "" }, self.flags.for_pack(&pack.name()))
    }
}

/// A damaged puzzle may have anything in place of a word.
fn is_word(word: &str) -> bool {
    !word.is_empty() && word.chars().all(char::is_alphabetic)
}
