//! The part of a grid that a refill changes: the *open* slots, each with the words that it may take.
//!
//! After [`Patch::settle`], every letter of a square is in some word of each open slot through it (arc
//! consistency), and a slot is open if one of its squares can no longer keep its old letter.

use super::frame::Frame;
use crate::crossword::fill::{Table, WordId};
use crate::lexicon::{Mask, letters_in};

/// With fewer words than this for each block of its set, a slot's letters are read off its words.
const SPARSE_WORDS_PER_BLOCK: usize = 2;

#[derive(Clone)]
pub struct Patch {
    /// The letters that each square may still take.
    pub masks: Vec<Mask>,
    pub open: Vec<Open>,
}

#[derive(Clone)]
pub struct Open {
    pub slot: usize,
    /// The crossing of a named entry by which the change came here; a named entry's is itself.
    pub way: usize,
    words: Vec<u64>,
    pub count: usize,
    /// For each position, the letters that its words have there.
    letters: Vec<Mask>,
}

pub enum DeadEnd {
    NoWordFor { slot: usize, way: usize },
    TooManyEntries,
}

impl Patch {
    pub fn new(frame: &Frame) -> Self {
        let masks = frame.job.limits.iter().map(|cell| frame.job.mask_of(cell)).collect();
        Self { masks, open: frame.job.open.iter().map(|&slot| Open::new(frame, slot, slot)).collect() }
    }

    pub fn is_open(&self, slot: usize) -> bool {
        self.open.iter().any(|open| open.slot == slot)
    }

    /// Restores the module's invariant with at most `limit` open slots, and counts its revisions.
    pub fn settle(&mut self, frame: &Frame, limit: usize, revisions: &mut u64) -> Result<(), DeadEnd> {
        while let Some(at) = self.open.iter().position(|open| open.is_stale(frame, &self.masks)) {
            *revisions += 1;
            let Open { slot, way, .. } = self.open[at];
            if !self.open[at].revise(frame, &mut self.masks) {
                return Err(DeadEnd::NoWordFor { slot, way });
            }
            for &cell in frame.cells(slot) {
                let has_changed = self.masks[cell] & frame.old[cell] == 0;
                if let Some(crossing) = frame.crossing(slot, cell).filter(|&other| has_changed && !self.is_open(other))
                {
                    if self.open.len() >= limit {
                        return Err(DeadEnd::TooManyEntries);
                    }
                    let is_named = frame.job.distinct_in.contains(&slot);
                    self.open.push(Open::new(frame, crossing, if is_named { crossing } else { way }));
                }
            }
        }
        Ok(())
    }

    /// The squares of an open slot that may or may not change, and whose crossing slot is not open.
    pub fn border(&self, frame: &Frame, slot: usize) -> impl Iterator<Item = usize> {
        frame.cells(slot).iter().copied().filter(move |&cell| {
            self.masks[cell] != frame.old[cell] && frame.crossing(slot, cell).is_some_and(|other| !self.is_open(other))
        })
    }

    pub fn place(&mut self, frame: &Frame, slot: usize, word: WordId) {
        for (position, &cell) in frame.cells(slot).iter().enumerate() {
            self.masks[cell] = 1 << frame.table(slot).letter(word, position);
        }
    }
}

impl Open {
    fn new(frame: &Frame, slot: usize, way: usize) -> Self {
        let all = frame.job.vocabulary.lexicon().alphabet().all();
        // No words have been counted, which makes it stale.
        Self { slot, way, words: frame.offered(slot).to_vec(), count: 0, letters: vec![all; frame.cells(slot).len()] }
    }

    /// Its words, the best first.
    pub fn words(&self) -> impl Iterator<Item = WordId> {
        let blocks = self.words.iter().enumerate();
        blocks.flat_map(|(block, &bits)| letters_in(bits).map(move |bit| WordId::new(block * 64 + bit)))
    }

    fn is_stale(&self, frame: &Frame, masks: &[Mask]) -> bool {
        let mut squares = frame.cells(self.slot).iter().zip(&self.letters);
        self.count == 0 || squares.any(|(&cell, &letters)| masks[cell] != letters)
    }

    /// Drops the words that the squares rule out, and then the letters that no word has. False if no word is left.
    fn revise(&mut self, frame: &Frame, masks: &mut [Mask]) -> bool {
        let table = frame.table(self.slot);
        let cells = frame.cells(self.slot);
        for (position, &cell) in cells.iter().enumerate() {
            self.narrow(table, position, masks[cell]);
        }
        self.count = self.words.iter().map(|bits| bits.count_ones() as usize).sum();
        if self.count == 0 {
            return false;
        }
        self.letters = self.letters_in_use(table);
        for (&cell, &letters) in cells.iter().zip(&self.letters) {
            masks[cell] = letters;
        }
        true
    }

    fn narrow(&mut self, table: &Table, position: usize, allowed: Mask) {
        let lost = self.letters[position] & !allowed;
        let left = self.letters[position] & allowed;
        self.letters[position] = left;
        if lost != 0 && left.is_power_of_two() {
            let having = table.having(position, left.trailing_zeros() as usize);
            self.words.iter_mut().zip(having).for_each(|(bits, having)| *bits &= having);
            return;
        }
        for letter in letters_in(lost) {
            self.words.iter_mut().zip(table.having(position, letter)).for_each(|(bits, having)| *bits &= !having);
        }
    }

    fn letters_in_use(&self, table: &Table) -> Vec<Mask> {
        let mut letters = vec![0; table.length];
        if self.count <= SPARSE_WORDS_PER_BLOCK * table.blocks() {
            for word in self.words() {
                for (position, letters) in letters.iter_mut().enumerate() {
                    *letters |= 1 << table.letter(word, position);
                }
            }
            return letters;
        }
        for (position, letters) in letters.iter_mut().enumerate() {
            for letter in letters_in(self.letters[position]) {
                let mut blocks = self.words.iter().zip(table.having(position, letter));
                *letters |= Mask::from(blocks.any(|(bits, having)| bits & having != 0)) << letter;
            }
        }
        letters
    }
}
