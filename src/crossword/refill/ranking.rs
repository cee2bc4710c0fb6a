//! Runs ever larger rounds and then the areas, and ranks each one's refills after those before.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::area::{self, Extent, NoFill};
use super::blame::Blocked;
use super::frame::Frame;
use super::job::Refill;
use super::search::Round;
use super::trim;
use crate::crossword::Grid;
use crate::lexicon::Score;

/// The revisions of a slot that one round may make. More proves larger refills the smallest, and is slower.
const ROUND_BUDGET: u64 = 15_000;
/// The revisions that are spent on other ways to fill what an area's refill has changed.
const VARIANTS_BUDGET: u64 = 4_000;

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
    /// At least one refilled grid and at most `wanted`, the smallest first.
    pub(super) fn smallest(&self, wanted: usize, extent: Extent) -> Result<Vec<Grid>, Blocked> {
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
        if !blocked.is_proved && choices.len() < wanted {
            match area::refills(&frame, extent) {
                Ok(found) => self.append(self.with_variants(trim::with_trimmed(&frame, found)), &mut choices),
                Err(no_fill) => blocked.is_proved = no_fill == NoFill::Impossible,
            }
        }
        choices.truncate(wanted);
        if choices.is_empty() { Err(blocked) } else { Ok(choices) }
    }

    /// Adds refills that lie within the smallest of those found, for as long as one of them is smaller still.
    fn with_variants(&self, mut found: Vec<Grid>) -> Vec<Grid> {
        let size = |grid: &Grid| self.size_of(grid);
        let mut limit = usize::MAX;
        while let Some(smallest) = found.iter().min_by_key(|grid| size(grid)).filter(|grid| size(grid) < limit) {
            limit = size(smallest);
            let kept = self.kept_cells(smallest);
            let limits = self.confined(|cell| !kept.contains(&cell));
            let job = Refill { limits: &limits, ..*self };
            found.extend(Round::run(&Frame::new(&job), limit, VARIANTS_BUDGET).found);
        }
        found
    }

    fn append(&self, mut found: Vec<Grid>, choices: &mut Vec<Grid>) {
        found.sort_by_cached_key(|grid| self.rank(grid));
        self.append_distinct(found, choices);
    }

    pub(super) fn append_distinct(&self, found: Vec<Grid>, choices: &mut Vec<Grid>) {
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
        let words: Vec<String> = self.changed_slots(grid).filter_map(|slot| grid.answer(&grid.slots()[slot])).collect();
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
