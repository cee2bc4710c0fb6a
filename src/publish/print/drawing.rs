//! What the layout makes and the back ends draw. Lengths are in points, from the top left.

use super::fonts::{CAP_HEIGHT, Font, Fonts, Type};

/// From 0 for black to 255 for white.
pub type Grey = u8;
pub const BLACK: Grey = 0;
/// For text that matters less.
pub const QUIET: Grey = 85;
/// For lines to write on.
pub const FAINT: Grey = 180;
/// For squares that stand out.
pub const SHADE: Grey = 224;
pub const WHITE: Grey = 255;
/// The distance between lines, as a share of the type size.
pub const LEADING: f64 = 1.22;
/// From the top of a line to its baseline, likewise.
pub const BASELINE: f64 = 0.95;
/// A letter in a square smaller than this takes more of it, to stay legible.
const SMALL_SQUARE: f64 = 14.0;

/// The weight of the lines round squares of this side.
pub fn line_weight(square: f64) -> f64 {
    (square / 45.0).clamp(0.3, 0.7)
}

#[derive(Clone, Debug)]
pub struct Mark {
    pub x: f64,
    pub y: f64,
    pub shape: Shape,
}

#[derive(Clone, Debug)]
pub enum Shape {
    Fill {
        width: f64,
        height: f64,
        grey: Grey,
    },
    /// The black outline of a rectangle.
    Frame {
        width: f64,
        height: f64,
        weight: f64,
    },
    /// The outline of the circle that fills a square.
    Circle {
        diameter: f64,
        weight: f64,
        grey: Grey,
    },
    /// A black line to the point this far away.
    Line {
        right: f64,
        down: f64,
        weight: f64,
    },
    /// One line, whose mark is at the start of its baseline.
    Text(Text),
}

#[derive(Clone, Debug)]
pub struct Text {
    pub text: String,
    pub style: Type,
    pub grey: Grey,
    /// It goes on with the paragraph of the mark before it.
    pub continues: bool,
}

/// Marks that move together: a line, a clue, a grid or a whole page.
#[derive(Clone, Debug, Default)]
pub struct Block {
    pub width: f64,
    pub height: f64,
    pub marks: Vec<Mark>,
}

impl Block {
    pub fn new(width: f64, height: f64) -> Self {
        Self { width, height, marks: Vec::new() }
    }

    /// Text wrapped to a width, as one block for each line.
    pub fn lines(fonts: &Fonts, text: &str, style: Type, width: f64) -> Vec<Self> {
        let line = |(index, text): (usize, String)| {
            let mut line = Self::new(width, style.size * LEADING);
            line.mark(0.0, style.size * BASELINE, Shape::Text(Text { text, style, grey: BLACK, continues: index > 0 }));
            line
        };
        fonts.wrap(text, style, width).into_iter().enumerate().map(line).collect()
    }

    /// A capital in the middle of a square.
    pub fn letter(fonts: &Fonts, letter: char, side: f64) -> Self {
        let (mut square, letter) = (Self::new(side, side), letter.to_string());
        let share = if side < SMALL_SQUARE { 0.66 } else { 0.56 };
        let style = fonts.fitted(&letter, Font::Bold.at(side * share), side * 0.9, 0.0);
        let (x, baseline) = ((side - fonts.width(&letter, style)) / 2.0, (side + style.size * CAP_HEIGHT) / 2.0);
        square.text(x, baseline, &letter, style, BLACK);
        square
    }

    /// The blocks, one under another.
    pub fn stack(blocks: impl IntoIterator<Item = Self>) -> Self {
        let mut stack = Self::default();
        blocks.into_iter().for_each(|block| stack.put(0.0, stack.height, block));
        stack
    }

    /// The same, with its text in the grey of what matters less.
    pub fn quiet(mut self) -> Self {
        for mark in &mut self.marks {
            if let Shape::Text(text) = &mut mark.shape {
                text.grey = QUIET;
            }
        }
        self
    }

    /// The same, with each line of text in the middle of its width.
    pub fn centred(mut self, fonts: &Fonts) -> Self {
        for mark in &mut self.marks {
            if let Shape::Text(text) = &mark.shape {
                mark.x = (self.width - fonts.width(&text.text, text.style)) / 2.0;
            }
        }
        self
    }

    pub fn mark(&mut self, x: f64, y: f64, shape: Shape) {
        self.marks.push(Mark { x, y, shape });
    }

    pub fn text(&mut self, x: f64, baseline: f64, text: &str, style: Type, grey: Grey) {
        self.mark(x, baseline, Shape::Text(Text { text: text.to_owned(), style, grey, continues: false }));
    }

    /// A line across the whole block.
    pub fn rule(&mut self, y: f64, weight: f64) {
        self.mark(0.0, y, Shape::Line { right: self.width, down: 0.0, weight });
    }

    /// Adds another block, and grows to hold it.
    pub fn put(&mut self, x: f64, y: f64, other: Self) {
        self.width = self.width.max(x + other.width);
        self.height = self.height.max(y + other.height);
        self.marks.extend(other.marks.into_iter().map(|mark| Mark { x: mark.x + x, y: mark.y + y, ..mark }));
    }
}
