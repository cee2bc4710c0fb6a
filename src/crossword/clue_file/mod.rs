//! Reads a clue file: an answer and its clues on each line, typed or saved by a spreadsheet.

mod columns;
#[cfg(test)]
mod tests;

use self::columns::Columns;
pub use self::columns::Levels;
use crate::difficulty::Difficulty;
use crate::error::{Error, Result, Warnings};
use crate::lexicon::cells::{Row, Rows, SAMPLE, separator_name};
use crate::lexicon::notes::{is_doubtful, without_brackets, without_comment};
use crate::lexicon::{Folding, Skipped, Spelling};
use crate::text::damage_in;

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
    let titles = columns.preamble.saturating_sub(usize::from(columns.level.is_some()));
    warnings.extend(sample[..titles].iter().map(|row| row.guess("a title or header")));
    let mut added = false;
    let [mut skipped, mut guessed, mut damaged] = <[Skipped; 3]>::default();
    for row in rows.skip(columns.preamble) {
        let clues = columns.clues(&row);
        let typed = without_comment(row.cell(columns.answer));
        let word = without_brackets(typed);
        let answer = match answer_of(word, !clues.is_empty(), unclued, folding) {
            Ok(answer) => answer,
            Err(reason) => {
                skipped.add(row.line, typed, reason);
                continue;
            }
        };
        if word.len() < typed.len() {
            guessed.add(row.line, typed, &format!("is {}", answer.letters));
        }
        let damage = |clue| damage_in(clue).or_else(|| swallowed_rows(clue));
        if let Some((clue, damage)) = clues.iter().find_map(|clue| Some((clue, damage(clue)?))) {
            damaged.add(row.line, clue, damage);
        }
        add(ClueRow { answer, clues, level: columns.level(&row)? });
        added = true;
    }
    warnings.extend(guessed.summary_after("guessed at"));
    warnings.extend(damaged.summary_after("clues are printed as they stand, so look at"));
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

/// A row's answer, or why the row is skipped.
fn answer_of(
    word: &str,
    has_clues: bool,
    unclued: Unclued,
    folding: &Folding,
) -> std::result::Result<Spelling, &'static str> {
    match folding.spell(word) {
        _ if word.contains(['\t', '\n']) => Err(Skipped::OTHER_SEPARATOR),
        Ok(_) if !has_clues && unclued == Unclued::Skipped => Err("has no clue"),
        Ok(_) if !has_clues && word.contains([',', ';', '|']) => Err(Skipped::OTHER_SEPARATOR),
        Ok(_) if !has_clues && is_doubtful(word) => Err(Skipped::DOUBTFUL),
        spelled => spelled,
    }
}

/// A quotation mark that is closed only by a later one makes a single cell of the rows between.
fn swallowed_rows(clue: &str) -> Option<&'static str> {
    let is_row = |line: &str| {
        let cells = line.split_once([',', ';', '|']);
        cells.is_some_and(|(answer, rest)| answer.chars().all(char::is_alphabetic) && !rest.starts_with(' '))
    };
    clue.lines().skip(1).any(is_row).then_some("may have taken in the next rows, as a quotation mark is left open")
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
