//! What stays the same throughout a refill: the old letters, the crossings, and the words on offer.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;

use super::job::Refill;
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
