//! Rows of delimited text, as spreadsheets write them and as people type them.
//!
//! A CSV reader would lose text here: in a typed file a clue may simply begin with a quotation
//! mark. So a cell counts as quoted only if its closing quote stands right before a separator or
//! a line end; any other quote is part of the text.

use std::borrow::Cow;

use crate::text::excerpt;

/// Rows that decide a file's layout.
pub const SAMPLE: usize = 60;
/// Rows that a title and a header may take.
pub const MAX_PREAMBLE: usize = 6;
/// How far a quoted cell may reach, so that a stray quote cannot swallow the file.
const MAX_QUOTED: usize = 2_000;
/// Cells beyond this many in a row stay unsplit in the last one.
const MAX_CELLS: usize = 10_000;

pub struct Row<'a> {
    pub line: usize,
    /// Trimmed, and without the empty cells at the end. Never empty.
    pub cells: Vec<Cow<'a, str>>,
}

impl Row<'_> {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    /// The warning that this row was taken for `what`.
    pub fn guess(&self, what: &str) -> String {
        format!("line {}: took {} for {what}", self.line, excerpt(&self.cells.join(" ")))
    }
}

/// The rows of a text, without blank rows and comments.
#[derive(Clone)]
pub struct Rows<'a> {
    pub rest: &'a str,
    /// The number of the line that `rest` begins with.
    pub line: usize,
    /// An ASCII character; `\n` for a file of one column. Only a line's last space separates.
    separator: u8,
    prose: bool,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, separator: u8) -> Self {
        Self { rest: text, line: 1, separator, prose: false }
    }

    /// After the first cell, takes a separator that a space follows for punctuation.
    pub fn with_prose(self) -> Self {
        Self { prose: true, ..self }
    }

    /// Reads the next line's row, or passes a comment or blank lines and gives `None`.
    pub fn next_line(&mut self) -> Option<Row<'a>> {
        let blank = self.rest.bytes().take_while(|&byte| byte == b'\n').count();
        if blank > 0 {
            (self.rest, self.line) = (&self.rest[blank..], self.line + blank);
            return None;
        }
        let line = self.line;
        let mut cells: Vec<Cow<str>> = Vec::new();
        let comment = is_comment(self.rest.trim_start_matches([' ', '\t']));
        // Spreadsheets quote a tab-separated cell only when they must, or else quote every cell.
        let quotes_mark_cells = self.separator != b'\t' || self.rest.starts_with('"');
        loop {
            let separator = if comment || cells.len() == MAX_CELLS { b'\n' } else { self.separator };
            let (cell, length) = quoted(self.rest, separator, quotes_mark_cells).unwrap_or_else(|| {
                let length = self.bare_length(separator, cells.is_empty());
                (Cow::Borrowed(self.rest[..length].trim()), length)
            });
            if matches!(cell, Cow::Owned(_)) {
                self.line += self.rest[..length].matches('\n').count();
            }
            let last = matches!(self.rest.as_bytes().get(length), None | Some(b'\n'));
            self.rest = self.rest.get(length + 1..).unwrap_or("");
            cells.push(cell);
            if last {
                break;
            }
        }
        self.line += 1;
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        cells.first().is_some_and(|first| !is_comment(first)).then_some(Row { line, cells })
    }

    /// The bytes that the next cell takes, given that it is not quoted.
    fn bare_length(&self, separator: u8, is_first: bool) -> usize {
        let bytes = self.rest.as_bytes();
        if separator == b' ' {
            let line = &bytes[..memchr::memchr(b'\n', bytes).unwrap_or(bytes.len())];
            let indent = line.len() - line.trim_ascii_start().len();
            let last_space = memchr::memrchr(b' ', line.trim_ascii()).filter(|_| is_first);
            return last_space.map_or(line.len(), |at| indent + at);
        }
        let is_punctuation = |at: usize| match bytes[at..] {
            [b'\n', ..] | [_, b' ', b'\n', ..] => false,
            [_, b' ', ..] => self.prose && !is_first,
            _ => false,
        };
        memchr::memchr2_iter(separator, b'\n', bytes).find(|&at| !is_punctuation(at)).unwrap_or(bytes.len())
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        while !self.rest.is_empty() {
            if let Some(row) = self.next_line() {
                return Some(row);
            }
        }
        None
    }
}

/// The quoted cell at the start of `text` and the bytes that it takes, if there is one.
fn quoted(text: &str, separator: u8, quotes_mark_cells: bool) -> Option<(Cow<'_, str>, usize)> {
    let body = text.trim_start_matches(' ').strip_prefix('"')?;
    let reach = &body.as_bytes()[..body.len().min(MAX_QUOTED)];
    let mut end = memchr::memchr(b'"', reach)?;
    while reach.get(end + 1) == Some(&b'"') {
        end += 2 + memchr::memchr(b'"', &reach[end + 2..])?;
    }
    let after = if separator == b' ' { &body[end + 1..] } else { body[end + 1..].trim_start_matches(' ') };
    let inside = &body[..end];
    let closes = after.bytes().next().is_none_or(|byte| byte == separator || byte == b'\n');
    // A line break with a separator after it is the next row, reached from a quote left open.
    let next_row = separator == b'\t' && inside.split_once('\n').is_some_and(|(_, below)| below.contains('\t'));
    let needed = inside.contains(['"', '\n', '\t']);
    (closes && !next_row && (quotes_mark_cells || needed))
        .then(|| (inside.replace("\"\"", "\"").trim().to_owned().into(), text.len() - after.len()))
}

/// The separator's name, for messages.
pub fn separator_name(separator: u8) -> &'static str {
    match separator {
        b'\t' => "tabs",
        b',' => "commas",
        b' ' => "spaces",
        b'|' => "bars",
        b':' => "colons",
        _ => "semicolons",
    }
}

pub fn is_comment(line: &str) -> bool {
    line.starts_with('#') || line.starts_with("//")
}

/// Whether a cell has capitals, and whether it has small letters.
pub fn letter_case(cell: &str) -> (bool, bool) {
    (cell.contains(char::is_uppercase), cell.contains(char::is_lowercase))
}

/// Whether the rows above `rows[header]` can all be titles, given the column that would hold the words.
/// A row of several cells is data, unless it is capitalised as no word below is: `Version,2` above `cat,60`.
pub fn has_only_titles_above(rows: &[Row], header: usize, column: usize) -> bool {
    const CAPITALISED: (bool, bool) = (true, true);
    let is_capitalised = |row: &Row| letter_case(row.cell(column)) == CAPITALISED;
    let body = &rows[header + 1..];
    let capitals_stand_out = !body.is_empty() && !body.iter().any(is_capitalised);
    let is_title =
        |row: &Row| row.cells.len() == 1 || !is_wordlike(row.cell(column)) || capitals_stand_out && is_capitalised(row);
    rows[..header].iter().all(is_title)
}

pub fn is_wordlike(cell: &str) -> bool {
    cell.chars().any(char::is_alphabetic)
}

/// Whether a cell is what people call the column of words.
pub fn names_the_words(cell: &str) -> bool {
    ["word", "words", "entry", "entries", "answer", "answers", "term", "phrase", "solution", "wordlist"]
        .iter()
        .any(|name| cell.eq_ignore_ascii_case(name))
}

#[cfg(test)]
mod tests {
    use super::Rows;

    fn rows(text: &str, separator: u8) -> Vec<String> {
        Rows::new(text, separator).map(|row| format!("{}: {}", row.line, row.cells.join("|"))).collect()
    }

    #[test]
    fn spreadsheet_quoting_is_undone() {
        let text = "# note\nCAB,\"Taxi, \"\"hack\"\"\",,\n,,\nORE,\"two\nlines\"\nWED,x";
        assert_eq!(rows(text, b','), ["2: CAB|Taxi, \"hack\"", "4: ORE|two\nlines", "6: WED|x"]);
    }

    #[test]
    fn a_quote_left_open_does_not_swallow_the_next_row() {
        assert_eq!(rows("AHA\t\"Got it\nFOOT\t12\"\n", b'\t'), ["1: AHA|\"Got it", "2: FOOT|12\""]);
    }

    #[test]
    fn only_the_last_space_separates() {
        assert_eq!(rows("  ice cream  50 \ncat\n", b' '), ["1: ice cream|50", "2: cat"]);
    }

    #[test]
    fn typed_quotes_stay_in_the_text() {
        let text = "IMIN\t\"Deal me a hand!\"\t\"Yes\" to a plan\nAHA\t\"Unclosed\nOHO\t\"\"\"Well!\"\"\"\n";
        assert_eq!(
            rows(text, b'\t'),
            ["1: IMIN|\"Deal me a hand!\"|\"Yes\" to a plan", "2: AHA|\"Unclosed", "3: OHO|\"Well!\""]
        );
    }
}
