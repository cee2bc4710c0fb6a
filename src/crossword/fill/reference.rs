//! The plain filler: trie patterns, minimum remaining values and backtracking.
//!
//! It shares no search code with the fast filler, so it serves as its test oracle and as the
//! baseline of the benchmarks. It forbids only exact repeats.

use crate::crossword::{Cell, Grid};
use crate::lexicon::{Lexicon, MAX_LENGTH, Mask, Score, Trie};

pub struct Reference<'a> {
    grid: &'a Grid,
    lexicon: &'a Lexicon,
    min_score: Score,
    tries: Vec<Option<Trie>>,
    masks: Vec<Mask>,
    /// Each slot's entry, once it has one.
    entries: Vec<Option<String>>,
    /// Words that may still be placed before the filler gives up.
    steps_left: u64,
}

impl<'a> Reference<'a> {
    pub fn new(grid: &'a Grid, lexicon: &'a Lexicon, min_score: Score, steps: u64) -> Self {
        let alphabet = lexicon.alphabet();
        let mask = |cell: &Cell| match cell {
            Cell::Letter(letter) => alphabet.mask([*letter]),
            Cell::OneOf(letters) => alphabet.mask(letters.iter().copied()),
            Cell::Empty | Cell::Block => alphabet.all(),
        };
        let needed = |length| grid.slots().iter().any(|slot| slot.cells.len() == length);
        Self {
            grid,
            lexicon,
            min_score,
            tries: (0..=MAX_LENGTH).map(|length| needed(length).then(|| Trie::new(lexicon.shelf(length)))).collect(),
            masks: grid.cells().iter().map(mask).collect(),
            entries: grid.slots().iter().map(|slot| grid.answer(slot)).collect(),
            steps_left: steps,
        }
    }

    /// Counts the fills, stopping at `enough`. `None` if the steps ran out first.
    pub fn count(&mut self, enough: u64) -> Option<u64> {
        let given: Vec<&String> = self.entries.iter().flatten().collect();
        if (0..given.len()).any(|at| given[..at].contains(&given[at])) {
            return Some(0);
        }
        self.search(enough)
    }

    fn search(&mut self, enough: u64) -> Option<u64> {
        let open = (0..self.entries.len()).filter(|&slot| self.entries[slot].is_none());
        let Some((slot, words)) = open.map(|slot| (slot, self.candidates(slot))).min_by_key(|(_, words)| words.len())
        else {
            return Some(1);
        };
        let cells = &self.grid.slots()[slot].cells;
        let saved = self.masks.clone();
        let mut found = 0;
        for word in words {
            let entry = Some(self.lexicon.alphabet().decode(word));
            if found >= enough || self.entries.contains(&entry) {
                continue;
            }
            self.steps_left = self.steps_left.checked_sub(1)?;
            cells.iter().zip(word).for_each(|(&cell, &letter)| self.masks[cell] = 1 << letter);
            self.entries[slot] = entry;
            found += self.search(enough - found)?;
            self.entries[slot] = None;
            self.masks.clone_from(&saved);
        }
        Some(found)
    }

    fn candidates(&self, slot: usize) -> Vec<&'a [u8]> {
        let pattern: Vec<Mask> = self.grid.slots()[slot].cells.iter().map(|&cell| self.masks[cell]).collect();
        let shelf = self.lexicon.shelf(pattern.len());
        let matches = self.tries[pattern.len()].iter().flat_map(|trie| trie.matching(&pattern));
        matches.filter(|&index| shelf.scores()[index] >= self.min_score).map(|index| shelf.word(index)).collect()
    }
}
