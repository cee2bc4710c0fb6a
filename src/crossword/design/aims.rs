//! What one attempt aims for. The first attempts aim at a newspaper's median grid, and later ones
//! widen by steps. No step passes the design's limits.

use std::ops::RangeInclusive;

use super::limits::{LARGEST_MINI, per_area};
use super::request::{Brief, Style};
use crate::lexicon::Spelling;
use crate::random::Random;

/// The attempt at which each step after the first begins.
const WIDEN_AT: [usize; 4] = [8, 13, 30, 80];
const WIDEST: usize = WIDEN_AT.len();

/// For each step, the blocks and the three-letter slots in a 15x15's 225 squares.
const BLOCKS: [usize; WIDEST + 1] = [38, 40, 42, 42, 42];
const THREES: [usize; WIDEST + 1] = [20, 22, 24, 26, 28];
const THEMELESS_BLOCKS: [usize; WIDEST + 1] = [34, 34, 34, 34, 40];
const THEMELESS_THREES: [usize; WIDEST + 1] = [14, 16, 16, 16, 20];
/// Likewise the fewest long slots. With a theme they are a matter of taste.
const PLAIN_LONG: [usize; WIDEST + 1] = [4, 4, 4, 2, 0];
const THEMELESS_LONG: [usize; WIDEST + 1] = [8, 8, 8, 8, 6];
/// For each step, the points that a featured word is worth. More places more, in grids that fill less often.
const FEATURE_POINTS: [i32; WIDEST + 1] = [220, 150, 100, 50, 0];
/// The step from which theme entries may lie on adjacent rows.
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

/// The step of an attempt. Where the budget has too few attempts for the usual pace, the steps come
/// sooner. A very small budget never reaches those that stack or reorder a theme.
pub fn step(attempt: usize, attempts: usize, size: usize) -> usize {
    // A grid of twice the area has twice the places to go wrong, and gets four times the attempts.
    let slowdown = per_area(2, size).div_ceil(2).max(1).pow(2);
    let by_pace = WIDEN_AT.iter().filter(|&&start| attempt >= start * slowdown).count();
    let steps = if attempts < WIDEN_AT[STACK_FROM - 1] { STACK_FROM } else { WIDEST + 1 };
    by_pace.max(attempt * steps / attempts)
}

/// Whether pairs of theme entries may change places. The more entries, the fewer grids hold them in one order.
fn may_reorder(theme: &[Spelling], step: usize) -> bool {
    let lengths = || theme.iter().map(Spelling::length);
    let is_mirrored = lengths().eq(lengths().rev());
    match theme.len() {
        _ if !is_mirrored => step >= 2,
        ..=4 => false,
        5 => step == WIDEST,
        _ => step >= STACK_FROM,
    }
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
            may_reorder: may_reorder(brief.theme, step),
            // Most seatings that stack are poor, so half of the late attempts go on without them.
            may_stack: step >= STACK_FROM && random.below(2) == 0,
            may_repeat_pattern: step >= if is_mini { 1 } else { WIDEST },
        };
        match design.style {
            Style::Lattice => aims.narrow_for_lattice(brief, step),
            _ if is_mini => aims.liked_blocks = Some(random.below(aims.max_blocks + 1)),
            _ => aims.narrow_for_american(brief, step, random),
        }
        aims
    }

    fn narrow_for_american(&mut self, brief: &Brief, step: usize, random: &mut Random) {
        let design = brief.design;
        let scaled = |count: usize| per_area(count, design.size);
        // Seventy-two words or fewer make a 15x15 a themeless.
        let is_themeless = brief.theme.is_empty() && self.words.end() * 78 <= design.usual_words() * 72;
        let (blocks, threes, long) = match brief.theme {
            [] if is_themeless => (THEMELESS_BLOCKS, THEMELESS_THREES, THEMELESS_LONG),
            [] => (BLOCKS, THREES, PLAIN_LONG),
            _ => (BLOCKS, THREES, [0; WIDEST + 1]),
        };
        // More words are easier to fill, so a grid would otherwise always have the most.
        if is_themeless && step == 0 && self.words.start() < self.words.end() && random.below(3) == 0 {
            self.words = *self.words.start()..=self.words.end() - 2;
        }
        self.min_long = scaled(long[step]) / 2 * 2;
        // Below 13x13 most slots touch an edge, so a larger share of them is short.
        if design.size < 13 {
            self.max_threes = self.words.end() * (8 + step) / 20 + 2 * design.extra_words();
            return;
        }
        self.max_threes = scaled(threes[step]).next_multiple_of(2) + 3 * design.extra_words();
        let takes_all_allowed = step >= STACK_FROM && design.max_blocks.is_some();
        if !takes_all_allowed {
            // Newspapers allow a 21x21 few words for its size, and so more blocks.
            let blocks = (scaled(blocks[step]) + design.size / 21 * 6).next_multiple_of(2);
            self.max_blocks = self.max_blocks.min(blocks + design.extra_words());
        }
    }

    fn narrow_for_lattice(&mut self, brief: &Brief, step: usize) {
        if brief.design.size >= 9 && step < STACK_FROM {
            self.min_long = brief.design.size / 5 * 2 * usize::from(brief.theme.is_empty());
        }
    }
}
