//! Reads a file of words to keep out: a block list, or `bans.txt`.
//!
//! Invariant: a line with a letter in it is a comment or a header, gives its word, or is an error. None is passed over.

use std::borrow::Cow;

use unicode_normalization::char::is_combining_mark;

use super::cells::{Row, Rows, SAMPLE, is_wordlike, names_the_words};
use super::notes::{is_doubtful, split_at_capital, without_bullet, without_comment};
use super::prose::{BareLine, check_word_list};
use super::{Folding, Skipped};
use crate::error::{Error, Result, Warnings};
use crate::text::excerpt;

const SEPARATORS: [char; 3] = [';', ',', '\t'];
/// Beside `word`, one of these shows a header. Any other text may be the reason for blocking WORD.
const OTHER_COLUMNS: [&str; 14] = [
    "reason", "why", "note", "notes", "comment", "comments", "category", "type", "severity", "score", "rating",
    "source", "date", "added",
];
const FORM: &str = "write one whole word or phrase a line, and `#` before a note";

/// What the first rows show of a file.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Lines,
    Table,
    /// Its first row, on this line, starts with a name such as `word`.
    NamedTable(usize),
}

/// A line's word, and the other cells that have letters.
struct Cells<'a> {
    word: &'a str,
    others: Vec<&'a str>,
    /// From the word's end to the comment.
    rest: &'a str,
}

impl<'a> Cells<'a> {
    fn of(row: &'a Row) -> Self {
        let line = without_comment(row.cell(0));
        let line = line.split_once("# ").map_or(line, |(before, _)| before);
        // Quotes around a whole line are gone by now, and an owned cell shows that they were there.
        let quoted = matches!(row.cells.first(), Some(Cow::Owned(_))).then_some((line, ""));
        let quoted = quoted.or_else(|| line.strip_prefix('"')?.split_once('"'));
        let (word, rest) = quoted.filter(|(word, _)| is_wordlike(word)).unwrap_or_else(|| first_word(line));
        let others = rest.split(SEPARATORS).filter(|cell| is_wordlike(cell)).map(str::trim).collect();
        Self { word: word.trim(), others, rest }
    }

    fn names_another_column(&self) -> bool {
        let is_name = |word: &str| OTHER_COLUMNS.iter().any(|name| word.eq_ignore_ascii_case(name));
        self.others.iter().filter_map(|cell| cell.trim_matches('"').split(' ').next()).any(is_name)
    }

    /// Whether the other cells may be more words to block, and not a reason. A spreadsheet's table has reasons.
    fn may_be_a_series(&self, shape: Shape) -> bool {
        let is_typed = shape == Shape::Lines || shape == Shape::Table && self.rest.starts_with(", ");
        match self.others[..] {
            [] => false,
            [only] => is_typed && self.rest.starts_with(',') && !only.contains(' '),
            _ => is_typed && self.others.iter().any(|cell| !cell.contains(' ')),
        }
    }
}

/// The first cell that has a letter, and what follows it.
fn first_word(line: &str) -> (&str, &str) {
    let Some(letter) = line.find(char::is_alphabetic) else { return (line, "") };
    let start = line[..letter].rfind(SEPARATORS).map_or(0, |at| at + 1);
    let end = line[letter..].find(SEPARATORS).map_or(line.len(), |at| letter + at);
    (&line[start..end], &line[end..])
}

/// Calls `each` with the word or phrase of every line. Other columns are left out, with a warning if they have words.
pub fn single_words(text: &str, warnings: &mut Warnings, mut each: impl FnMut(&str) -> Result<()>) -> Result<()> {
    let sample: Vec<Row> = Rows::new(text, b'\n').take(SAMPLE).collect();
    let shape = shape_of(&sample, warnings)?;
    let mut crowded = None;
    let mut skipped = Skipped::default();
    for row in Rows::new(text, b'\n') {
        let cells = Cells::of(&row);
        if shape == Shape::NamedTable(row.line) && cells.names_another_column() {
            warnings.push(row.guess("a header"));
            continue;
        } else if cells.may_be_a_series(shape) {
            return Err(Error::at_line(row.line, format!("{} may be several words", excerpt(row.cell(0)))).help(FORM));
        } else if !cells.others.is_empty() {
            crowded
                .get_or_insert_with(|| format!("line {}: took only {} from this line", row.line, excerpt(cells.word)));
        }
        for (word, line) in cells.word.lines().zip(row.line..) {
            let word = without_bullet(word.trim());
            if is_wordlike(word) {
                check_word(word).and_then(|()| each(word)).map_err(|error| error.within(format!("line {line}")))?;
            } else {
                skipped.add(line, word, "has no letters");
            }
        }
    }
    warnings.extend(crowded.map(|first| format!("{first}, and only the first column from any other")));
    warnings.extend(skipped.summary());
    Ok(())
}

/// Judges the first rows together.
fn shape_of(sample: &[Row], warnings: &mut Warnings) -> Result<Shape> {
    let rows: Vec<Cells> = sample.iter().map(Cells::of).collect();
    let is_table = rows.len() > 1 && 2 * rows.iter().filter(|cells| !cells.rest.is_empty()).count() > rows.len();
    let is_name = |cell: &str| names_the_words(cell.trim_matches('"'));
    match rows.iter().position(|cells| !cells.rest.is_empty()).filter(|_| is_table) {
        Some(top) if is_name(rows[top].word) => return Ok(Shape::NamedTable(sample[top].line)),
        Some(top) if rows[top].others.iter().any(|cell| is_name(cell)) => {
            return Err(Error::at_line(sample[top].line, "the words are not in the first column of text")
                .help("move their column to the front"));
        }
        _ => {}
    }
    // `wordmill ban` writes a phrase in capitals.
    let is_typed = |cells: &Cells| cells.rest.is_empty() && cells.word.contains(char::is_lowercase);
    let typed = sample.iter().zip(&rows).filter(|(_, cells)| is_typed(cells));
    let typed: Vec<BareLine> = typed.map(|(row, cells)| (row.line, cells.word)).collect();
    check_word_list(&typed, rows.len(), warnings)?;
    Ok(if is_table { Shape::Table } else { Shape::Lines })
}

/// Refuses what would block another word than was meant, or none.
fn check_word(word: &str) -> Result<()> {
    if word.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return Ok(());
    }
    let reason = match Folding::default().spell(word) {
        Err(reason) => format!("{reason}, so it cannot be an entry"),
        Ok(_) if is_pattern(word) => "looks like a pattern, but only whole words are matched".to_owned(),
        Ok(_)
            if is_doubtful(word)
                || has_wide_gap(word)
                || has_a_sentence_after(word)
                || !word.chars().all(may_stand_in_a_phrase) =>
        {
            "is more than a word or phrase".to_owned()
        }
        Ok(_) => return Ok(()),
    };
    Err(Error::input(format!("{} {reason}", excerpt(word))).help(FORM))
}

/// Whether it has more between two words than one space, as a column or a line of its own would.
fn has_wide_gap(word: &str) -> bool {
    let is_line_break = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    word.contains(is_line_break) || word.split(char::is_whitespace).any(str::is_empty)
}

/// `apple. Rude`, but not `Mr. Right`.
fn has_a_sentence_after(word: &str) -> bool {
    split_at_capital(word).is_some_and(|(head, _)| head.ends_with('.') && head.contains(char::is_lowercase))
}

fn may_stand_in_a_phrase(c: char) -> bool {
    c.is_alphabetic()
        || c.is_whitespace()
        || is_combining_mark(c)
        || "'’‘`´-‐‑_.,&!·\u{ad}\u{200b}\u{200c}\u{200d}".contains(c)
}

/// Whether a word has a wildcard, or a sign in place of a letter: `lem*`, `lem-`, `l?mon`, `a$$`.
fn is_pattern(word: &str) -> bool {
    let word = word.trim_end_matches('!');
    word.contains(['*', '?', '%', '^', '$', '+', '~', '!', '…'])
        || word.contains("..")
        || word.starts_with(['-', '_'])
        || word.ends_with(['-', '_'])
}
