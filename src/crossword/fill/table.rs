//! The usable words of one length, laid out for the kernels.
//!
//! Words are numbered best score first. The best live word of a slot is then its first, and "only
//! words that score at least S" cuts off the end of a list.

use std::cmp::Reverse;

use super::ids::WordId;
use super::letter_sets::letter_sets;
use super::word_set;
use crate::lexicon::{Score, Shelf, Word};

/// Points that the search takes off a glue entry, so that it is not traded for one livelier word.
const GLUE_PENALTY: Score = 25;

pub struct Table {
    pub length: usize,
    pub letter_count: usize,
    /// Each word as `chunks()` groups of eight letters, padded with letter 0.
    pub rows: Vec<[u8; 8]>,
    /// Words from this one on are glue.
    pub first_glue: WordId,
    /// Each word's score, less the penalty if it is glue.
    scores: Vec<Score>,
    /// Each word's index on its shelf.
    indexes: Vec<u32>,
    /// For each position and letter, the set of words that have that letter there.
    sets: Vec<u64>,
    set_sizes: Vec<u32>,
}

impl Table {
    /// A table of the words at `indexes` on a shelf. Those that score under `min_score` are glue.
    pub fn new(shelf: &Shelf, indexes: Vec<u32>, letter_count: usize, min_score: Score) -> Self {
        let length = shelf.length();
        let chunks = length.div_ceil(8);
        let indexes = best_first(indexes, shelf.scores());
        let mut rows = vec![[0; 8]; indexes.len() * chunks];
        for chunk in 0..chunks {
            for (row, &index) in rows.chunks_exact_mut(chunks).zip(&indexes) {
                row[chunk] = shelf.chunk(index as usize, chunk);
            }
        }
        let sets = letter_sets(&rows, length, letter_count);
        let set_sizes = sets.chunks(indexes.len().div_ceil(64).max(1)).map(word_set::count).collect();

        let mut scores: Vec<Score> = indexes.iter().map(|&index| shelf.scores()[index as usize]).collect();
        let first_glue = WordId::new(scores.partition_point(|&score| score >= min_score));
        for score in &mut scores[first_glue.index()..] {
            *score = score.saturating_sub(GLUE_PENALTY);
        }
        debug_assert!(scores.iter().rev().is_sorted());
        Self { length, letter_count, rows, first_glue, scores, indexes, sets, set_sizes }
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
    pub fn letter(&self, word: WordId, position: usize) -> usize {
        usize::from(self.rows[word.index() * self.chunks() + position / 8][position % 8])
    }

    /// A word's letters, with their padding.
    #[inline]
    pub fn letters(&self, word: WordId) -> &[u8] {
        self.rows[word.index() * self.chunks()..][..self.chunks()].as_flattened()
    }

    /// The set of the words that have a letter at a position.
    #[inline]
    pub fn having(&self, position: usize, letter: usize) -> &[u64] {
        &self.sets[(position * self.letter_count + letter) * self.blocks()..][..self.blocks()]
    }

    pub fn count_having(&self, position: usize, letter: usize) -> u32 {
        self.set_sizes[position * self.letter_count + letter]
    }

    #[inline]
    pub fn score(&self, word: WordId) -> Score {
        self.scores[word.index()]
    }

    #[inline]
    pub fn points_below_best(&self, word: WordId) -> u32 {
        self.scores[0].abs_diff(self.score(word))
    }

    pub fn is_glue(&self, word: WordId) -> bool {
        word >= self.first_glue
    }

    /// The cutoff that keeps the words that score at least `score`.
    pub fn scoring_at_least(&self, score: i64) -> WordId {
        WordId::new(self.scores.partition_point(|&own| i64::from(own) >= score))
    }

    /// The number of the word at an index on this table's shelf, if the table has it.
    pub fn find(&self, shelf: &Shelf, index: usize) -> Option<WordId> {
        let rank = |&index: &u32| (Reverse(shelf.scores()[index as usize]), index);
        self.indexes.binary_search_by_key(&rank(&(index as u32)), rank).ok().map(WordId::new)
    }

    /// A word's place in the lexicon.
    pub fn word(&self, word: WordId) -> Word {
        Word { length: self.length, index: self.indexes[word.index()] as usize }
    }
}

/// A stable sort by falling score; by counting, for the usual scores.
fn best_first(mut indexes: Vec<u32>, scores: &[Score]) -> Vec<u32> {
    if scores.iter().fold(0, |bits, score| bits | score) & !0xff != 0 {
        indexes.sort_by_key(|&index| Reverse(scores[index as usize]));
        return indexes;
    }
    let bucket = |index: u32| usize::from(u8::MAX - scores[index as usize] as u8);
    let mut next_place = [0; 257];
    for &index in &indexes {
        next_place[bucket(index) + 1] += 1;
    }
    for bucket in 1..next_place.len() {
        next_place[bucket] += next_place[bucket - 1];
    }
    let mut sorted = vec![0; indexes.len()];
    for &index in &indexes {
        sorted[next_place[bucket(index)]] = index;
        next_place[bucket(index)] += 1;
    }
    sorted
}
