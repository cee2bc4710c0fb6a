//! One round of a refill: every way to change at most so many entries, until the budget is spent.
//!
//! It first decides the patch's border, square by square: a square keeps its old letter, or loses it and
//! so opens its crossing. With the border closed, the inside is an ordinary small fill.

use super::blame::{Blame, Blocked};
use super::frame::Frame;
use super::patch::{DeadEnd, Patch};
use crate::crossword::Grid;

/// The fills that are taken from inside one border. Words are tried best first, so later ones are seldom better.
const FILLS_PER_BORDER: usize = 12;

pub struct Round<'a> {
    frame: &'a Frame<'a>,
    limit: usize,
    /// The revisions of a slot that it has made, and may make.
    revisions: u64,
    budget: u64,
    /// Whether the limit ruled anything out.
    was_limited: bool,
    /// Whether an entry outside the patch ruled a word out. Changing that one too is never tried.
    was_hindered: bool,
    blame: Blame,
    pub found: Vec<Grid>,
}

impl<'a> Round<'a> {
    pub fn run(frame: &'a Frame<'a>, limit: usize, budget: u64) -> Self {
        let mut round = Self {
            frame,
            limit,
            revisions: 0,
            budget,
            was_limited: false,
            was_hindered: false,
            blame: Blame::default(),
            found: Vec::new(),
        };
        round.close_border(Patch::new(frame));
        round
    }

    pub fn is_spent(&self) -> bool {
        self.revisions >= self.budget
    }

    /// Whether no higher limit or budget would find more.
    pub fn is_exhaustive(&self) -> bool {
        !self.was_limited && !self.is_spent()
    }

    pub fn blocked(self) -> Blocked {
        let is_proved = self.is_exhaustive() && !self.was_hindered;
        self.blame.blocked(self.frame, is_proved)
    }

    fn close_border(&mut self, mut patch: Patch) {
        if !self.settle(&mut patch) {
            return;
        }
        let frame = self.frame;
        let squares = patch.open.iter().filter_map(|open| Some((open.count, patch.border(frame, open.slot).next()?)));
        let Some((_, square)) = squares.min() else {
            return self.fill_inside(patch, self.found.len() + FILLS_PER_BORDER);
        };
        if patch.open.len() >= self.limit {
            self.was_limited = true;
            let border: Vec<usize> = patch.open.iter().flat_map(|open| patch.border(frame, open.slot)).collect();
            for square in border {
                patch.masks[square] = frame.old[square];
            }
            return self.close_border(patch);
        }
        let mut keeping = patch.clone();
        keeping.masks[square] = frame.old[square];
        self.close_border(keeping);
        patch.masks[square] &= !frame.old[square];
        self.close_border(patch);
    }

    /// `patch` is settled. It stops once `enough` grids have been found in all.
    fn fill_inside(&mut self, patch: Patch, enough: usize) {
        let decided = patch.open.iter().filter(|open| open.count == 1);
        let placed: Vec<_> = decided.filter_map(|open| Some((open.slot, open.words().next()?))).collect();
        if !self.frame.allows(&placed, |slot| !patch.is_open(slot)) {
            self.was_hindered = self.was_hindered || self.frame.allows(&placed, |_| false);
            return;
        }
        let Some(open) = patch.open.iter().filter(|open| open.count > 1).min_by_key(|open| open.count) else {
            return self.take(&patch);
        };
        for word in open.words() {
            if self.found.len() >= enough || self.is_spent() {
                return;
            }
            let mut next = patch.clone();
            next.place(self.frame, open.slot, word);
            if self.settle(&mut next) {
                self.fill_inside(next, enough);
            }
        }
    }

    fn take(&mut self, patch: &Patch) {
        let cells = patch.open.iter().flat_map(|open| self.frame.cells(open.slot));
        let grid = self.frame.job.grid.with_letters(cells.map(|&cell| (cell, self.frame.letter(patch.masks[cell]))));
        if !self.frame.job.rules.avoided_fills.contains(&grid.rows()) {
            self.found.push(grid);
        }
    }

    fn settle(&mut self, patch: &mut Patch) -> bool {
        if self.is_spent() {
            return false;
        }
        match patch.settle(self.frame, self.limit, &mut self.revisions) {
            Ok(()) => return true,
            Err(DeadEnd::TooManyEntries) => self.was_limited = true,
            Err(DeadEnd::NoWordFor { slot, way }) => self.blame.note(self.frame, patch, slot, way),
        }
        false
    }
}
