//! Works out, from its first rows, which columns of a clue file hold what. Each guess is reported.

use std::collections::BTreeSet;

use crate::difficulty::Difficulty;
use crate::error::{Error, Result, Warnings};
use crate::lexicon::cells::{MAX_PREAMBLE, Row, has_only_titles_above, is_wordlike, letter_case, names_the_words};
use crate::lexicon::parse_score;
use crate::text::{excerpt, listed};

const ASK_FOR_A_HEADER: &str = "add a header that names the columns, such as `answer`, `clue`, `date`, `source`";

/// What becomes of a column headed `level`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Levels {
    Read,
    Ignored,
}

pub struct Columns {
    /// Rows before the first answer.
    pub preamble: usize,
    pub answer: usize,
    pub level: Option<usize>,
    /// The other columns that hold no clues, in order.
    ignored: Vec<usize>,
}

impl Columns {
    /// Follows a header that names the answers and the clues. Columns without a name hold more clues.
    pub fn from_header(sample: &[Row], levels: Levels, warnings: &mut Warnings) -> Option<Self> {
        let (at, header, answer) = sample.iter().enumerate().take(MAX_PREAMBLE).find_map(|(at, row)| {
            let answer = row.cells.iter().position(|cell| names_the_words(cell))?;
            row.cells.iter().any(|cell| names_the_clues(cell)).then_some((at, row, answer))
        })?;
        if !has_only_titles_above(sample, at, answer) || is_written_as_a_clue(header) {
            warnings.push(header.guess("an answer and its clue, and not a header"));
            return None;
        }
        let holds_clues = |column: usize| match header.cell(column) {
            "" => column > answer,
            name => names_the_clues(name),
        };
        let ignored: Vec<usize> =
            (0..header.cells.len()).filter(|&column| column != answer && !holds_clues(column)).collect();
        let level = header.cells.iter().position(|cell| names_the_levels(cell)).filter(|_| levels == Levels::Read);
        let unused = ignored.iter().filter(|&&column| Some(column) != level);
        let names: Vec<String> = unused.take(8).map(|&column| excerpt(header.cell(column))).collect();
        if !names.is_empty() {
            warnings.push(format!("took no clues from {}", listed(&names)));
        }
        Some(Self { preamble: at + 1, answer, level, ignored })
    }

    /// The answers are the first column of text, unless that is prose and a later one is capitals.
    pub fn from_content(sample: &[Row], levels: Levels, warnings: &mut Warnings) -> Self {
        let preamble = sample.iter().take(MAX_PREAMBLE).position(|row| row.cells.len() > 1).unwrap_or(0);
        let body = &sample[preamble..];
        let width = body.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(16);
        let count = |column, test: fn(&str) -> bool| body.iter().filter(|row| test(row.cell(column))).count();
        let most = |column, test| count(column, test) * 2 > body.len();
        let first = (0..width).find(|&column| count(column, is_wordlike) > 0).unwrap_or(0);
        let is_prose = most(first, |cell| cell.contains(' ') && cell.contains(char::is_lowercase));
        let capitals = |&column: &usize| most(column, is_in_capitals);
        let answer = (first..width).find(capitals).filter(|_| is_prose).unwrap_or(first);
        if answer > 0 {
            warnings.push(format!("took the answers from column {}", answer + 1));
        }
        if let Some(column) = (answer + 1..width).find(capitals).filter(|_| count(answer, is_in_capitals) == 0) {
            warnings.push(format!("took column {} for clues; if it has the answers, {ASK_FOR_A_HEADER}", column + 1));
        }
        let only_numbers = |&column: &usize| {
            most(column, |cell| !cell.is_empty())
                && count(column, |cell| cell.is_empty() || parse_score(cell).is_some()) == body.len()
                && (body.len() > 1 || column + 1 < width)
        };
        let mut ignored: Vec<usize> = (first + 1..width).filter(only_numbers).collect();
        warnings.extend(ignored.iter().map(|at| format!("passed over column {}, which has only numbers", at + 1)));
        ignored.splice(..0, 0..first);
        let only_levels = |&column: &usize| {
            most(column, |cell| !cell.is_empty())
                && count(column, |cell| cell.is_empty() || cell.parse::<Difficulty>().is_ok()) == body.len()
        };
        let level = (first + 1..width).find(only_levels).filter(|_| levels == Levels::Read && width > first + 2);
        if let Some(column) = level {
            warnings.push(format!("took the levels from column {}", column + 1));
            ignored.push(column);
            ignored.sort_unstable();
        }
        Self { preamble, answer, level, ignored }.without_records(body, width, warnings)
    }

    /// Of several columns of clues, passes over those of dates or links, and warns of those that may be labels.
    fn without_records(mut self, body: &[Row], width: usize, warnings: &mut Warnings) -> Self {
        let filled = |column: usize| body.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty());
        let is_full = |column: usize| 2 * filled(column).count() > body.len();
        let candidates = (0..width).filter(|column| *column != self.answer && !self.ignored.contains(column));
        let (records, clues): (Vec<usize>, Vec<usize>) =
            candidates.partition(|&column| is_full(column) && filled(column).all(is_date_or_link));
        let Some(&first_clue) = clues.first() else { return self };
        for column in records {
            warnings.push(format!("passed over column {}, which has dates or links; {ASK_FOR_A_HEADER}", column + 1));
            self.ignored.push(column);
        }
        self.ignored.sort_unstable();
        let repeats = |column: usize| 3 * filled(column).collect::<BTreeSet<_>>().len() <= 2 * filled(column).count();
        let follows_a_record = |column: usize| self.ignored.iter().any(|other| (first_clue..column).contains(other));
        let is_label = |&&column: &&usize| {
            is_full(column) && (repeats(column) || follows_a_record(column) || filled(column).all(is_a_tick))
        };
        if let Some(&column) = clues.iter().find(is_label).filter(|_| clues.len() > 1) {
            let example = excerpt(filled(column).next().unwrap_or_default());
            warnings
                .push(format!("took column {} for clues, such as {example}; if not, {ASK_FOR_A_HEADER}", column + 1));
        }
        self
    }

    /// Where answers may lack a clue, a leading row is a title only if it is not written as they are.
    pub fn keeping_answers(self, sample: &[Row]) -> Self {
        let (leading, body) = sample.split_at(self.preamble);
        let has_unclued = body.iter().any(|row| row.cells.len() == 1);
        let is_answer = |row: &Row| {
            let cell = row.cell(self.answer);
            let is_title_like = cell.contains(' ') && cell.starts_with(char::is_uppercase);
            has_unclued
                || !is_title_like && body.iter().any(|other| letter_case(other.cell(self.answer)) == letter_case(cell))
        };
        Self { preamble: leading.iter().position(is_answer).unwrap_or(self.preamble), ..self }
    }

    /// Of two columns, the answers are the second if most of the first is phrases and most of the second is not.
    pub fn with_clues_first(self, sample: &[Row], warnings: &mut Warnings) -> Self {
        let body = &sample[self.preamble..];
        let most = |test: fn(&Row) -> bool| body.iter().filter(|row| test(row)).count() * 2 > body.len();
        let is_reversed =
            most(|row| row.cell(0).contains(' ') && is_wordlike(row.cell(1)) && !row.cell(1).contains(' '));
        if self.answer > 0 || !is_reversed || body.iter().any(|row| row.cells.len() > 2) {
            return self;
        }
        warnings.push("took the answers from column 2; a header `Answer`, `Clue` would say otherwise".into());
        Self { answer: 1, ..self }
    }

    pub fn level(&self, row: &Row) -> Result<Option<Difficulty>> {
        let cell = self.level.map(|column| row.cell(column)).filter(|cell| !cell.is_empty());
        cell.map(str::parse).transpose().map_err(|reason| Error::at_line(row.line, format!("level: {reason}")))
    }

    pub fn clues<'a>(&self, row: &'a Row) -> Vec<&'a str> {
        let holds_clues = |column: &usize| *column != self.answer && self.ignored.binary_search(column).is_err();
        (0..row.cells.len()).filter(holds_clues).map(|at| row.cell(at)).filter(|clue| !clue.is_empty()).collect()
    }
}

fn is_in_capitals(cell: &str) -> bool {
    !cell.is_empty() && cell.chars().all(char::is_uppercase)
}

/// How a spreadsheet saves a tick box.
fn is_a_tick(cell: &str) -> bool {
    ["TRUE", "FALSE"].contains(&cell)
}

/// Whether a row is like `TERM`, `Definition`. A header's names are all in one case.
fn is_written_as_a_clue(row: &Row) -> bool {
    let [answer, clue] = &row.cells[..] else { return false };
    let is_plain_name = clue.to_lowercase().starts_with("clue");
    names_the_words(answer)
        && !answer.contains(char::is_lowercase)
        && clue.contains(char::is_lowercase)
        && !is_plain_name
}

/// Whether a cell is like `2019-03-04`, `3/4/19 10:30`, `4 Mar 2019` or `https://example.com`.
fn is_date_or_link(cell: &str) -> bool {
    const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let is_number = |part: &&str| part.starts_with(|c: char| c.is_ascii_digit());
    let is_month = |part: &&str| MONTHS.iter().any(|month| part.to_lowercase().starts_with(month));
    let first_word = cell.split(' ').next().unwrap_or_default();
    let in_figures = first_word.split(['-', '/', '.']).take_while(is_number).count() >= 3;
    let parts: Vec<&str> = cell.split([' ', '-']).take(4).collect();
    let in_words =
        parts.len() == 3 && parts.iter().any(is_month) && parts.iter().copied().filter(is_number).count() == 2;
    let is_date = in_figures || in_words;
    is_date || cell.starts_with("http://") || cell.starts_with("https://")
}

/// Whether a cell is a name such as `Clue`, `clue 2` or `Hint text`.
fn names_the_clues(cell: &str) -> bool {
    let name: String = cell.chars().filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase).collect();
    ["clue", "hint", "definition", "question"].contains(&name.trim_end_matches("text").trim_end_matches('s'))
}

fn names_the_levels(cell: &str) -> bool {
    ["level", "levels", "difficulty"].iter().any(|name| cell.eq_ignore_ascii_case(name))
}
