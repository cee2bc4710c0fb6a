//! An exhaustive search that never repeats work, for counts, lists and proofs.
//!
//! What is left of the tree is a set of disjoint paths. Each round gives every path a fixed number
//! of dead ends, on whichever thread is free, and then gathers the results in order. The paths and
//! their limits do not depend on the number of threads, so neither does any result.

use std::sync::Mutex;

use rayon::prelude::*;

use super::branching::{Style, Weights};
use super::budget::Tally;
use super::ids::Fill;
use super::problem::Spot;
use super::search::{Branch, End, Goal, Search, WHOLE_TREE};
use super::state::State;
use crate::lexicon::{Mask, letters_in};
use crate::random::Random;

/// Paths in a round. More keep more threads busy, and each costs a replay of its decisions.
const PATHS: usize = 24;
/// Dead ends for a path in one round: few at first, so that the tree is split early.
const SLICE: std::ops::RangeInclusive<u64> = 16..=4_000;
/// Within those bounds, a round is one part in this many of all the work so far.
const GROWTH: u64 = 4;

struct Task {
    path: Vec<Branch>,
    random: Random,
}

/// What one task did in a round.
struct Report {
    tally: Tally,
    weights: Weights,
    fills: Vec<Fill>,
}

pub struct Sweep<'a> {
    root: State<'a>,
    tasks: Vec<Task>,
    /// Searches to reuse, at most one a thread.
    idle: Mutex<Vec<Search<'a>>>,
    /// Where the dead ends were.
    pub weights: Weights,
    pub tally: Tally,
    pub fills: Vec<Fill>,
}

impl<'a> Sweep<'a> {
    pub fn new(root: State<'a>, random: Random) -> Self {
        let weights = Weights::new(root.problem);
        let tasks = vec![Task { path: Vec::new(), random }];
        Self { root, tasks, weights, idle: Mutex::default(), tally: Tally::default(), fills: Vec::new() }
    }

    /// Arranges the whole tree around a known fill, so that the sweep begins where fills are.
    /// That fill itself is left out.
    pub fn start_beside(&mut self, fill: &Fill) {
        let problem = self.root.problem;
        let branch = |spot: Spot| {
            let chosen = 1 << problem.letter_at(fill, spot);
            Branch { spot, chosen, untried: self.root.masks[spot] & !chosen, untried_size: 0 }
        };
        self.tasks[0].path = problem.cell_spots().map(branch).collect();
        self.tasks.retain(|task| !task.path.is_empty());
    }

    pub fn is_done(&self) -> bool {
        self.tasks.is_empty()
    }

    /// An estimate of the dead ends in the whole tree, from the part that is done.
    pub fn estimated_size(&self) -> u64 {
        let done = u128::from(WHOLE_TREE.saturating_sub(self.size_left())).max(1);
        u64::try_from(u128::from(self.tally.dead_ends) * u128::from(WHOLE_TREE) / done).unwrap_or(u64::MAX)
    }

    /// Runs one round of at most about `allowance` dead ends, and returns what it spent.
    pub fn round(&mut self, goal: Goal, allowance: u64) -> Tally {
        self.split();
        let mut tasks = std::mem::take(&mut self.tasks);
        let active = tasks.len().min(allowance.clamp(1, PATHS as u64) as usize);
        let slice = (self.tally.leaves() / (GROWTH * PATHS as u64)).clamp(*SLICE.start(), *SLICE.end());
        let limit = slice.min(allowance / active.max(1) as u64).max(1);
        let reports: Vec<Report> =
            tasks[..active].par_iter_mut().with_max_len(1).map(|task| self.work_on(task, goal, limit)).collect();

        let mut spent = Tally::default();
        for report in reports {
            spent += report.tally;
            self.weights.add(&report.weights);
            self.fills.extend(report.fills);
        }
        tasks.retain(|task| !task.path.is_empty());
        self.tasks = tasks;
        self.tally += spent;
        spent
    }

    fn work_on(&self, task: &mut Task, goal: Goal, limit: u64) -> Report {
        let reused = self.idle.lock().ok().and_then(|mut idle| idle.pop());
        let mut search = reused.unwrap_or_else(|| Search::new(self.root.clone(), task.random.clone()));
        // A new search has the root's work on its tally, which must not depend on how many are new.
        search.take_tally();
        search.goal = goal;
        search.random = task.random.fork();
        search.style = if goal == Goal::Count { Style::Count } else { Style::Prove };
        let end = search.resume(&task.path, limit);
        task.path = if end == End::Exhausted { Vec::new() } else { search.path.clone() };
        let report = Report {
            tally: search.take_tally(),
            weights: std::mem::replace(&mut search.weights, Weights::new(self.root.problem)),
            fills: std::mem::take(&mut search.fills),
        };
        if let Ok(mut idle) = self.idle.lock() {
            idle.push(search);
        }
        report
    }

    /// Splits paths at their shallowest untried letters, until a round has enough of them.
    fn split(&mut self) {
        let size_before = self.size_left();
        while self.tasks.len() < PATHS {
            let splits = self.tasks.iter().enumerate().filter_map(|(index, task)| Some((task.split_depth()?, index)));
            let Some((depth, index)) = splits.min() else { break };
            let half = self.tasks[index].split_off(depth);
            self.tasks.push(half);
        }
        debug_assert_eq!(self.size_left(), size_before, "splitting neither loses nor repeats work");
    }

    /// The estimated part of the tree that is still to be searched.
    fn size_left(&self) -> u64 {
        self.tasks.iter().flat_map(|task| &task.path).map(|branch| branch.untried_size).sum()
    }
}

impl Task {
    /// The shallowest branch that has untried letters, if giving some away would leave this task work.
    fn split_depth(&self) -> Option<usize> {
        let depth = self.path.iter().position(|branch| branch.untried != 0)?;
        let leaves_work = depth + 1 < self.path.len() || !self.path[depth].untried.is_power_of_two();
        leaves_work.then_some(depth)
    }

    /// A new task that takes every other untried letter of a branch.
    fn split_off(&mut self, depth: usize) -> Self {
        let branch = &mut self.path[depth];
        let given: Mask = letters_in(branch.untried).step_by(2).map(|letter| 1 << letter).sum();
        let size_each = branch.untried_size / u64::from(branch.untried.count_ones());
        let half = Branch {
            spot: branch.spot,
            chosen: 0,
            untried: given,
            untried_size: size_each * u64::from(given.count_ones()),
        };
        branch.untried &= !half.untried;
        branch.untried_size -= half.untried_size;

        let above = self.path[..depth].iter().map(|&branch| Branch { untried_size: 0, ..branch });
        Self { path: above.chain([half]).collect(), random: self.random.fork() }
    }
}
