//! Packs words into a box by ruin and recreate: take a few out, and put back greedily all that fit.
//!
//! After each step the placed words are all connected, and lie within the box.

use std::cmp::Reverse;

use super::board::{Board, Position};
use crate::random::Random;

/// The most words that a step takes out by choice, and with those that then come loose.
const RUIN: usize = 3;
const MOST_LOOSE: usize = 12;
/// The most waiting words that a step tries, besides those that it took out.
const TRIED: usize = 12;
/// What a crossing is worth, where each letter of a word is worth one.
const CROSSING_WORTH: usize = 1;
/// The most that a step may lose. More roams further, and settles less.
const TOLERANCE: usize = 5;
/// Urgency falls this many times as slowly as it rises.
const FADE: usize = 5;
/// How many letters shorter than another a word may be, and still be tried before it.
const ORDER_NOISE: usize = 6;

pub struct Packer<'a> {
    pub board: Board<'a>,
    /// What placing each word is worth.
    worths: &'a [usize],
    /// The same, raised for the words that have had to wait, so that the hardest to place come to be placed first.
    urgencies: Vec<usize>,
    most_words: usize,
    /// The words that the current step has taken out, with their positions, and those that it has put in.
    taken: Vec<(usize, Position)>,
    put: Vec<usize>,
}

impl<'a> Packer<'a> {
    /// A box with `first` across its middle.
    pub fn new(words: &'a [Vec<usize>], worths: &'a [usize], most_words: usize, side: usize, first: usize) -> Self {
        let mut board = Board::new(words, [side, side]);
        board.put(first, Position { way: 0, line: side / 2, start: (side - words[first].len()) / 2 });
        Self { board, worths, urgencies: worths.to_vec(), most_words, taken: Vec::new(), put: Vec::new() }
    }

    /// The worth of the placed words.
    pub fn worth(&self) -> usize {
        self.board.placed().map(|(word, _)| self.worths[word]).sum()
    }

    fn score(&self) -> usize {
        self.board.placed().map(|(word, _)| self.urgencies[word]).sum::<usize>() + CROSSING_WORTH * self.board.crossings
    }

    /// Raises the urgency of the words that are not placed, and lets that of the others fall back.
    pub fn press(&mut self, random: &mut Random) {
        for (word, urgency) in self.urgencies.iter_mut().enumerate() {
            if self.board.positions[word].is_none() {
                *urgency += 1;
            } else if *urgency > self.worths[word] && random.below(FADE) == 0 {
                *urgency -= 1;
            }
        }
    }

    pub fn step(&mut self, random: &mut Random) {
        let before = self.score();
        self.taken.clear();
        self.put.clear();
        self.ruin(random);
        if self.taken.len() <= MOST_LOOSE {
            self.recreate(random);
        }
        if self.score() + random.below(TOLERANCE + 1) < before {
            self.put.iter().for_each(|&word| self.board.take(word));
            self.taken.iter().for_each(|&(word, position)| self.board.put(word, position));
        }
    }

    /// Takes out a word and some that are near it, but never the last.
    fn ruin(&mut self, random: &mut Random) {
        let placed: Vec<usize> = self.board.placed().map(|(word, _)| word).collect();
        let mut next = random.pick(&placed).copied();
        for _ in 0..(1 + random.below(RUIN)).min(placed.len().saturating_sub(1)) {
            let Some(word) = next else { break };
            let crossers: Vec<usize> = self.board.crossers(word).collect();
            next = random.pick(&crossers).copied();
            self.take(word);
        }
        self.take_loose();
    }

    /// Takes out a word, and any that it leaves touching another.
    fn take(&mut self, word: usize) {
        let Some(position) = self.board.positions[word] else { return };
        self.board.take(word);
        self.taken.push((word, position));
        while let Some(touching) = self.board.touching(position) {
            self.take(touching);
        }
    }

    /// Takes out all but the largest group of connected words.
    fn take_loose(&mut self) {
        let mut seen = vec![false; self.board.words.len()];
        let mut groups: Vec<Vec<usize>> = Vec::new();
        for (first, _) in self.board.placed() {
            if std::mem::replace(&mut seen[first], true) {
                continue;
            }
            let mut group = vec![first];
            let mut next = 0;
            while let Some(&word) = group.get(next) {
                group.extend(self.board.crossers(word).filter(|&other| !std::mem::replace(&mut seen[other], true)));
                next += 1;
            }
            groups.push(group);
        }
        groups.sort_by_key(|group| Reverse(group.len()));
        groups.into_iter().skip(1).flatten().for_each(|word| self.take(word));
    }

    /// Puts in the words that were taken out and some that were waiting, the worthiest first.
    fn recreate(&mut self, random: &mut Random) {
        let was_taken = |word: usize| self.taken.iter().any(|&(taken, _)| taken == word);
        let mut waiting: Vec<usize> =
            (0..self.worths.len()).filter(|&word| self.board.positions[word].is_none() && !was_taken(word)).collect();
        let mut room = self.most_words - (self.worths.len() - waiting.len() - self.taken.len());
        random.shuffle(&mut waiting);
        waiting.truncate(TRIED);
        waiting.extend(self.taken.iter().map(|&(word, _)| word));
        waiting.sort_by_cached_key(|&word| Reverse(self.urgencies[word] + random.below(ORDER_NOISE)));
        // A word that had nothing to cross may have by the second round.
        for word in waiting.iter().chain(&waiting).copied() {
            if room > 0
                && self.board.positions[word].is_none()
                && let Some(position) = self.board.best_position(word, random)
            {
                self.board.put(word, position);
                self.put.push(word);
                room -= 1;
            }
        }
    }

    /// Crops the box to its words, and then drops a line from its longer side, with the words in that line.
    /// The width counts as `skew` less than it is. Says whether the box could shrink and still hold the longest word.
    pub fn shrink(&mut self, longest: usize, skew: usize, random: &mut Random) -> bool {
        let mut extent = self.board.extent();
        let mut way = usize::from(extent[1].len() > extent[0].len() + skew);
        if extent[way].len() <= longest && extent[1 - way].len() < longest {
            way = 1 - way;
        }
        if extent[way].len() <= 2 {
            return false;
        }
        if random.below(2) == 0 {
            extent[way].start += 1;
        } else {
            extent[way].end -= 1;
        }
        for (word, Position { way, line, start }) in self.board.placed().collect::<Vec<_>>() {
            let end = start + self.board.words[word].len();
            if !extent[way].contains(&line) || start < extent[1 - way].start || end > extent[1 - way].end {
                self.take(word);
            }
        }
        self.take_loose();
        let mut board = Board::new(self.board.words, [extent[0].len(), extent[1].len()]);
        for (word, Position { way, line, start }) in self.board.placed() {
            board.put(word, Position { way, line: line - extent[way].start, start: start - extent[1 - way].start });
        }
        self.board = board;
        self.board.placed().next().is_some()
    }
}
