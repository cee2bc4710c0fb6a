//! A grid and its rules, laid out for the search. Nothing here changes while it runs.
//!
//! Each slot has its own row of letter masks, so that a kernel can load them together. A cell
//! where two slots cross therefore has two *spots*, which are twins and always hold the same mask.

use std::ops::Range;

use super::ids::{Fill, PerSlot, SlotId};
use super::kernels::Kernels;
use super::rules::Rules;
use super::stock::Stock;
use super::table::Table;
use super::vocabulary::Vocabulary;
use super::word_set;
use crate::crossword::{Cell, Grid, Slot};
use crate::lexicon::{MAX_LENGTH, Mask, Spelling};

/// An index into the masks of all slots.
pub type Spot = usize;

/// The mask of a spot that pads a row: letter 0, which pads the words too.
const PADDING: Mask = 1;

/// A slot that has letters still to be chosen.
pub struct OpenSlot<'a> {
    pub table: &'a Table,
    pub first_spot: Spot,
    /// Its index among the grid's slots.
    pub in_grid: usize,
}

impl OpenSlot<'_> {
    pub fn spots(&self) -> Range<Spot> {
        self.first_spot..self.first_spot + self.table.length
    }

    /// Its spots, and those that pad them to whole chunks of eight.
    #[inline]
    pub fn padded_spots(&self) -> Range<Spot> {
        self.first_spot..self.first_spot + self.table.chunks() * 8
    }
}

/// Whose a spot is. A spot that no slot crosses is its own twin.
#[derive(Clone, Copy, Default)]
pub struct Link {
    pub slot: SlotId,
    pub crossing: SlotId,
    pub twin: u32,
}

pub struct Problem<'a> {
    pub grid: &'a Grid,
    pub vocabulary: &'a Vocabulary,
    pub rules: &'a Rules,
    pub kernels: Kernels,
    pub slots: PerSlot<OpenSlot<'a>>,
    pub links: Vec<Link>,
    /// Each spot's letters before any search.
    pub masks: Vec<Mask>,
    /// One spot for each cell of the open slots, with the cell's index in the grid.
    pub cells: Vec<(Spot, usize)>,
    /// For each length that an open slot has, the set of words that it may take.
    pub usable: Vec<Option<Vec<u64>>>,
    /// The marks of the prefilled entries, if related words are avoided.
    pub given_marks: Vec<u64>,
    /// Fills that must not be found, as the letter of each of `cells`.
    pub forbidden: Vec<Vec<u8>>,
}

impl<'a> Problem<'a> {
    pub fn new(grid: &'a Grid, stock: &Stock<'a>, rules: &'a Rules) -> Self {
        let open: Vec<usize> =
            (0..grid.slots().len()).filter(|&slot| grid.answer(&grid.slots()[slot]).is_none()).collect();
        Self::of_slots(grid, stock, rules, &open)
    }

    /// The problem of filling only some of the grid's open slots.
    pub fn of_slots(grid: &'a Grid, stock: &Stock<'a>, rules: &'a Rules, open: &[usize]) -> Self {
        let mut problem = Self {
            grid,
            vocabulary: stock.vocabulary,
            rules,
            kernels: Kernels::best(),
            slots: PerSlot::default(),
            links: Vec::new(),
            masks: Vec::new(),
            cells: Vec::new(),
            usable: vec![None; MAX_LENGTH + 1],
            given_marks: Vec::new(),
            forbidden: Vec::new(),
        };
        let mut spot_of_cell = vec![None; grid.cells().len()];
        for &in_grid in open {
            problem.add_slot(in_grid, &mut spot_of_cell);
        }
        problem.add_words(stock);
        rules.theme.iter().for_each(|entry| problem.keep_away_from(entry));
        problem.forbidden = rules.avoided_fills.iter().filter_map(|rows| problem.letters_of(rows)).collect();
        debug_assert!(problem.cell_spots().all(|spot| problem.twin(problem.twin(spot)) == spot));
        problem
    }

    fn add_slot(&mut self, in_grid: usize, spot_of_cell: &mut [Option<Spot>]) {
        let cells = &self.grid.slots()[in_grid].cells;
        let alphabet = self.vocabulary.lexicon().alphabet();
        let table = self.vocabulary.table(cells.len());
        let slot = self.slots.push(OpenSlot { table, first_spot: self.masks.len(), in_grid });
        for &cell in cells {
            let spot = self.masks.len();
            self.masks.push(match &self.grid.cells()[cell] {
                Cell::Letter(letter) => alphabet.mask([*letter]),
                Cell::OneOf(letters) => alphabet.mask(letters.iter().copied()),
                Cell::Empty | Cell::Block => alphabet.all(),
            });
            self.links.push(Link { slot, crossing: slot, twin: spot as u32 });
            match spot_of_cell[cell].replace(spot) {
                Some(twin) => self.join(spot, twin),
                None => self.cells.push((spot, cell)),
            }
        }
        let padded = self.slots[slot].padded_spots().end;
        self.masks.resize(padded, PADDING);
        self.links.resize(padded, Link::default());
    }

    /// Makes two spots of one cell each other's twins.
    fn join(&mut self, first: Spot, second: Spot) {
        for (spot, twin) in [(first, second), (second, first)] {
            self.links[spot].crossing = self.links[twin].slot;
            self.links[spot].twin = twin as u32;
        }
    }

    /// Takes the words for each length from the stock, less the prefilled entries.
    fn add_words(&mut self, stock: &Stock) {
        for length in self.slots.values().map(|slot| slot.table.length) {
            self.usable[length].get_or_insert_with(|| stock.set(length).to_vec());
        }
        let lexicon = self.vocabulary.lexicon();
        for answer in self.grid.answers() {
            self.keep_away_from(&lexicon.spelling_of(&answer));
            if let Some(word) = lexicon.find(&answer)
                && let Some(usable) = &mut self.usable[word.length]
                && let Some(id) = self.vocabulary.id(word)
            {
                word_set::remove(usable, id);
            }
        }
    }

    /// Keeps out the words that are related to a given entry, if the rules ask for that.
    pub fn keep_away_from(&mut self, entry: &Spelling) {
        if self.rules.avoid_related {
            self.given_marks.extend(self.vocabulary.mark_hashes(entry));
        }
    }

    /// The letters that `rows` have in this problem's cells, if they are a fill of this grid.
    fn letters_of(&self, rows: &[String]) -> Option<Vec<u8>> {
        let letters = || rows.iter().flat_map(|row| row.chars());
        let agrees = |(cell, letter): (&Cell, char)| match cell {
            Cell::Letter(given) => *given == letter,
            cell => (*cell == Cell::Block) == (letter == '#'),
        };
        if rows.len() != self.grid.height() || !self.grid.cells().iter().zip(letters()).all(agrees) {
            return None;
        }
        let letters: Vec<char> = letters().collect();
        if letters.len() != self.grid.cells().len() {
            return None;
        }
        let alphabet = self.vocabulary.lexicon().alphabet();
        self.cells.iter().map(|&(_, cell)| alphabet.code(letters[cell])).collect()
    }

    /// The grid with a word in each open slot.
    pub fn filled(&self, fill: &Fill) -> Grid {
        let alphabet = self.vocabulary.lexicon().alphabet();
        let letter = |spot: Spot| alphabet.letter(self.letter_at(fill, spot) as u8);
        self.grid.with_letters(self.cells.iter().map(|&(spot, cell)| (cell, letter(spot))))
    }

    /// One spot of each cell.
    pub fn cell_spots(&self) -> impl Iterator<Item = Spot> {
        self.cells.iter().map(|&(spot, _)| spot)
    }

    /// The grid's own slot, with its number and cells.
    pub fn grid_slot(&self, slot: SlotId) -> &'a Slot {
        &self.grid.slots()[self.slots[slot].in_grid]
    }

    /// A spot's slot, that slot's table, and the spot's position in the slot.
    #[inline]
    pub fn locate(&self, spot: Spot) -> (SlotId, &'a Table, usize) {
        let slot = self.links[spot].slot;
        (slot, self.slots[slot].table, spot - self.slots[slot].first_spot)
    }

    #[inline]
    pub fn twin(&self, spot: Spot) -> Spot {
        self.links[spot].twin as Spot
    }

    /// The letter that a fill has at a spot.
    pub fn letter_at(&self, fill: &Fill, spot: Spot) -> usize {
        let (slot, table, position) = self.locate(spot);
        table.letter(fill[slot], position)
    }

    pub fn total_score(&self, fill: &Fill) -> i64 {
        self.slots.iter().map(|(slot, open)| i64::from(open.table.score(fill[slot]))).sum()
    }
}
