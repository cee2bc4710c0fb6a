//! The area that is printed on and the sizes of type, which every part of the layout goes by. Lengths are in points.

use super::drawing::Block;
use super::fonts::{Fonts, Type};
use super::options::{Length, Options, POINTS_PER_MM, Paper, Size};

/// The depth of a sheet that has no end.
pub const ENDLESS: f64 = 1e9;
/// Margins are these shares of the paper, within these bounds. Those of US Letter leave an area that also fits A4.
const SIDE_SHARE: f64 = 0.065;
const TOP_SHARE: f64 = 0.05;
const LEAST_MARGIN: f64 = 14.0;
const WIDEST_MARGIN: f64 = 36.0;
/// The binding swallows part of a book's inner margin.
const INNER_TO_OUTER: f64 = 1.9;
/// Round a box, so that the outer half of a line is not cut off.
const BOX_MARGIN: f64 = 2.0;
/// What a page's footer takes from its depth.
const FOOTER: f64 = 14.0;
/// Large print has no clue under this size, and no other text, but for a grid's numbers, under the next.
const LARGE_TYPE: f64 = 16.0;
const LARGE_SMALL_TYPE: f64 = 12.0;

/// The height that an article has on its first page, and on each later one.
#[derive(Clone, Copy)]
pub struct Room {
    pub first: f64,
    pub later: f64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Puzzle,
    Solution,
}

#[derive(Clone, Copy)]
pub struct Press<'a> {
    pub fonts: &'a Fonts,
    pub paper: Paper,
    /// The width and height of the printed area, less a page's footer.
    pub measure: f64,
    pub depth: f64,
    pub top: f64,
    /// The left margin of an odd page. That of an even page is what remains.
    pub inner: f64,
    pub is_box: bool,
    pub is_large_print: bool,
}

impl<'a> Press<'a> {
    pub fn new(fonts: &'a Fonts, options: &Options) -> Self {
        let is_large_print = options.is_large_print;
        let paper = match options.size {
            Size::Usual => Paper::LETTER,
            Size::Paper(paper) => paper,
            Size::Box(Length(width)) => {
                let paper = Paper { width, height: ENDLESS };
                let measure = width - 2.0 * BOX_MARGIN;
                let (top, inner) = (BOX_MARGIN, BOX_MARGIN);
                return Self { fonts, paper, measure, depth: ENDLESS, top, inner, is_box: true, is_large_print };
            }
        };
        let outer = (paper.width * SIDE_SHARE).clamp(LEAST_MARGIN, WIDEST_MARGIN);
        let inner = if options.is_book { outer * INNER_TO_OUTER } else { outer };
        let top = (paper.height * TOP_SHARE).clamp(LEAST_MARGIN, WIDEST_MARGIN);
        let measure = paper.width - inner - outer;
        let depth = paper.height - 2.0 * top - FOOTER;
        Self { fonts, paper, measure, depth, top, inner, is_box: false, is_large_print }
    }

    /// The size of text that a solver must read, such as a clue.
    pub fn text_size(&self, usual: f64) -> f64 {
        if self.is_large_print { usual.max(LARGE_TYPE) } else { usual }
    }

    /// The size of a byline, a caption or a footer.
    pub fn small_size(&self, usual: f64) -> f64 {
        if self.is_large_print { usual.max(LARGE_SMALL_TYPE) } else { usual }
    }

    /// The side of the smallest square that can be written in.
    pub fn least_square(&self) -> f64 {
        POINTS_PER_MM * if self.is_large_print { 5.5 } else { 4.0 }
    }

    /// Text wrapped to the measure, as one block for each line.
    pub fn lines(&self, text: &str, style: Type) -> Vec<Block> {
        Block::lines(self.fonts, text, style, self.measure)
    }

    /// The page with this number, from 1, that has `body` in its printed area.
    pub fn page(&self, number: usize, body: Block) -> Block {
        let left = if number % 2 == 1 { self.inner } else { self.paper.width - self.measure - self.inner };
        self.on_paper(left, self.paper.height, body)
    }

    /// A sheet that is only as long as `body`.
    pub fn sheet(&self, body: Block) -> Block {
        self.on_paper(self.inner, (body.height + 2.0 * self.top).ceil(), body)
    }

    /// The baseline of a footer, from the top of the printed area.
    pub fn footer_baseline(&self) -> f64 {
        self.depth + FOOTER + 3.0
    }

    fn on_paper(&self, left: f64, height: f64, body: Block) -> Block {
        let mut page = Block::default();
        page.put(left, self.top, body);
        Block { width: self.paper.width, height, ..page }
    }
}
