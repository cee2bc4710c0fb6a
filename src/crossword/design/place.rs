//! A stretch of a row or column, in a square grid.

use crate::crossword::pattern::{Pattern, square};
use crate::crossword::{Direction, Slot};

/// A stretch of a line. The lines are the rows, and then the columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub start: usize,
    pub length: usize,
}

impl Place {
    pub fn of(slot: &Slot, size: usize) -> Self {
        let (row, column) = (slot.cells[0] / size, slot.cells[0] % size);
        let (line, start) = if slot.direction == Direction::Across { (row, column) } else { (size + column, row) };
        Self { line, start, length: slot.cells.len() }
    }

    pub fn mask(self) -> u64 {
        ((1 << self.length) - 1) << self.start
    }

    /// The squares just before and after it. One of them may lie past the grid's far edge.
    pub fn ends(self) -> u64 {
        (self.mask() << 1 | self.mask() >> 1) & !self.mask()
    }

    /// The row and column of each square.
    pub fn squares(self, size: usize) -> impl Iterator<Item = (usize, usize)> {
        (self.start..self.start + self.length).map(move |at| square(self.line, at, size))
    }

    pub fn is_slot_of(self, pattern: &Pattern) -> bool {
        pattern.lines()[self.line] & (self.mask() | self.ends()) == self.mask()
    }

    /// The place that a half turn of the grid takes this one to.
    pub fn opposite(self, size: usize) -> Self {
        let line = if self.line < size { size - 1 - self.line } else { 3 * size - 1 - self.line };
        Self { line, start: size - self.start - self.length, ..self }
    }
}
