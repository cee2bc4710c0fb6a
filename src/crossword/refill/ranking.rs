//! Runs ever larger rounds and then ever larger areas, and ranks each one's refills after those before.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::frame::Frame;
use super::job::Refill;
use super::search::{Blocked, Round};
use crate::crossword::Grid;
use crate::error::ErrorKind;
use crate::lexicon::Score;

/// The revisions of a slot that one round may make. More proves larger refills the smallest, and is slower.
const ROUND_BUDGET: u64 = 25_000;
/// How many steps from the open slots each area reaches. The last is the whole grid.
const REACHES: [usize; 10] = [1, 2, 3, 4, 5, 6, 8, 10, 13, usize::MAX];
/// The areas that are tried for more choices, once one has given some.
const FRUITFUL_AREAS: usize = 2;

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
        let wanted = wanted.max(1);
        let frame = Frame::new(self);
        let mut choices = Vec::new();
        let mut limit = self.open.len();
        let mut round = Round::run(&frame, limit, ROUND_BUDGET);
        loop {
            self.append(std::mem::take(&mut round.found), &mut choices);
            if choices.len() >= wanted || round.is_exhaustive() || round.is_spent() {
                break;
            }
            limit += 1;
            round = Round::run(&frame, limit, ROUND_BUDGET);
        }
        let mut blocked = round.blocked();
        if !blocked.is_proved {
            blocked.is_proved = self.widen(&mut choices, wanted);
        }
        choices.truncate(wanted);
        if choices.is_empty() { Err(blocked) } else { Ok(choices) }
    }

    /// Adds the refills of ever larger areas. True if the whole grid was proved to have none.
    fn widen(&self, choices: &mut Vec<Grid>, wanted: usize) -> bool {
        let mut fruitful = 0;
        for reach in REACHES {
            if choices.len() >= wanted || fruitful == FRUITFUL_AREAS {
                break;
            }
            match self.within(reach) {
                Ok(found) => {
                    fruitful += 1;
                    self.append(found, choices);
                }
                Err(error) if reach == usize::MAX => return error.kind() == ErrorKind::Impossible,
                Err(_) => {}
            }
        }
        false
    }

    fn append(&self, mut found: Vec<Grid>, choices: &mut Vec<Grid>) {
        found.sort_by_cached_key(|grid| self.rank(grid));
        let mut seen: HashSet<_> = choices.iter().map(|grid| self.identity(grid)).collect();
        choices.extend(found.into_iter().filter(|grid| seen.insert(self.identity(grid))));
    }

    fn identity(&self, grid: &Grid) -> Vec<String> {
        match self.distinct_in {
            [] => grid.rows(),
            slots => slots.iter().filter_map(|&slot| grid.answer(&grid.slots()[slot])).collect(),
        }
    }

    fn rank(&self, grid: &Grid) -> Rank {
        let words: Vec<String> = self.changed_slots(grid).filter_map(|slot| grid.answer(slot)).collect();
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
