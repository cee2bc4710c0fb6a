//! The letters of a word list, numbered in Unicode order so that a set of them fits in one word.

use std::fmt;

/// A set of letters: bit `n` stands for the letter with code `n`.
pub type Mask = u64;

pub const MAX_LETTERS: usize = Mask::BITS as usize;

/// The codes in a mask, in ascending order.
pub fn letters_in(mut mask: Mask) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let code = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(code)
    })
}

#[derive(Clone)]
pub struct Alphabet(Vec<char>);

impl Alphabet {
    /// `letters` are sorted and distinct, and there are 1 to [`MAX_LETTERS`] of them.
    pub(super) fn new(letters: Vec<char>) -> Self {
        Self(letters)
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }

    pub fn all(&self) -> Mask {
        Mask::MAX >> (MAX_LETTERS - self.size())
    }

    pub fn code(&self, letter: char) -> Option<u8> {
        self.0.binary_search(&letter).ok().map(|code| code as u8)
    }

    pub fn letter(&self, code: u8) -> char {
        self.0[usize::from(code)]
    }

    /// Those of `letters` that the alphabet has.
    pub fn mask(&self, letters: impl IntoIterator<Item = char>) -> Mask {
        letters.into_iter().filter_map(|letter| self.code(letter)).fold(0, |mask, code| mask | 1 << code)
    }

    pub fn encode(&self, letters: &str) -> Option<Vec<u8>> {
        letters.chars().map(|letter| self.code(letter)).collect()
    }

    pub fn decode(&self, codes: &[u8]) -> String {
        codes.iter().map(|&code| self.letter(code)).collect()
    }
}

impl fmt::Display for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|letter| letter.fmt(f))
    }
}
