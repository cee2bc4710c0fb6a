//! A vocabulary less the words that the rules exclude.
//!
//! Looking up thousands of excluded words costs more than a short search, so whoever searches many
//! grids under the same rules makes one stock for them all.

use std::sync::OnceLock;

use super::ids::WordId;
use super::vocabulary::Vocabulary;
use super::word_set;
use crate::lexicon::{Alphabet, Kinship, MAX_LENGTH, Word};

/// In a pattern, a cell that may have any letter. Every other value is a letter's code.
pub const ANY_LETTER: u8 = u8::MAX;

pub struct Stock<'a> {
    pub(super) vocabulary: &'a Vocabulary,
    excluded: &'a [Word],
    /// By length, the set of a table's words that are in stock. It is built when first needed.
    sets: Vec<OnceLock<Vec<u64>>>,
}

impl<'a> Stock<'a> {
    pub fn new(vocabulary: &'a Vocabulary, excluded: &'a [Word]) -> Self {
        Self { vocabulary, excluded, sets: vec![OnceLock::new(); MAX_LENGTH + 1] }
    }

    pub fn kinship(&self) -> Kinship {
        self.vocabulary.kinship()
    }

    pub fn alphabet(&self) -> &Alphabet {
        self.vocabulary.lexicon().alphabet()
    }

    /// A value for each word of a length, from its letters and whether it is glue.
    pub fn tabulate<T>(&self, length: usize, mut value: impl FnMut(&[u8], bool) -> T) -> Vec<T> {
        let table = self.vocabulary.table(length);
        let rows = table.rows.chunks(table.chunks()).enumerate();
        rows.map(|(id, row)| value(&row.as_flattened()[..length], table.is_glue(WordId::new(id)))).collect()
    }

    /// Visits each word in stock that matches, by its place in what [`Self::tabulate`] gives.
    pub fn for_each_match(&self, pattern: &[u8], mut visit: impl FnMut(usize)) {
        let table = self.vocabulary.table(pattern.len());
        let mut matches = self.set(pattern.len()).to_vec();
        for (position, &letter) in pattern.iter().enumerate().filter(|&(_, &letter)| letter != ANY_LETTER) {
            if usize::from(letter) >= table.letter_count {
                return;
            }
            for (block, having) in matches.iter_mut().zip(table.having(position, letter.into())) {
                *block &= having;
            }
        }
        word_set::members(&matches).for_each(|word| visit(word.index()));
    }

    pub(super) fn set(&self, length: usize) -> &[u64] {
        self.sets[length].get_or_init(|| {
            let mut set = word_set::full(self.vocabulary.table(length).count());
            let excluded = self.excluded.iter().filter(|word| word.length == length);
            excluded.filter_map(|&word| self.vocabulary.id(word)).for_each(|id| word_set::remove(&mut set, id));
            set
        })
    }
}
