//! Which cell to decide next, and which letter to try in it.
//!
//! These choices decide which fill a seed gives, so they use integers only and nothing that
//! depends on how a domain is stored. Changing them changes the generator revision.

use super::problem::{SlotId, Spot};
use super::state::{Conflict, State};
use super::tune;
use crate::lexicon::{Mask, letters_in};
use crate::random::Random;

/// How often each slot has been part of a dead end lately. Slots that fail are decided early.
#[derive(Clone)]
pub struct Weights(Vec<u64>);

impl Weights {
    const START: u64 = 16;

    pub fn new(slots: usize) -> Self {
        Self(vec![Self::START; slots])
    }

    pub fn blame(&mut self, conflict: Conflict) {
        self.0[conflict.slot] += tune(2, 8) as u64;
        self.0[conflict.cause] += tune(3, 8) as u64;
    }

    /// Lets old failures count for less than new ones.
    pub fn fade(&mut self) {
        self.0.iter_mut().for_each(|weight| *weight = Self::START + (*weight - Self::START) * tune(4, 75) as u64 / 100);
    }

    /// The slots that failed, the worst first.
    pub fn worst(&self) -> Vec<SlotId> {
        let mut slots: Vec<SlotId> = (0..self.0.len()).filter(|&slot| self.0[slot] > Self::START).collect();
        slots.sort_by_key(|&slot| std::cmp::Reverse(self.0[slot]));
        slots
    }
}

/// Minimum remaining values: the undecided cell whose slots have the fewest words for their weight.
pub fn choose_cell(state: &State, weights: &Weights, mode: usize) -> Option<Spot> {
    let mut best: Option<(Spot, u128, u128)> = None;
    for &(spot, _) in &state.problem.cells {
        let mask = state.masks[spot];
        if mask & (mask - 1) == 0 {
            continue;
        }
        let link = state.problem.links[spot];
        let (a, b) = (usize::from(link.slot), usize::from(link.crossing));
        let (ca, cb) = (u128::from(state.domains.count(a)), u128::from(state.domains.count(b)));
        let (wa, wb) = (u128::from(weights.0[a]), u128::from(weights.0[b]));
        let n = u128::from(mask.count_ones());
        let (words, weight) = match mode {
            0 => (ca + cb, wa + wb),
            1 => (ca * cb, wa * wb),
            2 => (ca * cb, wa + wb),
            3 => (ca * cb, wa * wb * n),
            4 => (ca + cb, 1),
            5 => (ca * cb, n),
            6 => (ca * cb * n, wa * wb),
            7 => ((ca + cb) * n, wa + wb),
            8 => (ca * wb + cb * wa, wa * wb),
            9 => (ca + cb, wa * wb),
            10 => (ca * cb, (wa + wb) * (wa + wb) * (wa + wb)),
            11 => (n, wa + wb),
            12 => (n, wa * wb),
            _ => (ca * cb, 1),
        };
        if best.is_none_or(|(_, best_words, best_weight)| words * best_weight < best_words * weight) {
            best = Some((spot, words, weight));
        }
    }
    best.map(|(spot, ..)| spot)
}

/// How to order a cell's letters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    /// Alphabetically, when every letter will be tried anyway.
    Plain,
    /// By how many words have the letter, which finds a fill soonest.
    Support,
    /// Like `Support`, but a word counts for more the better it scores.
    Quality,
}

/// The letter to try next among `letters`, and its share of their support in 65,536ths.
pub fn choose_letter(state: &State, spot: Spot, letters: Mask, order: Order, random: &mut Random) -> (usize, u64) {
    if order == Order::Plain || letters.is_power_of_two() {
        return (letters.trailing_zeros() as usize, (1 << 16) / u64::from(letters.count_ones()));
    }
    let (own, crossing) = (support(state, spot, order), support(state, state.problem.links[spot].twin as usize, order));
    let promise = |letter: usize| u128::from(own[letter]) * u128::from(crossing[letter]);
    let spread = if order == Order::Quality { tune(6, 32) } else { tune(5, 32) } as u128;
    let noisy = |letter: usize| {
        let noise = 16 + u128::from(random.word() & 255) * spread / 256;
        (promise(letter) * noise * noise, letter)
    };
    let letter = letters_in(letters).map(noisy).max().map_or(0, |(_, letter)| letter);
    let total: u128 = letters_in(letters).map(promise).sum();
    (letter, ((promise(letter) << 16) / total.max(1)) as u64)
}

/// For each letter, the weight of the live words that have it at a spot.
fn support(state: &State, spot: Spot, order: Order) -> [u64; 64] {
    let slot = usize::from(state.problem.links[spot].slot);
    let open = &state.problem.slots[slot];
    let (table, position) = (open.table, spot - open.first_spot);
    let mut support = [0; 64];
    if order == Order::Quality {
        let best = i64::from(table.scores[0]);
        let halving = tune(7, 10) as i64;
        state.domains.for_each(slot, table, |word| {
            let halvings = (best - i64::from(table.scores[word as usize]) + halving / 2) / halving;
            support[table.letter(word, position) & 63] += (1 << 12) >> halvings.min(12);
        });
    } else {
        state.domains.for_each(slot, table, |word| support[table.letter(word, position) & 63] += 1);
    }
    support
}
