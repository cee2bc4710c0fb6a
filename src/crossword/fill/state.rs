//! A partly filled grid, kept arc consistent by propagation (AC-3, on the letters of cells).
//!
//! After a successful `propagate`, a cell's mask holds exactly the letters that some live word of
//! each of its slots has there, and the slots that are down to one word break no rule between
//! them. Undoing restores masks and domains from trails, so this survives backtracking.

use super::domains::{self, Domains};
use super::entries::{self, Entries};
use super::ids::{Fill, PerSlot, SlotId, WordId};
use super::problem::{Problem, Spot};
use crate::lexicon::{MAX_LENGTH, Mask, letters_in};

/// A dead end: the slot that ran out of words, and the slot that last took words from it.
#[derive(Clone, Copy, Debug)]
pub struct Conflict {
    pub slot: SlotId,
    pub cause: SlotId,
}

pub type Propagated = Result<(), Conflict>;

#[derive(Clone, Copy)]
pub struct Checkpoint {
    domains: domains::Checkpoint,
    entries: entries::Checkpoint,
    masks: usize,
}

/// The mask that a cell's two spots had before a change.
#[derive(Clone, Copy)]
struct OldMask {
    spots: [u32; 2],
    mask: Mask,
}

#[derive(Clone)]
pub struct State<'a> {
    pub problem: &'a Problem<'a>,
    pub domains: Domains,
    pub masks: Vec<Mask>,
    /// The sum of [`cost_of_filtering`] since it was last taken.
    pub work: u64,
    mask_trail: Vec<OldMask>,
    /// Slots whose masks have changed since they were last filtered.
    queue: Vec<SlotId>,
    /// For each slot in the queue, the slot that last narrowed it.
    queued_by: PerSlot<Option<SlotId>>,
    entries: Entries,
    /// Where a filter leaves the letters that it found.
    support: [Mask; MAX_LENGTH],
}

/// The work of filtering a slot that has this many words: a fixed part, a step a word while they
/// would be a list, and a sixteenth of that for the bitset that more words would be.
fn cost_of_filtering(words: u32) -> u64 {
    const FIXED: u32 = 32;
    const LONGEST_LIST: u32 = 512;
    const WORDS_PER_SET_STEP: u32 = 16;
    u64::from(FIXED + words.min(LONGEST_LIST) + words / WORDS_PER_SET_STEP)
}

impl<'a> State<'a> {
    /// The state before any decision, or the conflict that shows there is no fill.
    pub fn new(problem: &'a Problem<'a>) -> Result<Self, Conflict> {
        let mut state = Self {
            problem,
            domains: Domains::new(problem),
            masks: problem.masks.clone(),
            work: 0,
            mask_trail: Vec::new(),
            queue: problem.slots.ids().collect(),
            queued_by: problem.slots.map(|slot, _| Some(slot)),
            entries: Entries::new(problem),
            support: [0; MAX_LENGTH],
        };
        state.propagate()?;
        Ok(state)
    }

    pub fn checkpoint(&mut self) -> Checkpoint {
        debug_assert!(self.queue.is_empty(), "undoing would lose the queue");
        Checkpoint {
            domains: self.domains.checkpoint(),
            entries: self.entries.checkpoint(),
            masks: self.mask_trail.len(),
        }
    }

    pub fn undo(&mut self, to: Checkpoint) {
        for OldMask { spots, mask } in self.mask_trail.drain(to.masks..).rev() {
            for spot in spots {
                self.masks[spot as Spot] = mask;
            }
        }
        for slot in self.queue.drain(..) {
            self.queued_by[slot] = None;
        }
        self.domains.undo(to.domains);
        self.entries.undo(to.entries);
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
    pub fn keep(&mut self, fill: &Fill, free: &[bool]) -> Propagated {
        let problem = self.problem;
        for spot in problem.cell_spots().filter(|&spot| !free[spot]) {
            self.restrict(spot, 1 << problem.letter_at(fill, spot));
        }
        for (slot, open) in problem.slots.iter() {
            if self.domains.count(slot) > 1 && !free[open.spots()].contains(&true) {
                self.domains.assign(slot, fill[slot]);
                self.queued_by[slot] = None;
                self.enter(slot)?;
            }
        }
        self.queue.retain(|&slot| self.queued_by[slot].is_some());
        self.propagate()
    }

    /// Drops a slot's words from `cutoff` on, and says whether it had any. Call `propagate` next.
    pub fn cut(&mut self, slot: SlotId, cutoff: WordId) -> Result<bool, Conflict> {
        let had_any = self.domains.last(slot, self.problem.slots[slot].table) >= cutoff;
        if had_any {
            self.revise(slot, slot, cutoff)?;
        }
        Ok(had_any)
    }

    /// Filters the queued slots, the one with the fewest words first, until nothing changes.
    pub fn propagate(&mut self) -> Propagated {
        loop {
            while let Some(next) = self.smallest_queued() {
                let slot = self.queue.swap_remove(next);
                let cause = self.queued_by[slot].take().unwrap_or(slot);
                self.revise(slot, cause, WordId::END)?;
            }
            if !self.entries.has_used_up_glue(self.problem) || !self.cut_glue()? {
                return Ok(());
            }
        }
    }

    /// A slot's spots that have more than one letter left.
    #[inline]
    pub fn undecided(&self, slot: SlotId) -> impl Iterator<Item = Spot> {
        self.problem.slots[slot].spots().filter(|&spot| !self.masks[spot].is_power_of_two())
    }

    /// The best-scoring word that a slot has left.
    #[inline]
    pub fn best_word(&self, slot: SlotId) -> WordId {
        self.domains.first(slot, self.problem.slots[slot].table)
    }

    /// Each slot's word, once every slot is down to one.
    pub fn fill(&self) -> Fill {
        debug_assert!(self.problem.slots.ids().all(|slot| self.domains.count(slot) == 1) && self.is_consistent());
        self.problem.slots.map(|slot, _| self.best_word(slot))
    }

    /// Whether the finished fill is one that the rules keep away.
    pub fn is_forbidden(&self) -> bool {
        let is_this_fill = |letters: &Vec<u8>| {
            self.problem.cell_spots().zip(letters).all(|(spot, &letter)| self.masks[spot] == 1 << letter)
        };
        self.problem.forbidden.iter().any(is_this_fill)
    }

    /// Whether the masks are exactly the letters of the live words. This is slow, and only for assertions.
    pub fn is_consistent(&self) -> bool {
        self.problem.slots.iter().all(|(slot, open)| {
            let mut letters = vec![0; open.table.length];
            self.domains.for_each(slot, open.table, |word| {
                (0..).zip(&mut letters).for_each(|(position, mask)| *mask |= 1 << open.table.letter(word, position));
            });
            letters == self.masks[open.spots()]
        })
    }

    /// The place in the queue of the first slot with the fewest words.
    #[inline]
    fn smallest_queued(&self) -> Option<usize> {
        // With the place in the low bits of the count, the minimum needs no branch.
        let key = |(at, &slot): (usize, &SlotId)| u64::from(self.domains.count(slot)) << u16::BITS | at as u64;
        let least = self.queue.iter().enumerate().map(key).min()?;
        Some(usize::from(least as u16))
    }

    /// Keeps a slot's words that fit its masks and come before `cutoff`, and narrows its masks to their letters.
    #[inline]
    fn revise(&mut self, slot: SlotId, cause: SlotId, cutoff: WordId) -> Propagated {
        let open = &self.problem.slots[slot];
        self.work += cost_of_filtering(self.domains.count(slot));
        let allowed = &self.masks[open.padded_spots()];
        let filtered = self.domains.filter(self.problem, slot, allowed, cutoff, &mut self.support);
        if filtered.count == 0 {
            return Err(Conflict { slot, cause });
        }
        for position in letters_in(filtered.narrowed) {
            self.narrow(open.first_spot + position, self.support[position]);
        }
        if filtered.count == 1 { self.enter(slot) } else { Ok(()) }
    }

    /// Sets a cell's mask, and queues the slot that crosses the spot's own.
    #[inline]
    fn narrow(&mut self, spot: Spot, letters: Mask) {
        let link = self.problem.links[spot];
        debug_assert!(letters & !self.masks[spot] == 0 && self.masks[spot] == self.masks[link.twin as Spot]);
        self.mask_trail.push(OldMask { spots: [spot as u32, link.twin], mask: self.masks[spot] });
        self.masks[spot] = letters;
        self.masks[link.twin as Spot] = letters;
        if link.crossing != link.slot {
            self.enqueue(link.crossing, link.slot);
        }
    }

    #[inline]
    fn enqueue(&mut self, slot: SlotId, cause: SlotId) {
        if self.queued_by[slot].replace(cause).is_none() {
            self.queue.push(slot);
        }
    }

    /// Checks a slot's last word against the other entries, and records it.
    fn enter(&mut self, slot: SlotId) -> Propagated {
        let word = self.best_word(slot);
        self.entries.add(self.problem, slot, word).map_err(|cause| Conflict { slot, cause })
    }

    /// Takes the glue from the undecided slots, and says whether they had any.
    fn cut_glue(&mut self) -> Result<bool, Conflict> {
        let mut had_any = false;
        for (slot, open) in self.problem.slots.iter() {
            if self.domains.count(slot) > 1 {
                had_any |= self.cut(slot, open.table.first_glue)?;
            }
        }
        Ok(had_any)
    }
}
