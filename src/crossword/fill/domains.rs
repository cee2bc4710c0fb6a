//! The live words of each slot.
//!
//! A large domain is a bitset over its table, and a small one is a sorted list of word numbers.
//! Which form a domain has affects speed only. Both live in arenas that grow like a stack: a
//! change never overwrites what an earlier checkpoint can see, so undoing is resetting two tops.

use super::ids::{PerSlot, SlotId, WordId};
use super::kernels::{Filtered, WordSet};
use super::problem::Problem;
use super::table::Table;
use super::word_set::{self, SPILL};
use crate::lexicon::{MAX_LENGTH, Mask};

#[derive(Clone, Copy)]
struct Domain {
    /// Where its list starts, or its `seen` masks followed by its bitset.
    start: usize,
    count: u32,
    is_list: bool,
}

#[derive(Clone, Copy)]
pub struct Checkpoint {
    trail: usize,
    lists: usize,
    sets: usize,
}

#[derive(Clone)]
pub struct Domains {
    domains: PerSlot<Domain>,
    trail: Vec<(SlotId, Domain)>,
    /// Kept at its greatest length so far; only the part below `lists_top` is in use.
    lists: Vec<WordId>,
    lists_top: usize,
    sets: Vec<u64>,
    /// Sets from here on were made since the last checkpoint, and may be changed in place.
    own_sets: usize,
    /// See [`WordSet::hints`]. They may be stale, so undoing leaves them.
    hints: PerSlot<Vec<u32>>,
}

/// A bitset becomes a list at this many words, where filtering it gets cheaper than masking it.
fn list_limit(table: &Table) -> usize {
    const ALWAYS_A_LIST: usize = 128;
    const WORDS_PER_BLOCK: usize = 2;
    ALWAYS_A_LIST + WORDS_PER_BLOCK * table.blocks()
}

impl Domains {
    /// Every slot with all the words of its length, less the excluded ones.
    pub fn new(problem: &Problem) -> Self {
        let any_letter = problem.vocabulary.lexicon().alphabet().all();
        let mut sets = Vec::new();
        // Slots of one length share a set until they change it.
        let mut of_length = [None; MAX_LENGTH + 1];
        let domains = problem.slots.map(|_, open| {
            *of_length[open.table.length].get_or_insert_with(|| {
                let words = problem.usable[open.table.length].as_deref().unwrap_or_default();
                let start = sets.len();
                sets.resize(start + open.table.length, any_letter);
                sets.extend(words);
                Domain { start, count: word_set::count(words), is_list: false }
            })
        });
        let hints = problem.slots.map(|_, open| vec![0; open.table.length * open.table.letter_count]);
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
        debug_assert!(to.lists <= self.lists_top && to.sets <= self.sets.len(), "checkpoints are undone newest first");
        for (slot, domain) in self.trail.drain(to.trail..).rev() {
            self.domains[slot] = domain;
        }
        self.sets.truncate(to.sets);
        self.own_sets = to.sets;
        self.lists_top = to.lists;
    }

    /// The best-scoring live word of a slot that has one.
    #[inline]
    pub fn first(&self, slot: SlotId, table: &Table) -> WordId {
        match self.live(slot, table) {
            Live::List(words) => words[0],
            Live::Set(blocks) => word_set::members(blocks).next().unwrap_or_default(),
        }
    }

    /// The worst-scoring live word of a slot that has one.
    pub fn last(&self, slot: SlotId, table: &Table) -> WordId {
        match self.live(slot, table) {
            Live::List(words) => words[words.len() - 1],
            Live::Set(blocks) => word_set::last(blocks).unwrap_or_default(),
        }
    }

    #[inline]
    pub fn for_each(&self, slot: SlotId, table: &Table, visit: impl FnMut(WordId)) {
        match self.live(slot, table) {
            Live::List(words) => words.iter().copied().for_each(visit),
            Live::Set(blocks) => word_set::members(blocks).for_each(visit),
        }
    }

    /// Appends a slot's best live words, up to `most`.
    pub fn list_best(&self, slot: SlotId, table: &Table, most: usize, list: &mut Vec<WordId>) {
        match self.live(slot, table) {
            Live::List(words) => list.extend(&words[..most.min(words.len())]),
            Live::Set(blocks) => word_set::members(blocks).take(most).for_each(|word| list.push(word)),
        }
    }

    #[inline]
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
        if cutoff != WordId::END {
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
        let table = problem.slots[slot].table;
        let domain = self.domains[slot];
        let size = table.length + table.blocks();
        self.trail.push((slot, domain));
        if domain.start < self.own_sets {
            self.domains[slot].start = self.sets.len();
            self.sets.extend_from_within(domain.start..domain.start + size);
        }
        let start = self.domains[slot].start;
        let (seen, words) = self.sets[start..][..size].split_at_mut(table.length);
        word_set::cut(words, cutoff);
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
        word_set::unpack(&self.sets[start + table.length..][..table.blocks()], live);
        let filtered = problem.kernels.filter_list(table, allowed, &live[..count], kept, support);
        debug_assert_eq!(filtered.count, count, "both forms keep the same words");
        self.commit_list(slot, count);
        filtered
    }

    #[inline]
    fn reserve(&mut self, words: usize) {
        if self.lists.len() < self.lists_top + words {
            self.lists.resize(self.lists_top + words, WordId::default());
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
