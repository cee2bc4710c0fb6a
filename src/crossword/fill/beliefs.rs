//! Belief propagation (sum-product): how likely each letter is in each cell, among a state's fills.
//!
//! Each slot sends each of its cells a *message*: the odds of each letter there, by its own words and
//! by the messages that its other cells have from the slots that cross them. A slot's messages are
//! worked out again only once enough has changed round it. All odds are finite and above zero.
//!
//! Only sums, products and quotients are used, in a fixed order, which IEEE 754 makes the same on every machine.

use std::ops::Range;

use super::census::{Census, Column, Taste};
use super::ids::{PerSlot, SlotId};
use super::problem::Spot;
use super::state::State;
use crate::lexicon::MAX_LENGTH;

/// Passes over the stale slots after a decision.
const ROUNDS: usize = 2;
/// The staleness at which a slot is updated, and how much more a slot may have for each word to be weighed.
const STALE: f32 = 0.2;
const STALE_PER_WORD: f32 = 0.0003;
/// The staleness of a slot that has lost all its words. That of a cell whose beliefs have wholly changed is 2.
const ALL_LOST: f32 = 2.0;
/// What a change in its cells counts for in a slot with too many words to weigh.
const LARGE_SLOT_DRIFT: f32 = 0.3;
/// What the odds of a message add up to. This keeps a long word's product of odds near 1.
const MESSAGE_SUM: f32 = 8.0;
/// No letter's odds are lower, so that they can be divided by.
const LEAST_ODDS: f32 = 1e-4;
/// The work of an update: a fixed part, and a step for so many letters that are weighed.
const UPDATE_WORK: usize = 100;
const LETTERS_PER_STEP: usize = 4;

/// A slot as it was at its last update.
#[derive(Clone, Copy)]
struct Summary {
    words: u32,
    breadth: f32,
    /// How far the beliefs about its cells have moved since.
    drift: f32,
}

#[derive(Clone, Copy)]
pub struct Checkpoint(usize);

pub struct Beliefs {
    /// The odds in a message: the alphabet's size, rounded up for [`sum`].
    width: usize,
    /// By spot and letter.
    messages: Vec<f32>,
    summaries: PerSlot<Summary>,
    /// What each update replaced.
    summary_trail: Vec<(SlotId, Summary)>,
    message_trail: Vec<f32>,
    census: Census,
    columns: Vec<Column>,
}

impl Beliefs {
    /// Beliefs that know nothing yet. Call `settle` next.
    pub fn new(state: &State, taste: Taste) -> Self {
        let width = state.problem.vocabulary.lexicon().alphabet().size().next_multiple_of(LANES);
        Self {
            width,
            messages: vec![1.0; state.masks.len() * width],
            summaries: state.problem.slots.map(|_, _| Summary { words: u32::MAX, breadth: 1.0, drift: 0.0 }),
            summary_trail: Vec::new(),
            message_trail: Vec::new(),
            census: Census::new(taste),
            columns: vec![Column::BLANK; MAX_LENGTH],
        }
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint(self.summary_trail.len())
    }

    pub fn undo(&mut self, state: &State, to: Checkpoint) {
        for (slot, summary) in self.summary_trail.drain(to.0..).rev() {
            self.summaries[slot] = summary;
            let messages = &mut self.messages[of_spots(state.problem.slots[slot].spots(), self.width)];
            let start = self.message_trail.len() - messages.len();
            messages.copy_from_slice(&self.message_trail[start..]);
            self.message_trail.truncate(start);
        }
    }

    /// How many of a slot's words matter.
    pub fn breadth(&self, slot: SlotId) -> f32 {
        self.summaries[slot].breadth
    }

    /// How likely a letter is in a cell, on no particular scale.
    pub fn of_letter(&self, state: &State, spot: Spot, letter: usize) -> f32 {
        let twin = state.problem.twin(spot);
        let odds = |spot: Spot| self.messages[spot * self.width + letter];
        if twin == spot { odds(spot) } else { odds(spot) * odds(twin) }
    }

    /// Brings the messages of these slots up to date, those with the fewest words first.
    pub fn settle(&mut self, state: &mut State, slots: &[SlotId]) {
        let mut stale = Vec::new();
        for _ in 0..ROUNDS {
            stale.extend(slots.iter().copied().filter(|&slot| self.is_stale(state, slot)));
            stale.sort_by_key(|&slot| state.domains.count(slot));
            for slot in stale.drain(..) {
                self.update(state, slot);
            }
        }
    }

    fn is_stale(&self, state: &State, slot: SlotId) -> bool {
        let summary = self.summaries[slot];
        let words = state.domains.count(slot);
        let loss = ALL_LOST * summary.words.abs_diff(words) as f32 / summary.words as f32;
        let Taste { most_weighed, weighs_the_best, .. } = self.census.taste;
        if words as usize <= most_weighed {
            loss + summary.drift > STALE + STALE_PER_WORD * words as f32
        } else if weighs_the_best {
            loss + LARGE_SLOT_DRIFT * summary.drift > STALE
        } else {
            // What its table says does not depend on the crossing slots.
            loss > STALE
        }
    }

    fn update(&mut self, state: &mut State, slot: SlotId) {
        let open = &state.problem.slots[slot];
        self.summary_trail.push((slot, self.summaries[slot]));
        self.message_trail.extend_from_slice(&self.messages[of_spots(open.spots(), self.width)]);

        let count = self.receive(state, slot);
        let breadth = self.census.take(state, slot, &mut self.columns[..count]);
        state.work += (UPDATE_WORK + self.census.size() * count / LETTERS_PER_STEP) as u64;
        for column in &self.columns[..count] {
            let spot = open.first_spot + column.position;
            let moved = send(column, &mut self.messages[of_spots(spot..spot + 1, self.width)]);
            self.summaries[state.problem.links[spot].crossing].drift += moved;
        }
        self.summaries[slot] = Summary { words: state.domains.count(slot), breadth, drift: 0.0 };
    }

    /// Sets up a column for each undecided cell of a slot, and counts them.
    fn receive(&mut self, state: &State, slot: SlotId) -> usize {
        let open = &state.problem.slots[slot];
        let mut count = 0;
        for spot in state.undecided(slot) {
            let column = &mut self.columns[count];
            column.position = spot - open.first_spot;
            column.totals[..self.width].fill(0.0);
            match state.problem.twin(spot) {
                twin if twin == spot => column.odds.fill(1.0),
                twin => column.odds[..self.width].copy_from_slice(&self.messages[of_spots(twin..twin + 1, self.width)]),
            }
            count += 1;
        }
        count
    }
}

/// Where the messages of some spots lie.
fn of_spots(spots: Range<Spot>, width: usize) -> Range<usize> {
    spots.start * width..spots.end * width
}

/// Replaces a message by the column's, and returns how far that moved the beliefs about its cell, from 0 to 2.
fn send(column: &Column, message: &mut [f32]) -> f32 {
    let totals = &column.totals[..message.len()];
    let odds = &column.odds[..message.len()];
    let old_scale = 1.0 / sum(message, odds, |own, crossing| own * crossing);
    let new_scale = 1.0 / sum(totals, totals, |total, _| total);
    if !new_scale.is_normal() {
        // The weights of a very long word have left the range of a float.
        return 0.0;
    }
    let mut old = [0.0; 64];
    for letter in 0..message.len() {
        old[letter] = message[letter] * odds[letter] * old_scale;
        message[letter] = totals[letter] * new_scale / odds[letter];
    }
    let scale = MESSAGE_SUM / sum(message, message, |own, _| own);
    message.iter_mut().for_each(|own| *own = *own * scale + LEAST_ODDS);
    sum(&old, totals, |old, total| (old - total * new_scale).abs())
}

const LANES: usize = 4;

/// The sum of a term over two lists, in an order that vector instructions can keep.
#[inline]
fn sum(first: &[f32], second: &[f32], term: impl Fn(f32, f32) -> f32) -> f32 {
    let mut lanes = [0.0; LANES];
    for (first, second) in first.as_chunks::<LANES>().0.iter().zip(second.as_chunks::<LANES>().0) {
        lanes = std::array::from_fn(|lane| lanes[lane] + term(first[lane], second[lane]));
    }
    (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])
}
