//! Measures a layout line by line, so that a change costs only the lines that it touches.
//!
//! The estimate of a slot's freedom is shared among its empty squares, and summed over tiles of
//! about three by three. A survey always equals the sum of its lines' measures.

use super::estimate::{Bits, Choices, DEAD, scarcity};
use super::frame::Frame;
use super::layout::{Layout, Line};
use super::place::Place;
use crate::crossword::pattern::runs;
use crate::lexicon::letters_in as bits;

/// The most tiles along a side.
pub const MAX_TILES: usize = 8;
/// What the estimate overrates each crossing by, for each of its slots.
const OPTIMISM: Bits = 8;

/// What some lines have.
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub struct Counts {
    pub words: i32,
    pub threes: i32,
    /// Long slots that hold no theme entry.
    pub long: i32,
    /// Across slots as long as a theme entry, which neither hold nor face one.
    pub rivals: i32,
    /// Slots that no word fits, or that break a lattice's rules.
    pub broken: i32,
    /// Runs that are too short for a slot.
    pub stubs: i32,
    /// The choice that slots lack.
    pub scarcity: Bits,
    /// The points charged for slots that have failed in a probe.
    pub blame: i32,
}

impl Counts {
    fn add(&mut self, other: &Self, sign: i32) {
        self.words += sign * other.words;
        self.threes += sign * other.threes;
        self.long += sign * other.long;
        self.rivals += sign * other.rivals;
        self.broken += sign * other.broken;
        self.stubs += sign * other.stubs;
        self.scarcity += sign * other.scarcity;
        self.blame += sign * other.blame;
    }
}

#[derive(Clone, Copy, Default)]
pub struct Measure {
    counts: Counts,
    /// For each tile that the line passes through.
    freedom: [Bits; MAX_TILES],
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub struct Survey {
    pub counts: Counts,
    pub freedom: [[Bits; MAX_TILES]; MAX_TILES],
}

/// A slot that failed, with the letters that it had then.
struct Blamed {
    start: usize,
    letters: Vec<u8>,
    points: i32,
}

pub struct Surveyor<'a> {
    frame: &'a Frame<'a>,
    choices: Choices<'a>,
    /// For each position along a line, its tile.
    tile_of: Vec<usize>,
    rival_length: usize,
    /// By line.
    blamed: Vec<Vec<Blamed>>,
}

pub fn tiles_along(size: usize) -> usize {
    (size + 1) / 3
}

impl<'a> Surveyor<'a> {
    pub fn new(frame: &'a Frame<'a>, choices: Choices<'a>) -> Self {
        let size = frame.size;
        let tile_of = (0..size).map(|at| (2 * at + 1) * tiles_along(size) / (2 * size)).collect();
        let rival_length = frame.rival_length();
        Self { frame, choices, tile_of, rival_length, blamed: (0..2 * size).map(|_| Vec::new()).collect() }
    }

    /// Charges for a slot from now on, whenever it has the same place and letters.
    pub fn blame(&mut self, layout: &Layout, slot: Place, points: i32) {
        let letters = layout.line(slot.line).letters[slot.start..][..slot.length].to_vec();
        self.blamed[slot.line].push(Blamed { start: slot.start, letters, points });
    }

    /// The survey of a whole layout, and the measure of each line.
    pub fn survey(&mut self, layout: &Layout) -> (Survey, Vec<Measure>) {
        let mut survey = Survey::default();
        let measures: Vec<Measure> = (0..2 * self.frame.size).map(|line| self.measure(layout, line)).collect();
        for (line, measure) in measures.iter().enumerate() {
            self.exchange(&mut survey, line, &Measure::default(), measure);
        }
        (survey, measures)
    }

    /// Replaces a line's part in a survey.
    pub fn exchange(&self, survey: &mut Survey, line: usize, old: &Measure, new: &Measure) {
        survey.counts.add(&old.counts, -1);
        survey.counts.add(&new.counts, 1);
        for along in 0..MAX_TILES {
            let tile = match line.checked_sub(self.frame.size) {
                None => &mut survey.freedom[self.tile_of[line]][along],
                Some(column) => &mut survey.freedom[along][self.tile_of[column]],
            };
            *tile += new.freedom[along] - old.freedom[along];
        }
    }

    pub fn measure(&mut self, layout: &Layout, index: usize) -> Measure {
        let line = layout.line(index);
        let checked = if self.frame.is_lattice { checked_squares(layout, index) } else { line.open };
        let mut measure = Measure::default();
        for (start, length) in runs(line.open) {
            if length < 3 {
                measure.counts.stubs += i32::from(length == 2 || !self.frame.is_lattice);
                continue;
            }
            let slot = Place { line: index, start, length };
            self.count(&mut measure.counts, layout, slot);
            if self.frame.is_lattice {
                measure.counts.broken += lattice_faults(slot, checked);
            }
            if line.worded & slot.mask() == 0 {
                self.weigh(&mut measure, &line, slot, checked);
            }
        }
        for blamed in &self.blamed[index] {
            let slot = Place { line: index, start: blamed.start, length: blamed.letters.len() };
            if slot.is_slot_of(&layout.pattern) && line.letters[slot.start..].starts_with(&blamed.letters) {
                measure.counts.blame += blamed.points;
            }
        }
        measure
    }

    fn count(&self, counts: &mut Counts, layout: &Layout, slot: Place) {
        counts.words += 1;
        counts.threes += i32::from(slot.length == 3);
        if slot.length >= self.frame.aims.long_length && !layout.is_reserved(self.frame, slot) {
            counts.long += 1;
            counts.rivals += i32::from(slot.line < self.frame.size && slot.length >= self.rival_length);
        }
    }

    /// Adds the freedom of a slot that the filler is to fill.
    fn weigh(&mut self, measure: &mut Measure, line: &Line, slot: Place, checked: u64) {
        let empty = slot.mask() & !line.lettered;
        let empty_count = empty.count_ones() as usize;
        let choice = self.choices.of_slot(&line.letters[slot.start..][..slot.length], empty_count);
        measure.counts.broken += i32::from(choice.is_none());
        let choice = choice.unwrap_or(DEAD).max(DEAD);
        measure.counts.scarcity += scarcity(choice);
        let share = choice / empty_count.max(1) as Bits;
        let toll = self.choices.odds.toll + OPTIMISM;
        for at in bits(empty) {
            measure.freedom[self.tile_of[at]] += share - toll * (checked >> at & 1) as Bits;
        }
    }
}

/// The squares of a line that have an open square beside them in the next line or the one before.
pub fn checked_squares(layout: &Layout, line: usize) -> u64 {
    let size = layout.pattern.size;
    let lines = layout.pattern.lines();
    let before = if line.is_multiple_of(size) { 0 } else { lines[line - 1] };
    let after = if (line + 1).is_multiple_of(size) { 0 } else { lines[line + 1] };
    lines[line] & (before | after)
}

/// How often a slot is too short, less than half checked, or unchecked twice in a row.
fn lattice_faults(slot: Place, checked: u64) -> i32 {
    let unchecked = slot.mask() & !checked;
    let is_underchecked = 2 * unchecked.count_ones() as usize > slot.length;
    i32::from(is_underchecked) + (unchecked & unchecked >> 1).count_ones() as i32
}
