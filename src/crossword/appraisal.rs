//! What a block pattern costs the template maker: for missing a requirement, for its looks, and for being hard to fill.
//!
//! Seeds give released templates, so no number here may change.

use std::ops::RangeInclusive;

use super::american;
use super::pattern::{Pattern, runs};

/// The cost of missing a requirement by one. Matters of taste cost less.
pub const MISS: usize = 40;
const UNLIKED_BLOCK: usize = 4;
const EXTRA_THREE: usize = 8;
const MISSING_SHOWPIECE: usize = 12;
/// A block that adds no word.
const HELPER: usize = 8;
const CLUMP: usize = 20;
/// Each theme row after the first that one Down slot crosses.
const TIE: usize = 6;

/// The lengths from which a slot is long, and a showpiece.
const LONG: usize = 8;
const SHOWPIECE: usize = 10;
/// From this size a grid is held to a newspaper's proportions.
const FULL_SIZE: usize = 13;

/// Slots that lie side by side, `depth` deep, fill easily up to a length. Each stack costs the square of its excess.
struct Stack {
    depth: usize,
    easy_length: usize,
    divisor: usize,
}

const STACKS: [Stack; 4] = [
    Stack { depth: 1, easy_length: 11, divisor: 4 },
    Stack { depth: 2, easy_length: 7, divisor: 1 },
    Stack { depth: 3, easy_length: 5, divisor: 1 },
    Stack { depth: 4, easy_length: 4, divisor: 1 },
];

#[derive(Clone, Copy)]
pub struct Cost {
    /// By how much the requirements are missed.
    pub misses: usize,
    /// The cost of that and of all matters of taste.
    pub total: usize,
}

pub struct Appraiser {
    pub size: usize,
    pub words: RangeInclusive<usize>,
    /// The set of rows that hold theme entries.
    pub theme_rows: u64,
    /// Small grids have few patterns, so each search draws how many blocks it would like, and has no other taste.
    pub liked_blocks: Option<usize>,
}

#[derive(Default)]
struct Census {
    blocks: usize,
    words: usize,
    threes: usize,
    long: usize,
    showpieces: usize,
}

impl Census {
    fn of(pattern: &Pattern) -> Self {
        let mut census = Self { blocks: pattern.blocks(), ..Self::default() };
        for (_, length) in pattern.lines().iter().flat_map(|&line| runs(line)) {
            census.words += 1;
            census.threes += usize::from(length == 3);
            census.long += usize::from(length >= LONG);
            census.showpieces += usize::from(length >= SHOWPIECE);
        }
        census
    }
}

impl Appraiser {
    pub fn cost(&self, pattern: &Pattern) -> Cost {
        let census = Census::of(pattern);
        let misses = self.misses(pattern, &census);
        let taste = match self.liked_blocks {
            Some(liked) => UNLIKED_BLOCK * census.blocks.abs_diff(liked),
            None => self.ugliness(pattern, &census) + stacking(pattern) + TIE * self.ties(pattern),
        };
        Cost { misses, total: MISS * misses + taste }
    }

    fn misses(&self, pattern: &Pattern, census: &Census) -> usize {
        let too_few_words = self.words.start().saturating_sub(census.words);
        let too_many_words = census.words.saturating_sub(*self.words.end());
        let word_pairs = (too_few_words + too_many_words) / 2;
        let extra_blocks = census.blocks.saturating_sub(american::max_blocks(self.size, self.size));
        let extra_threes = census.threes.saturating_sub(american::max_threes(self.size, census.words));
        let missing_long = self.long_wanted().saturating_sub(census.long);
        // Minis and themes often cannot do without a clump.
        let may_clump = self.liked_blocks.is_some() || self.theme_rows != 0;
        let clumps = if may_clump { 0 } else { pattern.clumps() };
        word_pairs + extra_blocks + extra_threes + missing_long + clumps
    }

    fn ugliness(&self, pattern: &Pattern, census: &Census) -> usize {
        let liked_threes_percent = if self.size >= FULL_SIZE { 26 } else { 40 };
        let extra_threes = census.threes.saturating_sub(census.words * liked_threes_percent / 100);
        let most_showpieces_missed = self.size / FULL_SIZE * 4;
        let missing_showpieces = self.long_wanted().saturating_sub(census.showpieces).min(most_showpieces_missed);
        EXTRA_THREE * extra_threes
            + MISSING_SHOWPIECE * missing_showpieces
            + HELPER * pattern.helpers()
            + CLUMP * pattern.clumps()
    }

    /// One long slot for every 50 cells, and a pair in a midi.
    fn long_wanted(&self) -> usize {
        match self.size {
            FULL_SIZE.. => self.size * self.size / 50,
            9.. => 2,
            _ => 0,
        }
    }

    /// How often Down slots tie one theme row to another.
    fn ties(&self, pattern: &Pattern) -> usize {
        let ties_of = |(start, length): (usize, usize)| {
            let crossed = self.theme_rows >> start & u64::MAX >> (64 - length);
            crossed.count_ones().saturating_sub(1) as usize
        };
        pattern.columns().iter().flat_map(|&column| runs(column)).map(ties_of).sum()
    }
}

/// The cost of long slots that lie side by side.
fn stacking(pattern: &Pattern) -> usize {
    let cost = |stack: &Stack| (stack.excess(pattern.rows()) + stack.excess(pattern.columns())) / stack.divisor;
    STACKS.iter().map(cost).sum()
}

impl Stack {
    fn excess(&self, lines: &[u64]) -> usize {
        let open_in_all = lines.windows(self.depth).map(|lines| lines.iter().fold(u64::MAX, |open, line| open & line));
        open_in_all.flat_map(runs).map(|(_, length)| length.saturating_sub(self.easy_length).pow(2)).sum()
    }
}
