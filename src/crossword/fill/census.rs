//! Weighs a slot's live words, and totals them by the letter that each has in each open cell.
//!
//! A word weighs its worth, times the odds that the crossing slots give its letters. The sums are
//! taken in the order of the words' numbers, so they are the same on every machine.

use super::ids::{SlotId, WordId};
use super::state::State;
use super::table::Table;
use crate::lexicon::letters_in;

/// The best-scoring words of a slot stand for all only if there are at least this many.
const FEWEST_STANDING_IN: usize = 200;
/// Where a slot's whole table stands for it, one of its words in this many is taken to matter.
const WORDS_PER_BREADTH: f32 = 10.0;
/// Points beyond this many cost nothing more.
const MOST_POINTS_OFF: usize = 63;

/// How much scores count in a census. The more they do, the better the fills, and the fewer that are found.
#[derive(Clone, Copy)]
pub struct Taste {
    /// The part of a word's worth that each point under its slot's best leaves, down to the least worth.
    worth_kept: f32,
    least_worth: f32,
    /// The most words of a slot that are weighed one by one. More gives better beliefs, and dearer decisions.
    pub most_weighed: usize,
    /// Whether the best words of a larger slot stand for it, rather than its table.
    pub weighs_the_best: bool,
}

impl Taste {
    pub const ANY: Self = Self { worth_kept: 1.0, least_worth: 1.0, most_weighed: 500, weighs_the_best: false };
    pub const FAIR: Self = Self { worth_kept: 0.95, least_worth: 0.05, most_weighed: 600, weighs_the_best: false };
    pub const FINE: Self = Self { worth_kept: 0.84, least_worth: 1e-4, most_weighed: 1_500, weighs_the_best: true };
}

/// An undecided cell of the slot.
#[derive(Clone, Copy)]
pub struct Column {
    pub position: usize,
    /// By letter, the odds that the crossing slot gives.
    pub odds: [f32; 64],
    /// By letter, the weight of the words that have it here.
    pub totals: [f32; 64],
}

impl Column {
    pub const BLANK: Self = Self { position: 0, odds: [0.0; 64], totals: [0.0; 64] };
}

pub struct Census {
    pub taste: Taste,
    /// By the points that a word lacks.
    worths: [f32; MOST_POINTS_OFF + 1],
    words: Vec<WordId>,
}

impl Census {
    pub fn new(taste: Taste) -> Self {
        let mut worths = [1.0; MOST_POINTS_OFF + 1];
        for points in 1..worths.len() {
            worths[points] = (worths[points - 1] * taste.worth_kept).max(taste.least_worth);
        }
        Self { taste, worths, words: Vec::new() }
    }

    /// The words that the last census weighed.
    pub fn size(&self) -> usize {
        self.words.len()
    }

    /// Adds to the columns' totals, and returns the slot's *breadth*: how many of its words matter.
    pub fn take(&mut self, state: &State, slot: SlotId, columns: &mut [Column]) -> f32 {
        let table = state.problem.slots[slot].table;
        self.choose_words(state, slot, table);
        if self.words.is_empty() {
            return estimate(state, slot, columns);
        }
        // With a known number of columns the inner loops unroll.
        match columns.len() {
            2 => self.weigh(table, &mut columns[..2]),
            3 => self.weigh(table, &mut columns[..3]),
            4 => self.weigh(table, &mut columns[..4]),
            5 => self.weigh(table, &mut columns[..5]),
            6 => self.weigh(table, &mut columns[..6]),
            7 => self.weigh(table, &mut columns[..7]),
            _ => self.weigh(table, columns),
        }
    }

    /// All the live words, or the best of them, or none.
    fn choose_words(&mut self, state: &State, slot: SlotId, table: &Table) {
        let Taste { most_weighed, weighs_the_best, .. } = self.taste;
        self.words.clear();
        if state.domains.count(slot) as usize > most_weighed && !weighs_the_best {
            return;
        }
        state.domains.list_best(slot, table, most_weighed + 1, &mut self.words);
        if let Some(&first_left_out) = self.words.get(most_weighed) {
            // Words of one score are in alphabetical order, so a part of them would be no fair sample.
            let cutoff = table.scoring_at_least(i64::from(table.score(first_left_out)) + 1);
            let better = self.words.partition_point(|&word| word < cutoff);
            self.words.truncate(if better < FEWEST_STANDING_IN { 0 } else { better });
        }
    }

    #[inline(always)]
    fn weigh(&self, table: &Table, columns: &mut [Column]) -> f32 {
        let best = table.score(self.words[0]);
        let mut total = 0.0;
        let mut squares = f64::MIN_POSITIVE;
        for &word in &self.words {
            let letters = table.letters(word);
            let points_off = best.abs_diff(table.score(word)) as usize;
            let mut weight = self.worths[points_off.min(MOST_POINTS_OFF)];
            for column in columns.iter() {
                weight *= column.odds[usize::from(letters[column.position] & 63)];
            }
            for column in columns.iter_mut() {
                column.totals[usize::from(letters[column.position] & 63)] += weight;
            }
            total += f64::from(weight);
            squares += f64::from(weight) * f64::from(weight);
        }
        (total * total / squares).max(1.0) as f32
    }
}

/// A census by the letters of the slot's whole table.
fn estimate(state: &State, slot: SlotId, columns: &mut [Column]) -> f32 {
    let open = &state.problem.slots[slot];
    for column in columns {
        for letter in letters_in(state.masks[open.first_spot + column.position]) {
            column.totals[letter] = open.table.count_having(column.position, letter) as f32 * column.odds[letter];
        }
    }
    state.domains.count(slot) as f32 / WORDS_PER_BREADTH
}
