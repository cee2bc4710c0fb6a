//! Depth-first search over the letters of cells.
//!
//! The path of decisions describes all that is left to do: each branch holds the letters that it
//! has not tried yet. So a search can stop, hand part of its path to another, and carry on.

use super::bound::keep_words_that_can_beat;
use super::branching::{EVEN, Promise, SHARE_BITS, Style, Weights, choose_cell, choose_letter, promise};
use super::budget::Tally;
use super::ids::Fill;
use super::problem::Spot;
use super::state::{Checkpoint, Propagated, State};
use crate::lexicon::Mask;
use crate::random::Random;

/// The whole search tree, in the unit that progress is estimated in.
pub const WHOLE_TREE: u64 = 1 << 46;

#[derive(Clone, Copy)]
pub struct Branch {
    pub spot: Spot,
    /// The letters that the search below this branch assumes.
    pub chosen: Mask,
    pub untried: Mask,
    /// The estimated part of the tree that lies under `untried`.
    pub untried_size: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Count,
    /// Stop at this many fills.
    Collect(usize),
    /// Find fills whose total score is above this one, each better than the last.
    Beat(i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// Nothing is left under the path.
    Exhausted,
    /// The goal was reached.
    Satisfied,
    /// The limit was reached, and the path holds what is left.
    Paused,
}

/// What a search keeps for a branch, and need not hand on with its path.
struct Level {
    /// The state before the branch's letter was chosen.
    checkpoint: Checkpoint,
    promise: Promise,
}

pub struct Search<'a> {
    pub state: State<'a>,
    pub weights: Weights,
    pub random: Random,
    pub style: Style,
    pub goal: Goal,
    pub fills: Vec<Fill>,
    pub path: Vec<Branch>,
    tally: Tally,
    /// One for each branch of the path.
    levels: Vec<Level>,
    root: Checkpoint,
}

impl<'a> Search<'a> {
    pub fn new(mut state: State<'a>, random: Random) -> Self {
        debug_assert!(state.is_consistent());
        Self {
            weights: Weights::new(state.problem),
            root: state.checkpoint(),
            state,
            random,
            style: Style::Find,
            goal: Goal::Collect(1),
            fills: Vec::new(),
            path: Vec::new(),
            tally: Tally::default(),
            levels: Vec::new(),
        }
    }

    /// Returns to the state before any decision. Weights and fills stay.
    pub fn restart(&mut self) {
        self.state.undo(self.root);
        self.path.clear();
        self.levels.clear();
    }

    /// What has been spent since the last call.
    pub fn take_tally(&mut self) -> Tally {
        Tally { work: std::mem::take(&mut self.state.work), ..std::mem::take(&mut self.tally) }
    }

    /// Searches below the current state, and pauses after `limit` dead ends and fills.
    pub fn run(&mut self, limit: u64) -> End {
        self.advance(Some(WHOLE_TREE), limit)
    }

    /// Carries on from a path that some search of this problem paused at; from the root if empty.
    pub fn resume(&mut self, path: &[Branch], limit: u64) -> End {
        self.restart();
        for (depth, &branch) in path.iter().enumerate() {
            self.push(Branch { untried: branch.untried & self.state.masks[branch.spot], ..branch });
            if depth + 1 == path.len() || self.assume(branch.spot, branch.chosen).is_err() {
                return self.advance(None, limit);
            }
        }
        self.run(limit)
    }

    /// The main loop. If the current state is still to be explored, `unexplored` is its part of the tree.
    fn advance(&mut self, mut unexplored: Option<u64>, limit: u64) -> End {
        let pause_at = self.tally.leaves().saturating_add(limit);
        loop {
            if let Some(size) = unexplored {
                let found_fill = self.explore(size);
                if found_fill && self.goal == Goal::Collect(self.fills.len()) {
                    return End::Satisfied;
                }
            }
            self.drop_spent_branches();
            if self.path.is_empty() {
                return End::Exhausted;
            }
            if self.tally.leaves() >= pause_at {
                return End::Paused;
            }
            unexplored = self.try_next_letter();
        }
    }

    /// Branches on a cell of the current state, or takes note that it is a leaf. Says whether it is a new fill.
    fn explore(&mut self, size: u64) -> bool {
        if let Goal::Beat(target) = self.goal
            && !keep_words_that_can_beat(&mut self.state, target)
        {
            self.tally.dead_ends += 1;
            return false;
        }
        if let Some(spot) = choose_cell(&self.state, &self.weights, self.style) {
            self.push(Branch { spot, chosen: 0, untried: self.state.masks[spot], untried_size: size });
            return false;
        }
        if self.state.is_forbidden() {
            self.tally.dead_ends += 1;
            return false;
        }
        self.record_fill();
        true
    }

    fn drop_spent_branches(&mut self) {
        while self.path.pop_if(|branch| branch.untried == 0).is_some() {
            self.levels.pop();
        }
        debug_assert_eq!(self.path.len(), self.levels.len());
    }

    /// Assumes another letter at the deepest branch. Unless that is a dead end, returns its part of the tree.
    fn try_next_letter(&mut self) -> Option<u64> {
        let branch = self.path.last_mut()?;
        let level = self.levels.last()?;
        self.state.undo(level.checkpoint);
        debug_assert!(branch.untried & !self.state.masks[branch.spot] == 0, "an untried letter is a live one");

        let (letter, share) = choose_letter(&level.promise, branch.untried, self.style, &mut self.random);
        let size = (branch.untried_size * share) >> SHARE_BITS;
        branch.chosen = 1 << letter;
        branch.untried &= !branch.chosen;
        branch.untried_size -= size;

        let Branch { spot, chosen, .. } = *branch;
        self.tally.decisions += 1;
        if let Err(conflict) = self.assume(spot, chosen) {
            self.weights.blame(conflict);
            self.tally.dead_ends += 1;
            return None;
        }
        Some(size)
    }

    fn push(&mut self, branch: Branch) {
        let has_choice = branch.untried.count_ones() >= 2;
        let promise = if has_choice { promise(&self.state, branch.spot, self.style) } else { EVEN };
        self.path.push(branch);
        self.levels.push(Level { checkpoint: self.state.checkpoint(), promise });
    }

    fn assume(&mut self, spot: Spot, letters: Mask) -> Propagated {
        self.state.restrict(spot, letters);
        self.state.propagate()
    }

    fn record_fill(&mut self) {
        self.tally.fills += 1;
        match self.goal {
            Goal::Count => {}
            Goal::Collect(_) => self.fills.push(self.state.fill()),
            Goal::Beat(_) => {
                let fill = self.state.fill();
                self.goal = Goal::Beat(self.state.problem.total_score(&fill));
                self.fills = vec![fill];
            }
        }
    }
}
