//! Depth-first search over the letters of cells.
//!
//! The path of decisions describes all that is left to do: each branch holds the letters that it
//! has not tried yet. So a search can stop, hand part of its path to another, and carry on.

use super::branching::{EVEN, Promise, Style, Weights, choose_cell, choose_letter, promise};
use super::problem::Spot;
use super::state::{Checkpoint, Propagated, State};
use super::vocabulary::WordId;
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

#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub decisions: u64,
    pub dead_ends: u64,
    pub fills: u64,
    pub work: u64,
}

impl std::ops::AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.decisions += other.decisions;
        self.dead_ends += other.dead_ends;
        self.fills += other.fills;
        self.work += other.work;
    }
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

pub struct Search<'a> {
    pub state: State<'a>,
    pub weights: Weights,
    pub random: Random,
    pub style: Style,
    pub goal: Goal,
    pub fills: Vec<Vec<WordId>>,
    pub path: Vec<Branch>,
    tally: Tally,
    /// For each branch, the state before its letter was chosen, and how promising its letters are.
    checkpoints: Vec<(Checkpoint, Promise)>,
    root: Checkpoint,
}

impl<'a> Search<'a> {
    pub fn new(mut state: State<'a>, random: Random) -> Self {
        let (weights, root) = (Weights::new(state.problem.slots.len()), state.checkpoint());
        Self {
            state,
            weights,
            random,
            style: Style::Find,
            goal: Goal::Collect(1),
            fills: Vec::new(),
            path: Vec::new(),
            tally: Tally::default(),
            checkpoints: Vec::new(),
            root,
        }
    }

    /// Returns to the state before any decision. Weights and fills stay.
    pub fn restart(&mut self) {
        self.state.undo(self.root);
        self.path.clear();
        self.checkpoints.clear();
    }

    /// What has been spent since the last call.
    pub fn take_tally(&mut self) -> Tally {
        Tally { work: std::mem::take(&mut self.state.work), ..std::mem::take(&mut self.tally) }
    }

    /// Carries on from a path that some search of this problem paused at; from the root if empty.
    pub fn resume(&mut self, path: &[Branch], limit: u64) -> End {
        self.restart();
        for (depth, &branch) in path.iter().enumerate() {
            self.push(Branch { untried: branch.untried & self.state.masks[branch.spot], ..branch });
            if depth + 1 == path.len() || self.assume(branch.spot, branch.chosen).is_err() {
                return self.advance(false, limit);
            }
        }
        self.run(limit)
    }

    /// Searches below the current state, and pauses after `limit` dead ends and fills.
    pub fn run(&mut self, limit: u64) -> End {
        self.advance(true, limit)
    }

    fn advance(&mut self, mut descend: bool, limit: u64) -> End {
        let leaves = |tally: &Tally| tally.dead_ends + tally.fills;
        let (stop, mut size) = (leaves(&self.tally).saturating_add(limit), WHOLE_TREE);
        loop {
            if descend {
                match self.bound().map(|()| choose_cell(&self.state, &self.weights, self.style)) {
                    Ok(Some(spot)) => {
                        self.push(Branch { spot, chosen: 0, untried: self.state.masks[spot], untried_size: size })
                    }
                    Ok(None) if self.record_fill() => return End::Satisfied,
                    Ok(None) => {}
                    Err(()) => self.tally.dead_ends += 1,
                }
            }
            while self.path.last().is_some_and(|branch| branch.untried == 0) {
                self.path.pop();
                self.checkpoints.pop();
            }
            let (Some(branch), Some((checkpoint, promise))) = (self.path.last_mut(), self.checkpoints.last()) else {
                return End::Exhausted;
            };
            if leaves(&self.tally) >= stop {
                return End::Paused;
            }
            self.state.undo(*checkpoint);
            let (letter, share) = choose_letter(promise, branch.untried, self.style, &mut self.random);
            (branch.chosen, size) = (1 << letter, (branch.untried_size * share) >> 16);
            branch.untried &= !branch.chosen;
            branch.untried_size -= size;
            let (spot, letters) = (branch.spot, branch.chosen);
            self.tally.decisions += 1;
            descend = self.assume(spot, letters).map_err(|conflict| self.weights.blame(conflict)).is_ok();
            self.tally.dead_ends += u64::from(!descend);
        }
    }

    fn push(&mut self, branch: Branch) {
        self.path.push(branch);
        let promise =
            if branch.untried.count_ones() < 2 { EVEN } else { promise(&self.state, branch.spot, self.style) };
        self.checkpoints.push((self.state.checkpoint(), promise));
    }

    fn assume(&mut self, spot: Spot, letters: Mask) -> Propagated {
        self.state.restrict(spot, letters);
        self.state.propagate()
    }

    /// Takes note of the fill that the state has reached, and says whether the goal is met.
    fn record_fill(&mut self) -> bool {
        if self.state.is_forbidden() {
            self.tally.dead_ends += 1;
            return false;
        }
        self.tally.fills += 1;
        match self.goal {
            Goal::Count => {}
            Goal::Collect(_) => self.fills.push(self.state.words()),
            Goal::Beat(_) => {
                self.fills = vec![self.state.words()];
                self.goal = Goal::Beat(self.state.problem.total_score(&self.fills[0]));
            }
        }
        self.goal == Goal::Collect(self.fills.len())
    }

    /// With a score to beat, drops the words too weak to do it even if every other slot gets its best.
    fn bound(&mut self) -> Result<(), ()> {
        let Goal::Beat(target) = self.goal else { return Ok(()) };
        let slots = &self.state.problem.slots;
        let best = |state: &State, slot: usize| {
            i64::from(slots[slot].table.scores[state.domains.first(slot, slots[slot].table) as usize])
        };
        loop {
            let tops: Vec<i64> = (0..slots.len()).map(|slot| best(&self.state, slot)).collect();
            let slack = tops.iter().sum::<i64>() - target - 1;
            if slack < 0 {
                return Err(());
            }
            let mut changed = false;
            for (slot, top) in tops.iter().enumerate() {
                if self.state.domains.count(slot) > 1 {
                    changed |= self.state.cut(slot, slots[slot].table.scoring_at_least(top - slack)).map_err(drop)?;
                }
            }
            if !changed {
                return Ok(());
            }
            self.state.propagate().map_err(drop)?;
        }
    }
}
