//! A grid, its slots and their standard numbering.

use std::fmt;

use crate::error::{Error, Result};

pub const MAX_SIDE: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    Block,
    Empty,
    Letter(char),
    /// Limited to two or more letters, which are sorted.
    OneOf(Vec<char>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    Across,
    Down,
}

/// A run of two or more cells that are not blocks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Slot {
    pub number: usize,
    pub direction: Direction,
    /// Indexes into the grid's cells, which go row by row.
    pub cells: Vec<usize>,
}

/// Names a slot and the entry in it: `17-Across`. They sort as clues are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EntryRef {
    pub direction: Direction,
    pub number: usize,
}

impl Slot {
    pub fn entry_ref(&self) -> EntryRef {
        EntryRef { direction: self.direction, number: self.number }
    }
}

/// A grid to be filled, with the name that a pack records.
#[derive(Clone)]
pub struct Template {
    /// Such as `mini/corners`: the folder and the file, without its ending. Never an absolute path.
    pub name: String,
    pub grid: Grid,
}

/// A rectangle with at least one slot, in which every cell still to be filled is in a slot.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    width: usize,
    cells: Vec<Cell>,
    slots: Vec<Slot>,
}

impl Grid {
    /// Builds a grid from its cells, row by row.
    pub fn new(width: usize, cells: Vec<Cell>) -> Result<Self> {
        if width == 0 || cells.is_empty() || !cells.len().is_multiple_of(width) {
            return Err(Error::input("the grid is empty or not a rectangle"));
        }
        Self::check_size(width, cells.len() / width)?;
        let grid = Self { slots: number_slots(width, &cells), width, cells };
        if grid.slots.is_empty() {
            return Err(Error::input("the grid has no slot (a run of two or more open cells)")
                .help("write `.` for an empty cell and `#` for a block"));
        }
        let mut in_slot = vec![false; grid.cells.len()];
        grid.slots.iter().flat_map(|slot| &slot.cells).for_each(|&cell| in_slot[cell] = true);
        match (0..in_slot.len()).find(|&i| !in_slot[i] && matches!(grid.cells[i], Cell::Empty | Cell::OneOf(_))) {
            Some(cell) => Err(Error::input(format!("the cell at {} is in no slot", grid.place(cell)))
                .help("make it a block, or open a cell beside it")),
            None => Ok(grid),
        }
    }

    pub fn check_size(width: usize, height: usize) -> Result<()> {
        if width > MAX_SIDE || height > MAX_SIDE {
            return Err(Error::input(format!("the grid is {width}x{height}, and the limit is 64x64")));
        }
        Ok(())
    }

    /// Reads rows in the plain form: `#`, `.` or a letter for each cell.
    pub fn from_rows<T: AsRef<str>>(rows: &[T]) -> Result<Self> {
        let width = rows.first().map_or(0, |row| row.as_ref().chars().count());
        if let Some(ragged) = rows.iter().position(|row| row.as_ref().chars().count() != width) {
            return Err(Error::input(format!("row {} is not as wide as the first", ragged + 1)));
        }
        let cell = |c| match c {
            '#' => Cell::Block,
            '.' => Cell::Empty,
            letter => Cell::Letter(letter),
        };
        Self::new(width, rows.iter().flat_map(|row| row.as_ref().chars()).map(cell).collect())
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The slots by number, Across first on a tie.
    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    pub fn block_count(&self) -> usize {
        self.cells.iter().filter(|&cell| *cell == Cell::Block).count()
    }

    /// `row 2, column 5`.
    pub fn place(&self, cell: usize) -> String {
        format!("row {}, column {}", cell / self.width + 1, cell % self.width + 1)
    }

    /// The slot's letters, if it has them all.
    pub fn answer(&self, slot: &Slot) -> Option<String> {
        let letter = |&cell: &usize| match self.cells[cell] {
            Cell::Letter(letter) => Some(letter),
            _ => None,
        };
        slot.cells.iter().map(letter).collect()
    }

    /// The entries that have all their letters, in the order of their slots.
    pub fn answers(&self) -> Vec<String> {
        self.slots.iter().filter_map(|slot| self.answer(slot)).collect()
    }

    /// Whether a word has the slot's length, and agrees with its prefilled and limited cells.
    pub fn admits(&self, slot: &Slot, word: &str) -> bool {
        let agrees = |(&cell, letter): (&usize, char)| match &self.cells[cell] {
            Cell::Letter(given) => *given == letter,
            Cell::OneOf(letters) => letters.contains(&letter),
            Cell::Empty | Cell::Block => true,
        };
        slot.cells.len() == word.chars().count() && slot.cells.iter().zip(word.chars()).all(agrees)
    }

    /// `14-Across (QX..Z)`.
    pub fn describe(&self, slot: &Slot) -> String {
        let pattern: String = slot.cells.iter().map(|&cell| self.cells[cell].to_string()).collect();
        format!("{slot} ({pattern})")
    }

    pub fn rows(&self) -> Vec<String> {
        self.cells.chunks(self.width).map(|row| row.iter().map(Cell::to_string).collect()).collect()
    }

    /// The same blocks, with these letters put into cells that are not blocks.
    pub fn with_letters(&self, letters: impl IntoIterator<Item = (usize, char)>) -> Self {
        let mut grid = self.clone();
        for (cell, letter) in letters {
            grid.cells[cell] = Cell::Letter(letter);
        }
        grid
    }
}

/// Rows of single characters, flipped about the main diagonal.
pub fn transposed(rows: &[String]) -> Vec<String> {
    let width = rows.first().map_or(0, |row| row.chars().count());
    let mut columns: Vec<String> = (0..width).map(|_| String::with_capacity(rows.len())).collect();
    for row in rows {
        columns.iter_mut().zip(row.chars()).for_each(|(column, square)| column.push(square));
    }
    columns
}

fn number_slots(width: usize, cells: &[Cell]) -> Vec<Slot> {
    let open = |cell: &usize| cells[*cell] != Cell::Block;
    let (mut slots, mut number) = (Vec::new(), 1);
    for start in (0..cells.len()).filter(open) {
        let row_end = start - start % width + width;
        let runs =
            [(Direction::Across, 1, start % width == 0, row_end), (Direction::Down, width, start < width, cells.len())];
        let before = slots.len();
        for (direction, step, at_edge, end) in runs {
            if at_edge || !open(&(start - step)) {
                let cells: Vec<usize> = (start..end).step_by(step).take_while(open).collect();
                if cells.len() >= 2 {
                    slots.push(Slot { number, direction, cells });
                }
            }
        }
        number += usize::from(slots.len() > before);
    }
    slots
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Block => f.write_str("#"),
            Self::Empty => f.write_str("."),
            Self::Letter(letter) => letter.fmt(f),
            Self::OneOf(letters) => write!(f, "[{}]", letters.iter().collect::<String>()),
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Across { "Across" } else { "Down" })
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.entry_ref().fmt(f)
    }
}

impl fmt::Display for EntryRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.number, self.direction)
    }
}

#[cfg(test)]
mod tests {
    use super::Grid;

    fn slots(rows: &[&str]) -> Vec<String> {
        let grid = Grid::from_rows(rows).unwrap();
        grid.slots().iter().map(|slot| grid.describe(slot)).collect()
    }

    #[test]
    fn a_lone_cell_joins_only_its_own_entry() {
        assert_eq!(slots(&["####.", "...#.", "####."]), ["1-Down (...)", "2-Across (...)"]);
    }

    #[test]
    fn numbering_is_standard() {
        let expected =
            ["1-Across (AB)", "1-Down (ADG)", "2-Down (BE)", "3-Across (CDE)", "3-Down (CF)", "4-Across (FG)"];
        assert_eq!(slots(&["#AB", "CDE", "FG#"]), expected);
    }
}
