//! How a user names a puzzle, and an entry in it.

use std::fmt;

use crate::crossword::{Direction, EntryRef};
use crate::error::{Error, Result};
use crate::lexicon::Folding;
use crate::pack::{Content, Crossword, Entry, PackName, Puzzle};
use crate::text::excerpt;

/// One puzzle of one pack.
#[derive(Clone, Copy)]
pub struct Address<'a> {
    pub name: &'a PackName,
    pub id: &'a str,
}

impl Address<'_> {
    pub(super) fn crossword(self, puzzle: &Puzzle) -> Result<&Crossword> {
        puzzle.content.crossword().ok_or_else(|| self.is_a_ladder())
    }

    pub(super) fn crossword_mut(self, puzzle: &mut Puzzle) -> Result<&mut Crossword> {
        match &mut puzzle.content {
            Content::Crossword(crossword) => Ok(crossword),
            Content::Ladder(_) => Err(self.is_a_ladder()),
        }
    }

    pub(super) fn is_a_ladder(self) -> Error {
        Error::input(format!("{self} is a ladder, and this is for a crossword"))
    }

    /// The entry that is named as `17a`, `17-Across`, `A17` or by its answer.
    pub(super) fn entry<'c>(self, crossword: &'c Crossword, typed: &str) -> Result<(EntryRef, &'c Entry)> {
        let wanted = numbered(typed);
        let is_meant = |(place, entry): &(EntryRef, &Entry)| {
            let spelling = Folding::keeping(&entry.answer).spell(typed);
            wanted == Some(*place) || spelling.is_ok_and(|spelling| spelling.letters == entry.answer)
        };
        crossword.entries().find(is_meant).ok_or_else(|| {
            let missing = wanted.map_or_else(|| format!("entry {}", excerpt(typed)), |place| place.to_string());
            Error::input(format!("{self} has no {missing}")).help(format!(
                "name an entry as 17a, 17-Across or by its answer; `wordmill show {}` lists them",
                self.name
            ))
        })
    }
}

fn numbered(typed: &str) -> Option<EntryRef> {
    let letters: String = typed.chars().filter(|c| c.is_alphabetic()).collect();
    let direction = match letters.to_lowercase().as_str() {
        "a" | "ac" | "across" => Direction::Across,
        "d" | "dn" | "down" => Direction::Down,
        _ => return None,
    };
    let number = typed.trim_matches(|c: char| !c.is_ascii_digit()).parse().ok()?;
    Some(EntryRef { direction, number })
}

impl fmt::Display for Address<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.name, self.id)
    }
}
