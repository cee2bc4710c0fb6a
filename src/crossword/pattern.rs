//! A square pattern of blocks with rotational symmetry, as bit rows that are cheap to measure.

use super::{Cell, Grid};
use crate::error::Result;
use crate::lexicon::letters_in as bits;

#[derive(Clone)]
pub struct Pattern {
    pub size: usize,
    /// The open cells of each row, followed by those of each column.
    lines: Vec<u64>,
}

impl Pattern {
    pub fn open(size: usize) -> Self {
        Self { size, lines: vec![u64::MAX >> (64 - size); 2 * size] }
    }

    pub fn rows(&self) -> &[u64] {
        &self.lines[..self.size]
    }

    pub fn columns(&self) -> &[u64] {
        &self.lines[self.size..]
    }

    pub fn is_open(&self, row: usize, column: usize) -> bool {
        row < self.size && column < self.size && self.lines[row] >> column & 1 == 1
    }

    /// Opens or blocks a cell and the one opposite it.
    pub fn set(&mut self, row: usize, column: usize, open: bool) {
        let last = self.size - 1;
        for (row, column) in [(row, column), (last - row, last - column)] {
            for (line, bit) in [(row, column), (self.size + column, row)] {
                self.lines[line] = self.lines[line] & !(1 << bit) | u64::from(open) << bit;
            }
        }
    }

    /// Blocks every run of one or two cells, until all slots have three or more.
    pub fn close_short_runs(&mut self) {
        let short = |open: u64| {
            let starts = open & open >> 1 & open >> 2;
            open & !(starts | starts << 1 | starts << 2)
        };
        while let Some(line) = self.lines.iter().position(|&open| short(open) != 0) {
            for bit in bits(short(self.lines[line])) {
                let (row, column) = if line < self.size { (line, bit) } else { (bit, line - self.size) };
                self.set(row, column, false);
            }
        }
    }

    pub fn blocks(&self) -> usize {
        self.size * self.size - self.rows().iter().map(|row| row.count_ones() as usize).sum::<usize>()
    }

    /// Whether the open cells are connected, with no row or column wholly blocked.
    pub fn is_connected(&self) -> bool {
        !self.lines.contains(&0) && is_one_piece(self.rows())
    }

    /// Whether one cell is the only way into some part of the grid.
    pub fn has_bottleneck(&self) -> bool {
        let mut rows = self.rows().to_vec();
        (0..self.size.div_ceil(2)).any(|row| {
            bits(self.lines[row]).any(|column| {
                rows[row] ^= 1 << column;
                let cut = !is_one_piece(&rows);
                rows[row] ^= 1 << column;
                cut
            })
        })
    }

    /// Squares of two by two blocks.
    pub fn clumps(&self) -> usize {
        let inside = u64::MAX >> (65 - self.size);
        let squares = |pair: &[u64]| !(pair[0] | pair[1] | pair[0] >> 1 | pair[1] >> 1) & inside;
        self.rows().windows(2).map(|pair| squares(pair).count_ones() as usize).sum()
    }

    /// Blocks that only shorten slots, and add no word.
    pub fn helpers(&self) -> usize {
        let rows = self.rows();
        let helpers = |at: usize| {
            let (row, above, below) =
                (rows[at], if at == 0 { 0 } else { rows[at - 1] }, rows.get(at + 1).copied().unwrap_or(0));
            let (left, right) = (row << 1, row >> 1);
            (!row & (left ^ right) & (above ^ below)).count_ones() as usize
        };
        (0..self.size).map(helpers).sum()
    }

    pub fn to_grid(&self) -> Result<Grid> {
        let cell = |at: usize| if self.is_open(at / self.size, at % self.size) { Cell::Empty } else { Cell::Block };
        Grid::new(self.size, (0..self.size * self.size).map(cell).collect())
    }
}

/// The runs of set bits in a line, as `(start, length)`.
pub fn runs(mut line: u64) -> impl Iterator<Item = (usize, usize)> {
    std::iter::from_fn(move || {
        let start = (line != 0).then(|| line.trailing_zeros())?;
        let length = (line >> start).trailing_ones();
        line &= line.wrapping_add(1 << start);
        Some((start as usize, length as usize))
    })
}

fn is_one_piece(rows: &[u64]) -> bool {
    let mut reached = vec![0; rows.len()];
    reached[0] = rows[0] & rows[0].wrapping_neg();
    loop {
        let mut grew = false;
        for at in (0..rows.len()).chain((0..rows.len()).rev()) {
            let (before, mut last) = (reached[at], 0);
            let mut now = rows[at] & (before | reached[at.saturating_sub(1)] | reached.get(at + 1).unwrap_or(&0));
            while now != last {
                (last, now) = (now, rows[at] & (now | now << 1 | now >> 1));
            }
            reached[at] = now;
            grew |= now != before;
        }
        if !grew || reached == rows {
            return reached == rows;
        }
    }
}
