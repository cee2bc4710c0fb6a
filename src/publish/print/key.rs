//! A solution in little room: under a puzzle, or among many at the back of a book.

use super::columns::GUTTER;
use super::drawing::Block;
use super::edition::{Article, Body};
use super::fonts::Font;
use super::grid::Diagram;
use super::press::{Press, Side};

/// The side of a square.
const SQUARE: f64 = 10.0;
const LARGE_PRINT_SQUARE: f64 = 17.0;
/// Squares shrink to this share of that, if the key then takes only half of the measure.
const LEAST_SHARE: f64 = 0.8;
/// They grow by this much in a grid of at most this side.
const SMALL_GRID_GAIN: f64 = 1.3;
const SMALL_GRID_SIDE: usize = 7;
/// A long ladder is cut into tiles of this many lines.
const TILE_LINES: usize = 10;

pub struct Key<'a> {
    pub press: &'a Press<'a>,
    pub article: &'a Article,
    pub caption: &'a str,
    /// The height that no tile may pass.
    pub tallest: f64,
    /// The width to which a ladder's words are wrapped.
    pub text_width: f64,
}

impl Key<'_> {
    /// One tile, unless it is of a long ladder.
    pub fn tiles(&self) -> Vec<Block> {
        let Press { fonts, measure, .. } = *self.press;
        let caption_style = Font::Bold.at(self.press.small_size(7.5));
        let caption = |width: f64| {
            let mut caption = Block::stack(Block::lines(fonts, self.caption, caption_style, width));
            caption.height += 3.0;
            caption
        };
        match &self.article.body {
            Body::Crossword(crossword, grid) => {
                let usual = if self.press.is_large_print { LARGE_PRINT_SQUARE } else { SQUARE };
                let gain = if grid.width().max(grid.height()) <= SMALL_GRID_SIDE { SMALL_GRID_GAIN } else { 1.0 };
                let in_half = (measure - GUTTER) / 2.0 / grid.width() as f64;
                let widest = if in_half >= usual * LEAST_SHARE { in_half } else { measure / grid.width() as f64 };
                let by_width = (usual * gain).min(widest);
                let caption = caption((by_width * grid.width() as f64).max(6.0 * caption_style.size).min(measure));
                let square = by_width.min((self.tallest - caption.height) / grid.height() as f64);
                vec![Block::stack([caption, Diagram { fonts, crossword, grid, square }.draw(Side::Solution)])]
            }
            Body::Ladder(ladder) => {
                let style = Font::Serif.at(self.press.small_size(8.5));
                let widest_word = ladder.solution.iter().map(|word| fonts.width(word, style)).fold(0.0, f64::max);
                let width = self.text_width.max(widest_word + style.size).min(measure);
                let mut lines = Block::lines(fonts, &ladder.solution.join(", "), style, width);
                lines.insert(0, caption(width));
                let in_a_tile = ((self.tallest - lines[0].height) / lines[1].height) as usize;
                lines.chunks(in_a_tile.clamp(1, TILE_LINES)).map(|lines| Block::stack(lines.to_vec())).collect()
            }
        }
    }
}
