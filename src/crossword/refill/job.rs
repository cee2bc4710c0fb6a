//! What a refill is asked to do.

use std::collections::HashSet;

use crate::crossword::fill::{Rules, Vocabulary};
use crate::crossword::{Cell, Grid, Slot};
use crate::lexicon::Mask;

/// One job on one filled grid. Slots are named by their place in [`Grid::slots`].
#[derive(Clone, Copy)]
pub struct Refill<'a> {
    pub grid: &'a Grid,
    pub vocabulary: &'a Vocabulary,
    /// Its `excluded` must have the entries that are to go.
    pub rules: &'a Rules,
    /// The slots that must get a word of the vocabulary.
    pub open: &'a [usize],
    /// What each square may become. An empty one may take any letter.
    pub limits: &'a [Cell],
    /// The slots whose entries count towards `max_glue` while they stay.
    pub glue: &'a [usize],
    /// Words that rank lower, as a clue has them in it.
    pub spoiled: &'a HashSet<String>,
    /// Choices differ in at least one of these slots, or anywhere if there are none.
    pub distinct_in: &'a [usize],
}

impl Refill<'_> {
    /// The slots in which a refill has another entry.
    pub(super) fn changed_slots<'g>(&self, refilled: &'g Grid) -> impl Iterator<Item = &'g Slot> {
        let has_changed = move |(at, slot): &(usize, &Slot)| {
            self.open.contains(at) || slot.cells.iter().any(|&cell| refilled.cells()[cell] != self.grid.cells()[cell])
        };
        refilled.slots().iter().enumerate().filter(has_changed).map(|(_, slot)| slot)
    }

    /// The letters that a square admits.
    pub(super) fn mask_of(&self, cell: &Cell) -> Mask {
        let alphabet = self.vocabulary.lexicon().alphabet();
        match cell {
            Cell::Block => 0,
            Cell::Empty => alphabet.all(),
            Cell::Letter(letter) => alphabet.mask([*letter]),
            Cell::OneOf(letters) => alphabet.mask(letters.iter().copied()),
        }
    }
}
