//! A square pattern of blocks with rotational symmetry, as bit rows that are cheap to measure.
//!
//! It is held twice, by rows and by columns, and `set` keeps both copies and both halves in step.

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
    #[inline]
    pub fn set(&mut self, row: usize, column: usize, open: bool) {
        let last = self.size - 1;
        for (row, column) in [(row, column), (last - row, last - column)] {
            set_bit(&mut self.lines[row], column, open);
            set_bit(&mut self.lines[self.size + column], row, open);
        }
    }

    /// Blocks every run of one or two cells, until all slots have three or more.
    pub fn close_short_runs(&mut self) {
        while let Some(line) = self.lines.iter().position(|&open| short_runs(open) != 0) {
            for at in bits(short_runs(self.lines[line])) {
                let (row, column) = square(line, at, self.size);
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
        // By symmetry, the upper half has one if the lower does.
        for row in 0..self.size.div_ceil(2) {
            for column in bits(self.lines[row]) {
                set_bit(&mut rows[row], column, false);
                if !is_one_piece(&rows) {
                    return true;
                }
                set_bit(&mut rows[row], column, true);
            }
        }
        false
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
        let all_but_last_column = u64::MAX >> (65 - self.size);
        let clumps_in = |pair: &[u64]| {
            let both_blocked = !(pair[0] | pair[1]);
            (both_blocked & both_blocked >> 1 & all_but_last_column).count_ones() as usize
        };
        self.rows().windows(2).map(clumps_in).sum()
    }

    /// Blocks that only shorten slots, and add no word: each is open on just one side, both across and down.
    pub fn helpers(&self) -> usize {
        let rows = self.rows();
        let helpers_in = |at: usize| {
            let above = at.checked_sub(1).map_or(0, |above| rows[above]);
            let below = rows.get(at + 1).copied().unwrap_or(0);
            let open_on_one_side = rows[at] << 1 ^ rows[at] >> 1;
            (!rows[at] & open_on_one_side & (above ^ below)).count_ones() as usize
        };
        (0..self.size).map(helpers_in).sum()
    }

    pub fn to_grid(&self) -> Result<Grid> {
        debug_assert!(self.columns().iter().enumerate().all(|(column, &open)| {
            (0..self.size)
                .all(|row| self.is_open(self.size - 1 - row, self.size - 1 - column) == (open >> row & 1 == 1))
        }));
        let cell = |at: usize| if self.is_open(at / self.size, at % self.size) { Cell::Empty } else { Cell::Block };
        Grid::new(self.size, (0..self.size * self.size).map(cell).collect())
    }
}

/// The runs of set bits in a line, as `(start, length)`.
pub fn runs(mut line: u64) -> impl Iterator<Item = (usize, usize)> {
    std::iter::from_fn(move || {
        let start = (line != 0).then(|| line.trailing_zeros())?;
        let length = (line >> start).trailing_ones();
        // Adding a run's lowest bit carries through the run, and so clears it.
        line &= line.wrapping_add(1 << start);
        Some((start as usize, length as usize))
    })
}

/// The row and column of a position in a line.
pub fn square(line: usize, at: usize, size: usize) -> (usize, usize) {
    if line < size { (line, at) } else { (at, line - size) }
}

fn set_bit(line: &mut u64, at: usize, value: bool) {
    *line = *line & !(1 << at) | u64::from(value) << at;
}

/// The open cells that are in no run of three.
fn short_runs(open: u64) -> u64 {
    let starts_of_three = open & open >> 1 & open >> 2;
    open & !(starts_of_three | starts_of_three << 1 | starts_of_three << 2)
}

/// Whether a flood from the first open cell of the top row, swept down and up, reaches every other.
fn is_one_piece(rows: &[u64]) -> bool {
    let reached = &mut [0; MAX_SIDE][..rows.len()];
    reached[0] = rows[0] & rows[0].wrapping_neg();
    loop {
        let mut grew = false;
        for at in (0..rows.len()).chain((0..rows.len()).rev()) {
            let touched = reached[at.saturating_sub(1)] | reached[at] | reached.get(at + 1).unwrap_or(&0);
            let flooded = runs_touched(rows[at], touched);
            grew |= flooded != reached[at];
            reached[at] = flooded;
        }
        if !grew || reached == rows {
            return reached == rows;
        }
    }
}

/// The cells of each open run that has a `touched` cell.
fn runs_touched(open: u64, touched: u64) -> u64 {
    let mut flooded = open & touched;
    loop {
        let wider = open & (flooded | flooded << 1 | flooded >> 1);
        if wider == flooded {
            return flooded;
        }
        flooded = wider;
    }
}
