//! The words that a fill may use, indexed for the search.
//!
//! A table's words are numbered best score first. The best live word of a slot is then its first,
//! and "only words that score at least S" cuts off the end of a list.

use std::cmp::Reverse;
use std::sync::{Arc, OnceLock};

use crate::digest::Digest;
use crate::lexicon::{Kinship, Lexicon, MAX_LENGTH, Score, Spelling, Word};

/// A word's number within the table of its length.
pub type WordId = u32;

/// How far below `min_score` glue entries may score.
pub const GLUE_RANGE: Score = 10;

/// Points that the search takes off a glue entry, so that it is not traded for one livelier word.
const GLUE_PENALTY: Score = 25;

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

    pub(super) fn table(&self, length: usize) -> &Table {
        self.tables[length].get_or_init(|| Table::new(self, length))
    }

    /// The word's number, if it may be used at all.
    pub(super) fn id(&self, word: Word) -> Option<WordId> {
        let scores = self.lexicon.shelf(word.length).scores();
        let rank = |&index: &u32| (Reverse(scores[index as usize]), index);
        self.table(word.length)
            .indexes
            .binary_search_by_key(&rank(&(word.index as u32)), rank)
            .ok()
            .map(|id| id as WordId)
    }

    /// Hashes of what the word must not share with another entry.
    pub(super) fn marks(&self, table: &Table, id: WordId) -> &[u64] {
        let word = Word { length: table.length, index: table.indexes[id as usize] as usize };
        let count = self.lexicon.shelf(word.length).count();
        let shelf = self.marks[word.length].get_or_init(|| (0..count).map(|_| OnceLock::new()).collect());
        shelf[word.index].get_or_init(|| self.mark_hashes(&self.lexicon.spelling(word)))
    }

    pub(super) fn mark_hashes(&self, entry: &Spelling) -> Box<[u64]> {
        let hash =
            |mark: String| Digest::of([mark]).bytes().iter().take(8).fold(0, |hash, &byte| hash << 8 | u64::from(byte));
        self.kinship.marks(entry).into_iter().map(hash).collect()
    }
}

/// The usable words of one length.
pub(super) struct Table {
    pub length: usize,
    pub letter_count: usize,
    /// Each word as `chunks()` groups of eight letters, padded with letter 0.
    pub rows: Vec<[u8; 8]>,
    /// Each word's score, less the penalty if it is glue.
    pub scores: Vec<Score>,
    /// Words from this one on are glue.
    pub first_glue: WordId,
    /// Each word's index on its shelf.
    indexes: Vec<u32>,
    /// For each position and letter, the set of words that have that letter there.
    sets: Vec<u64>,
    set_sizes: Vec<u32>,
}

impl Table {
    fn new(vocabulary: &Vocabulary, length: usize) -> Self {
        let shelf = vocabulary.lexicon.shelf(length);
        let admitted = vocabulary.admitted.as_ref().map(|admitted| &admitted[length]);
        let usable = |&index: &u32| {
            shelf.scores()[index as usize] >= vocabulary.lowest_score
                && admitted.is_none_or(|words| words[index as usize])
        };
        let indexes = best_first((0..shelf.count() as u32).filter(usable).collect(), shelf.scores());
        let (chunks, blocks) = (length.div_ceil(8), indexes.len().div_ceil(64));
        let mut rows = Vec::with_capacity(indexes.len() * chunks);
        for &index in &indexes {
            rows.extend((0..chunks).map(|chunk| shelf.chunk(index as usize, chunk)));
        }
        let letter_count = vocabulary.lexicon.alphabet().size();
        let mut sets = vec![0; length * letter_count * blocks];
        for (block, words) in rows.chunks(64 * chunks).enumerate() {
            for position in 0..length {
                let mut by_letter = [0_u64; 64];
                for (bit, chunk) in words[position / 8..].iter().step_by(chunks).enumerate() {
                    by_letter[usize::from(chunk[position % 8] & 63)] |= 1 << bit;
                }
                for (letter, &bits) in by_letter[..letter_count].iter().enumerate() {
                    sets[(position * letter_count + letter) * blocks + block] = bits;
                }
            }
        }
        let set_sizes = sets.chunks(blocks.max(1)).map(|set| set.iter().map(|bits| bits.count_ones()).sum()).collect();
        let mut scores: Vec<Score> = indexes.iter().map(|&index| shelf.scores()[index as usize]).collect();
        let first_glue = scores.partition_point(|&score| score >= vocabulary.min_score) as WordId;
        scores[first_glue as usize..].iter_mut().for_each(|score| *score = score.saturating_sub(GLUE_PENALTY));
        Self { length, letter_count, rows, scores, first_glue, indexes, sets, set_sizes }
    }

    pub fn count(&self) -> usize {
        self.scores.len()
    }

    pub fn chunks(&self) -> usize {
        self.length.div_ceil(8)
    }

    /// The 64-bit blocks in a set of this table's words.
    pub fn blocks(&self) -> usize {
        self.count().div_ceil(64)
    }

    #[inline]
    pub fn letter(&self, id: WordId, position: usize) -> usize {
        usize::from(self.rows[id as usize * self.chunks() + position / 8][position % 8])
    }

    #[inline]
    pub fn having(&self, position: usize, letter: usize) -> &[u64] {
        &self.sets[(position * self.letter_count + letter) * self.blocks()..][..self.blocks()]
    }

    pub fn count_having(&self, position: usize, letter: usize) -> u32 {
        self.set_sizes[position * self.letter_count + letter]
    }

    /// How many words score at least `score`, which is also the first word that does not.
    pub fn scoring_at_least(&self, score: i64) -> WordId {
        self.scores.partition_point(|&own| i64::from(own) >= score) as WordId
    }
}

/// A stable sort by falling score; by counting, for the usual scores.
fn best_first(mut indexes: Vec<u32>, scores: &[Score]) -> Vec<u32> {
    if scores.iter().any(|score| !(0..256).contains(score)) {
        indexes.sort_by_key(|&index| Reverse(scores[index as usize]));
        return indexes;
    }
    let bucket = |index: u32| usize::from(!(scores[index as usize] as u8));
    let mut next = [0; 257];
    indexes.iter().for_each(|&index| next[bucket(index) + 1] += 1);
    (1..next.len()).for_each(|bucket| next[bucket] += next[bucket - 1]);
    let mut sorted = vec![0; indexes.len()];
    for &index in &indexes {
        sorted[next[bucket(index)]] = index;
        next[bucket(index)] += 1;
    }
    sorted
}
