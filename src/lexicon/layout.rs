//! Works out, from its first rows, how a word list is laid out. Each guess is reported.

use unicode_normalization::UnicodeNormalization;

use super::Score;
use super::cells::{
    MAX_PREAMBLE, Row, Rows, SAMPLE, has_only_titles_above, is_wordlike, letter_case, names_the_words, separator_name,
};
use super::notes::without_comment;
use crate::error::Warnings;

/// How many columns may hold the words or the scores, unless a header names them.
const COLUMNS: usize = 8;
const MAX_SCORE_BYTES: usize = 64;

pub struct Layout {
    pub separator: u8,
    pub word_column: usize,
    pub score_column: usize,
    /// The list has no scores, so other text in their column is a note and not a mistake.
    pub has_notes: bool,
    /// Rows before the first word.
    pub preamble: usize,
}

/// Reads `50`, `50.0`, `50,0` or `5E+01`. It rounds down, so a score never rises to `min_score`.
pub fn parse_score(cell: &str) -> Option<Score> {
    let cell = cell.starts_with(|c: char| c.is_numeric() || "+-.,".contains(c)).then(|| without_comment(cell))?;
    cell.parse().ok().or_else(|| {
        (cell.len() <= MAX_SCORE_BYTES).then_some(())?;
        // `1,000` is a thousand in some countries, and one in others.
        let ambiguous = cell.split_once(',').is_some_and(|(_, fraction)| fraction.len() == 3);
        let number: f64 = cell.nfkc().collect::<String>().replace(',', ".").parse().ok().filter(|_| !ambiguous)?;
        (number.abs() < f64::from(Score::MAX)).then(|| number.floor() as Score)
    })
}

fn is_score(cell: &str) -> bool {
    parse_score(cell).is_some()
}

fn is_word(cell: &str) -> bool {
    is_wordlike(cell) && !is_score(cell)
}

fn is_scored(row: &Row) -> bool {
    row.cells.iter().any(|cell| is_score(cell)) && row.cells.iter().any(|cell| is_word(cell))
}

/// Whether a cell is a name such as `Score` or `Word score (0-100)`.
fn names_the_scores(cell: &str) -> bool {
    let names = ["score", "scores", "rating", "points"];
    let words = || cell.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words().count() <= 2 && words().any(|word| names.iter().any(|name| word.eq_ignore_ascii_case(name)))
}

fn most(rows: &[Row], test: impl Fn(&Row) -> bool) -> bool {
    rows.iter().filter(|row| test(row)).count() * 2 >= rows.len()
}

impl Layout {
    pub fn detect(text: &str, warnings: &mut Warnings) -> Self {
        let separator = detect_separator(text);
        let rows: Vec<Row> = Rows::new(text, separator).take(SAMPLE).collect();
        let header = find_header(&rows);
        let mut layout =
            Self::of_columns(separator, header.map(|at| &rows[at]), &rows[header.map_or(0, |at| at + 1)..]);
        if separator != b';' {
            warnings.push(format!("read as columns separated by {}", separator_name(separator)));
        }
        let (words, scores) = (layout.word_column + 1, layout.score_column + 1);
        if layout.has_notes {
            warnings.push(format!("took the words from column {words}, and found no scores in the other columns"));
        } else if (words, scores) != (1, 2) {
            warnings.push(format!("took the words from column {words} and the scores from column {scores}"));
        }
        match header {
            Some(at) => layout.preamble = at + 1,
            None => layout.find_title(&rows, warnings),
        }
        warnings.extend(rows[..layout.preamble].iter().map(|row| row.guess("a title or header")));
        layout
    }

    /// Follows the names in the header, and else what the columns of the body hold.
    fn of_columns(separator: u8, header: Option<&Row>, body: &[Row]) -> Self {
        let named = |test: fn(&str) -> bool| header?.cells.iter().position(|cell| test(cell));
        let word_column = named(names_the_words)
            .or_else(|| (0..COLUMNS).find(|&column| most(body, |row| is_word(row.cell(column)))))
            .unwrap_or(0);
        let has_scores = |&column: &usize| {
            let filled = body.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
            let scores: Vec<Option<Score>> = filled.map(parse_score).collect();
            let numbers: Vec<Score> = scores.iter().copied().flatten().collect();
            let counts_rows = column < word_column && matches!(numbers[..], [0, 1, ..] | [1, 2, ..] | [1]);
            !numbers.is_empty() && !counts_rows && (column == word_column + 1 || numbers.len() * 2 > scores.len())
        };
        let scores = named(names_the_scores)
            .filter(|&column| column != word_column)
            .or_else(|| (word_column + 1..COLUMNS).chain(0..word_column).find(has_scores));
        // In `WORD;SCORE` the second field is a score by definition, unless a header says otherwise.
        let has_notes = scores.is_none()
            && (header.is_some() || separator != b';' && body.len() > 1)
            && body.iter().any(|row| row.cells.len() > 1)
            && most(body, |row| !row.cell(word_column + 1).starts_with(char::is_numeric));
        Self { separator, word_column, score_column: scores.unwrap_or(word_column + 1), has_notes, preamble: 0 }
    }

    /// Leading rows are a title only where they lack the score that later rows have.
    fn find_title(&mut self, rows: &[Row], warnings: &mut Warnings) {
        let first = rows.iter().take(MAX_PREAMBLE + 1).position(|row| is_score(row.cell(self.score_column)));
        let (leading, body) = rows.split_at(first.unwrap_or(0));
        let unscored = body.iter().filter(|row| row.cell(self.score_column).is_empty()).count();
        let is_title = |row: &Row| {
            !row.cell(self.score_column).is_empty() || unscored * 10 <= body.len() && !self.is_like(row, body)
        };
        self.preamble = leading.iter().rposition(is_title).map_or(0, |last| last + 1);
        if unscored * 2 < body.len() {
            warnings.extend(leading[self.preamble..].iter().map(|row| row.guess("a word without a score")));
        }
    }

    /// Whether a row holds one word, in the letter case of some word of the body.
    fn is_like(&self, row: &Row, body: &[Row]) -> bool {
        let cell = row.cell(self.word_column);
        !cell.is_empty()
            && cell.chars().all(char::is_alphabetic)
            && !names_the_words(cell)
            && body.iter().any(|row| letter_case(row.cell(self.word_column)) == letter_case(cell))
    }
}

/// The row that names the columns. `WORD;50` is an entry, and so is `WORD,note` below rows like it.
fn find_header(rows: &[Row]) -> Option<usize> {
    rows.iter().enumerate().take(MAX_PREAMBLE).position(|(at, row)| {
        let names = |test: fn(&str) -> bool| row.cells.iter().any(|cell| test(cell));
        let is_on_top = match row.cells.iter().position(|cell| names_the_words(cell)) {
            Some(column) if names(names_the_scores) => has_only_titles_above(rows, at, column),
            _ => rows[..at].iter().all(|row| row.cells.len() == 1),
        };
        row.cells.len() > 1 && !names(is_score) && (names(names_the_words) || names(names_the_scores)) && is_on_top
    })
}

/// The separator under which the most rows have a word and a score, or else columns at all.
fn detect_separator(text: &str) -> u8 {
    let count = |separator, test: fn(&Row) -> bool| Rows::new(text, separator).take(SAMPLE).filter(test).count();
    let rows = count(b'\n', |_| true);
    let split = |separator| count(separator, |row| row.cells.len() > 1);
    let scored = |separator| {
        let scored = count(separator, is_scored);
        // These also stand inside entries: `AREA 51`, `20,000 LEAGUES`.
        let enough = match separator {
            b' ' | b':' => scored > 2 && scored * 10 >= rows * 9,
            b',' => scored * 2 >= split(b','),
            _ => true,
        };
        if enough { scored } else { 0 }
    };
    // A comma with a space after it is punctuation, unless every row has one.
    let tight_commas = || count(b'\n', |row| row.cell(0).split(',').skip(1).any(|after| !after.starts_with(' ')));
    // The last wins a tie, so `CAT;50,0` is split at its semicolon.
    match b" :|,\t;".map(|separator| (separator, scored(separator))).into_iter().max_by_key(|&(_, scored)| scored) {
        Some((separator, 1..)) => separator,
        _ if split(b'\t') > split(b';') => b'\t',
        _ if split(b';') == 0 && (tight_commas() * 2 > rows || rows > 0 && split(b',') == rows) => b',',
        _ => b';',
    }
}
