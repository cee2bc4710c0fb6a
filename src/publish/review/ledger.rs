//! When each word last ran. Crossword entries and ladder rungs are kept apart.

use std::mem::{Discriminant, discriminant};

use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::day::Day;
use crate::pack::{Content, Pack, Puzzle};

#[derive(Default)]
pub struct Ledger(FxHashMap<(Discriminant<Content>, String), (Day, String)>);

#[derive(Serialize)]
pub struct LastRun {
    day: Day,
    id: String,
    days_before: i64,
}

impl Ledger {
    /// Takes note of a pack. Packs are recorded in date order.
    pub fn record(&mut self, pack: &Pack) {
        let Some(day) = pack.date else { return };
        for puzzle in &pack.puzzles {
            for word in puzzle.content.words() {
                self.0.insert((discriminant(&puzzle.content), word.to_owned()), (day, puzzle.id.clone()));
            }
        }
    }

    /// The latest recorded use of a word of `puzzle`, whose pack is not yet recorded.
    pub fn last_run(&self, word: &str, pack: &Pack, puzzle: &Puzzle) -> Option<LastRun> {
        let (day, id) = self.0.get(&(discriminant(&puzzle.content), word.to_owned()))?;
        Some(LastRun { day: *day, id: id.clone(), days_before: pack.date?.number() - day.number() })
    }
}
