//! Makes American-style templates by a seeded local search over block patterns.
//!
//! Every pattern visited is symmetric and connected, with no slot under three cells. The search
//! steers the rest, by the costs in `appraisal`. Seeds give released templates, so no number here may change.

use std::ops::RangeInclusive;

use super::appraisal::{Appraiser, MISS};
use super::pattern::{Pattern, runs};
use super::{Grid, MAX_SIDE, american};
use crate::error::{Error, Result};
use crate::random::Random;

/// Searches before giving up.
const ATTEMPTS: usize = 60;
/// Changes tried in one search, for each cell of the grid.
const STEPS_PER_CELL: usize = 120;
/// The most that a step may raise the cost by at the end of a search, and how much more at its start.
const FINAL_TOLERANCE: usize = 8;
const EXTRA_TOLERANCE: usize = 3 * MISS;
/// Grids up to this size have few patterns, and any word count will do.
const LARGEST_MINI: usize = 7;
/// From this size, no part of a grid may hang by one cell.
const SMALLEST_WITHOUT_BOTTLENECK: usize = 11;

/// An Across slot that the template must have. The one opposite it comes with it.
#[derive(Clone, Copy)]
pub struct Reserved {
    pub row: usize,
    pub column: usize,
    pub length: usize,
}

pub struct Maker {
    size: usize,
    words: RangeInclusive<usize>,
    reserved: Vec<Reserved>,
}

/// The even word count that newspapers have: 78 at size 15, and 144 at 21.
fn usual_words(size: usize) -> usize {
    if size <= 6 { 2 * size } else { (size * size * 29 + size * 85) / 200 * 2 }
}

impl Maker {
    /// A maker of `size` by `size` templates, with exactly `words` slots or about the usual number.
    pub fn new(size: usize, words: Option<usize>) -> Result<Self> {
        if !(3..=MAX_SIDE).contains(&size) {
            return Err(Error::input(format!("a template's size must be 3 to 64, not {size}")));
        }
        let usual = usual_words(size);
        let lines = 2 * size;
        let fewest = lines;
        let most = lines * ((size + 1) / 4);
        let words = match words {
            Some(words) if words % 2 == 1 || !(fewest..=most).contains(&words) => {
                return Err(Error::impossible(format!("no symmetric {size}x{size} grid has {words} words"))
                    .help(format!("the count is even and from {fewest} to {most}; {usual} is usual")));
            }
            Some(words) => words..=words,
            None if size <= LARGEST_MINI => fewest..=most,
            None => {
                let spare_pairs = usual / 60;
                usual - 2 * spare_pairs..=usual
            }
        };
        Ok(Self { size, words, reserved: Vec::new() })
    }

    /// Reserves slots for a theme, which is allowed a few more words than usual.
    pub fn reserving(self, reserved: Vec<Reserved>) -> Self {
        let extra_pairs = self.size / 15;
        let words = self.words.start() - 2..=self.words.end() + 2 * extra_pairs;
        Self { words, reserved, ..self }
    }

    pub fn make(&self, random: &mut Random) -> Result<Grid> {
        (0..ATTEMPTS).find_map(|_| self.attempt(random)).ok_or_else(|| {
            let Self { size, words, .. } = self;
            Error::gave_up(format!("found no {size}x{size} template with {} words", words.end()))
                .help("try another word count or seed")
        })
    }

    /// One search, which accepts worse patterns less readily as it goes.
    pub fn attempt(&self, random: &mut Random) -> Option<Grid> {
        let mut pattern = Pattern::open(self.size);
        if !self.settle(&mut pattern) {
            return None;
        }
        let appraiser = self.appraiser(random);
        let mut cost = appraiser.cost(&pattern);
        let steps = STEPS_PER_CELL * self.size * self.size;
        for step in 0..steps {
            let mut changed = pattern.clone();
            self.change(&mut changed, random);
            if !self.settle(&mut changed) {
                continue;
            }
            let changed_cost = appraiser.cost(&changed);
            let tolerance = FINAL_TOLERANCE + EXTRA_TOLERANCE * (steps - step) / steps;
            if changed_cost.total <= cost.total + random.below(tolerance) && changed.is_connected() {
                pattern = changed;
                cost = changed_cost;
            }
        }
        debug_assert!(pattern.lines().iter().flat_map(|&line| runs(line)).all(|(_, length)| length >= 3));
        if cost.misses > 0 || self.size >= SMALLEST_WITHOUT_BOTTLENECK && pattern.has_bottleneck() {
            return None;
        }
        pattern.to_grid().ok().filter(|grid| american::faults(grid).is_empty())
    }

    fn appraiser(&self, random: &mut Random) -> Appraiser {
        let last = self.size - 1;
        let block_counts = american::max_blocks(self.size, self.size) + 2;
        Appraiser {
            size: self.size,
            words: self.words.clone(),
            theme_rows: self.reserved.iter().fold(0, |rows, slot| rows | 1 << slot.row | 1 << (last - slot.row)),
            liked_blocks: (self.size <= LARGEST_MINI).then(|| random.below(block_counts)),
        }
    }

    /// At a random block, clears a short line of cells and usually adds a block nearby. At an open cell, only adds one.
    fn change(&self, pattern: &mut Pattern, random: &mut Random) {
        let row = random.below(self.size);
        let column = random.below(self.size);
        if !pattern.is_open(row, column) {
            self.clear_line(pattern, row, column, random);
            if random.below(3) == 0 {
                return;
            }
        }
        let mut nudged = |at: usize| (at + random.below(3)).saturating_sub(1).min(self.size - 1);
        pattern.set(nudged(row), nudged(column), false);
    }

    /// Opens a cell and up to two on each side of it, along its row or its column.
    fn clear_line(&self, pattern: &mut Pattern, row: usize, column: usize, random: &mut Random) {
        let is_across = random.below(2) == 1;
        let reach = random.below(3);
        let around = |at: usize| at.saturating_sub(reach)..=(at + reach).min(self.size - 1);
        if is_across {
            around(column).for_each(|column| pattern.set(row, column, true));
        } else {
            around(row).for_each(|row| pattern.set(row, column, true));
        }
    }

    /// Ends the reserved slots with blocks and closes short runs. Fails if that harms a reserved slot.
    fn settle(&self, pattern: &mut Pattern) -> bool {
        for slot in &self.reserved {
            if slot.column > 0 {
                pattern.set(slot.row, slot.column - 1, false);
            }
            if slot.column + slot.length < self.size {
                pattern.set(slot.row, slot.column + slot.length, false);
            }
        }
        pattern.close_short_runs();
        self.reserved.iter().all(|slot| runs(pattern.rows()[slot.row]).any(|run| run == (slot.column, slot.length)))
    }
}
