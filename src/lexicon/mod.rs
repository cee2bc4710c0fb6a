//! Scored word lists.
//!
//! A [`Lexicon`] keeps its words on one [`Shelf`] per length, a byte a letter, in alphabetical
//! order and without repeats. Nothing in it depends on the order of lines in the source files.

mod alphabet;
mod blocks;
mod builder;
pub mod cells;
mod folding;
mod kinship;
mod layout;
mod list;
pub mod roots;
#[cfg(test)]
mod tests;
mod trie;

pub use alphabet::{Alphabet, Mask, letters_in};
pub use blocks::{BlockList, single_words};
pub use builder::{Builder, Lengths};
pub use folding::{Folding, Spelling};
pub use kinship::Kinship;
pub use layout::parse_score;
pub use list::{Skipped, read_list};
pub use trie::Trie;

pub type Score = i32;

/// The score of a word that is listed without one, and the default `min_score`.
pub const DEFAULT_SCORE: Score = 50;
/// The longest word that a grid can hold.
pub const MAX_LENGTH: usize = 64;

/// The words of one length.
#[derive(Clone, Default)]
pub struct Shelf {
    length: usize,
    letters: Vec<u8>,
    scores: Vec<Score>,
    /// See [`Spelling::breaks`]. It ends at the last phrase, so a list of plain words has none.
    breaks: Vec<u64>,
}

impl Shelf {
    fn of_length(length: usize) -> Self {
        Self { length, ..Self::default() }
    }

    pub fn length(&self) -> usize {
        self.length
    }

    pub fn count(&self) -> usize {
        self.scores.len()
    }

    pub fn word(&self, index: usize) -> &[u8] {
        &self.letters[index * self.length..][..self.length]
    }

    /// The `chunk`th eight letters of a word, padded with letter 0.
    #[inline]
    pub fn chunk(&self, index: usize, chunk: usize) -> [u8; 8] {
        let (rest, kept) = (&self.letters[index * self.length + chunk * 8..], (self.length - chunk * 8).min(8));
        match rest.first_chunk() {
            Some(bytes) => (u64::from_le_bytes(*bytes) & u64::MAX >> (64 - 8 * kept)).to_le_bytes(),
            None => std::array::from_fn(|at| if at < kept { rest[at] } else { 0 }),
        }
    }

    pub fn scores(&self) -> &[Score] {
        &self.scores
    }

    /// All its words' letters end to end, and their word breaks up to the last phrase.
    pub fn columns(&self) -> (&[u8], &[u64]) {
        (&self.letters, &self.breaks)
    }

    pub fn find(&self, word: &[u8]) -> Option<usize> {
        let (mut low, mut high) = (0, self.count());
        while low < high {
            let middle = (low + high) / 2;
            match self.word(middle).cmp(word) {
                std::cmp::Ordering::Less => low = middle + 1,
                std::cmp::Ordering::Equal => return Some(middle),
                std::cmp::Ordering::Greater => high = middle,
            }
        }
        None
    }

    fn breaks(&self, index: usize) -> u64 {
        self.breaks.get(index).copied().unwrap_or(0)
    }

    fn push(&mut self, word: &[u8], score: Score, breaks: u64) {
        if breaks != 0 {
            self.breaks.resize(self.count(), 0);
            self.breaks.push(breaks);
        }
        self.letters.extend_from_slice(word);
        self.scores.push(score);
    }
}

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
        let codes = self.alphabet.encode(letters)?;
        let index = self.shelf(codes.len()).find(&codes)?;
        Some(Word { length: codes.len(), index })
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
        let mut phrases = Vec::new();
        self.retain(|lexicon, word| {
            let spelling = lexicon.spelling(word);
            let is_blocked = blocks.in_entry(&spelling).is_some();
            phrases.extend(Some(spelling).filter(|spelling| is_blocked && spelling.breaks != 0));
            !is_blocked
        });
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

    /// Reads one word list with the default folding, and discards the warnings.
    pub fn parse(text: &str) -> crate::error::Result<Self> {
        let mut builder = Builder::new(Lengths::ALL);
        read_list(text, &Folding::default(), &mut builder, &mut Vec::new())?;
        builder.finish()
    }
}
