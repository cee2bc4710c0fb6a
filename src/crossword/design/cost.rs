//! What a layout costs, in points: for missing its aims, for what an editor would frown at, and
//! for being hard to fill. Only a layout with no misses is worth a probe.

use super::estimate::{BIT, Bits};
use super::frame::Frame;
use super::layout::Layout;
use super::seating::unevenness;
use super::survey::{Survey, checked_squares, tiles_along};
use crate::crossword::pattern::Pattern;

const WORD_MISS: i32 = 50;
const BLOCK_MISS: i32 = 50;
const THREE_MISS: i32 = 30;
const LONG_MISS: i32 = 30;
const RIVAL: i32 = 60;
const STUB: i32 = 80;
const BROKEN: i32 = 200;
const NECK: i32 = 150;

const THREE: i32 = 2;
const LATTICE_THREE: i32 = 14;
const LATTICE_BLOCK: i32 = 2;
/// A block that adds no word.
const HELPER: i32 = 4;
/// Two by two blocks, or in a lattice two by two open squares.
const CLUMP: i32 = 50;
const NO_LONG: i32 = 20;
const UNEVEN_THEME: i32 = 20;
/// A block more or fewer than a mini would like.
const UNLIKED_BLOCK: i32 = 30;
/// The part of a featured word's points that the last in the list lacks.
const LAST_WORD_DISCOUNT: i32 = 4;

/// The freedom in a tile beyond which more is no help.
const EASY_TILE: Bits = 8 * BIT;
/// A region's strain is the square of the bits that it lacks, over this.
const STRAIN_DIVISOR: i32 = 20;
/// A bit of choice that a slot lacks.
const SCARCE_BIT: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    pub misses: i32,
    pub points: i32,
}

impl Cost {
    /// All but the cost of necks, which takes longer to find than the rest.
    pub fn of(layout: &Layout, survey: &Survey, frame: &Frame) -> Self {
        let blocks = layout.pattern.blocks();
        let misses = misses(layout, survey, frame, blocks);
        let difficulty = strain(survey, frame.size) + SCARCE_BIT * survey.counts.scarcity / BIT + survey.counts.blame;
        Self { misses, points: misses + taste(layout, survey, frame, blocks) + difficulty - reward(layout, frame) }
    }

    /// Adds the cost of the parts that hang by one square.
    pub fn with_necks(self, layout: &Layout, frame: &Frame) -> Self {
        let mut necks = 0;
        for (row, mut in_row) in layout.pattern.necks().enumerate().take(frame.size.div_ceil(2)) {
            if frame.is_lattice {
                // A crossing may be all that holds an entry's last letter.
                let open = layout.pattern.rows()[row];
                in_row &= !(checked_squares(layout, row) & (open << 1 | open >> 1));
            }
            necks += NECK * in_row.count_ones() as i32;
        }
        Self { misses: self.misses + necks, points: self.points + necks }
    }
}

fn misses(layout: &Layout, survey: &Survey, frame: &Frame, blocks: usize) -> i32 {
    let (aims, counts) = (&frame.aims, &survey.counts);
    let over = |count: i32, limit: usize| (count - limit as i32).max(0);
    let under = |count: i32, limit: usize| (limit as i32 - count).max(0);
    let off_words = over(counts.words, *aims.words.end()) + under(counts.words, *aims.words.start());
    off_words * WORD_MISS
        + over(blocks as i32, aims.max_blocks) * BLOCK_MISS
        + over(counts.threes, aims.max_threes) * THREE_MISS
        + under(counts.long, aims.min_long) * LONG_MISS
        + counts.rivals * RIVAL
        + counts.stubs * STUB
        + BROKEN * (counts.broken + under(layout.featured.len() as i32, frame.cast.at_least))
}

fn taste(layout: &Layout, survey: &Survey, frame: &Frame, blocks: usize) -> i32 {
    let pattern = &layout.pattern;
    let shape = match frame.aims.liked_blocks {
        Some(liked) => UNLIKED_BLOCK * blocks.abs_diff(liked) as i32,
        None if frame.is_lattice => {
            let clumps = pattern.clumps() as i32 + 2 * open_squares(pattern);
            LATTICE_THREE * survey.counts.threes + LATTICE_BLOCK * blocks as i32 + CLUMP * clumps / 2
        }
        None => {
            NO_LONG * (frame.size as i32 / 7 - survey.counts.long).max(0)
                + THREE * survey.counts.threes
                + HELPER * pattern.helpers() as i32
                + CLUMP * pattern.clumps() as i32
        }
    };
    shape + UNEVEN_THEME * unevenness(frame, &layout.seats) as i32
}

/// Squares of two by two that have no block.
fn open_squares(pattern: &Pattern) -> i32 {
    let both_open = pattern.rows().windows(2).map(|pair| pair[0] & pair[1]);
    both_open.map(|open| (open & open >> 1).count_ones() as i32).sum()
}

fn reward(layout: &Layout, frame: &Frame) -> i32 {
    let full = frame.aims.feature_points;
    let listed = frame.cast.featured.len() as i32;
    layout.featured.iter().map(|&(rank, _)| full - full * rank as i32 / (LAST_WORD_DISCOUNT * listed)).sum()
}

/// How hard the grid is to fill. Its hardest region decides that, so each region of two by two
/// tiles is charged the square of what it lacks, and plenty in one place makes up for nothing elsewhere.
fn strain(survey: &Survey, size: usize) -> i32 {
    let tiles = tiles_along(size);
    // A region that overhangs the edge counts the tiles along it twice.
    let pair = |at: usize| [at.saturating_sub(1), at.min(tiles - 1)];
    let mut strain = 0;
    for [upper, lower] in (0..=tiles).map(pair) {
        let band = |column: usize| survey.freedom[upper][column] + survey.freedom[lower][column];
        for [left, right] in (0..=tiles).map(pair) {
            let lack = (4 * EASY_TILE - band(left) - band(right)).max(0);
            let is_edge = i32::from(upper == lower) + i32::from(left == right);
            strain += (lack * lack / (BIT * BIT)) >> is_edge;
        }
    }
    strain / STRAIN_DIVISOR
}
