//! How good a puzzle's words are, by today's word lists.

use crate::lexicon::{DEFAULT_SCORE, Score};
use crate::pack::{Pack, Puzzle};
use crate::series::supplies::{Job, Supplies};

pub struct Scores<'a> {
    puzzle: &'a Puzzle,
    /// `None` if the recipe has no such puzzle that day. Then no word has a score, and none is weak.
    pub job: Option<&'a Job<'a>>,
}

impl<'a> Scores<'a> {
    pub fn new(supplies: &'a Supplies<'a>, pack: &Pack, puzzle: &'a Puzzle) -> Self {
        Self { puzzle, job: supplies.job(pack.date, &puzzle.id) }
    }

    pub fn of(&self, word: &str) -> Option<Score> {
        self.job?.lexicon.score_of(word)
    }

    /// Whether it is a theme or prefilled entry, which the editor chose.
    pub fn is_given(&self, word: &str) -> bool {
        self.puzzle.provenance.given.iter().any(|given| given == word)
    }

    /// Whether it is unlisted, or scores under `min_score` or under what an unscored word gets.
    pub fn is_weak(&self, word: &str) -> bool {
        let is_under = |job: &Job| self.of(word).is_none_or(|score| score < job.settings.min_score.max(DEFAULT_SCORE));
        !self.is_given(word) && self.job.is_some_and(is_under)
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
