//! What a refill is asked to do.

use std::collections::HashSet;

use crate::crossword::fill::{Rules, Vocabulary};
use crate::crossword::{Cell, Grid};
use crate::lexicon::{Mask, Score};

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
    /// A listed word that scores less than this is weak.
    pub weak_below: Score,
    /// Words that rank lower, as a clue has them in it.
    pub spoiled: &'a HashSet<String>,
    /// Choices differ in at least one of these slots, or anywhere if there are none.
    pub distinct_in: &'a [usize],
}

impl Refill<'_> {
    pub(super) fn has_changed(&self, refilled: &Grid, slot: usize) -> bool {
        let differs = |&cell: &usize| refilled.cells()[cell] != self.grid.cells()[cell];
        self.open.contains(&slot) || self.grid.slots()[slot].cells.iter().any(differs)
    }

    /// The slots in which a refill has another entry.
    pub(super) fn changed_slots(&self, refilled: &Grid) -> impl Iterator<Item = usize> {
        (0..self.grid.slots().len()).filter(|&slot| self.has_changed(refilled, slot))
    }

    /// How many entries a refill changes.
    pub(super) fn size_of(&self, refilled: &Grid) -> usize {
        self.changed_slots(refilled).count()
    }

    /// The squares of the entries that a refill keeps.
    pub(super) fn kept_cells(&self, refilled: &Grid) -> HashSet<usize> {
        let slots = self.grid.slots();
        let kept = (0..slots.len()).filter(|&slot| !self.has_changed(refilled, slot));
        kept.flat_map(|slot| &slots[slot].cells).copied().collect()
    }

    /// The score of the entry that a grid has in a slot, if it is whole and listed.
    pub(super) fn score_in(&self, grid: &Grid, slot: usize) -> Option<Score> {
        self.vocabulary.lexicon().score_of(&grid.answer(&grid.slots()[slot])?)
    }

    /// The limits, with every square fixed that `is_free` does not pick.
    pub(super) fn confined(&self, is_free: impl Fn(usize) -> bool) -> Vec<Cell> {
        let cell = |(at, old): (usize, &Cell)| {
            if is_free(at) && *old != Cell::Block { self.limits[at].clone() } else { old.clone() }
        };
        self.grid.cells().iter().enumerate().map(cell).collect()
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
