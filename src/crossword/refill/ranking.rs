//! Runs ever larger rounds, and puts each one's refills in order after those of the rounds before.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::frame::Frame;
use super::job::Refill;
use super::search::{Blocked, Round};
use crate::crossword::{Grid, Slot};
use crate::lexicon::Score;

/// Rounds that may run out of budget before the search gives up, or stops looking for more choices.
const SPENT_ROUNDS: usize = 10;
const SPENT_ROUNDS_WITH_CHOICE: usize = 3;
/// After a round that ran out of budget, the next allows this share more entries, as slack makes refills plentiful.
const SLACK_DIVISOR: usize = 6;

/// The least is the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    changed: usize,
    glue: usize,
    spoiled: usize,
    lowest_score: Reverse<Score>,
    total_score: Reverse<i64>,
}

impl Refill<'_> {
    /// At least one refilled grid and at most `wanted`, the best first.
    pub fn choices(&self, wanted: usize) -> Result<Vec<Grid>, Blocked> {
        let frame = Frame::new(self);
        let mut choices = Vec::new();
        let mut seen = HashSet::new();
        let mut limit = self.open.len();
        let mut spent_rounds = 0;
        loop {
            let mut round = Round::run(&frame, limit);
            round.found.sort_by_cached_key(|grid| self.rank(grid));
            choices.extend(round.found.drain(..).filter(|grid| seen.insert(self.identity(grid))));
            spent_rounds += usize::from(round.is_spent());
            let patience = if choices.is_empty() { SPENT_ROUNDS } else { SPENT_ROUNDS_WITH_CHOICE };
            if choices.len() >= wanted.max(1) || round.is_exhaustive() || spent_rounds >= patience {
                choices.truncate(wanted.max(1));
                return if choices.is_empty() { Err(round.blocked()) } else { Ok(choices) };
            }
            limit += 1 + if round.is_spent() { limit / SLACK_DIVISOR } else { 0 };
        }
    }

    fn identity(&self, grid: &Grid) -> Vec<String> {
        match self.distinct_in {
            [] => grid.rows(),
            slots => slots.iter().filter_map(|&slot| grid.answer(&grid.slots()[slot])).collect(),
        }
    }

    fn rank(&self, grid: &Grid) -> Rank {
        let has_changed = |(at, slot): &(usize, &Slot)| {
            self.open.contains(at) || slot.cells.iter().any(|&cell| grid.cells()[cell] != self.grid.cells()[cell])
        };
        let changed = grid.slots().iter().enumerate().filter(has_changed);
        let words: Vec<String> = changed.filter_map(|(_, slot)| grid.answer(slot)).collect();
        let scores: Vec<Score> = words.iter().filter_map(|word| self.vocabulary.lexicon().score_of(word)).collect();
        Rank {
            changed: words.len(),
            glue: scores.iter().filter(|&&score| score < self.vocabulary.min_score()).count(),
            spoiled: words.iter().filter(|word| self.spoiled.contains(*word)).count(),
            lowest_score: Reverse(scores.iter().copied().min().unwrap_or(0)),
            total_score: Reverse(scores.iter().map(|&score| i64::from(score)).sum()),
        }
    }
}
