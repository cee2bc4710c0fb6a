//! A dive: a search for one fill that follows [`Beliefs`], and fills regions that no longer touch apart.
//!
//! It tries only the likeliest letters of a cell, and does not refill one region for the sake of
//! another, though they share the rules on repeats and glue. So a dive that fails proves nothing.

use super::beliefs::{Beliefs, Checkpoint};
use super::budget::Tally;
use super::census::Taste;
use super::ids::{Fill, PerSlot, SlotId};
use super::problem::Spot;
use super::search::Search;
use crate::lexicon::{Mask, letters_in};

/// The letters that are tried in a cell, before the fault is sought higher up.
const LETTERS_TRIED: usize = 3;

/// Undecided slots that are joined by undecided cells.
struct Region {
    slots: Vec<SlotId>,
    /// The cell to decide next, and its ease.
    spot: Spot,
    ease: f64,
}

pub struct Diver {
    beliefs: Beliefs,
    root: Checkpoint,
    slots: Vec<SlotId>,
    tally: Tally,
    /// The dead ends that this dive may have.
    limit: u64,
    /// Scratch space for `connected` and `next_cell`.
    is_placed: PerSlot<bool>,
    ease: PerSlot<f64>,
}

impl Diver {
    pub fn new(search: &mut Search, taste: Taste) -> Self {
        search.restart();
        let problem = search.state.problem;
        let slots: Vec<SlotId> = problem.slots.ids().collect();
        let mut beliefs = Beliefs::new(&search.state, taste);
        beliefs.settle(&mut search.state, &slots);
        Self {
            root: beliefs.checkpoint(),
            beliefs,
            slots,
            tally: Tally::default(),
            limit: 0,
            is_placed: problem.slots.map(|_, _| false),
            ease: problem.slots.map(|_, _| 0.0),
        }
    }

    /// Dives from the root, for up to `limit` dead ends. The search keeps the weights that were learnt.
    pub fn dive(&mut self, search: &mut Search, limit: u64, spent: &mut Tally) -> Option<Fill> {
        search.restart();
        self.beliefs.undo(&search.state, self.root);
        self.limit = limit;
        let is_filled = self.fill_apart(search, &self.slots.clone()) && !search.state.is_forbidden();
        // A dive that fails counts for something, so that a loop over dives comes to an end.
        self.tally.dead_ends = self.tally.dead_ends.max((!is_filled).into());
        *spent += std::mem::take(&mut self.tally);
        *spent += search.take_tally();
        is_filled.then(|| search.state.fill())
    }

    /// Fills each region among these slots, the hardest first. If that fails, the caller must undo.
    fn fill_apart(&mut self, search: &mut Search, slots: &[SlotId]) -> bool {
        let mut regions = Vec::new();
        for slots in self.connected(search, slots) {
            self.beliefs.settle(&mut search.state, &slots);
            let (ease, spot) = self.next_cell(search, &slots);
            regions.push(Region { slots, spot, ease });
        }
        regions.sort_by(|a, b| a.ease.total_cmp(&b.ease));
        regions.iter().all(|region| self.fill_region(search, region))
    }

    fn fill_region(&mut self, search: &mut Search, region: &Region) -> bool {
        let state_before = search.state.checkpoint();
        let beliefs_before = self.beliefs.checkpoint();
        let mut untried = search.state.masks[region.spot];
        for _ in 0..LETTERS_TRIED {
            if untried == 0 || self.tally.dead_ends >= self.limit {
                break;
            }
            let letter = self.likeliest(search, region.spot, untried);
            untried &= !letter;
            if self.assume(search, region.spot, letter) && self.fill_apart(search, &region.slots) {
                return true;
            }
            search.state.undo(state_before);
            self.beliefs.undo(&search.state, beliefs_before);
        }
        false
    }

    fn assume(&mut self, search: &mut Search, spot: Spot, letter: Mask) -> bool {
        self.tally.decisions += 1;
        search.state.restrict(spot, letter);
        let Err(conflict) = search.state.propagate() else { return true };
        search.weights.blame(conflict);
        self.tally.dead_ends += 1;
        false
    }

    fn likeliest(&self, search: &mut Search, spot: Spot, letters: Mask) -> Mask {
        let ranked = |letter: usize| {
            let belief = self.beliefs.of_letter(&search.state, spot, letter);
            (search.style.rank(belief.into(), &mut search.random), letter)
        };
        letters_in(letters).map(ranked).max().map_or(0, |(_, letter)| 1 << letter)
    }

    /// Minimum remaining values, where only the words and letters that matter are counted. A slot is
    /// harder the more cells it has to agree on, and the more often it has failed.
    fn next_cell(&mut self, search: &Search, slots: &[SlotId]) -> (f64, Spot) {
        let state = &search.state;
        for &slot in slots {
            let cells = state.undecided(slot).count() as f64;
            self.ease[slot] = f64::from(self.beliefs.breadth(slot)) / (cells * cells * cells * search.weights.of(slot));
        }
        let mut best = (f64::INFINITY, 0);
        for &slot in slots {
            for spot in state.undecided(slot) {
                let of_slots = self.ease[slot] * self.ease[slot] * self.ease[state.problem.links[spot].crossing];
                // The letters cannot lower the ease, and are the dearer part to work out.
                if of_slots < best.0 {
                    let letters = self.letters_that_matter(search, spot);
                    let ease = of_slots * letters * letters;
                    best = if ease < best.0 { (ease, spot) } else { best };
                }
            }
        }
        best
    }

    fn letters_that_matter(&self, search: &Search, spot: Spot) -> f64 {
        let mut total = 0.0;
        let mut squares = 0.0;
        for letter in letters_in(search.state.masks[spot]) {
            let belief = f64::from(self.beliefs.of_letter(&search.state, spot, letter));
            total += belief;
            squares += belief * belief;
        }
        total * total / squares
    }

    /// The undecided ones among these slots, region by region.
    fn connected(&mut self, search: &Search, slots: &[SlotId]) -> Vec<Vec<SlotId>> {
        let state = &search.state;
        for &slot in slots {
            self.is_placed[slot] = state.domains.count(slot) == 1;
        }
        let mut regions = Vec::new();
        for &first in slots {
            if std::mem::replace(&mut self.is_placed[first], true) {
                continue;
            }
            let mut region = Vec::with_capacity(slots.len());
            region.push(first);
            let mut visited = 0;
            while let Some(&slot) = region.get(visited) {
                let crossings = state.undecided(slot).map(|spot| state.problem.links[spot].crossing);
                region.extend(crossings.filter(|&crossing| !std::mem::replace(&mut self.is_placed[crossing], true)));
                visited += 1;
            }
            regions.push(region);
        }
        regions
    }
}
