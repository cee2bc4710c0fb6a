//! A grid being designed: its blocks, and where the theme entries and featured words lie.
//!
//! Once `settle` has succeeded, the blocks are symmetric, each placed word exactly fills a slot,
//! and words agree where they cross. Runs that are too short are left for the cost to count.

use super::frame::{Cast, Entry, Frame};
use super::place::Place;
use crate::crossword::Grid;
use crate::crossword::fill::ANY_LETTER;
use crate::crossword::pattern::{Pattern, square};
use crate::error::Result;
use crate::lexicon::{Spelling, letters_in as bits};

/// Where one of the plan's tiers has its upper slot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Seat {
    pub tier: usize,
    /// Whether the tier's entries have changed places with each other.
    pub is_flipped: bool,
    pub place: Place,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Layout {
    pub pattern: Pattern,
    /// From the top down.
    pub seats: Vec<Seat>,
    /// The featured words that are placed, by their index in the cast.
    pub featured: Vec<(usize, Place)>,
    /// The letters of each line in turn.
    letters: Vec<u8>,
    /// For each line, the squares that have a letter.
    lettered: Vec<u64>,
    /// For each line, the squares of the words that lie along it.
    worded: Vec<u64>,
}

/// What a line holds.
pub struct Line<'a> {
    pub open: u64,
    pub lettered: u64,
    pub worded: u64,
    pub letters: &'a [u8],
}

impl Layout {
    /// The frame's ground with the tiers in these seats, if they can all be slots.
    pub fn new(frame: &Frame, seats: Vec<Seat>) -> Option<Self> {
        let lines = 2 * frame.size;
        let mut layout = Self {
            pattern: frame.ground.clone(),
            seats,
            featured: Vec::new(),
            letters: vec![ANY_LETTER; lines * frame.size],
            lettered: vec![0; lines],
            worded: vec![0; lines],
        };
        for place in layout.reserved(frame).collect::<Vec<_>>() {
            layout.carve(place);
        }
        if !frame.is_lattice {
            layout.pattern.close_short_runs();
        }
        layout.settle(frame, true).then_some(layout)
    }

    /// Becomes a copy of another layout in the same frame, without allocating.
    pub fn copy_from(&mut self, other: &Self) {
        self.pattern.copy_from(&other.pattern);
        self.seats.clone_from(&other.seats);
        self.featured.clone_from(&other.featured);
        self.letters.copy_from_slice(&other.letters);
        self.lettered.copy_from_slice(&other.lettered);
        self.worded.copy_from_slice(&other.worded);
    }

    pub fn line(&self, line: usize) -> Line<'_> {
        let size = self.pattern.size;
        let letters = &self.letters[line * size..][..size];
        Line { open: self.pattern.lines()[line], lettered: self.lettered[line], worded: self.worded[line], letters }
    }

    /// The set of lines that are not the same in both layouts.
    pub fn lines_unlike(&self, other: &Self) -> u64 {
        let same_words = self.seats == other.seats && self.featured == other.featured;
        let mut unlike = 0;
        for (line, (own, others)) in self.pattern.lines().iter().zip(other.pattern.lines()).enumerate() {
            let differs = own != others || !same_words && self.words_in(line) != other.words_in(line);
            unlike |= u64::from(differs) << line;
        }
        for (own, others) in self.seats.iter().zip(&other.seats).filter(|(own, others)| own != others) {
            for place in [own.place, others.place] {
                unlike |= 1 << place.line | 1 << place.opposite(self.pattern.size).line;
            }
        }
        unlike
    }

    fn words_in(&self, line: usize) -> (u64, &[u8]) {
        (self.worded[line], self.line(line).letters)
    }

    /// Makes a place a slot, by opening its squares and blocking its ends.
    pub fn carve(&mut self, place: Place) {
        let size = self.pattern.size;
        for at in bits(place.mask() | place.ends()).filter(|&at| at < size) {
            let (row, column) = square(place.line, at, size);
            self.pattern.set(row, column, place.mask() >> at & 1 == 1);
        }
    }

    /// Restores the invariant after a change, by adding blocks and dropping featured words. Fails if
    /// the theme is harmed.
    pub fn settle(&mut self, frame: &Frame, words_moved: bool) -> bool {
        if frame.is_lattice {
            self.close_strays(frame);
        }
        if !self.reserved(frame).all(|place| place.is_slot_of(&self.pattern)) {
            return false;
        }
        let before = self.featured.len();
        self.featured.retain(|(_, place)| place.is_slot_of(&self.pattern));
        if words_moved || self.featured.len() < before {
            self.write_words(frame);
        }
        true
    }

    /// Blocks the squares that the lattice needs blocked, and those that are in no slot.
    fn close_strays(&mut self, frame: &Frame) {
        for row in 0..frame.size.div_ceil(2) {
            let rows = self.pattern.rows();
            let off_lattice = if frame.keeps_ground { !frame.ground.rows()[row] } else { 0 };
            let above = row.checked_sub(1).map_or(0, |above| rows[above]);
            let alone = !(rows[row] << 1 | rows[row] >> 1 | above | rows[row + 1]);
            bits(rows[row] & (off_lattice | alone)).for_each(|column| self.pattern.set(row, column, false));
        }
    }

    /// The theme's slots, down to the centre row. Symmetry gives the others.
    fn reserved(&self, frame: &Frame) -> impl Iterator<Item = Place> {
        self.seats.iter().map(|seat| seat.place).chain(centre(frame).map(|(_, place)| place))
    }

    /// Whether a slot holds a theme entry or faces one.
    pub fn is_reserved(&self, frame: &Frame, slot: Place) -> bool {
        slot.line < frame.size && self.reserved(frame).any(|place| place == slot || place.opposite(frame.size) == slot)
    }

    /// Whether a square is in a theme entry or faces one. No featured word may be placed yet.
    pub fn is_reserved_square(&self, row: usize, column: usize) -> bool {
        let last = self.pattern.size - 1;
        (self.worded[row] >> column | self.worded[last - row] >> (last - column)) & 1 == 1
    }

    fn theme<'a>(&self, frame: &Frame<'a>) -> impl Iterator<Item = (&'a Entry<'a>, Place)> {
        let in_seat = |seat: &Seat| {
            let tier = frame.plan.tiers[seat.tier];
            let (upper, lower) = if seat.is_flipped { (tier.lower, tier.upper) } else { (tier.upper, tier.lower) };
            [upper.zip(Some(seat.place)), lower.zip(Some(seat.place.opposite(frame.size)))]
        };
        let placed = self.seats.iter().flat_map(in_seat).flatten().chain(centre(frame));
        placed.map(|(entry, place)| (&frame.cast.theme[entry], place))
    }

    /// The spellings of the placed words.
    pub fn spellings<'a>(&self, cast: &Cast<'a>) -> Vec<&'a Spelling> {
        let featured = self.featured.iter().map(|&(word, _)| &cast.featured[word]);
        cast.theme.iter().chain(featured).map(|entry| entry.spelling).collect()
    }

    fn words<'a>(&self, frame: &Frame<'a>) -> impl Iterator<Item = (&'a Entry<'a>, Place)> {
        self.theme(frame).chain(self.featured.iter().map(|&(word, place)| (&frame.cast.featured[word], place)))
    }

    /// Writes the letters afresh. Of two words that clash, the theme entry or the earlier in the list stays.
    fn write_words(&mut self, frame: &Frame) {
        self.letters.fill(ANY_LETTER);
        self.lettered.fill(0);
        self.worded.fill(0);
        for (entry, place) in self.theme(frame).collect::<Vec<_>>() {
            self.write(entry, place);
        }
        let mut featured = std::mem::take(&mut self.featured);
        featured.retain(|&(word, place)| self.write(&frame.cast.featured[word], place));
        self.featured = featured;
    }

    /// Writes a word unless it clashes with one that is written, and says whether it did.
    fn write(&mut self, entry: &Entry, place: Place) -> bool {
        let size = self.pattern.size;
        let present = &self.line(place.line).letters[place.start..];
        let clashes = entry.codes.iter().zip(present).any(|(&letter, &other)| other != ANY_LETTER && other != letter);
        if clashes || self.worded[place.line] & place.mask() != 0 {
            return false;
        }
        self.worded[place.line] |= place.mask();
        for ((row, column), &letter) in place.squares(size).zip(&entry.codes) {
            for (line, at) in [(row, column), (size + column, row)] {
                self.letters[line * size + at] = letter;
                self.lettered[line] |= 1 << at;
            }
        }
        true
    }

    /// The grid with the placed words, and the other squares empty.
    pub fn to_grid(&self, frame: &Frame) -> Result<Grid> {
        let letters = self.words(frame).flat_map(|(entry, place)| {
            place.squares(frame.size).map(|(row, column)| row * frame.size + column).zip(entry.spelling.letters.chars())
        });
        Ok(self.pattern.to_grid()?.with_letters(letters))
    }
}

/// The central theme entry and its place.
fn centre(frame: &Frame) -> Option<(usize, Place)> {
    let entry = frame.plan.centre?;
    let length = frame.cast.theme[entry].codes.len();
    Some((entry, Place { line: frame.size / 2, start: (frame.size - length) / 2, length }))
}
