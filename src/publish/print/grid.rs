//! Draws a crossword's grid: numbered for the puzzle, and filled in for the solution.

use std::collections::{BTreeMap, BTreeSet};

use super::drawing::{BLACK, Block, QUIET, SHADE, Shape, WHITE, line_weight};
use super::fonts::{CAP_HEIGHT, Font, Fonts};
use super::press::Side;
use crate::crossword::{Cell, Grid};
use crate::pack::Crossword;

/// The outer frame is this many times as heavy as the lines within.
const FRAME_WEIGHT: f64 = 2.4;

pub struct Diagram<'a> {
    pub fonts: &'a Fonts,
    pub crossword: &'a Crossword,
    pub grid: &'a Grid,
    /// The side of a square.
    pub square: f64,
}

impl Diagram<'_> {
    pub fn draw(&self, side: Side) -> Block {
        let width = self.grid.width() as f64 * self.square;
        let height = self.grid.height() as f64 * self.square;
        let mut figure = Block::new(width, height);
        if side == Side::Solution {
            self.shade_theme(&mut figure);
        }
        self.add_circles(&mut figure);
        match side {
            Side::Puzzle => self.add_numbers(&mut figure),
            Side::Solution => self.add_letters(&mut figure),
        }
        if self.crossword.is_freeform() {
            self.shade_holes(&mut figure);
            self.outline_open_squares(&mut figure);
        } else {
            self.add_blocks_and_lines(&mut figure);
        }
        Block { width, height, ..figure }
    }

    /// The top left corner of a cell.
    fn corner(&self, cell: usize) -> (f64, f64) {
        let columns = self.grid.width();
        ((cell % columns) as f64 * self.square, (cell / columns) as f64 * self.square)
    }

    fn mark(&self, figure: &mut Block, cell: usize, shape: Shape) {
        let (x, y) = self.corner(cell);
        figure.mark(x, y, shape);
    }

    fn cells_where(&self, test: impl Fn(&Cell) -> bool) -> impl Iterator<Item = usize> {
        (0..self.grid.cells().len()).filter(move |&cell| test(&self.grid.cells()[cell]))
    }

    fn shade_theme(&self, figure: &mut Block) {
        let placed = self.crossword.placed(self.grid);
        let theme = placed.iter().filter(|(_, entry)| self.crossword.theme_entries().contains(&entry.answer));
        for &cell in theme.flat_map(|(slot, _)| &slot.cells) {
            self.mark(figure, cell, Shape::Fill { width: self.square, height: self.square, grey: SHADE });
        }
    }

    fn add_circles(&self, figure: &mut Block) {
        for &[row, column] in &self.crossword.circles {
            let circle = Shape::Circle { diameter: self.square, weight: line_weight(self.square), grey: QUIET };
            self.mark(figure, row * self.grid.width() + column, circle);
        }
    }

    fn add_letters(&self, figure: &mut Block) {
        for (cell, content) in self.grid.cells().iter().enumerate() {
            if let Cell::Letter(letter) = content {
                let (x, y) = self.corner(cell);
                figure.put(x, y, Block::letter(self.fonts, *letter, self.square));
            }
        }
    }

    fn add_numbers(&self, figure: &mut Block) {
        let starts: BTreeMap<usize, usize> =
            self.grid.slots().iter().map(|slot| (slot.cells[0], slot.number)).collect();
        // A number shrinks more slowly than its square, to stay legible.
        let usual = Font::Serif.at(2.4 + self.square * 0.17);
        let inset = 0.4 + self.square * 0.05;
        for (cell, number) in starts {
            let (x, y) = self.corner(cell);
            let number = number.to_string();
            let style = self.fonts.fitted(&number, usual, self.square - 2.0 * inset, 0.0);
            let baseline = 1.2 * inset + style.size * CAP_HEIGHT;
            if self.crossword.circles.contains(&[cell / self.grid.width(), cell % self.grid.width()]) {
                // The circle breaks for the number.
                let width = 1.5 * inset + self.fonts.width(&number, style);
                figure.mark(x, y, Shape::Fill { width, height: baseline + inset / 2.0, grey: WHITE });
            }
            figure.text(x + inset, y + baseline, &number, style, BLACK);
        }
    }

    /// A gap that words surround has lines all round it, so unshaded it would pass for a square to fill.
    fn shade_holes(&self, figure: &mut Block) {
        for cell in holes(self.grid) {
            self.mark(figure, cell, Shape::Fill { width: self.square, height: self.square, grey: SHADE });
        }
    }

    fn outline_open_squares(&self, figure: &mut Block) {
        let weight = 1.4 * line_weight(self.square);
        for cell in self.cells_where(|cell| *cell != Cell::Block) {
            self.mark(figure, cell, Shape::Frame { width: self.square, height: self.square, weight });
        }
    }

    fn add_blocks_and_lines(&self, figure: &mut Block) {
        let Block { width, height, .. } = *figure;
        let weight = line_weight(self.square);
        for cell in self.cells_where(|cell| *cell == Cell::Block) {
            self.mark(figure, cell, Shape::Fill { width: self.square, height: self.square, grey: BLACK });
        }
        for column in 1..self.grid.width() {
            figure.mark(column as f64 * self.square, 0.0, Shape::Line { right: 0.0, down: height, weight });
        }
        for row in 1..self.grid.height() {
            figure.mark(0.0, row as f64 * self.square, Shape::Line { right: width, down: 0.0, weight });
        }
        figure.mark(0.0, 0.0, Shape::Frame { width, height, weight: weight * FRAME_WEIGHT });
    }
}

/// The blocks from which no path of blocks leads to the grid's edge.
fn holes(grid: &Grid) -> BTreeSet<usize> {
    let width = grid.width();
    let count = grid.cells().len();
    let is_at_edge = |cell: usize| cell < width || cell + width >= count || [0, width - 1].contains(&(cell % width));
    let blocks = (0..count).filter(|&cell| grid.cells()[cell] == Cell::Block);
    let (outside, mut holes): (BTreeSet<usize>, BTreeSet<usize>) = blocks.partition(|&cell| is_at_edge(cell));
    let mut reached = Vec::from_iter(outside);
    while let Some(cell) = reached.pop() {
        // A step that wraps round lands at the edge, where no hole is.
        let neighbours = [cell.saturating_sub(width), cell.saturating_sub(1), cell + 1, cell + width];
        reached.extend(neighbours.into_iter().filter(|neighbour| holes.remove(neighbour)));
    }
    holes
}
