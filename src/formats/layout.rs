//! What a reader found in a puzzle file, and the template or finished puzzle that comes of it.
//!
//! A feature that moves the ends of entries (a bar) is always refused. One that concerns only the
//! letters (a rebus, a scrambled solution) is refused if they are to be kept, and else a warning.

use super::texts::Texts;
use crate::crossword::{Cell, Grid};
use crate::error::{Error, Result, Warnings};
use crate::lexicon::Folding;
use crate::text::{counted, excerpt};

#[derive(Clone, Copy)]
pub struct TemplateOptions<'a> {
    pub folding: &'a Folding,
    /// Keep the letters of a finished puzzle (`.puz`, `.ipuz`, `.xd`), and not only its blocks.
    pub keep_fill: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Square {
    Block,
    /// Outside the outline of a shaped grid.
    Void,
    Empty,
    /// Its solution as written, which may be a rebus or no letter at all.
    Text(String),
    /// A rebus whose text the file does not give.
    Rebus,
    /// It has several solutions.
    Ambiguous,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Solution {
    #[default]
    Plain,
    Scrambled,
    Absent,
}

#[derive(Clone, Copy, Debug)]
pub enum Side {
    Top,
    Right,
    Bottom,
    Left,
}

#[derive(Debug, Default)]
pub struct Layout {
    pub width: usize,
    /// Row by row.
    pub squares: Vec<Square>,
    /// Each bar by its square.
    pub bars: Vec<(usize, Side)>,
    pub solution: Solution,
    pub is_diagramless: bool,
    /// What the reader had to guess or to leave out.
    pub remarks: Warnings,
    pub texts: Texts,
}

/// A puzzle with a letter in every open square, whose clues and circles are all of its grid.
pub struct Finished {
    pub grid: Grid,
    pub texts: Texts,
}

impl Square {
    pub fn is_open(&self) -> bool {
        !matches!(self, Self::Block | Self::Void)
    }
}

impl Layout {
    /// The grid without any letters.
    pub fn pattern(&self) -> Result<Grid> {
        let cell = |square: &Square| if square.is_open() { Cell::Empty } else { Cell::Block };
        Grid::new(self.width, self.squares.iter().map(cell).collect())
    }

    /// The pattern, unless bars part its entries.
    fn unbarred_pattern(&mut self, warnings: &mut Warnings) -> Result<Grid> {
        warnings.append(&mut self.remarks);
        let pattern = self.pattern()?;
        if let Some(&(square, _)) = self.bars.iter().find(|&&(square, side)| self.divides(square, side)) {
            let place = pattern.place(square);
            return Err(Error::input(format!("the grid has bars (the first at {place}), which cannot be filled"))
                .help("use a grid whose entries end at blocks"));
        }
        if self.is_diagramless {
            warnings.push("a diagramless puzzle, read as an ordinary grid with its blocks in view".into());
        }
        let voids = self.squares.iter().filter(|&square| *square == Square::Void).count();
        if voids > 0 {
            warnings.push(format!("took {} for blocks", counted(voids, "omitted cell")));
        }
        Ok(pattern)
    }

    pub fn into_finished(mut self, folding: &Folding, warnings: &mut Warnings) -> Result<Finished> {
        let pattern = self.unbarred_pattern(warnings).map_err(|error| match self.bars.is_empty() {
            true => error,
            false => error.note("a pack cannot hold a barred puzzle"),
        })?;
        let refusal = |obstacle: String| Error::input(format!("a pack cannot hold it: {obstacle}"));
        let grid = pattern.with_letters(self.letters(&pattern, folding).map_err(refusal)?);
        if let Some(square) = grid.cells().iter().position(|cell| *cell == Cell::Empty) {
            return Err(refusal(format!("it has no solution for {}", grid.place(square))));
        }
        let mut texts = self.texts;
        let stray = texts.clues.keys().find(|&&place| grid.slots().iter().all(|slot| slot.entry_ref() != place));
        let stray = stray.map(|place| format!("it has a clue for {place}, and its grid has no such entry"));
        if let Some(obstacle) = texts.obstacle.take().or(stray) {
            return Err(refusal(obstacle));
        }
        texts.circles.retain(|&square| self.squares.get(square).is_some_and(Square::is_open));
        texts.circles.sort_unstable();
        texts.circles.dedup();
        warnings.append(&mut texts.remarks);
        warnings.extend(texts.damage());
        Ok(Finished { grid, texts })
    }

    pub fn into_grid(mut self, options: TemplateOptions, warnings: &mut Warnings) -> Result<Grid> {
        let pattern = self.unbarred_pattern(warnings)?;
        match (self.letters(&pattern, options.folding), options.keep_fill) {
            (Ok(letters), true) => {
                if letters.is_empty() {
                    warnings.push("it has no solution, so there are no letters to keep".into());
                }
                Ok(pattern.with_letters(letters))
            }
            (Ok(_), false) => Ok(pattern),
            (Err(obstacle), true) => Err(Error::input(format!("cannot keep the letters: {obstacle}"))
                .help("without --keep-fill (`keep_fill` in a recipe), only the blocks are used")),
            (Err(obstacle), false) => {
                warnings.push(format!("{obstacle}; only the blocks are used"));
                Ok(pattern)
            }
        }
    }

    /// Whether a bar parts two open squares. Along a block or the edge it is only decoration.
    fn divides(&self, square: usize, side: Side) -> bool {
        let column = square % self.width;
        let neighbour = match side {
            Side::Top => square.checked_sub(self.width),
            Side::Bottom => Some(square + self.width),
            Side::Left => (column > 0).then(|| square - 1),
            Side::Right => (column + 1 < self.width).then_some(square + 1),
        };
        let is_open = |square: usize| self.squares.get(square).is_some_and(Square::is_open);
        is_open(square) && neighbour.is_some_and(is_open)
    }

    /// The letters by square, or the first thing that keeps them from going into a grid.
    fn letters(&self, pattern: &Grid, folding: &Folding) -> std::result::Result<Vec<(usize, char)>, String> {
        match self.solution {
            Solution::Plain => {}
            Solution::Scrambled => return Err("the solution is scrambled".into()),
            Solution::Absent => return Ok(Vec::new()),
        }
        let mut letters = Vec::new();
        for (index, square) in self.squares.iter().enumerate() {
            let obstacle = match square {
                Square::Block | Square::Void | Square::Empty => continue,
                Square::Rebus => "is a rebus square".into(),
                Square::Ambiguous => "has more than one solution".into(),
                Square::Text(text) if text.chars().count() > 1 => format!("is a rebus square ({})", excerpt(text)),
                Square::Text(text) => match text.chars().find_map(|c| folding.letter(c)) {
                    Some(letter) => {
                        letters.push((index, letter));
                        continue;
                    }
                    None => format!("holds {}, which is not one letter", excerpt(text)),
                },
            };
            return Err(format!("{} {obstacle}", pattern.place(index)));
        }
        Ok(letters)
    }
}
