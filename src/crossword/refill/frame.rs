//! What stays the same throughout a refill: the old letters, the crossings, and the words on offer.

use std::cell::OnceCell;
use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::job::Refill;
use crate::crossword::Grid;
use crate::crossword::fill::{Table, WordId};
use crate::lexicon::{MAX_LENGTH, Mask, Word};

pub struct Frame<'a> {
    pub job: &'a Refill<'a>,
    /// For each square, its old letter; no letter at all if the word lists lack it.
    pub old: Vec<Mask>,
    /// For each square, the slots through it.
    slots_at: Vec<Vec<usize>>,
    /// By length, the set of words that are not excluded.
    offered: Vec<OnceCell<Vec<u64>>>,
    /// The slots whose old entries have each mark, and the slot of each old entry.
    marked: FxHashMap<u64, Vec<usize>>,
    holding: FxHashMap<Word, usize>,
}

impl<'a> Frame<'a> {
    pub fn new(job: &'a Refill<'a>) -> Self {
        let Refill { grid, vocabulary, rules, .. } = job;
        let lexicon = vocabulary.lexicon();
        let mut slots_at = vec![Vec::new(); grid.cells().len()];
        let mut marked: FxHashMap<u64, Vec<usize>> = FxHashMap::default();
        let mut holding = FxHashMap::default();
        for (at, slot) in grid.slots().iter().enumerate() {
            for &cell in &slot.cells {
                slots_at[cell].push(at);
            }
            let answer = grid.answer(slot).unwrap_or_default();
            holding.extend(lexicon.find(&answer).map(|word| (word, at)));
            let listed = lexicon.spelling_of(&answer);
            let spellings = rules.theme.iter().filter(|given| given.letters == answer).chain([&listed]);
            for mark in spellings.flat_map(|spelling| vocabulary.mark_hashes(spelling)) {
                marked.entry(mark).or_default().push(at);
            }
        }
        let old = grid.cells().iter().map(|cell| job.mask_of(cell)).collect();
        let offered = vec![OnceCell::new(); MAX_LENGTH + 1];
        Self { job, old, slots_at, offered, marked, holding }
    }

    pub fn cells(&self, slot: usize) -> &'a [usize] {
        &self.job.grid.slots()[slot].cells
    }

    pub fn table(&self, slot: usize) -> &'a Table {
        self.job.vocabulary.table(self.cells(slot).len())
    }

    /// The other slot through one of a slot's squares.
    pub fn crossing(&self, slot: usize, cell: usize) -> Option<usize> {
        self.slots_at[cell].iter().copied().find(|&other| other != slot)
    }

    /// For each square, the least steps along entries from one of these slots; `usize::MAX` if none leads there.
    pub fn steps_from(&self, slots: &[usize]) -> Vec<usize> {
        let mut steps = vec![usize::MAX; self.old.len()];
        let starts = slots.iter().flat_map(|&slot| self.cells(slot));
        let mut waiting: VecDeque<_> = starts.map(|&cell| (cell, 0)).collect();
        while let Some((cell, count)) = waiting.pop_front() {
            if steps[cell] != usize::MAX {
                continue;
            }
            steps[cell] = count;
            let pairs = self.slots_at[cell].iter().flat_map(|&slot| self.cells(slot).windows(2));
            waiting.extend(pairs.filter(|pair| pair.contains(&cell)).flatten().map(|&next| (next, count + 1)));
        }
        steps
    }

    /// The entry that a grid has in a slot, if it is on offer.
    fn word_in(&self, grid: &Grid, slot: usize) -> Option<WordId> {
        let vocabulary = self.job.vocabulary;
        let id = vocabulary.id(vocabulary.lexicon().find(&grid.answer(&grid.slots()[slot])?)?)?;
        (self.offered(slot)[id.index() / 64] >> (id.index() % 64) & 1 == 1).then_some(id)
    }

    /// Whether every entry that a filled grid changes is on offer, and obeys the rules.
    pub fn is_lawful(&self, refilled: &Grid) -> bool {
        let placed = self.job.changed_slots(refilled).map(|slot| Some((slot, self.word_in(refilled, slot)?)));
        let placed: Option<Vec<_>> = placed.collect();
        placed.is_some_and(|placed| self.allows(&placed, |slot| !self.job.has_changed(refilled, slot)))
    }

    /// The one letter of a mask, or else `.`.
    pub fn letter(&self, mask: Mask) -> char {
        let alphabet = self.job.vocabulary.lexicon().alphabet();
        if mask.is_power_of_two() { alphabet.letter(mask.trailing_zeros() as u8) } else { '.' }
    }

    pub fn offered(&self, slot: usize) -> &[u64] {
        let table = self.table(slot);
        self.offered[table.length].get_or_init(|| {
            let mut words = vec![0; table.blocks()];
            for id in 0..table.count() {
                words[id / 64] |= 1 << (id % 64);
            }
            let excluded = self.job.rules.excluded.iter().filter(|word| word.length == table.length);
            for id in excluded.filter_map(|&word| self.job.vocabulary.id(word)) {
                words[id.index() / 64] &= !(1 << (id.index() % 64));
            }
            words
        })
    }

    /// Whether these new entries, each in its slot, obey the rules among themselves and with the
    /// old entries of the slots that stay.
    pub fn allows(&self, placed: &[(usize, WordId)], stays: impl Fn(usize) -> bool) -> bool {
        let Refill { vocabulary, rules, glue, .. } = self.job;
        let mut words = Vec::new();
        let mut marks: Vec<u64> = Vec::new();
        let mut new_glue = 0;
        for &(slot, id) in placed {
            let table = self.table(slot);
            let word = table.word(id);
            if words.contains(&word) || self.holding.get(&word).is_some_and(|&other| stays(other)) {
                return false;
            }
            let own = if rules.avoid_related { vocabulary.marks(table, id) } else { &[] };
            let is_taken = |mark: &u64| {
                marks.contains(mark) || self.marked.get(mark).is_some_and(|slots| slots.iter().any(|&at| stays(at)))
            };
            if own.iter().any(is_taken) {
                return false;
            }
            words.push(word);
            marks.extend(own);
            new_glue += usize::from(table.is_glue(id));
        }
        // Glue that is already over the limit does not bar a refill that adds none.
        new_glue == 0 || new_glue + glue.iter().filter(|&&slot| stays(slot)).count() <= rules.max_glue
    }
}
