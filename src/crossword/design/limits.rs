//! The limits that suit each size and style, and which designs no grid can meet.

use std::ops::RangeInclusive;

use super::request::{Design, Style};
use crate::crossword::MAX_SIDE;
use crate::error::{Error, Result};
use crate::text::counted;

const SMALLEST: usize = 4;
pub const LARGEST_SYMMETRIC: usize = 25;
/// Grids up to this size have so few patterns that any word count will do.
pub const LARGEST_MINI: usize = 7;

/// A count for a 15x15, in proportion to the squares of another size.
pub fn per_area(count: usize, size: usize) -> usize {
    count * size * size / (15 * 15)
}

impl Design {
    /// Fails for a size, word range or block limit that no grid has.
    pub fn check(&self) -> Result<()> {
        let Self { size, style, .. } = *self;
        let largest = if style == Style::Freeform { MAX_SIDE } else { LARGEST_SYMMETRIC };
        if !(SMALLEST..=largest).contains(&size) {
            return Err(Error::input(format!(
                "the size must be {SMALLEST} to {largest} in the {style} style, not {size}"
            )));
        }
        if style == Style::Freeform && self.max_blocks.is_some() {
            return Err(Error::input("a freeform grid has no limit on blocks").help("limit its size instead"));
        }
        self.check_words()?;
        self.check_blocks()
    }

    fn check_words(&self) -> Result<()> {
        let Some(words) = &self.words else { return Ok(()) };
        if words.is_empty() {
            return Err(Error::input(format!("the word range {} runs backwards", shown(words))));
        }
        if !self.word_range().is_empty() {
            return Ok(());
        }
        let Self { size, style, .. } = *self;
        let even = if style == Style::American { "even and " } else { "" };
        let (fewest, most) = self.possible_words().into_inner();
        let mut help = format!("the count is {even}from {fewest} to {most}");
        if style != Style::Freeform {
            help += &format!("; {} is usual", self.usual_words());
        }
        Err(Error::impossible(format!("no {size}x{size} {style} grid has {} words", shown(words))).help(help))
    }

    fn check_blocks(&self) -> Result<()> {
        let Self { size, style, max_blocks: Some(limit), .. } = *self else { return Ok(()) };
        let words = *self.word_range().start();
        // An open grid has a word in each line, and a block adds at most one Across and one Down.
        let needed = match style {
            Style::Lattice if size % 2 == 1 => (size / 2).pow(2),
            _ => words.saturating_sub(2 * size).div_ceil(2),
        };
        if limit >= needed {
            return Ok(());
        }
        let message =
            format!("no {size}x{size} {style} grid of {words} words or more has only {}", counted(limit, "block"));
        let usual = Self { max_blocks: None, ..self.clone() }.block_limit();
        Err(Error::impossible(message).help(format!("it needs at least {needed}, and the usual limit is {usual}")))
    }

    /// Bounds on the words of any grid of this size and style.
    fn possible_words(&self) -> RangeInclusive<usize> {
        let slots_in_a_line = (self.size + 1) / 4;
        match self.style {
            Style::American => 2 * self.size..=2 * self.size * slots_in_a_line,
            Style::Lattice => self.size / 2 * 2..=2 * (self.size / 2 + 2 - self.size % 2) * slots_in_a_line,
            Style::Freeform => 2..=self.size * self.size * 2 / 3,
        }
    }

    /// The most words that a newspaper allows: 78 in an American 15x15, and 140 in a 21x21.
    pub(super) fn usual_words(&self) -> usize {
        let area = self.size * self.size;
        let usual = match self.style {
            Style::Lattice => area / 8 + 4,
            _ => (11 * area + 69 * self.size) / 45,
        };
        usual.next_multiple_of(2).min(*self.possible_words().end())
    }

    /// The word counts that are asked for and possible.
    pub(super) fn word_range(&self) -> RangeInclusive<usize> {
        let possible = self.possible_words();
        let (fewest, most) = match &self.words {
            Some(words) => (*words.start(), *words.end()),
            None if self.style == Style::Freeform || self.size <= LARGEST_MINI => return possible,
            None => (self.usual_words() * 3 / 4, self.usual_words()),
        };
        let fewest = fewest.clamp(*possible.start(), possible.end() + 1);
        let most = most.min(*possible.end());
        // Symmetry pairs all slots but those through the centre, where an American grid has two or none.
        if self.style == Style::American { fewest.next_multiple_of(2)..=most / 2 * 2 } else { fewest..=most }
    }

    /// The most blocks: 42 in an American 15x15, and 84 in a 21x21, unless more words than usual need more.
    pub(super) fn block_limit(&self) -> usize {
        let area = self.size * self.size;
        let usual = match (self.style, self.size) {
            (Style::Lattice, size) if size % 2 == 0 || size < 11 => area * 44 / 100,
            (Style::Lattice, _) => area * 38 / 100,
            (_, ..=LARGEST_MINI) => area / 3,
            (_, ..=12) => area * 22 / 100,
            _ => area * 4 / 21,
        };
        self.max_blocks.unwrap_or(usual + self.extra_words()).min(area)
    }

    /// How far the fewest words asked for lie above the usual number.
    pub(super) fn extra_words(&self) -> usize {
        if self.size <= LARGEST_MINI { 0 } else { self.word_range().start().saturating_sub(self.usual_words()) }
    }
}

/// `72`, or `68..72`.
fn shown(words: &RangeInclusive<usize>) -> String {
    if words.start() == words.end() { words.start().to_string() } else { format!("{}..{}", words.start(), words.end()) }
}
