//! A finished crossword or ladder, with the keys that a pack gives it.

use serde::{Deserialize, Deserializer, Serialize};

use crate::crossword::{Direction, EntryRef, Grid, Slot};
use crate::difficulty::Difficulty;
use crate::error::Result;
use crate::ladder::puzzle as setter;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Content {
    Crossword(Crossword),
    Ladder(Ladder),
}

/// What is printed with a puzzle.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Credits {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub copyright: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Crossword {
    pub template: String,
    pub difficulty: Difficulty,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub theme: Option<ThemeNote>,
    /// One string a row: a capital for each letter, and `#` for a block.
    pub grid: Vec<String>,
    /// The row and column of each circled square, from 0.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub circles: Vec<[usize; 2]>,
    pub across: Vec<Entry>,
    pub down: Vec<Entry>,
}

/// Which of a crossword's entries make its theme.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ThemeNote {
    /// Absent for a theme that was set by hand.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// From the top down, the revealer included.
    pub entries: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub number: usize,
    #[serde(deserialize_with = "capitals")]
    pub answer: String,
    /// The answer with its spaces, if it is several words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub display: Option<String>,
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

fn capitals<'de, D: Deserializer<'de>>(deserializer: D) -> std::result::Result<String, D::Error> {
    String::deserialize(deserializer).map(|text| text.to_uppercase())
}

impl Content {
    pub fn crossword(&self) -> Option<&Crossword> {
        match self {
            Self::Crossword(crossword) => Some(crossword),
            Self::Ladder(_) => None,
        }
    }

    pub fn difficulty(&self) -> Difficulty {
        match self {
            Self::Crossword(crossword) => crossword.difficulty,
            Self::Ladder(ladder) => ladder.difficulty,
        }
    }

    /// The answers of a crossword, or the printed solution of a ladder.
    pub fn words(&self) -> Vec<&str> {
        match self {
            Self::Crossword(crossword) => crossword.entries().map(|(_, entry)| entry.answer.as_str()).collect(),
            Self::Ladder(ladder) => ladder.solution.iter().map(String::as_str).collect(),
        }
    }
}

impl Crossword {
    /// A crossword without theme or circles. `entry_in` gives the entry of each slot of `grid`.
    pub fn new(template: String, difficulty: Difficulty, grid: &Grid, entry_in: impl Fn(&Slot) -> Entry) -> Self {
        let going = |direction| grid.slots().iter().filter(|slot| slot.direction == direction).map(&entry_in).collect();
        Self {
            template,
            difficulty,
            theme: None,
            grid: grid.rows(),
            circles: Vec::new(),
            across: going(Direction::Across),
            down: going(Direction::Down),
        }
    }

    /// The Across entries, then the Down entries.
    pub fn entries(&self) -> impl Iterator<Item = (EntryRef, &Entry)> {
        let lists = [(Direction::Across, &self.across), (Direction::Down, &self.down)];
        lists.into_iter().flat_map(|(direction, entries)| {
            entries.iter().map(move |entry| (EntryRef { direction, number: entry.number }, entry))
        })
    }

    pub fn entries_mut(&mut self) -> impl Iterator<Item = &mut Entry> {
        self.across.iter_mut().chain(&mut self.down)
    }

    /// The one join of entries to slots: a slot's entry is the one with its direction and number.
    pub fn entry(&self, wanted: EntryRef) -> Option<&Entry> {
        self.entries().find(|&(place, _)| place == wanted).map(|(_, entry)| entry)
    }

    /// The slots of `grid` that have an entry, in the order of the clues.
    pub fn placed<'a>(&'a self, grid: &'a Grid) -> Vec<(&'a Slot, &'a Entry)> {
        let with_entry = |slot: &'a Slot| Some((slot, self.entry(slot.entry_ref())?));
        let mut placed: Vec<_> = grid.slots().iter().filter_map(with_entry).collect();
        placed.sort_by_key(|(slot, _)| slot.entry_ref());
        placed
    }

    /// The filled grid with its numbered slots.
    pub fn to_grid(&self) -> Result<Grid> {
        Grid::from_rows(&self.grid)
    }

    /// Whether its blocks are only the space round its words, and are not drawn.
    pub fn is_freeform(&self) -> bool {
        self.template.starts_with("design/freeform")
    }

    pub fn theme_entries(&self) -> &[String] {
        self.theme.as_ref().map_or(&[], |theme| &theme.entries)
    }
}

impl From<setter::Ladder> for Ladder {
    fn from(setter::Ladder { solution, shortest_ladders, difficulty }: setter::Ladder) -> Self {
        let steps = solution.len() - 1;
        Self { difficulty, start: solution[0].clone(), end: solution[steps].clone(), steps, solution, shortest_ladders }
    }
}
