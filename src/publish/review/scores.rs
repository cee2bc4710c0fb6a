//! How good a puzzle's words are, by today's word lists.

use std::sync::Arc;

use crate::difficulty::Difficulty;
use crate::generator::Parts;
use crate::lexicon::{Lexicon, Score};
use crate::pack::{Entry, Pack, Puzzle};
use crate::series::supplies::{Job, Supplies, weak_below};

pub struct Scores<'a> {
    puzzle: &'a Puzzle,
    /// `None` if the recipe has no such puzzle that day. Then no word has a score, and none is weak.
    job: Option<&'a Job<'a>>,
    /// The job's words under the revision that made the puzzle.
    pub words: Option<Arc<Lexicon>>,
}

impl<'a> Scores<'a> {
    pub fn new(supplies: &'a Supplies<'a>, pack: &Pack, puzzle: &'a Puzzle) -> Self {
        let job = supplies.job(&pack.name(), &puzzle.id);
        Self { puzzle, job, words: job.map(|job| supplies.words_of(job, puzzle)) }
    }

    pub fn of(&self, word: &str) -> Option<Score> {
        self.words.as_ref()?.score_of(word)
    }

    /// Whether it is unlisted, or scores too little.
    pub fn is_weak(&self, word: &str) -> bool {
        let is_under = |job: &Job| self.of(word).is_none_or(|score| score < weak_below(&job.kit.settings));
        !self.puzzle.is_given(word) && self.job.is_some_and(is_under)
    }

    /// Whether the pack or the recipe has the word in the puzzle's theme.
    pub fn is_theme(&self, word: &str) -> bool {
        let recorded = self.puzzle.content.crossword().into_iter().flat_map(|crossword| crossword.theme_entries());
        let by_hand = self.job.and_then(|job| job.kit.settings.crossword()).into_iter().flat_map(|own| &own.theme);
        recorded.chain(by_hand.map(|entry| &entry.letters)).any(|entry| entry == word)
    }

    /// The level that today's clue files give an entry's clue.
    pub fn level_of(&self, entry: &Entry) -> Option<Difficulty> {
        let Parts::Crossword(kit) = &self.job?.kit.parts else { return None };
        kit.clues.level_of(&entry.answer, entry.clue.as_deref()?)
    }

    pub fn weak_count(&self) -> usize {
        self.puzzle.content.words().into_iter().filter(|word| self.is_weak(word)).count()
    }

    /// The mean score of the listed words, to one decimal place.
    pub fn mean(&self) -> Option<f64> {
        let scores: Vec<Score> = self.puzzle.content.words().into_iter().filter_map(|word| self.of(word)).collect();
        let sum: f64 = scores.iter().copied().map(f64::from).sum();
        (!scores.is_empty()).then(|| (sum * 10.0 / scores.len() as f64).round() / 10.0)
    }
}
