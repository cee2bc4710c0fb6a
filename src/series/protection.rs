//! What stands between a puzzle and a change to it.

use super::context::Series;
use crate::day::Day;
use crate::error::{Error, Result};
use crate::pack::{PackName, Puzzle};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Protection {
    /// Today's date, if its day has come.
    published: Option<Day>,
    pub is_edited: bool,
    pub is_approved: bool,
}

/// What is to be done to a puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Intent {
    /// Throw it away, with any work that went into it.
    Replace,
    /// Change a part that the user has named, and keep the rest.
    Amend,
}

impl Series<'_> {
    /// The protection of a puzzle, or with `None` of the rest of its pack.
    pub fn protection(&self, name: &PackName, puzzle: Option<&Puzzle>) -> Protection {
        Protection {
            published: self.is_published(name).then_some(self.today),
            is_edited: puzzle.is_some_and(Puzzle::is_edited),
            is_approved: puzzle.is_some_and(Puzzle::is_approved),
        }
    }
}

impl Protection {
    pub fn is_published(self) -> bool {
        self.published.is_some()
    }

    /// Whether an editor has worked on it or read it.
    pub fn is_editors(self) -> bool {
        self.is_edited || self.is_approved
    }

    pub fn needs_force(self, intent: Intent) -> bool {
        self.is_published() || intent == Intent::Replace && self.is_editors()
    }

    pub fn permit(self, intent: Intent, force: bool, name: &PackName, id: &str) -> Result<()> {
        if force || !self.needs_force(intent) {
            return Ok(());
        }
        let reason = match self.published {
            Some(today) => format!("{name} is published (today is {today})"),
            None if self.is_edited => format!("`{id}` of {name} was edited by hand"),
            None => format!("`{id}` of {name} is approved"),
        };
        let verb = if intent == Intent::Replace { "replace" } else { "change" };
        Err(Error::input(reason).help(format!("pass --force to {verb} it all the same")))
    }
}
