//! Sets a word ladder: its rules beside its rungs, or above columns of rungs where that leaves no room.

use super::columns::{Columns, Extent, GUTTER};
use super::drawing::{Block, FAINT, QUIET, SHADE, Shape, line_weight};
use super::fonts::{CAP_HEIGHT, Font};
use super::press::{Press, Room, Side};
use crate::pack::Ladder;
use crate::text::counted;

/// The width kept for the number of a step.
pub const STEP_MARGIN: f64 = 22.0;
/// The space between two rungs, as a share of a square.
const SPACING: f64 = 0.2;
/// The least and the most width of the text beside a ladder, in type sizes.
const NARROWEST_TEXT: f64 = 12.0;
const WIDEST_TEXT: f64 = 28.0;
const WRITING_LINE: f64 = 26.0;
const RULES: &str = "Change one letter at each step, and keep the others in place. Every rung must be a word.";

/// What suits one use of a ladder.
struct Taste {
    type_size: f64,
    least_square: f64,
    largest_square: f64,
    /// Squares shrink, as far as they may, to keep the ladder within this height.
    tallest: f64,
}

pub struct Setting<'a> {
    pub press: &'a Press<'a>,
    pub ladder: &'a Ladder,
    pub side: Side,
    pub room: Room,
}

impl Setting<'_> {
    /// One block for each page.
    pub fn set(&self) -> Vec<Block> {
        let taste = self.taste();
        self.beside_text(&taste).map_or_else(|| self.under_text(&taste), |block| vec![block])
    }

    fn taste(&self) -> Taste {
        let press = self.press;
        // This leaves room on the page for a mini.
        let tallest = (self.room.later * 0.42).min(310.0);
        let (type_size, least_square, largest_square, tallest) = match (self.side, press.is_large_print) {
            (Side::Puzzle, true) => (press.text_size(11.0), 28.0, 44.0, tallest),
            (Side::Puzzle, false) if press.is_box => (8.5, 17.0, 22.0, 200.0),
            (Side::Puzzle, false) => (11.0, 21.0, 38.0, tallest),
            (Side::Solution, true) => (press.small_size(8.0), 20.0, 24.0, 200.0),
            (Side::Solution, false) => (8.0, 13.0, 18.0, 140.0),
        };
        Taste { type_size, least_square, largest_square, tallest }
    }

    fn letters(&self) -> f64 {
        self.ladder.start.chars().count() as f64
    }

    fn beside_text(&self, taste: &Taste) -> Option<Block> {
        let measure = self.press.measure;
        let by_width = (measure - NARROWEST_TEXT * taste.type_size - GUTTER - STEP_MARGIN) / self.letters();
        let by_height = taste.tallest / (self.ladder.solution.len() as f64 * (1.0 + SPACING));
        let square = by_height.clamp(taste.least_square, taste.largest_square).min(by_width);
        if square < taste.least_square {
            return None;
        }
        let figure = Block::stack(self.rungs(square));
        let text_width = (measure - figure.width - GUTTER).min(WIDEST_TEXT * taste.type_size);
        let mut block = Block::stack(self.preamble(taste.type_size, text_width));
        if self.side == Side::Puzzle && !self.press.is_box {
            self.add_working_space(&mut block, figure.height);
        }
        block.put(measure - figure.width, 0.0, figure);
        (block.height <= self.room.first.min(2.0 * taste.tallest)).then_some(block)
    }

    fn under_text(&self, taste: &Taste) -> Vec<Block> {
        let measure = self.press.measure;
        let square = taste.least_square.min((measure - STEP_MARGIN) / self.letters());
        let mut text = self.preamble(taste.type_size, measure);
        text.push(Block::new(measure, GUTTER));
        let flow = |count, figure: Block, rows: Vec<Block>| {
            let columns = Columns { count, measure };
            let leaves = columns.paginate(Extent::of(&figure), &rows, Extent::default(), self.room);
            columns.draw(leaves, figure, rows, Block::default())
        };
        let text_height: f64 = text.iter().map(|line| line.height).sum();
        if text_height > self.room.first {
            return flow(1, Block::default(), [text, self.rungs(square)].concat());
        }
        text.pop();
        // A ladder is easiest to climb in one piece.
        let rungs = self.rungs(square);
        let is_whole = text_height + rungs.iter().map(|rung| rung.height).sum::<f64>() <= self.room.first.min(720.0);
        let most = (measure + GUTTER) / (STEP_MARGIN + square * self.letters() + GUTTER);
        flow(if is_whole { 1 } else { (most as usize).max(1) }, Block::stack(text), rungs)
    }

    /// The lines of the task and its rules, or of what there is to say of the solution.
    fn preamble(&self, size: f64, width: f64) -> Vec<Block> {
        let (fonts, ladder) = (self.press.fonts, self.ladder);
        let task = format!("{} to {} in {}", ladder.start, ladder.end, counted(ladder.steps, "step"));
        let text = match (self.side, ladder.shortest_ladders) {
            (Side::Puzzle, _) => RULES.to_owned(),
            (Side::Solution, ..=1) => "This is the only shortest ladder.".to_owned(),
            (Side::Solution, ladders) => format!("This is one of {}.", counted(ladders, "shortest ladder")),
        };
        let task = Block::lines(fonts, &task, fonts.fitted(&task, Font::Serif.at(size * 1.3), width, size), width);
        let text = Block::lines(fonts, &text, Font::Serif.at(size), width);
        [task, vec![Block::new(width, size * 0.6)], text].concat()
    }

    /// Faint lines on which to try words, down to `bottom`, if there is room for a few.
    fn add_working_space(&self, block: &mut Block, bottom: f64) {
        let lines = ((bottom - block.height - WRITING_LINE) / WRITING_LINE) as usize;
        if lines >= 2 {
            let style = Font::Bold.at(self.press.small_size(7.5));
            block.text(0.0, bottom - WRITING_LINE * lines as f64, "WORKING SPACE", style, QUIET);
            for line in 0..lines {
                let y = bottom - WRITING_LINE * line as f64 - 0.5;
                block.mark(0.0, y, Shape::Fill { width: block.width, height: 0.5, grey: FAINT });
            }
        }
    }

    /// Each row of squares, after the number of its step.
    fn rungs(&self, square: f64) -> Vec<Block> {
        let fonts = self.press.fonts;
        let number_end = STEP_MARGIN - 5.0;
        let numbered = |step: usize| {
            let mut rung = Block::default();
            if step > 0 {
                let number = step.to_string();
                let style = fonts.fitted(&number, Font::Bold.at(4.0 + square * 0.15), number_end, 0.0);
                let baseline = (square + style.size * CAP_HEIGHT) / 2.0;
                rung.text(number_end - fonts.width(&number, style), baseline, &number, style, QUIET);
            }
            rung.put(STEP_MARGIN, 0.0, self.squares(step, square));
            rung
        };
        (0..self.ladder.solution.len()).map(numbered).collect()
    }

    /// A row of squares, with the rails that lead to the next. The puzzle shows and shades the two
    /// ends; the solution shows every word, and shades the letter that changed.
    fn squares(&self, step: usize, square: f64) -> Block {
        let words = &self.ladder.solution;
        let width = square * self.letters();
        let weight = line_weight(square);
        let is_last = step + 1 == words.len();
        let is_shown = self.side == Side::Solution || step == 0 || is_last;
        let mut squares = Block::new(width, square);
        for (index, (letter, was)) in words[step].chars().zip(words[step.saturating_sub(1)].chars()).enumerate() {
            let x = square * index as f64;
            if is_shown && (self.side == Side::Puzzle || letter != was) {
                squares.mark(x, 0.0, Shape::Fill { width: square, height: square, grey: SHADE });
            }
            if is_shown {
                squares.put(x, 0.0, Block::letter(self.press.fonts, letter, square));
            }
            if index > 0 {
                squares.mark(x, 0.0, Shape::Line { right: 0.0, down: square, weight });
            }
        }
        squares.mark(0.0, 0.0, Shape::Frame { width, height: square, weight: weight * 2.0 });
        if !is_last {
            for x in [0.0, width] {
                squares.mark(x, square, Shape::Line { right: 0.0, down: square * SPACING, weight: weight * 2.0 });
            }
            squares.height += square * SPACING;
        }
        squares
    }
}
