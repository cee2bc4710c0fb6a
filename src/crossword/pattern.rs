//! A square pattern of blocks with rotational symmetry, as bit rows that are cheap to measure.

use super::{Cell, Grid, MAX_SIDE};
use crate::error::Result;
use crate::lexicon::letters_in as bits;

#[derive(Clone, PartialEq, Eq)]
pub struct Pattern {
    pub size: usize,
    /// The open cells of each row, followed by those of each column.
    lines: Vec<u64>,
}

impl Pattern {
    pub fn open(size: usize) -> Self {
        Self { size, lines: vec![u64::MAX >> (64 - size); 2 * size] }
    }

    /// Becomes a copy of a pattern of the same size, without allocating.
    pub fn copy_from(&mut self, other: &Self) {
        self.lines.copy_from_slice(&other.lines);
    }

    /// The rows, and then the columns.
    pub fn lines(&self) -> &[u64] {
        &self.lines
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

    /// For each row, the open cells that are the only gap in a wall of blocks from edge to edge.
    /// Such a cell is a bottleneck, and these are found far sooner than by [`Self::has_bottleneck`].
    pub fn necks(&self) -> impl Iterator<Item = u64> {
        let walls = self.walls();
        self.rows().iter().enumerate().map(move |(row, open)| {
            let [above, level, below] = [!walls[row], !walls[row + 1], !walls[row + 2]];
            // Clockwise from the north. A way out ends where the ring meets a wall.
            let ring = [above >> 1, above >> 2, level >> 2, below >> 2, below >> 1, below, level, above];
            let [a, b, c, d] = [0, 2, 4, 6].map(|side| ring[side] & !(ring[side + 1] & ring[(side + 2) % 8]));
            open & (a & b | c & d | (a | b) & (c | d))
        })
    }

    /// A frame round the grid and the blocks that are joined to it, even by a corner. The size is at most 62.
    fn walls(&self) -> [u64; MAX_SIDE] {
        let mut walls = [u64::MAX; MAX_SIDE];
        walls[1..=self.size].fill(1 | u64::MAX << (self.size + 1));
        loop {
            let mut grew = false;
            for row in (1..=self.size).chain((1..=self.size).rev()) {
                let near = walls[row - 1] | walls[row] | walls[row + 1];
                let joined = !(self.lines[row - 1] << 1) & (near | near << 1 | near >> 1);
                grew |= joined != walls[row];
                walls[row] = joined;
            }
            if !grew {
                return walls;
            }
        }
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
    let reached = &mut [0; MAX_SIDE][..rows.len()];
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
