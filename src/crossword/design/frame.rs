//! What stays fixed during one attempt: the words, the aims, the theme's plan and the lattice.

use super::aims::Aims;
use super::plan::Plan;
use super::request::{Brief, Style};
use crate::crossword::pattern::Pattern;
use crate::lexicon::Spelling;
use crate::random::Random;

/// An Across entry shorter than this is never taken for a theme entry.
const THEME_LIKE: usize = 9;

/// A theme entry or a featured word.
pub struct Entry<'a> {
    pub spelling: &'a Spelling,
    pub codes: Vec<u8>,
}

/// The words to build round.
pub struct Cast<'a> {
    pub theme: Vec<Entry<'a>>,
    pub featured: Vec<Entry<'a>>,
    /// For each featured word, the others that may not share a grid with it.
    pub relatives: Vec<Vec<usize>>,
    /// How many of `featured` must be placed.
    pub at_least: usize,
}

pub struct Frame<'a> {
    pub size: usize,
    pub is_lattice: bool,
    pub cast: &'a Cast<'a>,
    pub aims: Aims,
    pub plan: Plan,
    /// The pattern that the search starts from.
    pub ground: Pattern,
    /// Whether the ground's blocks are there to stay.
    pub keeps_ground: bool,
}

impl<'a> Frame<'a> {
    pub fn new(brief: &Brief, cast: &'a Cast<'a>, aims: Aims, random: &mut Random) -> Self {
        let size = brief.design.size;
        let is_lattice = brief.design.style == Style::Lattice;
        let ground = if is_lattice { lattice(size, random) } else { Pattern::open(size) };
        let keeps_ground = is_lattice && size % 2 == 1;
        let can_centre = |length: usize| {
            let is_on_lattice = ground.rows()[size / 2].count_ones() as usize == size;
            size % 2 == 1 && length % 2 == 1 && is_on_lattice
        };
        let lengths: Vec<usize> = cast.theme.iter().map(|entry| entry.codes.len()).collect();
        let plan = Plan::new(&lengths, brief.has_revealer, can_centre);
        Self { size, is_lattice, cast, aims, plan, ground, keeps_ground }
    }

    /// Whether an entry may lie in this row or column.
    pub fn takes_entries(&self, line: usize) -> bool {
        !self.keeps_ground || self.ground.lines()[line].count_ones() as usize == self.size
    }

    /// The length from which an ordinary Across entry could be taken for a theme entry.
    pub fn rival_length(&self) -> usize {
        let shortest = self.cast.theme.iter().map(|entry| entry.codes.len()).min();
        shortest.map_or(usize::MAX, |shortest| shortest.max(THEME_LIKE))
    }

    /// The first row that a theme entry should have. An American grid's top two make it hard to fill.
    pub fn top_row(&self) -> usize {
        if self.is_lattice || self.size < 11 { 0 } else { 2 }
    }
}

/// Blocks where alternate rows meet alternate columns. An even size has no such pattern that is
/// symmetric, so its halves mirror each other, and the search mends the seams.
fn lattice(size: usize, random: &mut Random) -> Pattern {
    let mut blocked_lines = || {
        // Most grids have entries along their edges.
        let first = if size.is_multiple_of(2) { size / 2 % 2 } else { usize::from(size < 9 || random.below(6) > 0) };
        (0..size).filter(move |&line| line.min(size - 1 - line) % 2 == first)
    };
    let rows = blocked_lines();
    let columns = blocked_lines();
    let mut pattern = Pattern::open(size);
    for row in rows {
        columns.clone().for_each(|column| pattern.set(row, column, false));
    }
    pattern
}
