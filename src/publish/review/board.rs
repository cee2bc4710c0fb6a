//! A filled grid or a ladder's rungs as squares to draw, even when the puzzle contradicts itself.

use serde::Serialize;

use crate::crossword::MAX_SIDE;
use crate::pack::Content;

/// The side of a square in the drawing.
const SIDE: usize = 20;

#[derive(Serialize)]
pub struct Board {
    width: usize,
    height: usize,
    /// Path data for the lines between the squares.
    lines: String,
    squares: Vec<Square>,
}

#[derive(Serialize)]
struct Square {
    x: usize,
    y: usize,
    letter: char,
    number: Option<usize>,
    marked: bool,
    is_theme: bool,
    circled: bool,
}

impl Board {
    /// Marks the squares of the words that `is_weak` picks, and tints those of the theme.
    pub fn marking_words(content: &Content, is_weak: impl Fn(&str) -> bool, is_theme: impl Fn(&str) -> bool) -> Self {
        let weak = squares_of(content, is_weak);
        let theme = squares_of(content, is_theme);
        let mut board = Self::new(content, |row, column, _| weak.contains(&(row, column)));
        for square in &mut board.squares {
            square.is_theme = theme.contains(&(square.y / SIDE, square.x / SIDE));
        }
        board
    }

    /// Marks the squares that `other`, if there is one, does not have.
    pub fn marking_differences(content: &Content, other: Option<&Content>) -> Self {
        Self::new(content, |row, column, letter| {
            other.is_some_and(|other| rows(other).get(row).and_then(|row| row.chars().nth(column)) != Some(letter))
        })
    }

    fn new(content: &Content, is_marked: impl Fn(usize, usize, char) -> bool) -> Self {
        let grid = match content {
            Content::Crossword(crossword) => crossword.to_grid().ok(),
            Content::Ladder(_) => None,
        };
        let number = |row: usize, column: usize| {
            let grid = grid.as_ref()?;
            Some(grid.slots().iter().find(|slot| slot.cells.first() == Some(&(row * grid.width() + column)))?.number)
        };
        let mut squares = Vec::new();
        for (row, letters) in rows(content).iter().enumerate() {
            squares.extend(letters.chars().take(MAX_SIDE).enumerate().map(|(column, letter)| Square {
                x: column * SIDE,
                y: row * SIDE,
                letter,
                number: number(row, column),
                marked: is_marked(row, column, letter),
                is_theme: false,
                circled: content.crossword().is_some_and(|crossword| crossword.circles.contains(&[row, column])),
            }));
        }
        let width = squares.iter().map(|square| square.x + SIDE).max().unwrap_or(0);
        let height = rows(content).len() * SIDE;
        let across = (0..=height).step_by(SIDE).map(|y| format!("M0 {y}H{width}"));
        let lines = across.chain((0..=width).step_by(SIDE).map(|x| format!("M{x} 0V{height}"))).collect();
        Self { width, height, lines, squares }
    }
}

/// The rows and columns of the words that `test` picks.
fn squares_of(content: &Content, test: impl Fn(&str) -> bool) -> Vec<(usize, usize)> {
    match content {
        Content::Crossword(crossword) => crossword.to_grid().map_or(Vec::new(), |grid| {
            let picked = grid.slots().iter().filter(|slot| grid.answer(slot).is_some_and(|word| test(&word)));
            picked.flat_map(|slot| &slot.cells).map(|cell| (cell / grid.width(), cell % grid.width())).collect()
        }),
        Content::Ladder(ladder) => {
            let picked = ladder.solution.iter().enumerate().filter(|(_, word)| test(word));
            picked.flat_map(|(row, word)| (0..word.chars().count()).map(move |column| (row, column))).collect()
        }
    }
}

fn rows(content: &Content) -> &[String] {
    match content {
        Content::Crossword(crossword) => &crossword.grid,
        Content::Ladder(ladder) => &ladder.solution,
    }
}

/// What kind of puzzle it is, and how large.
pub fn shape(content: &Content) -> String {
    let (rows, width) = (rows(content).len(), rows(content).first().map_or(0, |row| row.chars().count()));
    match content {
        Content::Crossword(_) => format!("{width} × {rows} crossword"),
        Content::Ladder(ladder) => format!("{}-step ladder", ladder.steps),
    }
}
