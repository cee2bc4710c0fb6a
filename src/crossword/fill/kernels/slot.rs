//! A slot as the kernels take it and leave it.

use crate::lexicon::Mask;

/// What a kernel left of a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Filtered {
    pub count: usize,
    /// Bit `n` is set where position `n` lost a letter.
    pub narrowed: u64,
}

/// A slot's live words as a bitset, with what makes the next revision cheap.
pub struct WordSet<'a> {
    pub words: &'a mut [u64],
    /// For each position, a mask that holds every letter of the words in the set.
    pub seen: &'a [Mask],
    /// For each position and letter, the block where a word with that letter was last found.
    pub hints: &'a mut [u32],
}
