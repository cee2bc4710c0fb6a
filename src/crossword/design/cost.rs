//! What a layout costs, in points: for missing its aims, for what an editor would frown at, and
//! for being hard to fill. Only a layout with no misses is worth a probe.

use super::estimate::{BIT, Bits};
use super::frame::Frame;
use super::layout::Layout;
use super::seating::unevenness;
use super::survey::{Counts, Survey, checked_squares, tiles_along};
use crate::crossword::pattern::Pattern;

// The points of a miss: a word, block, three-letter slot or long slot beside the aims, and a fault in the grid.
// More keeps the search on grids that will do, and hinders its way between them.
const WORD_MISS: i32 = 50;
const BLOCK_MISS: i32 = 60;
const THREE_MISS: i32 = 25;
const LONG_MISS: i32 = 30;
const RIVAL: i32 = 60;
const STUB: i32 = 55;
const BROKEN: i32 = 180;
const NECK: i32 = 110;
const ABSENT_WORD: i32 = 180;

// The points of what an editor would frown at. More gives finer grids, and fewer that can be filled.
const THREE: i32 = 2;
const LATTICE_THREE: i32 = 30;
const LATTICE_BLOCK: i32 = 14;
/// A block that adds no word.
const HELPER: i32 = 6;
/// Two by two blocks, or in a lattice two by two open squares.
const CLUMP: i32 = 70;
/// Each block by which a straight bar is too long.
const LONG_BAR: i32 = 20;
/// Each long entry that the fill lacks, of one for every so many rows.
const NO_LONG: i32 = 20;
const ROWS_PER_LONG: usize = 7;
const UNEVEN_THEME: i32 = 20;
/// A block more or fewer than a mini would like.
const UNLIKED_BLOCK: i32 = 60;
/// The last featured word is worth one part in this many less than the first.
const LAST_WORD_DISCOUNT: i32 = 4;

/// The freedom in a tile beyond which more is no help. A lattice has so few crossings that it needs less.
const EASY_TILE: Bits = 10 * BIT;
const EASY_LATTICE_TILE: Bits = 5 * BIT;
/// A region's strain is the square of the bits that it lacks, over this.
const STRAIN_DIVISOR: i32 = 18;
/// The points of a bit of scarcity.
const SCARCE_BIT: i32 = 10;

/// The pressure under which misses weigh their own points.
pub const USUAL_PRESSURE: i32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    /// The points of the misses, and all the others.
    pub misses: i32,
    pub points: i32,
}

impl Cost {
    /// All but the cost of necks, which takes longer to find than the rest.
    pub fn of(layout: &Layout, survey: &Survey, frame: &Frame) -> Self {
        let blocks = layout.pattern.blocks();
        let misses = misses(layout, survey, frame, blocks);
        let difficulty = strain(survey, frame) + SCARCE_BIT * survey.counts.scarcity / BIT + survey.counts.blame;
        Self { misses, points: taste(layout, survey, frame, blocks) + difficulty - reward(layout, frame) }
    }

    /// The whole, when misses weigh in proportion to `pressure`.
    pub fn under(self, pressure: i32) -> i32 {
        self.points + self.misses * pressure / USUAL_PRESSURE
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
        Self { misses: self.misses + necks, ..self }
    }
}

fn misses(layout: &Layout, survey: &Survey, frame: &Frame, blocks: usize) -> i32 {
    let (aims, counts) = (&frame.aims, &survey.counts);
    let over = |count: i32, limit: usize| (count - limit as i32).max(0);
    let under = |count: i32, limit: usize| (limit as i32 - count).max(0);
    let off_words = over(counts.words, *aims.words.end()) + under(counts.words, *aims.words.start());
    WORD_MISS * off_words
        + BLOCK_MISS * over(blocks as i32, aims.max_blocks)
        + THREE_MISS * over(counts.threes, aims.max_threes)
        + LONG_MISS * under(counts.long, aims.min_long)
        + RIVAL * counts.rivals
        + STUB * counts.stubs
        + BROKEN * counts.broken
        + ABSENT_WORD * under(layout.featured.len() as i32, frame.cast.at_least)
}

fn taste(layout: &Layout, survey: &Survey, frame: &Frame, blocks: usize) -> i32 {
    let shape = match frame.aims.liked_blocks {
        Some(liked) => UNLIKED_BLOCK * blocks.abs_diff(liked) as i32,
        None if frame.is_lattice => lattice_taste(&layout.pattern, &survey.counts, blocks),
        None => american_taste(&layout.pattern, &survey.counts),
    };
    shape + UNEVEN_THEME * unevenness(frame, &layout.seats) as i32
}

fn american_taste(pattern: &Pattern, counts: &Counts) -> i32 {
    let long_lacked = ((pattern.size / ROWS_PER_LONG) as i32 - counts.long).max(0);
    THREE * counts.threes
        + NO_LONG * long_lacked
        + HELPER * pattern.helpers() as i32
        + CLUMP * pattern.clumps() as i32
        + LONG_BAR * overlong_bars(pattern, 4)
}

fn lattice_taste(pattern: &Pattern, counts: &Counts, blocks: usize) -> i32 {
    LATTICE_THREE * counts.threes
        + LATTICE_BLOCK * blocks as i32
        + CLUMP * (pattern.clumps() as i32 + open_squares(pattern))
        + LONG_BAR * overlong_bars(pattern, 3)
}

/// The blocks by which straight bars are longer than `longest`.
fn overlong_bars(pattern: &Pattern, longest: usize) -> i32 {
    let inside = (1 << pattern.size) - 1;
    let overlong = |&open: &u64| (0..=longest).fold(inside, |starts, at| starts & (!open & inside) >> at);
    pattern.lines().iter().map(overlong).filter(|&starts| starts != 0).map(|starts| starts.count_ones() as i32).sum()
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
fn strain(survey: &Survey, frame: &Frame) -> i32 {
    let tiles = tiles_along(frame.size);
    let easy_region = 4 * if frame.is_lattice { EASY_LATTICE_TILE } else { EASY_TILE };
    // A region that overhangs the edge counts the tiles along it twice, and itself for half.
    let pair = |at: usize| [at.saturating_sub(1), at.min(tiles - 1)];
    let mut strain = 0;
    for [upper, lower] in (0..=tiles).map(pair) {
        let band = |column: usize| survey.freedom[upper][column] + survey.freedom[lower][column];
        for [left, right] in (0..=tiles).map(pair) {
            let lack = (easy_region - band(left) - band(right)).max(0);
            let is_edge = i32::from(upper == lower) + i32::from(left == right);
            strain += (lack * lack / (BIT * BIT)) >> is_edge;
        }
    }
    strain / STRAIN_DIVISOR
}
