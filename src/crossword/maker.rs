//! Makes American-style templates by a seeded local search over block patterns.
//!
//! Every pattern visited is symmetric and connected, with no slot under three cells. The search
//! steers the rest: the word count, the limits, a newspaper's look, and being easy to fill.

use super::pattern::{Pattern, runs};
use super::{Grid, MAX_SIDE, american};
use crate::error::{Error, Result};
use crate::random::Random;

/// Searches before giving up.
const ATTEMPTS: usize = 60;
/// Changes tried in one search, for each cell of the grid.
const STEPS_PER_CELL: usize = 120;
/// The cost of missing a requirement by one. Matters of taste cost less.
const MISS: usize = 40;

/// An Across slot that the template must have. The one opposite it comes with it.
#[derive(Clone, Copy)]
pub struct Reserved {
    pub row: usize,
    pub column: usize,
    pub length: usize,
}

pub struct Maker {
    size: usize,
    words: std::ops::RangeInclusive<usize>,
    reserved: Vec<Reserved>,
}

impl Maker {
    /// A maker of `size` by `size` templates, with exactly `words` slots or about the usual number.
    pub fn new(size: usize, words: Option<usize>) -> Result<Self> {
        if !(3..=MAX_SIDE).contains(&size) {
            return Err(Error::input(format!("a template's size must be 3 to 64, not {size}")));
        }
        let usual = if size <= 6 { 2 * size } else { (size * size * 29 + size * 85) / 200 * 2 };
        let (fewest, most) = (2 * size, 2 * size * ((size + 1) / 4));
        let words = match words {
            Some(words) if words % 2 == 1 || !(fewest..=most).contains(&words) => {
                return Err(Error::impossible(format!("no symmetric {size}x{size} grid has {words} words"))
                    .help(format!("the count is even and from {fewest} to {most}; {usual} is usual")));
            }
            Some(words) => words..=words,
            None if size <= 7 => fewest..=most,
            None => usual - usual / 60 * 2..=usual,
        };
        Ok(Self { size, words, reserved: Vec::new() })
    }

    /// Reserves slots for a theme, which is allowed a few more words than usual.
    pub fn reserving(self, reserved: Vec<Reserved>) -> Self {
        let words = self.words.start() - 2..=self.words.end() + self.size / 15 * 2;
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
        // Small grids have few patterns, so each search draws how many blocks it would like.
        let liked_blocks = (self.size <= 7).then(|| random.below(american::max_blocks(self.size, self.size) + 2));
        let steps = STEPS_PER_CELL * self.size * self.size;
        let (mut misses, mut cost) = self.cost(&pattern, liked_blocks);
        for step in 0..steps {
            let mut changed = pattern.clone();
            self.change(&mut changed, random);
            if !self.settle(&mut changed) {
                continue;
            }
            let (new_misses, new_cost) = self.cost(&changed, liked_blocks);
            let tolerance = 8 + 3 * MISS * (steps - step) / steps;
            if new_cost <= cost + random.below(tolerance) && changed.is_connected() {
                (pattern, misses, cost) = (changed, new_misses, new_cost);
            }
        }
        let acceptable = misses == 0 && (self.size < 11 || !pattern.has_bottleneck());
        pattern.to_grid().ok().filter(|grid| acceptable && american::faults(grid).is_empty())
    }

    /// Clears a short line of cells, adds a block near it, or both.
    fn change(&self, pattern: &mut Pattern, random: &mut Random) {
        let last = self.size - 1;
        let (row, column) = (random.below(self.size), random.below(self.size));
        if !pattern.is_open(row, column) {
            let (across, reach) = (random.below(2), random.below(3));
            for step in 0..=2 * reach {
                let along = |at: usize, moves: usize| (at + step * moves).saturating_sub(reach * moves).min(last);
                pattern.set(along(row, 1 - across), along(column, across), true);
            }
            if random.below(3) == 0 {
                return;
            }
        }
        let mut near = |at: usize| (at + random.below(3)).saturating_sub(1).min(last);
        pattern.set(near(row), near(column), false);
    }

    /// Ends the reserved slots with blocks and closes short runs. Fails if that harms a reserved slot.
    fn settle(&self, pattern: &mut Pattern) -> bool {
        for slot in &self.reserved {
            for end in
                [slot.column.wrapping_sub(1), slot.column + slot.length].into_iter().filter(|&end| end < self.size)
            {
                pattern.set(slot.row, end, false);
            }
        }
        pattern.close_short_runs();
        self.reserved.iter().all(|slot| runs(pattern.rows()[slot.row]).any(|run| run == (slot.column, slot.length)))
    }

    /// By how much the requirements are missed, and the cost of that and of all matters of taste.
    fn cost(&self, pattern: &Pattern, liked_blocks: Option<usize>) -> (usize, usize) {
        let (size, blocks) = (self.size, pattern.blocks());
        let (mut words, mut threes, mut long, mut showpieces) = (0_usize, 0_usize, 0_usize, 0_usize);
        for (_, length) in pattern.rows().iter().chain(pattern.columns()).flat_map(|&line| runs(line)) {
            words += 1;
            threes += usize::from(length == 3);
            long += usize::from(length >= 8);
            showpieces += usize::from(length >= 10);
        }
        let long_wanted = if size >= 13 { size * size / 50 } else { usize::from(size >= 9) * 2 };
        let liked_threes = if size >= 13 { words * 26 / 100 } else { words * 2 / 5 };
        let misses = (self.words.start().saturating_sub(words) + words.saturating_sub(*self.words.end())) / 2
            + blocks.saturating_sub(american::max_blocks(size, size))
            + threes.saturating_sub(american::max_threes(size, words))
            + long_wanted.saturating_sub(long)
            + if size > 7 && self.reserved.is_empty() { pattern.clumps() } else { 0 };
        let taste = match liked_blocks {
            Some(liked) => 4 * blocks.abs_diff(liked),
            None => {
                8 * threes.saturating_sub(liked_threes)
                    + 12 * long_wanted.saturating_sub(showpieces).min(size / 13 * 4)
                    + 8 * pattern.helpers()
                    + 20 * pattern.clumps()
                    + self.strain(pattern)
            }
        };
        (misses, MISS * misses + taste)
    }

    /// How hard the pattern is to fill: long slots that lie side by side, or tie theme entries together.
    fn strain(&self, pattern: &Pattern) -> usize {
        let stacked = |lines: &[u64], deep: usize, free: usize| -> usize {
            let shared = lines.windows(deep).map(|stack| stack.iter().fold(u64::MAX, |shared, line| shared & line));
            shared.flat_map(runs).map(|(_, length)| length.saturating_sub(free).pow(2)).sum()
        };
        let both = |deep, free| stacked(pattern.rows(), deep, free) + stacked(pattern.columns(), deep, free);
        let theme_rows =
            self.reserved.iter().fold(0_u64, |rows, slot| rows | 1 << slot.row | 1 << (self.size - 1 - slot.row));
        let crossed = |(start, length): (usize, usize)| {
            (theme_rows >> start & u64::MAX >> (64 - length)).count_ones().saturating_sub(1) as usize
        };
        let tied: usize = pattern.columns().iter().flat_map(|&line| runs(line)).map(crossed).sum();
        both(1, 11) / 4 + both(2, 7) + both(3, 5) + both(4, 4) + 6 * tied
    }
}
