//! The live words of each slot.
//!
//! A large domain is a bitset over its table, and a small one is a sorted list of word numbers.
//! Which form a domain has affects speed only. Both live in arenas that grow like a stack: a
//! change never overwrites what an earlier checkpoint can see, so undoing is resetting two tops.

use super::kernels::{Filtered, WordSet};
use super::problem::{Problem, SlotId};
use super::stock::clear_from;
use super::vocabulary::{Table, WordId};
use crate::lexicon::{Mask, letters_in};

#[derive(Clone, Copy)]
struct Domain {
    /// Where its list starts, or its `seen` masks followed by its bitset.
    start: usize,
    count: u32,
    is_list: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Checkpoint {
    trail: usize,
    lists: usize,
    sets: usize,
}

#[derive(Clone)]
pub struct Domains {
    domains: Vec<Domain>,
    trail: Vec<(SlotId, Domain)>,
    /// Kept at its greatest length so far; only the part below `lists_top` is in use.
    lists: Vec<WordId>,
    lists_top: usize,
    sets: Vec<u64>,
    /// Sets from here on were made since the last checkpoint, and may be changed in place.
    own_sets: usize,
    hints: Vec<Vec<u32>>,
}

/// A bitset becomes a list at this many words, where filtering it gets cheaper than masking it.
fn list_limit(table: &Table) -> usize {
    128 + 2 * table.blocks()
}

impl Domains {
    /// Every slot with all the words of its length, less the excluded ones.
    pub fn new(problem: &Problem) -> Self {
        let (mut domains, mut sets) = (Vec::new(), Vec::new());
        let mut start_of_length = [None; crate::lexicon::MAX_LENGTH + 1];
        for table in problem.slots.iter().map(|slot| slot.table) {
            let domain = *start_of_length[table.length].get_or_insert_with(|| {
                let start = sets.len();
                sets.resize(start + table.length, problem.vocabulary.lexicon().alphabet().all());
                sets.extend(problem.usable[table.length].iter().flatten());
                let words = &sets[start + table.length..];
                Domain { start, count: words.iter().map(|block| block.count_ones()).sum(), is_list: false }
            });
            domains.push(domain);
        }
        let hints = problem.slots.iter().map(|slot| vec![0; slot.table.length * slot.table.letter_count]).collect();
        Self { domains, trail: Vec::new(), lists: Vec::new(), lists_top: 0, own_sets: sets.len(), sets, hints }
    }

    #[inline]
    pub fn count(&self, slot: SlotId) -> u32 {
        self.domains[slot].count
    }

    pub fn checkpoint(&mut self) -> Checkpoint {
        self.own_sets = self.sets.len();
        Checkpoint { trail: self.trail.len(), lists: self.lists_top, sets: self.sets.len() }
    }

    pub fn undo(&mut self, to: Checkpoint) {
        for (slot, domain) in self.trail.drain(to.trail..).rev() {
            self.domains[slot] = domain;
        }
        self.sets.truncate(to.sets);
        (self.lists_top, self.own_sets) = (to.lists, to.sets);
    }

    /// The best-scoring live word of a slot that has one.
    pub fn first(&self, slot: SlotId, table: &Table) -> WordId {
        match self.live(slot, table) {
            Live::List(words) => words[0],
            Live::Set(blocks) => members(blocks).next().unwrap_or(0),
        }
    }

    /// The worst-scoring live word of a slot that has one.
    pub fn last(&self, slot: SlotId, table: &Table) -> WordId {
        match self.live(slot, table) {
            Live::List(words) => words[words.len() - 1],
            Live::Set(blocks) => {
                blocks.iter().rposition(|&block| block != 0).map_or(0, |at| at as u32 * 64 + blocks[at].ilog2())
            }
        }
    }

    #[inline]
    pub fn for_each(&self, slot: SlotId, table: &Table, visit: impl FnMut(WordId)) {
        match self.live(slot, table) {
            Live::List(words) => words.iter().copied().for_each(visit),
            Live::Set(blocks) => members(blocks).for_each(visit),
        }
    }

    fn live(&self, slot: SlotId, table: &Table) -> Live<'_> {
        let Domain { start, count, is_list } = self.domains[slot];
        if is_list {
            Live::List(&self.lists[start..][..count as usize])
        } else {
            Live::Set(&self.sets[start + table.length..][..table.blocks()])
        }
    }

    /// Leaves a slot with one word.
    pub fn assign(&mut self, slot: SlotId, word: WordId) {
        self.reserve(1);
        self.lists[self.lists_top] = word;
        self.commit_list(slot, 1);
    }

    /// Keeps the slot's words that fit `allowed` and come before `cutoff`. Where the result says
    /// that a position was narrowed, `support` holds its remaining letters.
    #[inline]
    pub fn filter(
        &mut self,
        problem: &Problem,
        slot: SlotId,
        allowed: &[Mask],
        cutoff: WordId,
        support: &mut [Mask],
    ) -> Filtered {
        let Domain { start, count, is_list } = self.domains[slot];
        if !is_list {
            return self.filter_set(problem, slot, allowed, cutoff, support);
        }
        self.reserve(count as usize);
        let (used, free) = self.lists.split_at_mut(self.lists_top);
        let mut live = &used[start..][..count as usize];
        if cutoff != WordId::MAX {
            live = &live[..live.partition_point(|&id| id < cutoff)];
        }
        let filtered = problem.kernels.filter_list(problem.slots[slot].table, allowed, live, free, support);
        self.commit_list(slot, filtered.count);
        filtered
    }

    fn filter_set(
        &mut self,
        problem: &Problem,
        slot: SlotId,
        allowed: &[Mask],
        cutoff: WordId,
        support: &mut [Mask],
    ) -> Filtered {
        let (table, domain) = (problem.slots[slot].table, self.domains[slot]);
        let size = table.length + table.blocks();
        self.trail.push((slot, domain));
        if domain.start < self.own_sets {
            self.domains[slot].start = self.sets.len();
            self.sets.extend_from_within(domain.start..domain.start + size);
        }
        let start = self.domains[slot].start;
        let (seen, words) = self.sets[start..][..size].split_at_mut(table.length);
        clear_from(words, cutoff as usize);
        let mut set = WordSet { words, seen, hints: &mut self.hints[slot] };
        let count = problem.kernels.filter_set(table, allowed, &mut set);
        if count > list_limit(table) {
            let narrowed = problem.kernels.set_support(table, allowed, &mut set, support);
            seen.copy_from_slice(&support[..table.length]);
            self.domains[slot].count = count as u32;
            return Filtered { count, narrowed };
        }
        self.reserve(2 * count + SPILL);
        let (kept, live) = self.lists[self.lists_top..].split_at_mut(count);
        unpack(&self.sets[start + table.length..][..table.blocks()], live);
        let filtered = problem.kernels.filter_list(table, allowed, &live[..count], kept, support);
        self.commit_list(slot, count);
        filtered
    }

    #[inline]
    fn reserve(&mut self, words: usize) {
        if self.lists.len() < self.lists_top + words {
            self.lists.resize(self.lists_top + words, 0);
        }
    }

    #[inline]
    fn commit_list(&mut self, slot: SlotId, count: usize) {
        self.trail.push((slot, self.domains[slot]));
        self.domains[slot] = Domain { start: self.lists_top, count: count as u32, is_list: true };
        self.lists_top += count;
    }
}

enum Live<'a> {
    List(&'a [WordId]),
    Set(&'a [u64]),
}

fn members(blocks: &[u64]) -> impl Iterator<Item = WordId> {
    blocks.iter().enumerate().flat_map(|(at, &block)| letters_in(block).map(move |bit| (at * 64 + bit) as WordId))
}

/// Places past the last word that [`unpack`] may overwrite.
const SPILL: usize = 1;

/// Lists a set's words. Writing a few per block, present or not, avoids most mispredicted branches.
fn unpack(blocks: &[u64], out: &mut [WordId]) {
    let mut count = 0;
    for (at, &block) in blocks.iter().enumerate() {
        let mut rest = block;
        loop {
            for _ in 0..2 {
                out[count] = at as WordId * 64 + rest.trailing_zeros();
                count += usize::from(rest != 0);
                rest &= rest.wrapping_sub(1);
            }
            if rest == 0 {
                break;
            }
        }
    }
}
