//! The words of one length with their scores, a byte a letter.

use std::hint::select_unpredictable;

pub type Score = i32;

/// The score of a word that is listed without one, and the default `min_score`.
pub const DEFAULT_SCORE: Score = 50;
/// The longest word that a grid can hold.
pub const MAX_LENGTH: usize = 64;

/// The words of one length.
#[derive(Clone, Default)]
pub struct Shelf {
    pub(super) length: usize,
    pub(super) letters: Vec<u8>,
    pub(super) scores: Vec<Score>,
    /// See `Spelling::breaks`. It ends at the last phrase, so a list of plain words has none.
    pub(super) breaks: Vec<u64>,
}

impl Shelf {
    pub(super) fn of_length(length: usize) -> Self {
        Self { length, ..Self::default() }
    }

    pub fn length(&self) -> usize {
        self.length
    }

    pub fn count(&self) -> usize {
        self.scores.len()
    }

    #[inline]
    pub fn word(&self, index: usize) -> &[u8] {
        &self.letters[index * self.length..][..self.length]
    }

    /// The `chunk`th eight letters of a word, padded with letter 0.
    #[inline]
    pub fn chunk(&self, index: usize, chunk: usize) -> [u8; 8] {
        let rest = &self.letters[index * self.length + chunk * 8..];
        let bytes = rest.first_chunk().copied().unwrap_or_else(|| padded(rest));
        let kept = (self.length - chunk * 8).min(8);
        (u64::from_le_bytes(bytes) & u64::MAX >> (64 - 8 * kept)).to_le_bytes()
    }

    pub fn scores(&self) -> &[Score] {
        &self.scores
    }

    /// All its words' letters end to end, and their word breaks up to the last phrase.
    pub fn columns(&self) -> (&[u8], &[u64]) {
        (&self.letters, &self.breaks)
    }

    /// A word's first eight letters as a number. Codes are small, so most comparisons end here.
    #[inline]
    pub(super) fn prefix(&self, index: usize) -> u64 {
        u64::from_be_bytes(self.chunk(index, 0))
    }

    pub fn find(&self, word: &[u8]) -> Option<usize> {
        let prefix = u64::from_be_bytes(padded(word));
        // The first word with that prefix or a later one is within `first..=first + span`.
        let mut first = 0;
        let mut span = self.count();
        while span > 0 {
            let half = span / 2;
            first = select_unpredictable(self.prefix(first + half) < prefix, first + span - half, first);
            span = half;
        }
        let mut alike = (first..self.count()).take_while(|&index| self.prefix(index) == prefix);
        alike.find(|&index| self.word(index) == word)
    }

    pub(super) fn breaks(&self, index: usize) -> u64 {
        self.breaks.get(index).copied().unwrap_or(0)
    }

    pub(super) fn push(&mut self, word: &[u8], score: Score, breaks: u64) {
        if breaks != 0 {
            self.breaks.resize(self.count(), 0);
            self.breaks.push(breaks);
        }
        self.letters.extend_from_slice(word);
        self.scores.push(score);
    }
}

/// The first eight letters, padded with letter 0.
#[inline(never)]
fn padded(letters: &[u8]) -> [u8; 8] {
    std::array::from_fn(|at| letters.get(at).copied().unwrap_or(0))
}
