//! Reads a word list: `WORD` or `WORD;SCORE` a line, in any of the layouts that people save.

use super::cells::{Row, Rows, SAMPLE};
use super::layout::{Layout, parse_score, without_comment};
use super::{Builder, DEFAULT_SCORE, Folding, Lengths, Lexicon, MAX_LENGTH, Score, Skipped};
use crate::error::{Error, Result, Warnings};

const ONE_A_LINE: &str = "write WORD or WORD;SCORE on each line";

impl Lexicon {
    /// Reads one word list with the default folding, and discards the warnings.
    pub fn parse(text: &str) -> Result<Self> {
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
    builder.begin_list();
    let (mut words, mut skipped) = (0, Skipped::default());
    while !rows.rest.is_empty() {
        if (layout.word_column, layout.score_column) == (0, 1) {
            let (lines, bytes) = read_plain_lines(rows.rest.as_bytes(), layout.separator, builder);
            (rows.rest, rows.line, words) = (&rows.rest[bytes..], rows.line + lines, words + lines);
        }
        let Some(row) = rows.next_line() else { continue };
        match entry(&row, &layout, folding) {
            Ok((spelling, score)) => {
                builder.add(&spelling, score).map_err(|error| error.within(format!("line {}", row.line)))?;
                words += 1;
            }
            Err((cell, reason)) => skipped.add(row.line, cell, reason),
        }
    }
    match skipped.summary() {
        Some(summary) if words == 0 => Err(Error::input(format!("no usable word: {summary}")).help(ONE_A_LINE)),
        summary => {
            warnings.extend(summary);
            Ok(words)
        }
    }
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
) -> std::result::Result<(super::Spelling, Score), (&'a str, &'static str)> {
    let (cell, score) = (row.cell(layout.word_column), row.cell(layout.score_column));
    let word = without_comment(cell);
    if word.contains([';', '\t', '\n']) {
        return Err((word, Skipped::OTHER_SEPARATOR));
    }
    let spelling = folding.spell(word).map_err(|reason| (word, reason))?;
    let is_note = || layout.has_notes || word.len() < cell.len() || score.starts_with("# ");
    match parse_score(score) {
        Some(score) => Ok((spelling, score)),
        None if score.is_empty() || is_note() => Ok((spelling, DEFAULT_SCORE)),
        None => Err((score, "is not a score")),
    }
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
