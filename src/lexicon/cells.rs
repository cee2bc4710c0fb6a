//! Rows of delimited text, as spreadsheets write them and as people type them.
//!
//! A CSV reader would lose text here: in a typed file a clue may simply begin with a quotation
//! mark. So a cell counts as quoted only if its closing quote stands right before a separator or
//! a line end; any other quote is part of the text.

use std::borrow::Cow;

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
}

/// The rows of a text, without blank rows and `#` comments.
#[derive(Clone)]
pub struct Rows<'a> {
    pub rest: &'a str,
    /// The number of the line that `rest` begins with.
    pub line: usize,
    /// An ASCII character; `\n` for a file of one column.
    separator: u8,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, separator: u8) -> Self {
        Self { rest: text, line: 1, separator }
    }

    /// Reads the next line's row, or `None` if that line is blank or a comment.
    pub fn next_line(&mut self) -> Option<Row<'a>> {
        let line = self.line;
        let mut cells: Vec<Cow<str>> = Vec::new();
        let comment = self.rest.trim_start_matches([' ', '\t']).starts_with('#');
        // Spreadsheets quote a tab-separated cell only when they must, or else quote every cell.
        let quotes_mark_cells = self.separator != b'\t' || self.rest.starts_with('"');
        loop {
            let separator = if comment || cells.len() == MAX_CELLS { b'\n' } else { self.separator };
            let (cell, length) = quoted(self.rest, separator, quotes_mark_cells).unwrap_or_else(|| {
                let length = memchr::memchr2(separator, b'\n', self.rest.as_bytes()).unwrap_or(self.rest.len());
                (Cow::Borrowed(self.rest[..length].trim()), length)
            });
            self.line += self.rest[..length].matches('\n').count();
            let last = matches!(self.rest.as_bytes().get(length), None | Some(b'\n'));
            self.rest = self.rest.get(length + 1..).unwrap_or("");
            if !(cell.is_empty() && self.separator == b' ') {
                cells.push(cell);
            }
            if last {
                break;
            }
        }
        self.line += 1;
        while cells.last().is_some_and(|cell| cell.is_empty()) {
            cells.pop();
        }
        cells.first().is_some_and(|first| !first.starts_with('#')).then_some(Row { line, cells })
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
    let needed = inside.contains(['"', '\n']);
    (closes && (quotes_mark_cells || needed))
        .then(|| (inside.replace("\"\"", "\"").trim().to_owned().into(), text.len() - after.len()))
}

/// The separator's name, for messages.
pub fn separator_name(separator: u8) -> &'static str {
    match separator {
        b'\t' => "tabs",
        b',' => "commas",
        b' ' => "spaces",
        b'|' => "bars",
        _ => "semicolons",
    }
}

/// Whether a cell is what people call the column of words.
pub fn names_the_words(cell: &str) -> bool {
    ["word", "words", "entry", "entries", "answer", "answers", "term", "phrase", "wordlist"]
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
    fn typed_quotes_stay_in_the_text() {
        let text = "IMIN\t\"Deal me a hand!\"\t\"Yes\" to a plan\nAHA\t\"Unclosed\nOHO\t\"\"\"Well!\"\"\"\n";
        assert_eq!(
            rows(text, b'\t'),
            ["1: IMIN|\"Deal me a hand!\"|\"Yes\" to a plan", "2: AHA|\"Unclosed", "3: OHO|\"Well!\""]
        );
    }
}
