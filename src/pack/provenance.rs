//! How a puzzle came to be: enough to make it again, and to notice a hand edit.

use serde::{Deserialize, Serialize};

use super::{Content, Ladder, Pack, Puzzle};
use crate::crossword::cluing::clue_hash;
use crate::digest::Digest;

/// Only `generator` and `take` are promised. Unknown keys are ignored, and missing ones are empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Provenance {
    pub generator: u32,
    /// How often the puzzle has been rerolled.
    pub take: u32,
    /// It was made to fit among the days on both sides of it, after a reroll, a ban or a clash.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub replaced: bool,
    /// How many of the bans, counted from the first, it was made under; 0 if it needed none of them.
    pub bans: usize,
    /// Digests of its settings, word lists, templates and clues, and of the days that it avoided.
    pub recipe: String,
    pub words: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub grids: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub clues: String,
    pub avoided: String,
    /// Its theme and prefilled entries, which freshness ignores.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub given: Vec<String>,
    /// Hashes, as generated, of the pack's title and author, of the puzzle less its clues, and of each clue.
    pub heading: String,
    pub answers: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub clue_hashes: String,
}

impl Content {
    /// The hash of everything but the clues.
    pub fn answers_hash(&self) -> String {
        let mut digest = Digest::default();
        match self {
            Self::Crossword(crossword) => {
                digest.add(&crossword.template);
                digest.add(crossword.difficulty.to_string());
                crossword.grid.iter().for_each(|row| digest.add(row));
                for (direction, entry) in crossword.entries() {
                    digest.add(format!("{} {direction} {}", entry.number, entry.answer));
                }
            }
            Self::Ladder(Ladder { difficulty, start, end, steps, solution, shortest_ladders }) => {
                digest.add(format!("{difficulty} {start} {end} {steps} {shortest_ladders}"));
                solution.iter().for_each(|rung| digest.add(rung));
            }
        }
        digest.short()
    }

    /// The hash of each clue, with spaces between them.
    pub fn clue_hashes(&self) -> String {
        let Self::Crossword(crossword) = self else { return String::new() };
        crossword
            .entries()
            .map(|(_, entry)| clue_hash(&entry.answer, entry.clue.as_deref()))
            .collect::<Vec<_>>()
            .join(" ")
    }
}

impl Puzzle {
    /// Whether it is no longer as it was generated.
    pub fn is_edited(&self) -> bool {
        self.content.answers_hash() != self.provenance.answers
            || self.content.clue_hashes() != self.provenance.clue_hashes
    }
}

impl Pack {
    pub fn heading_hash(title: Option<&str>, author: Option<&str>) -> String {
        Digest::of([title, author].map(Option::unwrap_or_default)).hex(6)
    }

    /// Whether the title or author is no longer as any of its puzzles was generated with.
    pub fn is_heading_edited(&self) -> bool {
        let hash = Self::heading_hash(self.title.as_deref(), self.author.as_deref());
        self.puzzles.iter().all(|puzzle| puzzle.provenance.heading != hash)
    }
}
