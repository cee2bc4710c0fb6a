//! Whether a size that the user gave can hold the puzzles, and if not, the least that can.

use super::fonts::Fonts;
use super::headings::continuation_height;
use super::ladder::STEP_MARGIN;
use super::options::{Length, Options, POINTS_PER_MM, Paper, Size};
use super::pages::MASTHEAD_SHARE;
use super::press::Press;
use crate::error::{Error, Result};
use crate::pack::{Content, Pack};

/// The least measure and the least room on a page, in sizes of a clue's type.
const NARROWEST: f64 = 10.0;
const SHALLOWEST: f64 = 10.0;
/// Far more than any puzzle needs.
const MOST_MILLIMETRES: u32 = 1_000;

/// The most that any puzzle so far needs, each way, with the name of that puzzle.
pub struct Needs<'a> {
    press: Press<'a>,
    options: Options,
    width: f64,
    widest: String,
    height: f64,
    tallest: String,
}

impl<'a> Needs<'a> {
    pub fn new(fonts: &'a Fonts, options: Options) -> Self {
        let press = Press::new(fonts, &options);
        Self { press, options, width: 0.0, widest: String::new(), height: 0.0, tallest: String::new() }
    }

    pub fn add(&mut self, pack: &Pack) {
        let square = self.press.least_square();
        let type_size = self.press.text_size(9.0);
        for puzzle in &pack.puzzles {
            let (width, rows) = match &puzzle.content {
                Content::Crossword(crossword) => {
                    (square * crossword.grid.first().map_or(0, |row| row.chars().count()) as f64, crossword.grid.len())
                }
                Content::Ladder(ladder) => (STEP_MARGIN + square * ladder.start.chars().count() as f64, 1),
            };
            let width = width.max(NARROWEST * type_size);
            let height = (square * rows as f64).max(SHALLOWEST * type_size);
            let name = format!("{} {}", pack.name(), puzzle.id);
            if height > self.height {
                (self.height, self.tallest) = (height, name.clone());
            }
            if width > self.width {
                (self.width, self.widest) = (width, name);
            }
        }
    }

    /// Fails unless every square can be written in. A sheet that is not `paged` grows as long as it needs.
    pub fn check(&self, is_paged: bool) -> Result<()> {
        let is_wide_enough = |press: &Press| press.measure >= self.width;
        let is_deep_enough = |press: &Press| {
            !is_paged || press.depth * (1.0 - MASTHEAD_SHARE) - continuation_height(press) >= self.height
        };
        let name = match (is_wide_enough(&self.press), is_deep_enough(&self.press)) {
            (true, true) => return Ok(()),
            (false, _) => &self.widest,
            (true, false) => &self.tallest,
        };
        let width = self.least_millimetres(is_wide_enough);
        let height = if is_paged { self.least_millimetres(is_deep_enough) } else { width };
        let (what, least) = match self.options.size {
            Size::Box(_) => ("box is too narrow", format!("--width {width}mm")),
            _ => ("paper is too small", format!("--paper {width}x{height}mm")),
        };
        let square = self.press.least_square() / POINTS_PER_MM;
        Err(Error::input(format!("the {what} for {name}: the least that fits is {least}"))
            .note(format!("a square needs {square:.1} mm to be written in, and a clue needs room for a few words"))
            .help("use that size or more"))
    }

    /// The side of the least square paper, or the width of the least box, that passes a test.
    fn least_millimetres(&self, is_enough: impl Fn(&Press) -> bool) -> u32 {
        let passes = |&millimetres: &u32| {
            let side = f64::from(millimetres) * POINTS_PER_MM;
            let size = match self.options.size {
                Size::Box(_) => Size::Box(Length(side)),
                _ => Size::Paper(Paper { width: side, height: side }),
            };
            is_enough(&Press::new(self.press.fonts, &Options { size, ..self.options }))
        };
        (1..MOST_MILLIMETRES).find(passes).unwrap_or(MOST_MILLIMETRES)
    }
}
