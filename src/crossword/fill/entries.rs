//! The words of the slots that are down to one, and the rules that hold between them.
//!
//! Until `add` fails, no two are the same or related, and no more are glue than the rules allow.

use super::ids::{SlotId, WordId};
use super::problem::Problem;

#[derive(Clone)]
pub struct Entries {
    slots: Vec<SlotId>,
    /// The [`key`] of each of those slots' words.
    keys: Vec<u64>,
    /// What no later entry may have: see `Kinship::marks`.
    marks: Marks,
    glue: usize,
}

#[derive(Clone, Copy)]
pub struct Checkpoint {
    slots: usize,
    marks: usize,
    glue: usize,
}

/// A word and its length as one number, so that a list of them is searched with vector instructions.
fn key(length: usize, word: WordId) -> u64 {
    (length as u64) << u32::BITS | word.index() as u64
}

impl Entries {
    pub fn new(problem: &Problem) -> Self {
        let mut marks = Marks { list: Vec::new(), counts: vec![0; 1 << BUCKET_BITS] };
        marks.extend(&problem.given_marks);
        Self { slots: Vec::new(), keys: Vec::new(), marks, glue: 0 }
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { slots: self.slots.len(), marks: self.marks.list.len(), glue: self.glue }
    }

    pub fn undo(&mut self, to: Checkpoint) {
        self.slots.truncate(to.slots);
        self.keys.truncate(to.slots);
        self.marks.truncate(to.marks);
        self.glue = to.glue;
    }

    /// Whether the entries have some glue, and all that they may.
    pub fn has_used_up_glue(&self, problem: &Problem) -> bool {
        self.glue > 0 && self.glue >= problem.rules.max_glue
    }

    /// Records a slot's word, if that is news. The error is the slot to blame if it breaks a rule.
    #[inline]
    pub fn add(&mut self, problem: &Problem, slot: SlotId, word: WordId) -> Result<(), SlotId> {
        let table = problem.slots[slot].table;
        let key = key(table.length, word);
        // `contains` is several times as fast as `position`, and nearly always says no.
        if self.keys.contains(&key) {
            let holder = self.keys.iter().position(|&other| other == key).map_or(slot, |at| self.slots[at]);
            return if holder == slot { Ok(()) } else { Err(holder) };
        }
        debug_assert!(!self.slots.contains(&slot), "a slot has one word");
        self.slots.push(slot);
        self.keys.push(key);
        self.glue += usize::from(table.is_glue(word));
        let marks = if problem.rules.avoid_related { problem.vocabulary.marks(table, word) } else { &[] };
        if self.glue > problem.rules.max_glue || marks.iter().any(|&mark| self.marks.contains(mark)) {
            return Err(slot);
        }
        self.marks.extend(marks);
        Ok(())
    }
}

const BUCKET_BITS: u32 = 12;

/// A stack of marks, which seldom has to be searched for one that it lacks.
#[derive(Clone)]
struct Marks {
    list: Vec<u64>,
    /// How many of them each bucket has.
    counts: Vec<u32>,
}

/// Fibonacci hashing.
fn bucket(mark: u64) -> usize {
    (mark.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - BUCKET_BITS)) as usize
}

impl Marks {
    fn contains(&self, mark: u64) -> bool {
        self.counts[bucket(mark)] > 0 && self.list.contains(&mark)
    }

    fn extend(&mut self, marks: &[u64]) {
        for &mark in marks {
            self.list.push(mark);
            self.counts[bucket(mark)] += 1;
        }
    }

    fn truncate(&mut self, length: usize) {
        for mark in self.list.drain(length..) {
            self.counts[bucket(mark)] -= 1;
        }
    }
}
