//! Works out, from its first rows, how a word list is laid out.

use super::Score;
use super::cells::{Row, Rows, names_the_words, separator_name};
use crate::error::Warnings;
use crate::text::excerpt;

/// Rows that decide the layout.
const SAMPLE: usize = 60;
/// Rows that a title and a header may take.
const MAX_PREAMBLE: usize = 6;

pub struct Layout {
    pub separator: u8,
    pub word_column: usize,
    pub score_column: usize,
    /// Rows before the first word.
    pub preamble: usize,
}

/// Reads `50`, `50.0` or `50,0`. A fraction is dropped, so a score never rises to `min_score`.
pub fn parse_score(cell: &str) -> Option<Score> {
    let (whole, fraction) = cell.split_once(['.', ',']).unwrap_or((cell, ""));
    fraction.bytes().all(|b| b.is_ascii_digit()).then(|| whole.parse().ok())?
}

fn is_wordlike(cell: &str) -> bool {
    cell.chars().any(char::is_alphabetic)
}

fn is_scored(row: &Row) -> bool {
    row.cells.iter().any(|cell| is_wordlike(cell)) && row.cells.iter().any(|cell| parse_score(cell).is_some())
}

impl Layout {
    pub fn detect(text: &str, warnings: &mut Warnings) -> Self {
        let separator = detect_separator(text);
        let rows: Vec<Row> = Rows::new(text, separator).take(SAMPLE).collect();
        let most = |test: &dyn Fn(&Row) -> bool| rows.iter().filter(|row| test(row)).count() * 2 >= rows.len();
        let word_column = (0..8).find(|&column| most(&|row| is_wordlike(row.cell(column)))).unwrap_or(0);
        let mut layout = Self { separator, word_column, score_column: word_column + 1, preamble: 0 };

        let first_scored = rows.iter().position(is_scored).filter(|&first| first <= MAX_PREAMBLE);
        if let Some((leading, body)) = first_scored.map(|first| rows.split_at(first)) {
            if !leading.iter().any(|row| layout.take_columns_from(row)) {
                let numeric = |column: &usize| body.iter().any(|row| parse_score(row.cell(*column)).is_some());
                let filled = |column: usize| body.iter().any(|row| !row.cell(column).is_empty());
                let after = (layout.score_column..8).take_while(|&c| c == layout.score_column || filled(c - 1));
                layout.score_column = after.chain(0..word_column).find(numeric).unwrap_or(layout.score_column);
            }
            layout.preamble = leading.iter().rposition(|row| layout.is_heading(row, body)).map_or(0, |last| last + 1);
        }
        if separator != b';' && separator != b'\n' {
            warnings.push(format!("read as columns separated by {}", separator_name(separator)));
        }
        if (layout.word_column, layout.score_column) != (0, 1) {
            let (words, scores) = (layout.word_column + 1, layout.score_column + 1);
            warnings.push(format!("took the words from column {words} and the scores from column {scores}"));
        }
        for row in &rows[..layout.preamble] {
            warnings.push(format!("line {}: took {} for a title or header", row.line, excerpt(&row.cells.join(" "))));
        }
        layout
    }

    /// Follows a header that names the column of scores, and says whether `row` is one.
    fn take_columns_from(&mut self, row: &Row) -> bool {
        let names_scores = |cell: &str| ["score", "scores", "rating", "points"].contains(&cell.to_lowercase().as_str());
        let Some(scores) = row.cells.iter().position(|cell| names_scores(cell)).filter(|_| row.cells.len() > 1) else {
            return false;
        };
        self.score_column = scores;
        self.word_column = row.cells.iter().position(|cell| names_the_words(cell)).unwrap_or(self.word_column);
        true
    }

    /// Whether a leading row without a score is a title or header, and not a word scored 50.
    fn is_heading(&self, row: &Row, body: &[Row]) -> bool {
        if !row.cell(self.score_column).is_empty() {
            return true;
        }
        let case = |cell: &str| (cell.chars().any(char::is_uppercase), cell.chars().any(char::is_lowercase));
        let cell = row.cell(self.word_column);
        let like_the_words = cell.chars().all(char::is_alphabetic)
            && !cell.is_empty()
            && !names_the_words(cell)
            && body.iter().any(|row| case(row.cell(self.word_column)) == case(cell));
        !like_the_words && body.iter().all(is_scored)
    }
}

/// The separator under which most rows have a word and a score.
fn detect_separator(text: &str) -> u8 {
    let sample = |separator| Rows::new(text, separator).take(SAMPLE);
    let scored = |separator| sample(separator).filter(is_scored).count();
    let rows = sample(b'\n').count();
    // Last wins a tie, so `CAT;50,0` is split at its semicolon.
    let best = [b'|', b',', b'\t', b';'].into_iter().max_by_key(|&separator| scored(separator)).unwrap_or(b';');
    let split = |separator| sample(separator).filter(|row| row.cells.len() > 1).count();
    if scored(best) > 0 && (best != b',' || split(b',') * 2 >= rows || split(b';') + split(b'\t') == 0) {
        best
    } else if scored(b' ') * 4 > rows * 3 {
        b' '
    } else if split(b'\t') > split(b';') {
        b'\t'
    } else if split(b';') == 0 && split(b',') * 2 > rows {
        b','
    } else {
        b';'
    }
}
