//! The jobs that the search can do on a grid: find a fill, list fills, or count them.

use super::branching::Style;
use super::budget::{Budget, Tally};
use super::ids::Fill;
use super::improve::{improve, improve_first};
use super::problem::Problem;
use super::rules::Rules;
use super::search::{Goal, Search};
use super::state::State;
use super::stock::Stock;
use super::strategy::{Verdict, first_fill};
use super::sweep::Sweep;
use super::vocabulary::Vocabulary;
use super::{explain, opening};
use crate::crossword::Grid;
use crate::error::{Error, Result};
use crate::random::Random;
use crate::text::counted;

/// Fills of a list that come from searches of their own, and so differ throughout.
const INDEPENDENT_FILLS: usize = 50;

/// One job on one grid. Its errors say why there is no fill, but do not name the grid.
pub struct Filler<'a> {
    pub(super) problem: Problem<'a>,
    pub(super) budget: Budget,
    pub(super) spent: Tally,
}

impl<'a> Filler<'a> {
    pub fn new(grid: &'a Grid, vocabulary: &'a Vocabulary, rules: &'a Rules, budget: Budget) -> Self {
        let stock = Stock::new(vocabulary, &rules.excluded);
        Self { problem: Problem::new(grid, &stock, rules), budget, spent: Tally::default() }
    }

    /// The letters tried so far.
    pub fn decisions(&self) -> u64 {
        self.spent.decisions
    }

    /// Finds a fill, and improves it with this much `effort`.
    pub fn fill(&mut self, effort: u32, random: &mut Random) -> Result<Grid> {
        let fill = self.find(effort, random)?;
        Ok(self.problem.filled(&fill))
    }

    /// Counts the fills exactly. A grid that has none is an error that says why.
    pub fn count(&mut self) -> Result<u64> {
        let mut sweep = Sweep::new(root(&self.problem)?, Random::keyed(&[]));
        while !sweep.is_done() {
            self.spent += sweep.round(Goal::Count, self.budget.left(&self.spent));
            if self.budget.is_spent(&self.spent) && !sweep.is_done() {
                let error = explain::gave_up(&self.problem, &self.spent, &sweep.weights);
                return Err(error.note(format!("there are at least {}", counted(sweep.tally.fills, "fill"))));
            }
        }
        match sweep.tally.fills {
            0 => Err(explain::unfillable(&self.problem, &self.spent, Some(&sweep.weights))),
            fills => Ok(fills),
        }
    }

    /// Finds `limit` distinct fills, or all that there are. If the budget runs out after the first,
    /// the error comes with the fills found until then.
    pub fn list(&mut self, limit: usize, effort: u32, random: &mut Random) -> Result<(Vec<Grid>, Option<Error>)> {
        let mut fills = vec![self.find(effort, random)?];
        while fills.len() < limit.min(INDEPENDENT_FILLS) {
            match self.find(effort, random) {
                Ok(fill) if !fills.contains(&fill) => fills.push(fill),
                _ => break,
            }
        }
        let stopped = self.sweep_for_more(&mut fills, limit, random).err();
        Ok((fills.iter().take(limit).map(|fill| self.problem.filled(fill)).collect(), stopped))
    }

    /// Adds the fills that lie nearest to the first, until there are `limit` or no others.
    fn sweep_for_more(&mut self, fills: &mut Vec<Fill>, limit: usize, random: &mut Random) -> Result<()> {
        let known = fills.len();
        let mut sweep = Sweep::new(root(&self.problem)?, random.fork());
        sweep.start_beside(&fills[0]);
        while fills.len() < limit && !sweep.is_done() {
            if self.budget.is_spent(&self.spent) {
                return Err(explain::gave_up(&self.problem, &self.spent, &sweep.weights));
            }
            self.spent += sweep.round(Goal::Collect(limit - fills.len()), self.budget.left(&self.spent));
            sweep.fills.retain(|fill| !fills[..known].contains(fill));
            fills.append(&mut sweep.fills);
        }
        Ok(())
    }

    fn find(&mut self, effort: u32, random: &mut Random) -> Result<Fill> {
        let Self { problem, budget, spent } = self;
        let mut search = Search::new(root(problem)?, random.fork());
        search.style = if effort == 0 { Style::Find } else { Style::FindGood };
        let mut drawn = opening::slots(&search);
        let openings = (0..=effort).map_while(|_| opening::fill(&mut search, &mut drawn, *budget, spent));
        if let Some(fill) = openings.max_by_key(|fill| problem.total_score(fill)) {
            return Ok(improve(&mut search, fill, &drawn, effort, spent));
        }
        match first_fill(&mut search, *budget, spent) {
            Verdict::Filled(fill) => Ok(improve_first(&mut search, fill, effort, spent)),
            Verdict::Unfillable => Err(explain::unfillable(problem, spent, Some(&search.weights))),
            Verdict::GaveUp => Err(explain::gave_up(problem, spent, &search.weights)),
        }
    }
}

/// The state before any decision, unless the grid is seen to be unfillable without a search.
fn root<'a>(problem: &'a Problem<'a>) -> Result<State<'a>> {
    let given = problem.grid.answers();
    if let Some(repeat) = (0..given.len()).find(|&at| given[..at].contains(&given[at])) {
        return Err(Error::impossible(format!("{} is prefilled twice", given[repeat])).help("change one of the two"));
    }
    State::new(problem).map_err(|_| explain::unfillable(problem, &Tally::default(), None))
}
