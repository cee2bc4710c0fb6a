//! Which cell to decide next, and which letter to try in it.
//!
//! These choices decide which fill a seed gives, so changing them changes the generator revision.
//! They depend on nothing about how a domain is stored. Estimates use only floating-point sums,
//! products and quotients in a fixed order, which IEEE 754 makes the same on every machine.

use std::cmp::Reverse;

use super::ids::{PerSlot, SlotId, WordId};
use super::problem::{Link, Problem, Spot};
use super::state::{Conflict, State};
use super::table::Table;
use crate::lexicon::{Mask, letters_in};
use crate::random::Random;

/// Above this many live words, a slot's letter odds are taken from its whole table. That is less
/// exact, and saves a pass over the words at every decision.
const COUNTED_WORDS: u32 = 1_000;
/// When scores matter, a word counts half for each so many points under the best. Less gives
/// better entries, and more dead ends.
const HALVING_POINTS: u32 = 4;
/// No word is halved more often than this, so none counts for nothing.
const MOST_HALVINGS: u32 = 20;
/// The binary places in a letter's share of the tree.
pub const SHARE_BITS: u32 = 16;
const WHOLE_SHARE: u64 = 1 << SHARE_BITS;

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

    /// A letter's promise, stretched by chance. More noise varies the fills, and finds them later.
    pub fn rank(self, promise: f64, random: &mut Random) -> u64 {
        let noise = if self.favours_scores() { 2.0 } else { 0.5 };
        let stretch = 1.0 + noise * f64::from(random.word() as u8) / 256.0;
        (promise * stretch * stretch).to_bits()
    }
}

/// How often each slot has been part of a dead end lately. No weight is under `UNIT`.
#[derive(Clone)]
pub struct Weights(PerSlot<u64>);

impl Weights {
    /// The weight of a slot that has never failed, and of one failure.
    const UNIT: u64 = 16;
    /// Fading takes off one part in this many. Less forgets sooner where the trouble was.
    const MEMORY: u64 = 10;

    pub fn new(problem: &Problem) -> Self {
        Self(problem.slots.map(|_, _| Self::UNIT))
    }

    pub fn of(&self, slot: SlotId) -> f64 {
        self.0[slot] as f64
    }

    pub fn blame(&mut self, conflict: Conflict) {
        self.0[conflict.slot] += Self::UNIT;
        self.0[conflict.cause] += Self::UNIT;
    }

    pub fn add(&mut self, other: &Self) {
        for (own, other) in self.0.values_mut().zip(other.0.values()) {
            *own += other - Self::UNIT;
        }
    }

    /// Lets old failures count for less than new ones.
    pub fn fade(&mut self) {
        for weight in self.0.values_mut() {
            *weight -= (*weight - Self::UNIT) / Self::MEMORY;
        }
    }

    /// The slots that failed, the worst first.
    pub fn worst(&self) -> Vec<SlotId> {
        let mut slots: Vec<SlotId> = self.0.ids().filter(|&slot| self.0[slot] > Self::UNIT).collect();
        slots.sort_by_key(|&slot| Reverse(self.0[slot]));
        slots
    }
}

/// Minimum remaining values: the undecided cell whose two slots have the fewest words left. In a
/// search for any fill, a slot's words count for less the more often it has failed (dom/wdeg).
pub fn choose_cell(state: &State, weights: &Weights, style: Style) -> Option<Spot> {
    let words = |slot: SlotId| f64::from(state.domains.count(slot));
    let remaining = |spot: Spot| {
        let Link { slot, crossing, .. } = state.problem.links[spot];
        match style {
            Style::Find | Style::FindGood => words(slot) * words(crossing) / (weights.of(slot) * weights.of(crossing)),
            Style::Count | Style::Prove | Style::Refill => words(slot) + words(crossing),
        }
    };
    let undecided = state.problem.cell_spots().filter(|&spot| !state.masks[spot].is_power_of_two());
    // The bits of positive floats are ordered as their values are.
    undecided.min_by_key(|&spot| remaining(spot).to_bits())
}

/// For each letter of a cell, an estimate of how many fills have it there, on no particular scale. All are above zero.
pub type Promise = [f64; 64];

pub const EVEN: Promise = [1.0; 64];

pub fn promise(state: &State, spot: Spot, style: Style) -> Promise {
    if style == Style::Count {
        return EVEN;
    }
    let own = support(state, spot, style);
    let crossing = support(state, state.problem.twin(spot), style);
    std::array::from_fn(|letter| own[letter] * crossing[letter] + f64::MIN_POSITIVE)
}

/// The letter to try next among `letters`, and its share of their promise, to [`SHARE_BITS`] places.
pub fn choose_letter(promise: &Promise, letters: Mask, style: Style, random: &mut Random) -> (usize, u64) {
    if style == Style::Count || letters.is_power_of_two() {
        return (letters.trailing_zeros() as usize, WHOLE_SHARE / u64::from(letters.count_ones()));
    }
    let ranked = |letter: usize| (style.rank(promise[letter], random), letter);
    let letter = letters_in(letters).map(ranked).max().map_or(0, |(_, letter)| letter);
    let total: f64 = letters_in(letters).map(|letter| promise[letter]).sum();
    let share = (promise[letter] / total * WHOLE_SHARE as f64) as u64;
    debug_assert!(share <= WHOLE_SHARE);
    (letter, share)
}

/// For each letter, the weight of the live words that have it at a spot. A word weighs the odds
/// that the crossing slots agree with its other letters.
fn support(state: &State, spot: Spot, style: Style) -> [f64; 64] {
    let problem = state.problem;
    let (slot, table, position) = problem.locate(spot);
    let is_open_crossing = |&(_, other): &(usize, Spot)| {
        other != spot && !state.masks[other].is_power_of_two() && problem.twin(other) != other
    };
    let open_crossings = problem.slots[slot].spots().enumerate().filter(is_open_crossing);
    let crossing_odds: Vec<(usize, [f32; 64])> =
        open_crossings.map(|(at, other)| (at, odds(state, problem.twin(other)))).collect();

    let mut support = [0.0; 64];
    state.domains.for_each(slot, table, |word| {
        let mut weight = if style.favours_scores() { worth(table, word) } else { 1.0 };
        for (at, odds) in &crossing_odds {
            weight *= f64::from(odds[letter_index(table, word, *at)]);
        }
        support[letter_index(table, word, position)] += weight;
    });
    support
}

/// What a word counts for when scores matter.
fn worth(table: &Table, word: WordId) -> f64 {
    let halvings = table.points_below_best(word).saturating_add(HALVING_POINTS / 2) / HALVING_POINTS;
    f64::from((1_u32 << MOST_HALVINGS) >> halvings.min(MOST_HALVINGS))
}

/// For each letter, the share of a slot's live words that have it at a spot.
fn odds(state: &State, spot: Spot) -> [f32; 64] {
    let (slot, table, position) = state.problem.locate(spot);
    let mut counts = [0_u32; 64];
    let mut total = state.domains.count(slot);
    if total > COUNTED_WORDS {
        total = table.count() as u32;
        letters_in(state.masks[spot]).for_each(|letter| counts[letter] = table.count_having(position, letter));
    } else {
        let letters = &table.rows.as_flattened()[position..];
        let stride = table.chunks() * 8;
        state.domains.for_each(slot, table, |word| counts[usize::from(letters[word.index() * stride] & 63)] += 1);
    }
    let scale = 1.0 / total as f32;
    counts.map(|count| count as f32 * scale)
}

/// A word's letter, masked so that an array of 64 needs no bounds check.
#[inline]
fn letter_index(table: &Table, word: WordId, position: usize) -> usize {
    table.letter(word, position) & 63
}
