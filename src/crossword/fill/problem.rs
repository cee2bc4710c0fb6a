//! A grid and its rules, laid out for the search. Nothing here changes while it runs.
//!
//! Each slot has its own row of letter masks, so that a kernel can load them together. A cell
//! where two slots cross therefore has two *spots*, which are twins and always hold the same mask.

use super::Rules;
use super::kernels::Kernels;
use super::stock::{Stock, remove};
use super::vocabulary::{Table, Vocabulary, WordId};
use crate::crossword::{Cell, Grid};
use crate::lexicon::{MAX_LENGTH, Mask, Spelling};

/// An index into [`Problem::slots`].
pub type SlotId = usize;
/// An index into the masks of all slots.
pub type Spot = usize;

/// A slot that has letters still to be chosen.
pub struct OpenSlot<'a> {
    pub table: &'a Table,
    pub first_spot: Spot,
    /// Its index among the grid's slots.
    pub in_grid: usize,
}

impl OpenSlot<'_> {
    pub fn spots(&self) -> std::ops::Range<Spot> {
        self.first_spot..self.first_spot + self.table.length
    }
}

/// Whose a spot is. A spot that no slot crosses is its own twin.
#[derive(Clone, Copy, Default)]
pub struct Link {
    pub slot: u16,
    pub crossing: u16,
    pub twin: u32,
}

pub struct Problem<'a> {
    pub grid: &'a Grid,
    pub vocabulary: &'a Vocabulary,
    pub rules: &'a Rules,
    pub kernels: Kernels,
    pub slots: Vec<OpenSlot<'a>>,
    pub links: Vec<Link>,
    /// Each spot's letters before any search. The spots that pad a row hold letter 0.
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
            slots: Vec::new(),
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
        problem
    }

    fn add_slot(&mut self, in_grid: usize, spot_of_cell: &mut [Option<Spot>]) {
        let (cells, alphabet) = (&self.grid.slots()[in_grid].cells, self.vocabulary.lexicon().alphabet());
        let slot = self.slots.len() as u16;
        self.slots.push(OpenSlot { table: self.vocabulary.table(cells.len()), first_spot: self.masks.len(), in_grid });
        for &cell in cells {
            let spot = self.masks.len();
            self.masks.push(match &self.grid.cells()[cell] {
                Cell::Letter(letter) => alphabet.mask([*letter]),
                Cell::OneOf(letters) => alphabet.mask(letters.iter().copied()),
                Cell::Empty | Cell::Block => alphabet.all(),
            });
            self.links.push(Link { slot, crossing: slot, twin: spot as u32 });
            match spot_of_cell[cell].replace(spot) {
                Some(twin) => {
                    self.links[spot] = Link { slot, crossing: self.links[twin].slot, twin: twin as u32 };
                    self.links[twin] = Link { crossing: slot, twin: spot as u32, ..self.links[twin] };
                }
                None => self.cells.push((spot, cell)),
            }
        }
        self.masks.resize(self.masks.len().next_multiple_of(8), 1);
        self.links.resize(self.masks.len(), Link::default());
    }

    /// Takes the words for each length from the stock, less the prefilled entries.
    fn add_words(&mut self, stock: &Stock) {
        for length in self.slots.iter().map(|slot| slot.table.length) {
            self.usable[length].get_or_insert_with(|| stock.set(length).to_vec());
        }
        let lexicon = self.vocabulary.lexicon();
        for answer in self.grid.answers() {
            self.keep_away_from(&lexicon.spelling_of(&answer));
            if let Some(word) = lexicon.find(&answer)
                && let Some(usable) = &mut self.usable[word.length]
                && let Some(id) = self.vocabulary.id(word)
            {
                remove(usable, id);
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
    pub fn filled(&self, words: &[WordId]) -> Grid {
        let alphabet = self.vocabulary.lexicon().alphabet();
        self.grid.with_letters(
            self.cells.iter().map(|&(spot, cell)| (cell, alphabet.letter(self.letter_at(words, spot) as u8))),
        )
    }

    /// A spot's slot, that slot's table, and the spot's position in the slot.
    #[inline]
    pub fn locate(&self, spot: Spot) -> (SlotId, &'a Table, usize) {
        let slot = usize::from(self.links[spot].slot);
        (slot, self.slots[slot].table, spot - self.slots[slot].first_spot)
    }

    #[inline]
    pub fn twin(&self, spot: Spot) -> Spot {
        self.links[spot].twin as Spot
    }

    /// The letter that a fill has at a spot.
    pub fn letter_at(&self, words: &[WordId], spot: Spot) -> usize {
        let (slot, table, position) = self.locate(spot);
        table.letter(words[slot], position)
    }

    pub fn total_score(&self, words: &[WordId]) -> i64 {
        self.slots.iter().zip(words).map(|(slot, &word)| i64::from(slot.table.scores[word as usize])).sum()
    }
}
