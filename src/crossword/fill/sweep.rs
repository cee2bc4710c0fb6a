//! An exhaustive search that never repeats work, for counts, lists and proofs.
//!
//! What is left of the tree is a set of disjoint paths. Each round gives every path a fixed number
//! of dead ends, on whichever thread is free, and then gathers the results in order. The paths and
//! their limits do not depend on the number of threads, so neither does any result.

use std::sync::Mutex;

use rayon::prelude::*;

use super::branching::{Style, Weights};
use super::search::{Branch, End, Goal, Search, Tally, WHOLE_TREE};
use super::state::State;
use super::vocabulary::WordId;
use crate::lexicon::letters_in;
use crate::random::Random;

/// Paths in a round. More keep more threads busy, and each costs a replay of its decisions.
const PATHS: usize = 24;
/// Dead ends for a path in one round: few at first, so that the tree is split early.
const SLICE: std::ops::RangeInclusive<u64> = 16..=4_000;

struct Task {
    path: Vec<Branch>,
    random: Random,
}

pub struct Sweep<'a> {
    root: State<'a>,
    tasks: Vec<Task>,
    /// Searches to reuse, at most one a thread.
    idle: Mutex<Vec<Search<'a>>>,
    /// Where the dead ends were.
    pub weights: Weights,
    pub tally: Tally,
    pub fills: Vec<Vec<WordId>>,
}

impl<'a> Sweep<'a> {
    pub fn new(root: State<'a>, random: Random) -> Self {
        let weights = Weights::new(root.problem.slots.len());
        let tasks = vec![Task { path: Vec::new(), random }];
        Self { root, tasks, weights, idle: Mutex::default(), tally: Tally::default(), fills: Vec::new() }
    }

    /// Arranges the whole tree around a known fill, so that the sweep begins where fills are.
    /// That fill itself is left out.
    pub fn start_beside(&mut self, words: &[WordId]) {
        let problem = self.root.problem;
        let branch = |&(spot, _): &(usize, usize)| {
            let chosen = 1 << problem.letter_at(words, spot);
            Branch { spot, chosen, untried: self.root.masks[spot] & !chosen, untried_size: 0 }
        };
        self.tasks[0].path = problem.cells.iter().map(branch).collect();
        self.tasks.retain(|task| !task.path.is_empty());
    }

    pub fn is_done(&self) -> bool {
        self.tasks.is_empty()
    }

    /// An estimate of the dead ends in the whole tree, from the part that is done.
    pub fn estimated_size(&self) -> u64 {
        let left: u64 = self.tasks.iter().flat_map(|task| &task.path).map(|branch| branch.untried_size).sum();
        let done = u128::from(WHOLE_TREE.saturating_sub(left)).max(1);
        u64::try_from(u128::from(self.tally.dead_ends) * u128::from(WHOLE_TREE) / done).unwrap_or(u64::MAX)
    }

    /// Runs one round of at most about `allowance` dead ends, and returns what it spent.
    pub fn round(&mut self, goal: Goal, allowance: u64) -> Tally {
        self.split();
        let slice =
            ((self.tally.dead_ends + self.tally.fills) / (4 * PATHS as u64)).clamp(*SLICE.start(), *SLICE.end());
        let mut tasks = std::mem::take(&mut self.tasks);
        let active = tasks.len().min(allowance.clamp(1, PATHS as u64) as usize);
        let limit = slice.min(allowance / active.max(1) as u64).max(1);
        let results: Vec<_> =
            tasks[..active].par_iter_mut().with_max_len(1).map(|task| self.work_on(task, goal, limit)).collect();
        let mut spent = Tally::default();
        for (tally, weights, fills) in results {
            self.weights.add(&weights);
            spent += tally;
            self.fills.extend(fills);
        }
        tasks.retain(|task| !task.path.is_empty());
        self.tasks = tasks;
        self.tally += spent;
        spent
    }

    fn work_on(&self, task: &mut Task, goal: Goal, limit: u64) -> (Tally, Weights, Vec<Vec<WordId>>) {
        let reused = self.idle.lock().ok().and_then(|mut idle| idle.pop());
        let mut search = reused.unwrap_or_else(|| Search::new(self.root.clone(), task.random.clone()));
        search.take_tally();
        (search.goal, search.random) = (goal, task.random.fork());
        search.style = if goal == Goal::Count { Style::Count } else { Style::Prove };
        let end = search.resume(&task.path, limit);
        task.path = if end == End::Exhausted { Vec::new() } else { search.path.clone() };
        let weights = std::mem::replace(&mut search.weights, Weights::new(self.root.problem.slots.len()));
        let result = (search.take_tally(), weights, std::mem::take(&mut search.fills));
        if let Ok(mut idle) = self.idle.lock() {
            idle.push(search);
        }
        result
    }

    /// Splits paths at their shallowest untried letters, until a round has enough of them.
    fn split(&mut self) {
        while self.tasks.len() < PATHS {
            let fork = |(index, task): (usize, &Task)| {
                let depth = task.path.iter().position(|branch| branch.untried != 0)?;
                let branch = task.path[depth];
                let leaves_work = depth + 1 < task.path.len() || !branch.untried.is_power_of_two();
                leaves_work.then_some((depth, index))
            };
            let Some((depth, index)) = self.tasks.iter().enumerate().filter_map(fork).min() else { return };
            let task = &mut self.tasks[index];
            let branch = &mut task.path[depth];
            let given = letters_in(branch.untried).step_by(2).fold(0, |letters, letter| letters | 1 << letter);
            let size = branch.untried_size / u64::from(branch.untried.count_ones()) * u64::from(u64::count_ones(given));
            let half = Branch { spot: branch.spot, chosen: 0, untried: given, untried_size: size };
            branch.untried &= !given;
            branch.untried_size -= size;
            let path =
                task.path[..depth].iter().map(|&above| Branch { untried_size: 0, ..above }).chain([half]).collect();
            let task = Task { path, random: task.random.fork() };
            self.tasks.push(task);
        }
    }
}
