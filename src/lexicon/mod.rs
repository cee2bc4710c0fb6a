//! Scored word lists.
//!
//! A [`Lexicon`] keeps its words on one [`Shelf`] per length, a byte a letter, in alphabetical
//! order and without repeats. Nothing in it depends on the order of lines in the source files.

mod alphabet;
mod block_lines;
mod blocks;
mod builder;
pub mod cells;
mod folding;
mod kinship;
mod layout;
mod list;
pub mod notes;
mod prose;
pub mod roots;
mod shelf;
mod skipped;
#[cfg(test)]
mod tests;
mod totals;
mod trie;

use std::cmp::Ordering;

use rustc_hash::FxHashSet;

pub use alphabet::{Alphabet, Mask, letters_in};
pub use block_lines::single_words;
pub use blocks::BlockList;
pub use builder::{Builder, Lengths};
pub use folding::{Folding, Spelling};
pub use kinship::Kinship;
pub use layout::parse_score;
pub use list::read_list;
pub use shelf::{DEFAULT_SCORE, MAX_LENGTH, Score, Shelf};
pub use skipped::Skipped;
pub use trie::Trie;

/// A word's place in a lexicon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Word {
    pub length: usize,
    pub index: usize,
}

#[derive(Clone)]
pub struct Lexicon {
    alphabet: Alphabet,
    /// Indexed by length. Shelf 0 is always empty.
    shelves: Vec<Shelf>,
    /// The phrases that were dropped for a blocked word, whose word breaks are still known.
    blocked_phrases: Vec<Spelling>,
}

impl Lexicon {
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// The words of one length; none if the length is beyond [`MAX_LENGTH`].
    pub fn shelf(&self, length: usize) -> &Shelf {
        self.shelves.get(length).unwrap_or(&self.shelves[0])
    }

    /// Every word, by length and then alphabetically.
    pub fn words(&self) -> impl Iterator<Item = Word> {
        self.shelves.iter().flat_map(|shelf| (0..shelf.count()).map(|index| Word { length: shelf.length, index }))
    }

    /// Looks up letters that are already folded.
    pub fn find(&self, letters: &str) -> Option<Word> {
        let mut buffer = [0; MAX_LENGTH];
        let codes = self.alphabet.encode(letters, &mut buffer)?;
        let index = self.shelf(codes.len()).find(codes)?;
        Some(Word { length: codes.len(), index })
    }

    /// For looking up most of the words in turn, which costs less than finding each.
    pub fn finder(&self) -> Finder<'_> {
        Finder { lexicon: self, passed: [0; MAX_LENGTH + 1] }
    }

    pub fn score(&self, word: Word) -> Score {
        self.shelves[word.length].scores[word.index]
    }

    pub fn score_of(&self, letters: &str) -> Option<Score> {
        self.find(letters).map(|word| self.score(word))
    }

    pub fn text(&self, word: Word) -> String {
        self.alphabet.decode(self.shelves[word.length].word(word.index))
    }

    pub fn spelling(&self, word: Word) -> Spelling {
        Spelling { letters: self.text(word), breaks: self.shelves[word.length].breaks(word.index) }
    }

    /// The spelling of folded letters, with the list's word breaks if they are listed.
    pub fn spelling_of(&self, letters: &str) -> Spelling {
        let blocked = || self.blocked_phrases.iter().find(|phrase| phrase.letters == letters).cloned();
        let known = self.find(letters).map(|word| self.spelling(word)).or_else(blocked);
        known.unwrap_or_else(|| Spelling { letters: letters.to_owned(), breaks: 0 })
    }

    /// Drops the blocked words and the phrases that contain one.
    pub fn remove_blocked(&mut self, blocks: &BlockList) {
        if blocks.is_empty() {
            return;
        }
        let mut blocked: FxHashSet<Word> = blocks.whole_entries().filter_map(|entry| self.find(entry)).collect();
        let mut phrases = Vec::new();
        for word in self.words().filter(|word| self.shelves[word.length].breaks(word.index) != 0) {
            let spelling = self.spelling(word);
            if blocks.in_entry(&spelling).is_some() {
                blocked.insert(word);
                phrases.push(spelling);
            }
        }
        if !blocked.is_empty() {
            self.retain(|_, word| !blocked.contains(&word));
        }
        self.blocked_phrases = phrases;
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&Self, Word) -> bool) {
        for length in 1..self.shelves.len() {
            let shelf = &self.shelves[length];
            let mut kept = Shelf::of_length(length);
            for index in (0..shelf.count()).filter(|&index| keep(self, Word { length, index })) {
                kept.push(shelf.word(index), shelf.scores[index], shelf.breaks(index));
            }
            self.shelves[length] = kept;
        }
    }

    /// The words that match a pattern, in which `None` stands for any letter.
    pub fn matching(&self, pattern: &[Option<char>]) -> Vec<Word> {
        let mask = |cell: &Option<char>| cell.map_or(Mask::MAX, |letter| self.alphabet.mask([letter]));
        let masks: Vec<Mask> = pattern.iter().map(mask).collect();
        let length = pattern.len();
        Trie::new(self.shelf(length)).matching(&masks).into_iter().map(|index| Word { length, index }).collect()
    }

    /// The shelves by length, from 0.
    pub fn shelves(&self) -> &[Shelf] {
        &self.shelves
    }

    /// The same words in the same places, with other scores.
    pub fn rescored(&self, score: impl Fn(Word, Score) -> Score) -> Self {
        let mut rescored = self.clone();
        for shelf in &mut rescored.shelves {
            for (index, own) in shelf.scores.iter_mut().enumerate() {
                *own = score(Word { length: shelf.length, index }, *own);
            }
        }
        rescored
    }
}

/// Looks up words that come in alphabetical order.
pub struct Finder<'a> {
    lexicon: &'a Lexicon,
    /// By length, how many words come before the last that was sought.
    passed: [usize; MAX_LENGTH + 1],
}

impl Finder<'_> {
    pub fn find_next(&mut self, letters: &str) -> Option<Word> {
        let mut buffer = [0; MAX_LENGTH];
        let codes = self.lexicon.alphabet.encode(letters, &mut buffer)?;
        let shelf = self.lexicon.shelf(codes.len());
        let index = &mut self.passed[codes.len()];
        while *index < shelf.count() {
            match shelf.word(*index).cmp(codes) {
                Ordering::Less => *index += 1,
                Ordering::Equal => return Some(Word { length: codes.len(), index: *index }),
                Ordering::Greater => break,
            }
        }
        None
    }
}
