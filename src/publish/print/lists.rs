//! Sets a crossword's clues or answers as rows for a column.

use super::drawing::{BASELINE, BLACK, Block};
use super::fonts::{CAP_HEIGHT, Font, Fonts};
use super::press::Side;
use crate::pack::{Crossword, Entry};

/// A clue of at most this many lines is never split between columns.
const UNBROKEN_LINES: usize = 4;
/// To keep to one line, an answer shrinks to this share of its size.
const LEAST_ANSWER: f64 = 0.72;

/// The rows of Across and then those of Down.
pub struct Lists {
    pub rows: Vec<Block>,
    across: usize,
}

pub struct Column<'a> {
    pub fonts: &'a Fonts,
    pub side: Side,
    pub width: f64,
    pub type_size: f64,
}

impl Lists {
    pub fn halves(&self) -> [&[Block]; 2] {
        self.rows.split_at(self.across).into()
    }
}

impl Column<'_> {
    pub fn set(&self, crossword: &Crossword) -> Lists {
        let last = crossword.entries().map(|(_, entry)| entry.number).max().unwrap_or(0);
        let numbers = self.fonts.width(&last.to_string(), Font::Bold.at(self.type_size));
        let mut rows = self.list("ACROSS", &crossword.across, numbers);
        let across = rows.len();
        if let Some(last) = rows.last_mut() {
            last.height += self.type_size * 0.7;
        }
        rows.extend(self.list("DOWN", &crossword.down, numbers));
        Lists { rows, across }
    }

    /// A heading is part of its first row, so it is never left alone.
    fn list(&self, heading: &str, entries: &[Entry], numbers: f64) -> Vec<Block> {
        let size = self.type_size;
        let mut rows: Vec<Block> = entries.iter().flat_map(|entry| self.rows(entry, numbers)).collect();
        if let Some(first) = rows.first_mut() {
            let mut head = Block::new(self.width, size * 1.6);
            head.text(0.0, size * CAP_HEIGHT, heading, Font::Bold.at(size), BLACK);
            head.rule(size * 1.12, 0.4);
            *first = Block::stack([head, std::mem::take(first)]);
        }
        rows
    }

    /// An entry's number, which ends at `numbers`, and its clue or answer.
    fn rows(&self, entry: &Entry, numbers: f64) -> Vec<Block> {
        let size = self.type_size;
        let indent = numbers + size * 0.5;
        let width = self.width - indent;
        let usual = Font::Serif.at(size);
        let (text, style) = match self.side {
            Side::Puzzle => (entry.clue.as_deref().unwrap_or("(no clue)"), usual),
            Side::Solution => {
                let answer = entry.display.as_ref().unwrap_or(&entry.answer);
                (&**answer, self.fonts.fitted(answer, usual, width, size * LEAST_ANSWER))
            }
        };
        let mut lines = Block::lines(self.fonts, text, style, width);
        if lines.len() <= UNBROKEN_LINES {
            lines = vec![Block::stack(lines)];
        }
        let mut rows = vec![Block::default(); lines.len()];
        let number = entry.number.to_string();
        let bold = Font::Bold.at(size);
        rows[0].text(numbers - self.fonts.width(&number, bold), size * BASELINE, &number, bold, BLACK);
        for (row, line) in rows.iter_mut().zip(lines) {
            row.put(indent, (size - style.size) * BASELINE, line);
        }
        if let Some(last) = rows.last_mut() {
            last.height += self.gap();
        }
        rows
    }

    /// The space under an entry. Small type is chosen to save room, so it gets less than its share.
    fn gap(&self) -> f64 {
        match self.side {
            Side::Puzzle => ((self.type_size - 6.5) * 0.8).min(4.5),
            Side::Solution => 0.4,
        }
    }
}
