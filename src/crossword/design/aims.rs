//! What one attempt aims for. The first attempts aim at a newspaper's median grid, and later ones
//! widen by steps. No step passes the design's limits.

use std::ops::RangeInclusive;

use super::limits::LARGEST_MINI;
use super::request::{Brief, Style};
use crate::random::Random;

/// The attempt at which each step after the first begins.
const WIDEN_AT: [usize; 4] = [6, 12, 30, 80];
const WIDEST: usize = WIDEN_AT.len();

/// For each step, the blocks and the three-letter slots in a 15x15's 225 squares.
const BLOCKS: [usize; WIDEST + 1] = [38, 40, 42, 42, 42];
const THREES: [usize; WIDEST + 1] = [20, 22, 24, 26, 28];
const THEMELESS_BLOCKS: [usize; WIDEST + 1] = [34, 34, 34, 34, 40];
const THEMELESS_THREES: [usize; WIDEST + 1] = [14, 16, 16, 16, 20];
/// Likewise the long slots that hold no theme entry.
const THEMED_LONG: [usize; WIDEST + 1] = [0; WIDEST + 1];
const PLAIN_LONG: [usize; WIDEST + 1] = [4, 4, 4, 2, 0];
const THEMELESS_LONG: [usize; WIDEST + 1] = [8, 8, 8, 8, 6];
/// For each step, the points that a featured word is worth. More places more, in grids that fill less often.
const FEATURE_POINTS: [i32; WIDEST + 1] = [90, 60, 40, 20, 0];
/// The steps from which a crowded theme may change its order, and entries may lie on adjacent rows.
const REORDER_FROM: usize = 2;
const STACK_FROM: usize = 3;

pub struct Aims {
    pub words: RangeInclusive<usize>,
    pub max_blocks: usize,
    pub max_threes: usize,
    /// The fewest ordinary slots of `long_length` or more.
    pub min_long: usize,
    pub long_length: usize,
    /// Minis have few patterns, and the easiest would always win, so each attempt draws a number of blocks.
    pub liked_blocks: Option<usize>,
    pub feature_points: i32,
    pub may_reorder: bool,
    pub may_stack: bool,
    pub may_repeat_pattern: bool,
}

/// The step of an attempt. Where the budget has too few attempts for the usual pace, the steps come sooner.
pub fn step(attempt: usize, attempts: usize) -> usize {
    let by_pace = WIDEN_AT.iter().filter(|&&start| attempt >= start).count();
    by_pace.max(attempt * (WIDEST + 1) / attempts)
}

impl Aims {
    pub fn new(brief: &Brief, step: usize, random: &mut Random) -> Self {
        let design = brief.design;
        let is_mini = design.size <= LARGEST_MINI;
        let mut aims = Self {
            words: design.word_range(),
            max_blocks: design.block_limit(),
            max_threes: *design.word_range().end(),
            min_long: 0,
            long_length: (design.size * 3 / 4).min(if brief.theme.is_empty() { 9 } else { 8 }),
            liked_blocks: None,
            feature_points: FEATURE_POINTS[step],
            may_reorder: step >= REORDER_FROM,
            may_stack: step >= STACK_FROM,
            may_repeat_pattern: step >= if is_mini { 1 } else { WIDEST },
        };
        match design.style {
            Style::Lattice => aims.narrow_for_lattice(brief, step),
            _ if is_mini => aims.liked_blocks = Some(random.below(aims.max_blocks + 1)),
            _ => aims.narrow_for_american(brief, step),
        }
        aims
    }

    fn narrow_for_american(&mut self, brief: &Brief, step: usize) {
        let design = brief.design;
        let scaled = |count: usize| count * design.size * design.size / 225;
        // Seventy-two words or fewer make a 15x15 a themeless.
        let is_themeless = brief.theme.is_empty() && self.words.end() * 78 <= design.usual_words() * 72;
        let (blocks, threes, long) = match brief.theme {
            [] if is_themeless => (THEMELESS_BLOCKS, THEMELESS_THREES, THEMELESS_LONG),
            [] => (BLOCKS, THREES, PLAIN_LONG),
            _ => (BLOCKS, THREES, THEMED_LONG),
        };
        self.min_long = scaled(long[step]) / 2 * 2;
        // Below 13x13 most slots touch an edge, so a larger share of them is short.
        if design.size < 13 {
            self.max_threes = self.words.end() * (8 + step) / 20 + 2 * design.extra_words();
            return;
        }
        self.max_threes = scaled(threes[step]).next_multiple_of(2) + 3 * design.extra_words();
        let takes_all_allowed = step >= STACK_FROM && design.max_blocks.is_some();
        if !takes_all_allowed {
            let blocks = (scaled(blocks[step]) + design.size / 21 * 4).next_multiple_of(2);
            self.max_blocks = self.max_blocks.min(blocks + design.extra_words());
        }
    }

    fn narrow_for_lattice(&mut self, brief: &Brief, step: usize) {
        if brief.design.size >= 9 && step < STACK_FROM {
            self.min_long = brief.design.size / 5 * 2 * usize::from(brief.theme.is_empty());
        }
    }
}
