//! Finds the totals that a spreadsheet leaves in a word list.
//!
//! Such a row has the form of an entry, so it stays one, with a warning.

use super::Score;
use super::cells::{Row, Rows};
use super::layout::{Layout, parse_score};
use crate::error::Warnings;
use crate::text::excerpt;

const NAMES: [&str; 13] = [
    "total",
    "totals",
    "subtotal",
    "grand total",
    "total score",
    "sum",
    "average",
    "count",
    "summe",
    "gesamt",
    "somme",
    "suma",
    "totale",
];
/// The last lines of a list, where a total, an average and a count would stand.
const FOOTER_LINES: usize = 4;
/// Few lists score a word higher than this, and most totals are.
pub const USUAL_TOP_SCORE: Score = 100;
const MAX_WARNINGS: usize = 3;

pub fn names_a_total(cell: &str) -> bool {
    let name = cell.trim_end_matches([':', ' ']);
    NAMES.iter().any(|known| name.eq_ignore_ascii_case(known))
}

/// Whether one of the last lines is named as a total is. It costs the same for a list of any length.
pub fn has_footer(text: &str, layout: &Layout) -> bool {
    let mut last_rows =
        text.trim_end().lines().rev().take(FOOTER_LINES).flat_map(|line| Rows::new(line, layout.separator));
    last_rows.any(|row| names_a_total(row.cell(layout.word_column)))
}

/// What a spreadsheet can work out from a column of scores.
#[derive(Default)]
struct Figures {
    sum: i64,
    count: i64,
    best: i64,
    last_line: usize,
}

impl Figures {
    fn explain(&self, row: &Row, name: &str, score: i64) -> bool {
        let is_below = row.line > self.last_line;
        let is_average = name.to_lowercase().starts_with("average") && (score - self.sum / self.count).abs() <= 1;
        let stands_out = score > self.best && (is_below || score > USUAL_TOP_SCORE.into() || score == self.sum);
        stands_out || is_below && (score == self.count || is_average)
    }
}

/// Reads the list again, and warns of each row whose name and score are those of a total.
pub fn warn_of_totals(text: &str, layout: &Layout, warnings: &mut Warnings) {
    let mut figures = Figures::default();
    let mut named = Vec::new();
    for row in Rows::new(text, layout.separator).skip(layout.preamble) {
        let Some(score) = parse_score(row.cell(layout.score_column)).map(i64::from) else { continue };
        if names_a_total(row.cell(layout.word_column)) {
            named.push((row, score));
        } else {
            figures.sum += score;
            figures.count += 1;
            figures.best = figures.best.max(score);
            figures.last_line = row.line;
        }
    }
    named.retain(|(row, score)| figures.count > 1 && figures.explain(row, row.cell(layout.word_column), *score));
    for (row, score) in named.iter().take(MAX_WARNINGS) {
        let name = excerpt(row.cell(layout.word_column));
        warnings
            .push(format!("line {}: took {name} for a word that scores {score}; delete it if it is a total", row.line));
    }
}
