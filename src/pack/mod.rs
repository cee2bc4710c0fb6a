//! A pack: one day's or one seed's puzzles, complete in itself.

mod file;
mod folder;
mod journal;
mod name;
mod provenance;

use serde::{Deserialize, Serialize};

pub use file::{FORMAT, MAX_DOCUMENT_BYTES, read_limited, write_atomically};
pub use folder::{Folder, Lock, Stored};
pub use journal::Change;
pub use name::{PackName, check_file_word};
pub use provenance::Provenance;

use crate::crossword::{Direction, Grid};
use crate::day::Day;
use crate::difficulty::Difficulty;
use crate::error::Result;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pack {
    pub format: u32,
    /// Absent in a seed set.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<Day>,
    pub seed: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    pub puzzles: Vec<Puzzle>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "file::PuzzleKeys")]
pub struct Puzzle {
    pub id: String,
    #[serde(flatten)]
    pub content: Content,
    pub provenance: Provenance,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Content {
    Crossword(Crossword),
    Ladder(Ladder),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Crossword {
    pub template: String,
    pub difficulty: Difficulty,
    /// One string a row: a capital for each letter, and `#` for a block.
    pub grid: Vec<String>,
    pub across: Vec<Entry>,
    pub down: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub number: usize,
    #[serde(deserialize_with = "file::capitals")]
    pub answer: String,
    pub clue: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Ladder {
    pub difficulty: Difficulty,
    pub start: String,
    pub end: String,
    pub steps: usize,
    pub solution: Vec<String>,
    pub shortest_ladders: u64,
}

impl Pack {
    pub fn name(&self) -> PackName {
        self.date.map_or_else(|| PackName::Seed(self.seed.clone()), PackName::Day)
    }

    pub fn puzzle(&self, id: &str) -> Option<&Puzzle> {
        self.puzzles.iter().find(|puzzle| puzzle.id == id)
    }
}

impl Content {
    /// The answers of a crossword, or the printed solution of a ladder.
    pub fn words(&self) -> Vec<&str> {
        match self {
            Self::Crossword(crossword) => crossword.entries().map(|(_, entry)| entry.answer.as_str()).collect(),
            Self::Ladder(ladder) => ladder.solution.iter().map(String::as_str).collect(),
        }
    }
}

impl Crossword {
    /// The Across entries, then the Down entries.
    pub fn entries(&self) -> impl Iterator<Item = (Direction, &Entry)> {
        let across = self.across.iter().map(|entry| (Direction::Across, entry));
        across.chain(self.down.iter().map(|entry| (Direction::Down, entry)))
    }

    /// The filled grid with its numbered slots.
    pub fn to_grid(&self) -> Result<Grid> {
        Grid::from_rows(&self.grid)
    }
}
