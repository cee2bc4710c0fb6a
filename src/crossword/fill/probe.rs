//! A short search for whoever has many grids to choose from: it finds a fill, or names the slots in the way.

use super::branching::Style;
use super::improve::improve;
use super::problem::{Problem, SlotId};
use super::search::{End, Search, Tally};
use super::state::State;
use super::vocabulary::WordId;
use super::{Budget, Filler, Rules, Stock};
use crate::crossword::Grid;
use crate::lexicon::Spelling;
use crate::random::Random;

/// Dead ends before a probe starts again from the slots that have failed most.
const RESTART_AFTER: u64 = 60;
/// Slots that a failure names.
const BLAMED: usize = 3;

/// A probe's fill, before any attempt at improving it.
pub struct Draft(Vec<WordId>);

/// Why a probe found no fill.
pub struct Obstacle {
    /// Indexes into the grid's slots, the one that failed most first.
    pub slots: Vec<usize>,
    /// Whether the grid was shown to have no fill.
    pub is_proved: bool,
}

pub struct Probe<'a> {
    problem: Problem<'a>,
}

impl<'a> Probe<'a> {
    /// The words come from `stock`, whatever `rules` exclude. `given` spells the prefilled entries.
    pub fn new<'s>(
        grid: &'a Grid,
        stock: &Stock<'a>,
        rules: &'a Rules,
        given: impl IntoIterator<Item = &'s Spelling>,
    ) -> Self {
        let mut problem = Problem::new(grid, stock, rules);
        given.into_iter().for_each(|entry| problem.keep_away_from(entry));
        Self { problem }
    }

    /// Searches for about `dead_ends`, and takes what it spent off `allowance`.
    pub fn run(&self, dead_ends: u64, allowance: &mut u64, random: &mut Random) -> Result<Draft, Obstacle> {
        let state =
            State::new(&self.problem).map_err(|conflict| self.obstacle(&[conflict.slot, conflict.cause], true))?;
        let mut search = Search::new(state, random.fork());
        search.style = Style::FindGood;
        let mut end = End::Paused;
        for _ in 0..dead_ends.div_ceil(RESTART_AFTER) {
            end = search.run(RESTART_AFTER);
            if end != End::Paused {
                break;
            }
            search.weights.fade();
            search.restart();
        }
        *allowance = allowance.saturating_sub(search.take_tally().dead_ends);
        match search.fills.pop() {
            Some(words) => Ok(Draft(words)),
            None => Err(self.obstacle(&search.weights.worst(), end == End::Exhausted)),
        }
    }

    /// The grid with a draft that a probe of the same grid found, after `effort` attempts for each slot at improving it.
    pub fn finish(&self, draft: Draft, effort: u32, random: &mut Random) -> Grid {
        let mut words = draft.0;
        if let Ok(state) = State::new(&self.problem) {
            words = improve(&mut Search::new(state, random.fork()), words, &[], effort, &mut Tally::default());
        }
        self.problem.filled(&words)
    }

    /// A full search of the same grid.
    pub fn into_filler(self, budget: Budget) -> Filler<'a> {
        Filler { problem: self.problem, budget, spent: Tally::default() }
    }

    fn obstacle(&self, worst: &[SlotId], is_proved: bool) -> Obstacle {
        let mut slots: Vec<usize> = worst.iter().take(BLAMED).map(|&slot| self.problem.slots[slot].in_grid).collect();
        slots.dedup();
        Obstacle { slots, is_proved }
    }
}
