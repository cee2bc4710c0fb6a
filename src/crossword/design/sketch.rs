//! A first American pattern round a seated theme, by a beam search over whole columns from the centre outwards.
//!
//! A dense theme leaves few patterns in which every Down slot has a word, and small changes seldom
//! lead from one to another. Every sketch in the beam is symmetric, and has ended no run under three squares.

use super::columns::{THREE, Way, keep_least, slot_points, upside_down, ways};
use super::estimate::{Bits, Choices};
use super::frame::Frame;
use super::layout::Layout;
use super::limits::LARGEST_SYMMETRIC;
use crate::crossword::pattern::Pattern;
use crate::lexicon::letters_in as bits;

/// Sketches that are kept at each column.
const BEAM: usize = 20;
/// The points of two by two blocks, and of an Across slot that the grid may not have.
const CLUMP: i32 = 40;
const BARRED: i32 = 200;
/// The points of each block, word or three-letter slot by which a sketch is on course to miss its aims.
const EXCESS: i32 = 50;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Totals {
    points: i32,
    blocks: u32,
    /// Down slots, and the Across slots that have begun beyond the first in each row.
    words: u32,
    threes: u32,
}

#[derive(Clone, Copy)]
struct Sketch {
    totals: Totals,
    /// The open squares of each column. One that is still to be decided is all open.
    columns: [u32; LARGEST_SYMMETRIC],
}

/// A sketch of the beam, with one more column.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Extension {
    rank: i32,
    parent: usize,
    open: u32,
    totals: Totals,
}

/// The column that is being decided.
struct Front {
    column: usize,
    opposite: usize,
    /// The squares of the theme's slots.
    reserved: u32,
    /// The squares that some way leaves open in each of the next two columns.
    ahead: [u32; 2],
}

pub struct Sketcher<'a> {
    frame: &'a Frame<'a>,
    /// By length, the points of an ordinary Across slot. A run under three counts as the slot that it must become.
    across_points: Vec<i32>,
}

impl<'a> Sketcher<'a> {
    pub fn new(frame: &'a Frame<'a>, choices: &mut Choices) -> Self {
        let toll = choices.odds.toll;
        let mut across_points = vec![0];
        for length in 1..=frame.size {
            let slot = length.max(3);
            let points = choices.of_blank(slot).map(|choice| slot_points(slot, choice, choice - toll * slot as Bits));
            let points = points.filter(|_| length < frame.rival_length()).unwrap_or(BARRED);
            across_points.push(if length < 3 { points - THREE } else { points });
        }
        Self { frame, across_points }
    }

    /// The best pattern that the beam finds round a layout's words and blocks, and its points.
    pub fn sketch(&self, layout: &Layout, choices: &mut Choices) -> Option<(i32, Pattern)> {
        let size = self.frame.size;
        let left_half = 0..size.div_ceil(2);
        // The central columns are the likeliest to have no way at all.
        let listed =
            left_half.clone().rev().map(|column| Some(ways(layout, column, choices)).filter(|ways| !ways.is_empty()));
        let mut ways: Vec<Vec<Way>> = listed.collect::<Option<_>>()?;
        ways.reverse();
        let ever_open =
            |column: Option<usize>| column.map_or(0, |column| ways[column].iter().fold(0, |open, way| open | way.open));

        let mut beam = vec![Sketch { totals: Totals::default(), columns: [self.all_open(); LARGEST_SYMMETRIC] }];
        let mut best_rank = 0;
        for column in left_half.clone().rev() {
            let reserved = (0..size).filter(|&row| layout.is_reserved_square(row, column)).map(|row| 1 << row).sum();
            let ahead = [1, 2].map(|by| ever_open(column.checked_sub(by)));
            let front = Front { column, opposite: size - 1 - column, reserved, ahead };
            let extensions = self.best_extensions(&beam, &ways[column], &front);
            best_rank = extensions.first()?.rank;
            beam = extensions.iter().map(|extension| self.extended(&beam, extension, &front)).collect();
        }
        let mut pattern = Pattern::open(size);
        for column in left_half {
            bits((self.all_open() & !beam[0].columns[column]).into()).for_each(|row| pattern.set(row, column, false));
        }
        Some((best_rank, pattern))
    }

    fn all_open(&self) -> u32 {
        (1 << self.frame.size) - 1
    }

    /// The best first.
    fn best_extensions(&self, beam: &[Sketch], ways: &[Way], front: &Front) -> Vec<Extension> {
        let mut extensions = Vec::new();
        for (parent, sketch) in beam.iter().enumerate() {
            let mut columns = sketch.columns;
            for way in ways {
                columns[front.column] = way.open;
                columns[front.opposite] = upside_down(way.open, self.frame.size);
                if leaves_room(&columns, front) {
                    let totals = self.totals(sketch.totals, way, &columns, front);
                    let rank = totals.points + self.excess_points(totals, front);
                    extensions.push(Extension { rank, parent, open: way.open, totals });
                }
            }
        }
        keep_least(&mut extensions, BEAM);
        extensions.sort_unstable();
        extensions
    }

    fn extended(&self, beam: &[Sketch], extension: &Extension, front: &Front) -> Sketch {
        let mut columns = beam[extension.parent].columns;
        columns[front.column] = extension.open;
        columns[front.opposite] = upside_down(extension.open, self.frame.size);
        Sketch { totals: extension.totals, columns }
    }

    /// The totals with the front column and the one opposite.
    fn totals(&self, before: Totals, way: &Way, columns: &[u32], front: &Front) -> Totals {
        let [open, last, second, third, fourth] = [0, 1, 2, 3, 4].map(|back| columns[front.column + back]);
        let copies = if front.column == front.opposite { 1 } else { 2 };
        let down_starts = open & !(open << 1);
        let down_threes = down_starts & open >> 1 & open >> 2 & !(open >> 3);
        let across_starts = if front.opposite - front.column <= 1 { 0 } else { open & !last };
        let mut across_threes = !open & last & second & third & !fourth;
        if front.column == 0 {
            across_threes |= open & last & second & !third;
        }
        let both_blocked = self.all_open() & !open & !last;
        let clumps = (both_blocked & both_blocked >> 1).count_ones() as i32;
        Totals {
            points: before.points + way.points + self.growth_points(columns, front) + 2 * CLUMP * clumps,
            blocks: before.blocks + copies * (self.frame.size as u32 - open.count_ones()),
            words: before.words + copies * (down_starts.count_ones() + across_starts.count_ones()),
            threes: before.threes + copies * (down_threes.count_ones() + across_threes.count_ones()),
        }
    }

    /// What the ordinary Across slots cost more, now that they have grown into the front column.
    fn growth_points(&self, columns: &[u32], front: &Front) -> i32 {
        let rise =
            |length: usize, by: usize| self.across_points[length] - self.across_points[length.saturating_sub(by)];
        let mut growing = columns[front.column] & !front.reserved;
        let mut points = 0;
        for (length, &open) in (1..).zip(&columns[front.column + 1..=front.opposite]) {
            points += 2 * rise(length, 1) * (growing & !open).count_ones() as i32;
            growing &= open;
            if growing == 0 {
                return points;
            }
        }
        // The rest run through the centre, and have grown at both ends.
        points + rise(front.opposite - front.column + 1, 2) * growing.count_ones() as i32
    }

    /// The points for being ahead of the aims, which weigh more as the sketch nears the edges.
    fn excess_points(&self, totals: Totals, front: &Front) -> i32 {
        let (size, aims) = (self.frame.size, &self.frame.aims);
        let decided = front.opposite - front.column + 1;
        let excess = |count: u32, limit: usize| (count as usize * size).saturating_sub(limit * decided);
        let all = excess(totals.blocks, aims.max_blocks)
            + excess(totals.words, aims.words.end() - self.rows_through_centre())
            + excess(totals.threes, aims.max_threes) / 2;
        EXCESS * (all * decided / (size * size)) as i32
    }

    /// About how many Across slots run through the central column.
    fn rows_through_centre(&self) -> usize {
        self.frame.size * 4 / 5
    }
}

/// Whether each Across run that the front column ends has three squares, and each that it carries on can get them.
fn leaves_room(columns: &[u32], front: &Front) -> bool {
    let [open, last, second, third] = [0, 1, 2, 3].map(|back| columns[front.column + back]);
    let ends_short = !open & last & !(second & third);
    let cannot_grow = open & !last & !(front.ahead[0] & front.ahead[1]) | open & !second & !front.ahead[0];
    ends_short | cannot_grow == 0
}
