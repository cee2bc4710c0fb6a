//! The words that a fill may use, in a table for each length.

use std::sync::{Arc, OnceLock};

use super::ids::WordId;
use super::table::Table;
use crate::lexicon::{Kinship, Lexicon, MAX_LENGTH, Score, Spelling, Word};

/// How far below `min_score` glue entries may score.
pub const GLUE_RANGE: Score = 10;

pub struct Vocabulary {
    lexicon: Arc<Lexicon>,
    min_score: Score,
    lowest_score: Score,
    /// By length and index, the words that may be used; `None` for all.
    admitted: Option<Vec<Vec<bool>>>,
    /// By length. A table is built when a grid first needs it.
    tables: Vec<OnceLock<Table>>,
    kinship: Kinship,
    /// By length and index, each word's marks once they have been needed.
    marks: Arc<Vec<OnceLock<Vec<Marks>>>>,
}

type Marks = OnceLock<Box<[u64]>>;

impl Vocabulary {
    /// The words that score at least `min_score`.
    pub fn new(lexicon: Arc<Lexicon>, min_score: Score) -> Self {
        let tables = (0..=MAX_LENGTH).map(|_| OnceLock::new()).collect();
        let marks = Arc::new((0..=MAX_LENGTH).map(|_| OnceLock::new()).collect());
        Self { lexicon, min_score, lowest_score: min_score, admitted: None, tables, kinship: Kinship::Roots, marks }
    }

    /// The same limits over `rescored`, which has the same words in the same places. All are admitted again.
    pub fn over(&self, rescored: Lexicon) -> Self {
        let plain = Self::new(Arc::new(rescored), self.min_score);
        Self { lowest_score: self.lowest_score, kinship: self.kinship, marks: self.marks.clone(), ..plain }
    }

    /// Sets which entries count as related, where the rules avoid that.
    pub fn with_kinship(self, kinship: Kinship) -> Self {
        Self { kinship, ..self }
    }

    pub fn kinship(&self) -> Kinship {
        self.kinship
    }

    /// Adds the glue: words up to [`GLUE_RANGE`] below the minimum, which a fill may use sparingly.
    pub fn with_glue(mut self) -> Self {
        self.lowest_score = self.min_score.saturating_sub(GLUE_RANGE);
        self
    }

    /// Keeps only the words that pass `test`.
    pub fn admitting(mut self, test: impl Fn(Word) -> bool) -> Self {
        let mut admitted = vec![Vec::new(); MAX_LENGTH + 1];
        self.lexicon.words().for_each(|word| admitted[word.length].push(test(word)));
        self.admitted = Some(admitted);
        self
    }

    pub fn lexicon(&self) -> &Lexicon {
        &self.lexicon
    }

    pub fn min_score(&self) -> Score {
        self.min_score
    }

    pub(in crate::crossword) fn table(&self, length: usize) -> &Table {
        self.tables[length].get_or_init(|| {
            let shelf = self.lexicon.shelf(length);
            let admitted = self.admitted.as_ref().map(|admitted| &admitted[length]);
            let is_usable = |&index: &u32| {
                shelf.scores()[index as usize] >= self.lowest_score
                    && admitted.is_none_or(|words| words[index as usize])
            };
            let indexes = (0..shelf.count() as u32).filter(is_usable).collect();
            Table::new(shelf, indexes, self.lexicon.alphabet().size(), self.min_score)
        })
    }

    /// The word's number, if it may be used at all.
    pub(in crate::crossword) fn id(&self, word: Word) -> Option<WordId> {
        self.table(word.length).find(self.lexicon.shelf(word.length), word.index)
    }

    /// Hashes of what the word must not share with another entry.
    pub(in crate::crossword) fn marks(&self, table: &Table, id: WordId) -> &[u64] {
        let word = table.word(id);
        let count = self.lexicon.shelf(word.length).count();
        let shelf = self.marks[word.length].get_or_init(|| vec![OnceLock::new(); count]);
        shelf[word.index].get_or_init(|| self.mark_hashes(&self.lexicon.spelling(word)))
    }

    pub(in crate::crossword) fn mark_hashes(&self, entry: &Spelling) -> Box<[u64]> {
        // FNV-1a, which is the same on every machine.
        let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        let hash = |mark: String| mark.bytes().fold(0xcbf2_9ce4_8422_2325, mix);
        self.kinship.marks(entry).into_iter().map(hash).collect()
    }
}
