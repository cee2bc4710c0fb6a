//! Sets a word ladder: its rules beside its rungs, or above columns of rungs when it is large.

use super::columns::{Columns, GUTTER, MEASURE, Room};
use super::drawing::{Block, FAINT, QUIET, SHADE, Shape};
use super::fonts::{CAP_HEIGHT, Font, Fonts};
use super::layout::Side;
use crate::pack::Ladder;
use crate::text::counted;

/// The width kept for the number of a step.
const STEP_MARGIN: f64 = 26.0;
/// The space between two rungs, as a share of a square.
const SPACING: f64 = 0.2;
/// The least width of the text beside a ladder.
const TEXT_WIDTH: f64 = 200.0;
const WRITING_LINE: f64 = 26.0;

/// One block for each page.
pub fn set(fonts: &Fonts, ladder: &Ladder, side: Side, room: Room) -> Vec<Block> {
    let (letters, count) = (ladder.start.chars().count() as f64, ladder.solution.len());
    let (largest, least, tallest) = match side {
        Side::Puzzle => (38.0, 26.0, 310.0),
        Side::Solution => (18.0, 13.0, 140.0),
    };
    let rungs = |cell: f64| (0..count).map(move |step| rung(fonts, ladder, step, cell, side));
    let cell = (tallest / (count as f64 * (1.0 + SPACING))).min((MEASURE - TEXT_WIDTH - 2.0 * STEP_MARGIN) / letters);
    if cell >= least {
        let figure = Block::stack(rungs(cell.min(largest)));
        let mut block = preamble(fonts, ladder, side, (MEASURE - figure.width - STEP_MARGIN).min(302.0));
        if side == Side::Puzzle {
            add_working_space(&mut block, figure.height);
        }
        block.put(MEASURE - figure.width, 0.0, figure);
        return vec![block];
    }
    let cell = least.min((MEASURE - STEP_MARGIN) / letters);
    let columns = ((MEASURE + GUTTER) / (STEP_MARGIN + cell * letters + GUTTER)) as usize;
    let mut head = preamble(fonts, ladder, side, MEASURE);
    head.height += GUTTER;
    let room = Room { first: room.first - head.height, ..room };
    let mut pages = Columns(columns.max(1)).flow(Block::default(), &rungs(cell).collect::<Vec<_>>(), room);
    if let Some(first) = pages.first_mut() {
        *first = Block::stack([head, std::mem::take(first)]);
    }
    pages
}

/// The task and its rules, or what there is to say of the solution.
fn preamble(fonts: &Fonts, ladder: &Ladder, side: Side, width: f64) -> Block {
    let task = format!("{} to {} in {}", ladder.start, ladder.end, counted(ladder.steps, "step"));
    let (size, text) = match (side, ladder.shortest_ladders) {
        (Side::Puzzle, _) => {
            (11.0, "Change one letter at each step, and keep the others in place. Every rung must be a word.".into())
        }
        (Side::Solution, ..=1) => (8.0, "This is the only shortest ladder.".into()),
        (Side::Solution, ladders) => (8.0, format!("This is one of {}.", counted(ladders, "shortest ladder"))),
    };
    let task = Block::lines(fonts, &task, fonts.fitted(&task, Font::Serif.at(size * 1.55), width, size), width);
    let text = Block::lines(fonts, &text, Font::Serif.at(size), width);
    Block::stack([task, vec![Block::new(width, size * 0.6)], text].concat())
}

/// Faint lines on which to try words, down to `bottom`, if there is room for a few.
fn add_working_space(block: &mut Block, bottom: f64) {
    let lines = ((bottom - block.height - 30.0) / WRITING_LINE) as usize;
    if lines >= 2 {
        block.text(0.0, bottom - WRITING_LINE * lines as f64, "WORKING SPACE", Font::Bold.at(7.5), QUIET);
        for line in 0..lines {
            let y = bottom - WRITING_LINE * line as f64 - 0.5;
            block.mark(0.0, y, Shape::Fill { width: block.width, height: 0.5, grey: FAINT });
        }
    }
}

/// A row of squares, with the rails that lead to the next. The puzzle shows and shades the two
/// ends; the solution shows every word, and shades the letter that changed.
fn rung(fonts: &Fonts, ladder: &Ladder, step: usize, cell: f64, side: Side) -> Block {
    let word = |step: usize| ladder.solution.get(step).map_or("", String::as_str);
    let (letters, before) = (word(step), word(step.saturating_sub(1)));
    let (width, is_last) = (cell * letters.chars().count() as f64, step + 1 == ladder.solution.len());
    let is_shown = side == Side::Solution || step == 0 || is_last;
    let (mut squares, weight) = (Block::new(width, cell), (cell / 45.0).clamp(0.3, 0.7));
    for (index, (letter, was)) in letters.chars().zip(before.chars()).enumerate() {
        let x = cell * index as f64;
        if is_shown && (side == Side::Puzzle || letter != was) {
            squares.mark(x, 0.0, Shape::Fill { width: cell, height: cell, grey: SHADE });
        }
        if is_shown {
            squares.put(x, 0.0, Block::letter(fonts, letter, cell));
        }
        if index > 0 {
            squares.mark(x, 0.0, Shape::Line { right: 0.0, down: cell, weight });
        }
    }
    squares.mark(0.0, 0.0, Shape::Frame { width, height: cell, weight: weight * 2.0 });
    if !is_last {
        for x in [0.0, width] {
            squares.mark(x, cell, Shape::Line { right: 0.0, down: cell * SPACING, weight: weight * 2.0 });
        }
        squares.height += cell * SPACING;
    }
    let mut rung = Block::default();
    if step > 0 {
        let number = step.to_string();
        let style = fonts.fitted(&number, Font::Bold.at(4.0 + cell * 0.15), STEP_MARGIN - 6.0, 0.0);
        let x = STEP_MARGIN - 6.0 - fonts.width(&number, style);
        rung.text(x, (cell + style.size * CAP_HEIGHT) / 2.0, &number, style, QUIET);
    }
    rung.put(STEP_MARGIN, 0.0, squares);
    rung
}
