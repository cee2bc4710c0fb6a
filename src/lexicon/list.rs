//! Reads a word list: `WORD` or `WORD;SCORE` a line, in any of the layouts that people save.

use super::cells::{Row, Rows, SAMPLE};
use super::layout::{Layout, parse_score};
use super::notes::{is_doubtful, without_brackets, without_bullet, without_comment, without_note};
use super::prose::{self, BareLine};
use super::totals::{USUAL_TOP_SCORE, has_footer, names_a_total, warn_of_totals};
use super::{Builder, DEFAULT_SCORE, Folding, Lengths, Lexicon, MAX_LENGTH, Score, Skipped, Spelling};
use crate::error::{Error, Result, Warnings};
use crate::text::refuse_conflict_markers;

const ONE_A_LINE: &str = "write WORD or WORD;SCORE on each line";

impl Lexicon {
    /// Reads one word list with the default folding, and discards the warnings.
    pub fn parse(text: &str) -> Result<Self> {
        refuse_conflict_markers(text)?;
        let mut builder = Builder::new(Lengths::ALL);
        read_list(text, &Folding::default(), &mut builder, &mut Vec::new())?;
        builder.finish()
    }
}

/// Adds the words of `text` to `builder` as one list, and returns how many there were.
/// A list that has lines but no usable word is an error.
pub fn read_list(text: &str, folding: &Folding, builder: &mut Builder, warnings: &mut Warnings) -> Result<usize> {
    refuse_other_notations(text)?;
    let layout = Layout::detect(text, warnings);
    let mut rows = Rows::new(text, layout.separator);
    rows.by_ref().take(layout.preamble).for_each(drop);
    check_first_rows(rows.clone(), warnings)?;
    builder.begin_list();
    let may_be_plain = (layout.word_column, layout.score_column) == (0, 1) && !folding.dots_capital_i();
    let mut words = 0;
    let mut remarks = Remarks::default();
    while !rows.rest.is_empty() {
        if may_be_plain {
            let (lines, bytes) = read_plain_lines(rows.rest.as_bytes(), layout.separator, builder);
            (rows.rest, rows.line, words) = (&rows.rest[bytes..], rows.line + lines, words + lines);
        }
        let Some(row) = rows.next_line() else { continue };
        match entry(&row, &layout, folding, &mut remarks) {
            Ok((spelling, score)) => {
                builder.add(&spelling, score).map_err(|error| error.within(format!("line {}", row.line)))?;
                words += 1;
            }
            Err((cell, reason)) => remarks.skipped.add(row.line, cell, reason),
        }
    }
    if let Some(summary) = remarks.skipped.summary().filter(|_| words == 0) {
        return Err(Error::input(format!("no usable word: {summary}")).help(ONE_A_LINE));
    }
    warnings.extend(remarks.skipped.summary());
    warnings.extend(remarks.guessed.summary_after("guessed at"));
    if remarks.names_a_total || has_footer(text, &layout) {
        warn_of_totals(text, &layout, warnings);
    }
    Ok(words)
}

/// What has been noticed in the rows so far.
#[derive(Default)]
struct Remarks {
    skipped: Skipped,
    guessed: Skipped,
    names_a_total: bool,
}

fn check_first_rows(rows: Rows, warnings: &mut Warnings) -> Result<()> {
    let sample: Vec<Row> = rows.take(SAMPLE).collect();
    let alone = sample.iter().filter(|row| row.cells.len() == 1);
    let mut bare: Vec<BareLine> = alone.map(|row| (row.line, without_note(without_comment(row.cell(0))))).collect();
    bare.retain(|(_, text)| !is_doubtful(text));
    prose::check_word_list(&bare, sample.len(), warnings)
}

/// Refuses two kinds of file that would otherwise be read as words that are wrong.
fn refuse_other_notations(text: &str) -> Result<()> {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty()).take(SAMPLE);
    let first = lines.next().unwrap_or_default();
    let opens_json =
        first.strip_prefix(['[', '{']).is_some_and(|rest| rest.is_empty() || rest.trim_start().starts_with(['"', '{']));
    if opens_json {
        Err(Error::input("this is JSON, not a word list").help(ONE_A_LINE))
    } else if first.parse::<u32>().is_ok() && lines.filter(|line| line.contains('/')).count() > 1 {
        Err(Error::input("this is a Hunspell dictionary, whose words end in affix flags")
            .help("expand it with `unmunch`"))
    } else {
        Ok(())
    }
}

/// A row's word and score, or the cell at fault and why.
fn entry<'a>(
    row: &'a Row,
    layout: &Layout,
    folding: &Folding,
    remarks: &mut Remarks,
) -> std::result::Result<(Spelling, Score), (&'a str, &'static str)> {
    let cell = row.cell(layout.word_column);
    let typed = without_comment(cell);
    if typed.contains([';', '\t', '\n']) {
        return Err((typed, Skipped::OTHER_SEPARATOR));
    }
    let has_comment = typed.len() < cell.len();
    let typed = without_bullet(typed);
    // A separator shows where an entry ends, so `Mission: Impossible;60` is one.
    let is_delimited = row.cells.len() > 1 && !has_comment;
    let word = if is_delimited { without_brackets(typed) } else { without_note(typed) };
    let spelling = folding.spell(word).map_err(|reason| (word, reason))?;
    let is_doubtful = is_doubtful(word);
    if is_doubtful && !is_delimited {
        return Err((typed, Skipped::DOUBTFUL));
    }
    let beside = row.cell(layout.score_column);
    let is_note = || layout.has_notes || has_comment || beside.starts_with("# ") || beside.starts_with("//");
    let score = match parse_score(beside) {
        Some(score) => score,
        None if beside.is_empty() || is_note() => DEFAULT_SCORE,
        None => return Err((beside, "is not a score")),
    };
    if is_doubtful || word.len() < typed.len() || !is_delimited && word.contains(',') {
        remarks.guessed.add(row.line, typed, &format!("is {}", spelling.letters));
    }
    remarks.names_a_total |= score > USUAL_TOP_SCORE && names_a_total(word);
    Ok((spelling, score))
}

/// Reads lines of ASCII letters with an optional whole score, up to the first line of another
/// form. Nearly every line of a large list goes this way. Returns the lines and bytes read.
fn read_plain_lines(bytes: &[u8], separator: u8, builder: &mut Builder) -> (usize, usize) {
    let (mut lines, mut rest) = (0, bytes);
    loop {
        let length = leading_letters(rest);
        let digit = |byte: &u8| Score::from(byte - b'0');
        let (score, after) = match &rest[length..] {
            _ if !(1..=MAX_LENGTH).contains(&length) => break,
            [mark, tens @ b'0'..=b'9', ones @ b'0'..=b'9', b'\n', after @ ..] if *mark == separator => {
                (digit(tens) * 10 + digit(ones), after)
            }
            [b'\n', after @ ..] => (DEFAULT_SCORE, after),
            [mark, b'1', b'0', b'0', b'\n', after @ ..] if *mark == separator => (100, after),
            [mark, ones @ b'0'..=b'9', b'\n', after @ ..] if *mark == separator => (digit(ones), after),
            _ => break,
        };
        builder.add_ascii(rest, length, score);
        (lines, rest) = (lines + 1, after);
    }
    (lines, bytes.len() - rest.len())
}

/// How many ASCII letters `bytes` begins with. The first sixteen are tested at once.
#[inline]
fn leading_letters(bytes: &[u8]) -> usize {
    const ONES: u128 = u128::MAX / 255;
    let mut known = 0;
    if let Some(chunk) = bytes.first_chunk() {
        let raw = u128::from_le_bytes(*chunk);
        let lower = (raw | (ONES * 0x20)) & (ONES * 0x7f);
        let letters = (lower + ONES * (0x80 - 0x61)) & !(lower + ONES * (0x80 - 0x7b)) & !raw;
        known = (!letters & (ONES * 0x80)).trailing_zeros() as usize / 8;
        if known < chunk.len() {
            return known;
        }
    }
    known + bytes[known..].iter().take_while(|byte| byte.is_ascii_alphabetic()).count()
}
