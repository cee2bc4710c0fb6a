//! Sets a crossword: its grid at the top right, and its clues or answers in columns around it.

use super::columns::{Columns, GUTTER, MEASURE, Room};
use super::drawing::{BLACK, Block, Shape};
use super::fonts::{CAP_HEIGHT, Font, Fonts};
use super::layout::Side;
use crate::crossword::{Cell, Grid};
use crate::pack::{Crossword, Entry};

/// A grid of at most this side is a mini, which shares its page.
pub const MINI_SIDE: usize = 7;
/// To keep to one page, squares shrink no further than this, which is about 6.5 mm.
const LEAST_CELL: f64 = 18.5;
const LARGEST_CELL: f64 = 44.0;
/// A clue of at most this many lines is never split between columns.
const UNBROKEN_LINES: usize = 5;

/// A way to set the page.
#[derive(Clone, Copy)]
struct Plan {
    columns: Columns,
    cell: f64,
    type_size: f64,
}

struct Setting<'a> {
    fonts: &'a Fonts,
    crossword: &'a Crossword,
    grid: &'a Grid,
    side: Side,
    room: Room,
}

/// One block for each page.
pub fn set(fonts: &Fonts, crossword: &Crossword, grid: &Grid, side: Side, room: Room) -> Vec<Block> {
    let setting = Setting { fonts, crossword, grid, side, room };
    match (setting.as_mini(), side) {
        (Some(mini), _) => vec![mini],
        (None, Side::Puzzle) => setting.on_one_page().unwrap_or_else(|| setting.by(setting.roomy(4, 3, 24.0, 9.5))),
        (None, Side::Solution) => setting.by(setting.roomy(6, 3, 15.0, 7.5)),
    }
}

impl Setting<'_> {
    /// Across and Down side by side, to the left of a small grid.
    fn as_mini(&self) -> Option<Block> {
        let longer_side = Some(self.grid.width().max(self.grid.height())).filter(|&side| side <= MINI_SIDE)?;
        let (extent, type_size) = match self.side {
            Side::Puzzle => (220.0, 11.0),
            Side::Solution => (105.0, 7.5),
        };
        let figure = self.figure(extent / longer_side.max(5) as f64);
        let pitch = if self.side == Side::Puzzle { (MEASURE - figure.width - 6.0) / 2.0 } else { MEASURE / 6.0 + 2.0 };
        let mut block = Block::default();
        block.put(MEASURE - figure.width, 0.0, figure);
        for (index, list) in self.lists(pitch - GUTTER, type_size).into_iter().enumerate() {
            block.put(pitch * index as f64, 0.0, Block::stack(list));
        }
        Some(block).filter(|block| block.height <= self.room.first.min(1.6 * extent))
    }

    /// The plan with the largest squares and type that needs one page.
    fn on_one_page(&self) -> Option<Vec<Block>> {
        let mut plans = Vec::new();
        for (columns, span) in [(3, 2), (4, 3), (5, 3), (4, 2)] {
            plans.extend([11.0, 10.0, 9.5, 9.0, 8.5, 8.0].map(|size| self.plan(columns, span, size)));
        }
        plans.retain(|plan| plan.cell >= LEAST_CELL);
        // A point of type is worth three of a square, and squares over 32 points are no easier to write in.
        let merit = |plan: &Plan| plan.type_size * 3.0 + plan.cell.min(32.0);
        plans.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
        plans.into_iter().map(|plan| self.by(plan)).find(|pages| pages.len() == 1)
    }

    /// The plan whose grid spans the fewest columns, from `span` up, that give squares of `cell`.
    fn roomy(&self, columns: usize, span: usize, cell: f64, type_size: f64) -> Plan {
        let span = (span..columns).find(|&span| Columns(columns).span(span) / self.grid.width() as f64 >= cell);
        self.plan(columns, span.unwrap_or(columns), type_size)
    }

    fn plan(&self, columns: usize, span: usize, type_size: f64) -> Plan {
        let columns = Columns(columns);
        let largest = if self.side == Side::Puzzle { LARGEST_CELL } else { 21.0 };
        let cell = (columns.span(span) / self.grid.width() as f64).min(self.room.first / self.grid.height() as f64);
        Plan { columns, cell: cell.min(largest), type_size }
    }

    fn by(&self, plan: Plan) -> Vec<Block> {
        let [mut rows, down] = self.lists(plan.columns.span(1), plan.type_size);
        if let Some(last) = rows.last_mut() {
            last.height += plan.type_size * 0.7;
        }
        rows.extend(down);
        plan.columns.flow(self.figure(plan.cell), &rows, self.room)
    }

    /// The rows of Across and of Down. A heading is part of its first row, so it is never left alone.
    fn lists(&self, width: f64, size: f64) -> [Vec<Block>; 2] {
        let last = self.crossword.entries().map(|(_, entry)| entry.number).max().unwrap_or(0);
        let numbers = self.fonts.width(&last.to_string(), Font::Bold.at(size * 0.95));
        [("ACROSS", &self.crossword.across), ("DOWN", &self.crossword.down)].map(|(heading, entries)| {
            let mut rows: Vec<Block> =
                entries.iter().flat_map(|entry| self.rows(entry, numbers, width, size)).collect();
            if let Some(first) = rows.first_mut() {
                let mut head = Block::new(width, size * 1.6);
                head.text(0.0, size * CAP_HEIGHT, heading, Font::Bold.at(size), BLACK);
                head.rule(size * 1.12, 0.4);
                *first = Block::stack([head, std::mem::take(first)]);
            }
            rows
        })
    }

    /// An entry's number, ending at `numbers`, and its clue or answer.
    fn rows(&self, entry: &Entry, numbers: f64, width: f64, size: f64) -> Vec<Block> {
        let (indent, style) = (numbers + size * 0.55, Font::Serif.at(size));
        let (text, style, gap) = match self.side {
            Side::Puzzle => (entry.clue.as_deref().unwrap_or("(no clue)"), style, (size - 6.0) * 0.8),
            Side::Solution => (&*entry.answer, self.fonts.fitted(&entry.answer, style, width - indent, 5.5), 0.4),
        };
        let mut lines = Block::lines(self.fonts, text, style, width - indent);
        if lines.len() <= UNBROKEN_LINES {
            lines = vec![Block::stack(lines)];
        }
        let (number, bold, count) = (entry.number.to_string(), Font::Bold.at(size * 0.95), lines.len());
        let row = |(index, line): (usize, Block)| {
            let (mut row, drop) = (Block::default(), size - style.size);
            if index == 0 {
                row.text(numbers - self.fonts.width(&number, bold), size * 0.95, &number, bold, BLACK);
            }
            row.put(indent, drop * 0.95, line);
            row.height += if index + 1 == count { gap } else { 0.0 };
            row
        };
        lines.into_iter().enumerate().map(row).collect()
    }

    /// The grid: numbered for the puzzle, and filled in for the solution.
    fn figure(&self, cell: f64) -> Block {
        let (columns, rows) = (self.grid.width(), self.grid.height());
        let (width, height) = (columns as f64 * cell, rows as f64 * cell);
        let corner = |index: usize| ((index % columns) as f64 * cell, (index / columns) as f64 * cell);
        let (mut figure, weight) = (Block::new(width, height), (cell / 45.0).clamp(0.3, 0.7));
        for (index, content) in self.grid.cells().iter().enumerate() {
            let (x, y) = corner(index);
            match content {
                Cell::Block => figure.mark(x, y, Shape::Fill { width: cell, height: cell, grey: BLACK }),
                Cell::Letter(letter) if self.side == Side::Solution => {
                    figure.put(x, y, Block::letter(self.fonts, *letter, cell))
                }
                _ => {}
            }
        }
        (1..columns)
            .for_each(|at| figure.mark(at as f64 * cell, 0.0, Shape::Line { right: 0.0, down: height, weight }));
        (1..rows).for_each(|at| figure.rule(at as f64 * cell, weight));
        figure.mark(0.0, 0.0, Shape::Frame { width, height, weight: weight * 2.4 });
        if self.side == Side::Puzzle {
            let mut starts: Vec<_> =
                self.grid.slots().iter().filter_map(|slot| Some((slot.number, *slot.cells.first()?))).collect();
            starts.sort_unstable();
            starts.dedup();
            let (style, inset) = (Font::Serif.at(2.4 + cell * 0.17), 0.4 + cell * 0.05);
            for (number, index) in starts {
                let ((x, y), number) = (corner(index), number.to_string());
                let style = self.fonts.fitted(&number, style, cell - 2.0 * inset, 0.0);
                figure.text(x + inset, y + inset + style.size * 0.78, &number, style, BLACK);
            }
        }
        (figure.width, figure.height) = (width, height);
        figure
    }
}
