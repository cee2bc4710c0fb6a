//! A partly filled grid, kept consistent by propagation.
//!
//! After a successful `propagate`, a cell's mask holds exactly the letters that some live word of
//! each of its slots has there, and the slots that are down to one word break no rule between
//! them. Undoing restores masks and domains from trails, so this survives backtracking.

use super::domains::{self, Domains};
use super::problem::{Problem, SlotId, Spot};
use super::vocabulary::WordId;
use crate::lexicon::{MAX_LENGTH, Mask, letters_in};

/// A dead end: the slot that ran out of words, and the slot that last took words from it.
#[derive(Clone, Copy, Debug)]
pub struct Conflict {
    pub slot: SlotId,
    pub cause: SlotId,
}

pub type Propagated = Result<(), Conflict>;

#[derive(Clone, Copy, Default)]
pub struct Checkpoint {
    domains: domains::Checkpoint,
    masks: usize,
    placed: usize,
    marks: usize,
    glue: usize,
}

#[derive(Clone)]
pub struct State<'a> {
    pub problem: &'a Problem<'a>,
    pub domains: Domains,
    pub masks: Vec<Mask>,
    /// The effort spent so far, in a unit that depends on no kernel or data structure.
    pub work: u64,
    mask_trail: Vec<(u32, u32, Mask)>,
    /// Slots whose masks have changed since they were last filtered.
    queue: Vec<u16>,
    /// For each slot, who queued it; `IDLE` if it is not queued.
    queued_by: Vec<u16>,
    /// Each slot that is down to one word, and that word with its length.
    placed_slots: Vec<SlotId>,
    placed_words: Vec<u64>,
    marks: Vec<u64>,
    glue: usize,
    support: [Mask; MAX_LENGTH],
}

const IDLE: u16 = u16::MAX;

impl<'a> State<'a> {
    /// The state before any decision, or the conflict that shows there is no fill.
    pub fn new(problem: &'a Problem<'a>) -> Result<Self, Conflict> {
        let slots = 0..problem.slots.len() as u16;
        let mut state = Self {
            problem,
            domains: Domains::new(problem),
            masks: problem.masks.clone(),
            work: 0,
            mask_trail: Vec::new(),
            queue: slots.clone().collect(),
            queued_by: slots.collect(),
            placed_slots: Vec::new(),
            placed_words: Vec::new(),
            marks: problem.given_marks.clone(),
            glue: 0,
            support: [0; MAX_LENGTH],
        };
        state.propagate()?;
        Ok(state)
    }

    pub fn checkpoint(&mut self) -> Checkpoint {
        let (masks, placed, marks) = (self.mask_trail.len(), self.placed_slots.len(), self.marks.len());
        Checkpoint { domains: self.domains.checkpoint(), masks, placed, marks, glue: self.glue }
    }

    pub fn undo(&mut self, to: Checkpoint) {
        for (spot, twin, mask) in self.mask_trail.drain(to.masks..).rev() {
            (self.masks[spot as usize], self.masks[twin as usize]) = (mask, mask);
        }
        for slot in self.queue.drain(..) {
            self.queued_by[usize::from(slot)] = IDLE;
        }
        self.domains.undo(to.domains);
        self.placed_slots.truncate(to.placed);
        self.placed_words.truncate(to.placed);
        self.marks.truncate(to.marks);
        self.glue = to.glue;
    }

    /// Limits a cell to some of its letters. Call `propagate` next.
    pub fn restrict(&mut self, spot: Spot, letters: Mask) {
        let link = self.problem.links[spot];
        if self.masks[spot] & !letters != 0 {
            self.narrow(spot, self.masks[spot] & letters);
            self.enqueue(link.slot, link.crossing);
        }
    }

    /// Puts back the words of a known fill, except in the slots that have a `free` spot.
    pub fn keep(&mut self, words: &[WordId], free: &[bool]) -> Propagated {
        let problem = self.problem;
        for &(spot, _) in problem.cells.iter().filter(|&&(spot, _)| !free[spot]) {
            self.restrict(spot, 1 << problem.letter_at(words, spot));
        }
        for (slot, open) in problem.slots.iter().enumerate() {
            if self.domains.count(slot) > 1 && !free[open.spots()].contains(&true) {
                self.domains.assign(slot, words[slot]);
                self.queued_by[slot] = IDLE;
                self.place(slot)?;
            }
        }
        self.queue.retain(|&slot| self.queued_by[usize::from(slot)] != IDLE);
        self.propagate()
    }

    /// Drops a slot's words from `cutoff` on, and says whether it had any. Call `propagate` next.
    pub fn cut(&mut self, slot: SlotId, cutoff: WordId) -> Result<bool, Conflict> {
        let reaches = self.domains.last(slot, self.problem.slots[slot].table) >= cutoff;
        if reaches {
            self.revise(slot, slot, cutoff)?;
        }
        Ok(reaches)
    }

    /// Filters the queued slots, the one with the fewest words first, until nothing changes.
    pub fn propagate(&mut self) -> Propagated {
        loop {
            while let Some(next) = self.smallest_queued() {
                let slot = usize::from(self.queue.swap_remove(next));
                let cause = std::mem::replace(&mut self.queued_by[slot], IDLE);
                self.revise(slot, usize::from(cause), WordId::MAX)?;
            }
            if self.glue == 0 || self.glue < self.problem.rules.max_glue || !self.cut_glue()? {
                return Ok(());
            }
        }
    }

    /// Each slot's word, once every slot is down to one.
    pub fn words(&self) -> Vec<WordId> {
        self.problem.slots.iter().enumerate().map(|(slot, open)| self.domains.first(slot, open.table)).collect()
    }

    /// Whether the finished fill is one that the rules keep away.
    pub fn is_forbidden(&self) -> bool {
        let same = |fill: &Vec<u8>| {
            self.problem.cells.iter().zip(fill).all(|(&(spot, _), &letter)| self.masks[spot] == 1 << letter)
        };
        self.problem.forbidden.iter().any(same)
    }

    #[inline]
    fn smallest_queued(&self) -> Option<usize> {
        let keyed = self
            .queue
            .iter()
            .enumerate()
            .map(|(at, &slot)| u64::from(self.domains.count(slot.into())) << 16 | at as u64);
        keyed.min().map(|key| key as u16 as usize)
    }

    #[inline]
    fn revise(&mut self, slot: SlotId, cause: SlotId, cutoff: WordId) -> Propagated {
        let open = &self.problem.slots[slot];
        let allowed = &self.masks[open.first_spot..][..open.table.chunks() * 8];
        let before = self.domains.count(slot);
        self.work += u64::from(32 + before.min(512) + before / 16);
        let filtered = self.domains.filter(self.problem, slot, allowed, cutoff, &mut self.support);
        if filtered.count == 0 {
            return Err(Conflict { slot, cause });
        }
        for position in letters_in(filtered.narrowed) {
            self.narrow(open.first_spot + position, self.support[position]);
        }
        if filtered.count == 1 { self.place(slot) } else { Ok(()) }
    }

    /// Sets a cell's mask, and queues the slot that crosses the spot's own.
    #[inline]
    fn narrow(&mut self, spot: Spot, letters: Mask) {
        let link = self.problem.links[spot];
        self.mask_trail.push((spot as u32, link.twin, self.masks[spot]));
        (self.masks[spot], self.masks[link.twin as usize]) = (letters, letters);
        if link.crossing != link.slot {
            self.enqueue(link.crossing, link.slot);
        }
    }

    #[inline]
    fn enqueue(&mut self, slot: u16, cause: u16) {
        if std::mem::replace(&mut self.queued_by[usize::from(slot)], cause) == IDLE {
            self.queue.push(slot);
        }
    }

    /// Checks a slot's last word against the other entries, and records it.
    fn place(&mut self, slot: SlotId) -> Propagated {
        let (table, rules) = (self.problem.slots[slot].table, self.problem.rules);
        let id = self.domains.first(slot, table);
        let word = (table.length as u64) << 32 | u64::from(id);
        if self.placed_words.contains(&word) {
            let cause =
                self.placed_words.iter().position(|&other| other == word).map_or(slot, |at| self.placed_slots[at]);
            return if cause == slot { Ok(()) } else { Err(Conflict { slot, cause }) };
        }
        self.placed_slots.push(slot);
        self.placed_words.push(word);
        self.glue += usize::from(id >= table.first_glue);
        let marks = if rules.avoid_related { self.problem.vocabulary.marks(table, id) } else { &[] };
        if self.glue > rules.max_glue || marks.iter().any(|mark| self.marks.contains(mark)) {
            return Err(Conflict { slot, cause: slot });
        }
        self.marks.extend(marks);
        Ok(())
    }

    /// With the glue used up, takes it from the undecided slots. Says whether there was any.
    fn cut_glue(&mut self) -> Result<bool, Conflict> {
        let mut any = false;
        for (slot, open) in self.problem.slots.iter().enumerate() {
            if self.domains.count(slot) > 1 {
                any |= self.cut(slot, open.table.first_glue)?;
            }
        }
        Ok(any)
    }
}
