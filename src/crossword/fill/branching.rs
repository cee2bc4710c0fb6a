//! Which cell to decide next, and which letter to try in it.
//!
//! These choices decide which fill a seed gives, so changing them changes the generator revision.
//! They depend on nothing about how a domain is stored. Estimates use only floating-point sums,
//! products and quotients in a fixed order, which IEEE 754 makes the same on every machine.

use super::problem::{SlotId, Spot};
use super::state::{Conflict, State};
use super::vocabulary::Table;
use crate::lexicon::{Mask, Score, letters_in};
use crate::random::Random;

/// Above this many live words, a slot's letter odds are taken from its whole table. That is less
/// exact, and saves a pass over the words at every decision.
const COUNTED_WORDS: u32 = 1_000;
/// When scores matter, a word counts half for each so many points under the best. Less gives
/// better entries, and more dead ends.
const HALVING_POINTS: u32 = 4;

/// What a search is for, which decides how it branches.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// Every letter will be tried, so only the size of the tree matters.
    Count,
    /// Like `Count`, but with the likeliest letters first.
    Prove,
    /// Any fill, soon: go where the dead ends are, and try the likeliest letters.
    Find,
    /// Like `Find`, but a word counts for more the better it scores.
    FindGood,
    /// A better fill for a small region, where there is no time to learn from dead ends.
    Refill,
}

impl Style {
    pub fn favours_scores(self) -> bool {
        matches!(self, Self::FindGood | Self::Refill)
    }

    /// How far chance may stretch a letter's promise. More varies the fills, and finds them later.
    fn noise(self) -> f64 {
        if self.favours_scores() { 2.0 } else { 0.5 }
    }
}

/// How often each slot has been part of a dead end lately.
#[derive(Clone)]
pub struct Weights(Vec<u64>);

impl Weights {
    /// The weight of a slot that has never failed, and of one failure.
    const UNIT: u64 = 16;

    pub fn new(slots: usize) -> Self {
        Self(vec![Self::UNIT; slots])
    }

    pub fn blame(&mut self, conflict: Conflict) {
        self.0[conflict.slot] += Self::UNIT;
        self.0[conflict.cause] += Self::UNIT;
    }

    pub fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| *own += other - Self::UNIT);
    }

    /// Lets old failures count for less than new ones.
    pub fn fade(&mut self) {
        self.0.iter_mut().for_each(|weight| *weight -= (*weight - Self::UNIT) / 10);
    }

    /// The slots that failed, the worst first.
    pub fn worst(&self) -> Vec<SlotId> {
        let mut slots: Vec<SlotId> = (0..self.0.len()).filter(|&slot| self.0[slot] > Self::UNIT).collect();
        slots.sort_by_key(|&slot| std::cmp::Reverse(self.0[slot]));
        slots
    }
}

/// Minimum remaining values: the undecided cell whose two slots have the fewest words left. In a
/// search for any fill, a slot's words count for less the more often it has failed.
pub fn choose_cell(state: &State, weights: &Weights, style: Style) -> Option<Spot> {
    let words = |slot: u16| f64::from(state.domains.count(slot.into()));
    let weight = |slot: u16| weights.0[usize::from(slot)] as f64;
    let remaining = |spot: Spot| {
        let (a, b) = (state.problem.links[spot].slot, state.problem.links[spot].crossing);
        match style {
            Style::Find | Style::FindGood => words(a) * words(b) / (weight(a) * weight(b)),
            Style::Count | Style::Prove | Style::Refill => words(a) + words(b),
        }
    };
    let undecided =
        state.problem.cells.iter().map(|&(spot, _)| spot).filter(|&spot| !state.masks[spot].is_power_of_two());
    // The bits of positive floats are ordered as their values are.
    undecided.min_by_key(|&spot| remaining(spot).to_bits())
}

/// For each letter of a cell, an estimate of how many fills have it there, on no particular scale.
pub type Promise = [f64; 64];

pub const EVEN: Promise = [1.0; 64];

pub fn promise(state: &State, spot: Spot, style: Style) -> Promise {
    if style == Style::Count {
        return EVEN;
    }
    let (own, crossing) = (support(state, spot, style), support(state, state.problem.twin(spot), style));
    std::array::from_fn(|letter| own[letter] * crossing[letter] + f64::MIN_POSITIVE)
}

/// The letter to try next among `letters`, and its share of their promise in 65,536ths.
pub fn choose_letter(promise: &Promise, letters: Mask, style: Style, random: &mut Random) -> (usize, u64) {
    if style == Style::Count || letters.is_power_of_two() {
        return (letters.trailing_zeros() as usize, (1 << 16) / u64::from(letters.count_ones()));
    }
    let noisy = |letter: usize| {
        let stretch = 1.0 + style.noise() * f64::from(random.word() as u8) / 256.0;
        ((promise[letter] * stretch * stretch).to_bits(), letter)
    };
    let letter = letters_in(letters).map(noisy).max().map_or(0, |(_, letter)| letter);
    let total: f64 = letters_in(letters).map(|letter| promise[letter]).sum();
    (letter, (promise[letter] / total * 65_536.0) as u64)
}

/// For each letter, the weight of the live words that have it at a spot. A word weighs the odds
/// that the crossing slots agree with its other letters.
fn support(state: &State, spot: Spot, style: Style) -> [f64; 64] {
    let problem = state.problem;
    let (slot, table, position) = problem.locate(spot);
    let is_open_crossing =
        |&other: &Spot| other != spot && !state.masks[other].is_power_of_two() && problem.twin(other) != other;
    let crossings: Vec<(usize, [f32; 64])> = (problem.slots[slot].spots().filter(is_open_crossing))
        .map(|other| (problem.locate(other).2, odds(state, problem.twin(other))))
        .collect();
    let mut support = [0.0; 64];
    state.domains.for_each(slot, table, |word| {
        let worth = if style.favours_scores() { worth(table, table.scores[word as usize]) } else { 1.0 };
        let weight =
            crossings.iter().fold(worth, |weight, (at, odds)| weight * f64::from(odds[table.letter(word, *at) & 63]));
        support[table.letter(word, position) & 63] += weight;
    });
    support
}

fn worth(table: &Table, score: Score) -> f64 {
    let halvings = table.scores[0].abs_diff(score).saturating_add(HALVING_POINTS / 2) / HALVING_POINTS;
    f64::from((1_u32 << 20) >> halvings.min(20))
}

/// For each letter, the share of a slot's live words that have it at a spot.
fn odds(state: &State, spot: Spot) -> [f32; 64] {
    let (slot, table, position) = state.problem.locate(spot);
    let (mut counts, mut total) = ([0_u32; 64], state.domains.count(slot));
    if total > COUNTED_WORDS {
        total = table.count() as u32;
        letters_in(state.masks[spot]).for_each(|letter| counts[letter] = table.count_having(position, letter));
    } else {
        state.domains.for_each(slot, table, |word| counts[table.letter(word, position) & 63] += 1);
    }
    let scale = 1.0 / total as f32;
    counts.map(|count| count as f32 * scale)
}
