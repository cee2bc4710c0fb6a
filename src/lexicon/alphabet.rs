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
        // Most alphabets begin with A to Z.
        let usual = (letter as usize).wrapping_sub('A' as usize);
        let code = if self.0.get(usual) == Some(&letter) { usual } else { self.0.binary_search(&letter).ok()? };
        Some(code as u8)
    }

    pub fn letter(&self, code: u8) -> char {
        self.0[usize::from(code)]
    }

    /// Those of `letters` that the alphabet has.
    pub fn mask(&self, letters: impl IntoIterator<Item = char>) -> Mask {
        letters.into_iter().filter_map(|letter| self.code(letter)).fold(0, |mask, code| mask | 1 << code)
    }

    /// The codes of some letters, if the alphabet has them all and the buffer has room.
    pub fn encode<'b>(&self, letters: &str, buffer: &'b mut [u8]) -> Option<&'b [u8]> {
        let mut length = 0;
        for letter in letters.chars() {
            *buffer.get_mut(length)? = self.code(letter)?;
            length += 1;
        }
        Some(&buffer[..length])
    }

    pub fn decode(&self, codes: &[u8]) -> String {
        let mut text = String::with_capacity(codes.len());
        text.extend(codes.iter().map(|&code| self.letter(code)));
        text
    }
}

impl fmt::Display for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|letter| letter.fmt(f))
    }
}
