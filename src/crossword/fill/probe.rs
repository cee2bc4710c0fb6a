//! A short search for whoever has many grids to choose from: it finds a fill, or names the slots in the way.

use super::branching::Style;
use super::budget::{Budget, Tally};
use super::census::Taste;
use super::dive::Diver;
use super::filler::Filler;
use super::ids::{Fill, SlotId};
use super::improve::improve_first;
use super::problem::Problem;
use super::rules::Rules;
use super::search::Search;
use super::state::{Conflict, State};
use super::stock::Stock;
use crate::crossword::Grid;
use crate::lexicon::Spelling;
use crate::random::Random;

/// Slots that a failure names.
const BLAMED: usize = 3;

/// A probe's fill, before any attempt at improving it.
pub struct Draft(Fill);

/// Why a probe found no fill.
pub struct Obstacle {
    /// Indexes into the grid's slots, the one that failed most first.
    pub slots: Vec<usize>,
    /// Whether propagation alone showed that the grid has no fill.
    pub is_proved: bool,
}

pub struct Probed {
    pub outcome: Result<Draft, Obstacle>,
    pub dead_ends: u64,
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

    /// Dives for up to `dead_ends`.
    pub fn run(&self, dead_ends: u64, random: &mut Random) -> Probed {
        let state = match State::new(&self.problem) {
            Ok(state) => state,
            Err(Conflict { slot, cause }) => {
                return Probed { outcome: Err(self.obstacle(&[slot, cause], true)), dead_ends: 0 };
            }
        };
        let mut search = Search::new(state, random.fork());
        search.style = Style::FindGood;
        let mut spent = Tally::default();
        let fill = Diver::new(&mut search, Taste::FAIR).dive(&mut search, dead_ends, &mut spent);
        let outcome = fill.map(Draft).ok_or_else(|| self.obstacle(&search.weights.worst(), false));
        Probed { outcome, dead_ends: spent.dead_ends }
    }

    /// The grid with a draft that a probe of the same grid found, improved with this much `effort`.
    pub fn finish(&self, draft: Draft, effort: u32, random: &mut Random) -> Grid {
        let mut fill = draft.0;
        if let Ok(state) = State::new(&self.problem) {
            fill = improve_first(&mut Search::new(state, random.fork()), fill, effort, &mut Tally::default());
        }
        self.problem.filled(&fill)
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
