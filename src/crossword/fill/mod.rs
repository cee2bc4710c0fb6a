//! The filler: minimum-remaining-values search with constraint propagation.
//!
//! `vocabulary` indexes the words and `problem` lays out a grid. `state` propagates, using
//! `domains` and `kernels`. `search` walks the tree as `branching` directs. On top of it,
//! `opening` and `strategy` find a first fill, `sweep` exhausts the tree and `improve` raises the score.

mod branching;
mod domains;
mod explain;
mod improve;
mod kernels;
mod opening;
mod probe;
mod problem;
pub mod reference;
mod search;
mod state;
mod stock;
mod strategy;
mod sweep;
#[cfg(test)]
mod tests;
mod vocabulary;

pub use probe::{Draft, Probe};
pub use stock::{ANY_LETTER, Stock};
pub use vocabulary::{GLUE_RANGE, Vocabulary};

use self::branching::Style;
use self::improve::improve;
use self::problem::Problem;
use self::search::{Goal, Search, Tally};
use self::state::State;
use self::strategy::{Verdict, first_fill};
use self::sweep::Sweep;
use self::vocabulary::WordId;
use super::Grid;
use crate::error::{Error, Result};
use crate::lexicon::{BlockList, Lexicon, Spelling, Word};
use crate::random::Random;

/// Fills of a list that come from searches of their own, and so differ throughout.
const INDEPENDENT_FILLS: usize = 50;

/// What a fill must obey besides the word list. No entry ever occurs twice.
#[derive(Clone, Default)]
pub struct Rules {
    /// Entries allowed from the vocabulary's glue.
    pub max_glue: usize,
    /// No two entries may share a root or a run of six letters.
    pub avoid_related: bool,
    pub excluded: Vec<Word>,
    /// Whole grids, as rows, that must not come out.
    pub avoided_fills: Vec<Vec<String>>,
    /// Prefilled entries as their author spaced them, for finding their roots.
    pub theme: Vec<Spelling>,
}

/// When a search gives up. It never looks at a clock.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    dead_ends: u64,
    work: u64,
}

impl Budget {
    pub const UNLIMITED: Self = Self::of(u64::MAX);
    /// Five million dead ends, and fewer where large open areas make each one costly.
    pub const DEFAULT: Self = Self { dead_ends: 5_000_000, work: 13_000_000_000 };

    pub const fn of(dead_ends: u64) -> Self {
        Self { dead_ends, work: u64::MAX }
    }

    /// The same budget divided among `parts` searches.
    pub const fn part(self, parts: u64) -> Self {
        Self { dead_ends: self.dead_ends / parts, work: self.work / parts }
    }

    pub const fn dead_ends(self) -> u64 {
        self.dead_ends
    }

    fn left(self, spent: &Tally) -> u64 {
        let affordable = self.work.saturating_sub(spent.work) / (spent.work / spent.dead_ends.max(1)).max(1);
        self.dead_ends.saturating_sub(spent.dead_ends).min(affordable)
    }

    fn is_spent(self, spent: &Tally) -> bool {
        self.left(spent) == 0
    }
}

/// One job on one grid. Its errors say why there is no fill, but do not name the grid.
pub struct Filler<'a> {
    problem: Problem<'a>,
    budget: Budget,
    spent: Tally,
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

    /// Finds a fill, and makes `effort` attempts for each slot at improving it.
    pub fn fill(&mut self, effort: u32, random: &mut Random) -> Result<Grid> {
        let words = find(&self.problem, self.budget, effort, random, &mut self.spent)?;
        Ok(self.problem.filled(&words))
    }

    /// Counts the fills exactly. A grid that has none is an error that says why.
    pub fn count(&mut self) -> Result<u64> {
        let mut sweep = Sweep::new(root(&self.problem)?, Random::keyed(&[]));
        while !sweep.is_done() {
            self.spent += sweep.round(Goal::Count, self.budget.left(&self.spent));
            if self.budget.is_spent(&self.spent) && !sweep.is_done() {
                let found = crate::text::counted(sweep.tally.fills, "fill");
                return Err(explain::gave_up(&self.problem, &self.spent, Some(&sweep.weights))
                    .note(format!("there are at least {found}")));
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
        let mut fills = vec![find(&self.problem, self.budget, effort, random, &mut self.spent)?];
        while fills.len() < limit.min(INDEPENDENT_FILLS) {
            match find(&self.problem, self.budget, effort, random, &mut self.spent) {
                Ok(words) if !fills.contains(&words) => fills.push(words),
                _ => break,
            }
        }
        let (independent, mut stopped) = (fills.len(), None);
        let mut sweep = Sweep::new(root(&self.problem)?, random.fork());
        sweep.start_beside(&fills[0]);
        while fills.len() < limit && !sweep.is_done() {
            if self.budget.is_spent(&self.spent) {
                stopped = Some(explain::gave_up(&self.problem, &self.spent, Some(&sweep.weights)));
                break;
            }
            self.spent += sweep.round(Goal::Collect(limit - fills.len()), self.budget.left(&self.spent));
            let new: Vec<_> = sweep.fills.drain(..).filter(|words| !fills[..independent].contains(words)).collect();
            fills.extend(new);
        }
        Ok((fills.iter().take(limit).map(|words| self.problem.filled(words)).collect(), stopped))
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

fn find(problem: &Problem, budget: Budget, effort: u32, random: &mut Random, spent: &mut Tally) -> Result<Vec<WordId>> {
    let mut search = Search::new(root(problem)?, random.fork());
    search.style = if effort == 0 { Style::Find } else { Style::FindGood };
    let mut drawn = opening::slots(&search);
    let openings = (0..=effort).map_while(|_| opening::fill(&mut search, &mut drawn, budget, spent));
    if let Some(words) = openings.max_by_key(|words| problem.total_score(words)) {
        return Ok(improve(&mut search, words, &drawn, effort, spent));
    }
    match first_fill(&mut search, budget, spent) {
        Verdict::Filled(words) => Ok(improve(&mut search, words, &[], effort, spent)),
        Verdict::Unfillable => Err(explain::unfillable(problem, spent, Some(&search.weights))),
        Verdict::GaveUp => Err(explain::gave_up(problem, spent, Some(&search.weights))),
    }
}

/// Prefilled entries need not be listed, but they may not be blocked.
pub fn check_prefilled(grid: &Grid, blocks: &BlockList) -> Result<()> {
    let blocked = |letters| blocks.in_entry(&Spelling { letters, breaks: 0 });
    match grid.answers().into_iter().find_map(blocked) {
        Some(word) => Err(Error::impossible(format!("the prefilled entry {word} is blocked"))
            .help("change it, or take it off the block list")),
        None => Ok(()),
    }
}

/// The mean score of a filled grid's listed entries.
pub fn mean_score(grid: &Grid, lexicon: &Lexicon) -> Option<f64> {
    let scores: Vec<i64> = grid.answers().iter().filter_map(|answer| lexicon.score_of(answer)).map(i64::from).collect();
    (!scores.is_empty()).then(|| scores.iter().sum::<i64>() as f64 / scores.len() as f64)
}
