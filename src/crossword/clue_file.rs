//! Reads a clue file: an answer and its clues on each line, typed or saved by a spreadsheet.

use crate::difficulty::Difficulty;
use crate::error::{Error, Result, Warnings};
use crate::lexicon::cells::{MAX_PREAMBLE, Row, Rows, SAMPLE, is_wordlike, names_the_words, separator_name};
use crate::lexicon::{Folding, Skipped, Spelling, parse_score};
use crate::text::{excerpt, listed};

/// What becomes of a column headed `level`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Levels {
    Read,
    Ignored,
}

pub struct ClueRow<'a> {
    pub answer: Spelling,
    /// At least one, unless the row comes from [`read_answers`].
    pub clues: Vec<&'a str>,
    pub level: Option<Difficulty>,
}

/// What becomes of an answer that has no clue.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Unclued {
    Kept,
    Skipped,
}

/// Calls `add` with each row. A file that has lines but no usable clue is an error.
pub fn read_clues(
    text: &str,
    folding: &Folding,
    levels: Levels,
    warnings: &mut Warnings,
    add: impl FnMut(ClueRow),
) -> Result<()> {
    read(text, folding, levels, Unclued::Skipped, warnings, add)
}

/// Like [`read_clues`], for a list in which only some answers have a clue.
pub fn read_answers(text: &str, folding: &Folding, warnings: &mut Warnings, add: impl FnMut(ClueRow)) -> Result<()> {
    read(text, folding, Levels::Read, Unclued::Kept, warnings, add)
}

fn read(
    text: &str,
    folding: &Folding,
    levels: Levels,
    unclued: Unclued,
    warnings: &mut Warnings,
    mut add: impl FnMut(ClueRow),
) -> Result<()> {
    let rows = split(text, warnings);
    let sample: Vec<Row> = rows.clone().take(SAMPLE).collect();
    let columns = match Columns::from_header(&sample, levels, warnings) {
        Some(columns) => columns,
        None if unclued == Unclued::Kept => Columns::from_content(&sample, levels, warnings)
            .keeping_answers(&sample)
            .with_clues_first(&sample, warnings),
        None => Columns::from_content(&sample, levels, warnings),
    };
    // Levels ask for a header, so finding one is no guess.
    let guessed = columns.preamble.saturating_sub(usize::from(columns.level.is_some()));
    warnings.extend(sample[..guessed].iter().map(|row| row.guess("a title or header")));
    let (mut added, mut skipped) = (false, Skipped::default());
    for row in rows.skip(columns.preamble) {
        let (answer, clues) = (row.cell(columns.answer), columns.clues(&row));
        match folding.spell(answer) {
            _ if answer.contains(['\t', '\n']) => skipped.add(row.line, answer, Skipped::OTHER_SEPARATOR),
            Err(reason) => skipped.add(row.line, answer, reason),
            Ok(_) if clues.is_empty() && unclued == Unclued::Skipped => skipped.add(row.line, answer, "has no clue"),
            Ok(_) if clues.is_empty() && answer.contains([',', ';', '|']) => {
                skipped.add(row.line, answer, Skipped::OTHER_SEPARATOR)
            }
            Ok(answer) => {
                add(ClueRow { answer, clues, level: columns.level(&row)? });
                added = true;
            }
        }
    }
    match skipped.summary() {
        Some(summary) if !added => {
            return Err(Error::input(format!("no usable clue: {summary}"))
                .help("write an answer, a tab and a clue on each line"));
        }
        None if !added => warnings.push("it has no clues".into()),
        summary => warnings.extend(summary),
    }
    Ok(())
}

/// Splits at the separator that most lines have first, and at tabs wherever most lines have one.
fn split<'a>(text: &'a str, warnings: &mut Warnings) -> Rows<'a> {
    let first = |row: Row| {
        let line = row.cell(0);
        let line = line.strip_prefix('"').and_then(|rest| rest.split_once('"')).map_or(line, |(_, rest)| rest);
        let at = line.find('\t').or_else(|| line.find([',', ';', '|']))?;
        Some((line.as_bytes()[at], line[at + 1..].starts_with(' ')))
    };
    let firsts: Vec<(u8, bool)> = Rows::new(text, b'\n').take(SAMPLE).filter_map(first).collect();
    let votes = |&separator: &u8| firsts.iter().filter(|first| first.0 == separator).count();
    let separator = b"|,;\t".iter().copied().max_by_key(votes).unwrap_or(b'\t');
    let rows = Rows::new(text, separator);
    if separator == b'\t' {
        return rows;
    }
    warnings.push(format!("read as columns separated by {}", separator_name(separator)));
    let spaced = firsts.iter().filter(|&&first| first == (separator, true)).count();
    if spaced * 2 < votes(&separator) { rows.with_prose() } else { rows }
}

struct Columns {
    /// Rows before the first answer.
    preamble: usize,
    answer: usize,
    level: Option<usize>,
    /// The other columns that hold no clues, in order.
    ignored: Vec<usize>,
}

impl Columns {
    /// Follows a header that names the answers and the clues. Columns without a name hold more clues.
    fn from_header(sample: &[Row], levels: Levels, warnings: &mut Warnings) -> Option<Self> {
        let (at, header, answer) = sample.iter().enumerate().take(MAX_PREAMBLE).find_map(|(at, row)| {
            let answer = row.cells.iter().position(|cell| names_the_words(cell))?;
            row.cells.iter().any(|cell| names_the_clues(cell)).then_some((at, row, answer))
        })?;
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
    fn from_content(sample: &[Row], levels: Levels, warnings: &mut Warnings) -> Self {
        let preamble = sample.iter().take(MAX_PREAMBLE).position(|row| row.cells.len() > 1).unwrap_or(0);
        let body = &sample[preamble..];
        let width = body.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(16);
        let count = |column, test: fn(&str) -> bool| body.iter().filter(|row| test(row.cell(column))).count();
        let most = |column, test| count(column, test) * 2 > body.len();
        let first = (0..width).find(|&column| count(column, is_wordlike) > 0).unwrap_or(0);
        let is_prose = most(first, |cell| cell.contains(' ') && cell.contains(char::is_lowercase));
        let capitals = |&column: &usize| most(column, |cell| !cell.is_empty() && cell.chars().all(char::is_uppercase));
        let answer = (first..width).find(capitals).filter(|_| is_prose).unwrap_or(first);
        if answer > 0 {
            warnings.push(format!("took the answers from column {}", answer + 1));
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
        Self { preamble, answer, level, ignored }
    }

    /// Where answers may lack a clue, a leading row is a title only if it is not written as they are.
    fn keeping_answers(self, sample: &[Row]) -> Self {
        let (leading, body) = sample.split_at(self.preamble);
        let case = |cell: &str| (cell.contains(char::is_uppercase), cell.contains(char::is_lowercase));
        let has_unclued = body.iter().any(|row| row.cells.len() == 1);
        let is_answer = |row: &Row| {
            let cell = row.cell(self.answer);
            let is_title_like = cell.contains(' ') && cell.starts_with(char::is_uppercase);
            has_unclued || !is_title_like && body.iter().any(|other| case(other.cell(self.answer)) == case(cell))
        };
        Self { preamble: leading.iter().position(is_answer).unwrap_or(self.preamble), ..self }
    }

    /// Of two columns, the answers are the second if most of the first is phrases and most of the second is not.
    fn with_clues_first(self, sample: &[Row], warnings: &mut Warnings) -> Self {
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

    fn level(&self, row: &Row) -> Result<Option<Difficulty>> {
        let cell = self.level.map(|column| row.cell(column)).filter(|cell| !cell.is_empty());
        cell.map(str::parse).transpose().map_err(|reason| Error::at_line(row.line, format!("level: {reason}")))
    }

    fn clues<'a>(&self, row: &'a Row) -> Vec<&'a str> {
        let holds_clues = |column: &usize| *column != self.answer && self.ignored.binary_search(column).is_err();
        (0..row.cells.len()).filter(holds_clues).map(|at| row.cell(at)).filter(|clue| !clue.is_empty()).collect()
    }
}

/// Whether a cell is a name such as `Clue`, `clue 2` or `Hint text`.
fn names_the_clues(cell: &str) -> bool {
    let name: String = cell.chars().filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase).collect();
    ["clue", "hint", "definition", "question"].contains(&name.trim_end_matches("text").trim_end_matches('s'))
}

fn names_the_levels(cell: &str) -> bool {
    ["level", "levels", "difficulty"].iter().any(|name| cell.eq_ignore_ascii_case(name))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::{prop, prop_assert, prop_assert_eq, proptest};

    use super::{ClueRow, Folding, Levels, read_clues};

    fn read(text: &str) -> Vec<(String, Vec<String>)> {
        let mut rows = Vec::new();
        let add = |row: ClueRow| rows.push((row.answer.letters, row.clues.into_iter().map(String::from).collect()));
        read_clues(text, &Folding::default(), Levels::Read, &mut Vec::new(), add).map_or(Vec::new(), |()| rows)
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn any_text_gives_answers_with_clues_or_an_error(text in "([aÉ5 ,;|\"#\t\n]|word|clue){0,30}") {
            for (answer, clues) in read(&text) {
                prop_assert!(answer.chars().all(|c| c.is_ascii_uppercase()) && !clues.is_empty(), "{}", answer);
            }
        }

        #[test]
        fn a_spreadsheet_gives_what_was_typed(
            rows in prop::collection::vec(("[A-H]{3,6}", prop::collection::vec("[A-Z][a-z ,;\"5]{0,9}[a-z?]", 1..3)), 1..6),
            separator in "[,;\t]",
            header in "(My clues\n)?(Answer_Clue\n)?",
        ) {
            let typed: String = rows.iter().map(|(answer, clues)| format!("{answer}\t{}\n", clues.join("\t"))).collect();
            let mut saved = header.replace('_', &separator);
            for (answer, clues) in &rows {
                let cells: Vec<String> = [answer].into_iter().chain(clues).map(|cell| format!("\"{}\"", cell.replace('"', "\"\""))).collect();
                saved += &(cells.join(&separator) + "\n");
            }
            prop_assert_eq!(&read(&typed), &rows);
            prop_assert_eq!(&read(&saved), &rows, "{}", saved);
        }
    }
}
