//! Clues by answer, and reading them from a clue file.

use std::collections::BTreeMap;

use crate::digest::Digest;
use crate::error::{Error, Result, Warnings};
use crate::lexicon::cells::{Row, Rows, names_the_words, separator_name};
use crate::lexicon::{BlockList, Folding, Skipped};
use crate::text::excerpt;

/// Rows that decide a file's layout.
const SAMPLE: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Clue {
    pub text: String,
    /// Which file it came from, counting from 1. A later file's clues are preferred.
    pub file: usize,
}

/// Each answer's clues, sorted by text, so the order of a file's lines does not matter.
#[derive(Clone, Default)]
pub struct ClueBank {
    clues: BTreeMap<String, Vec<Clue>>,
    files: usize,
}

impl ClueBank {
    pub fn of(&self, answer: &str) -> &[Clue] {
        self.clues.get(answer).map_or(&[], Vec::as_slice)
    }

    pub fn begin_file(&mut self) {
        self.files += 1;
    }

    pub fn add<'a>(&mut self, answer: String, texts: impl Iterator<Item = &'a str>) {
        self.clues
            .entry(answer)
            .or_default()
            .extend(texts.map(|text| Clue { text: text.to_owned(), file: self.files }));
    }

    /// Puts the clues in order, and drops the repeats and those that have a blocked word.
    pub fn finish(&mut self, blocks: &BlockList, folding: &Folding) {
        for clues in self.clues.values_mut() {
            clues.sort_unstable_by(|a, b| a.text.cmp(&b.text).then(b.file.cmp(&a.file)));
            clues.dedup_by(|a, b| a.text == b.text);
            clues.retain(|clue| blocks.in_text(&clue.text, folding).is_none());
        }
    }

    pub fn digest(&self) -> String {
        let mut digest = Digest::default();
        for (answer, clues) in &self.clues {
            for clue in clues {
                digest.add(format!("{answer} {} {}", clue.file, clue.text));
            }
        }
        digest.short()
    }

    /// Adds a file of answers, each followed by its clues.
    pub fn read(&mut self, text: &str, folding: &Folding, warnings: &mut Warnings) -> Result<()> {
        let separator = detect_separator(text);
        if separator != b'\t' {
            warnings.push(format!("read as columns separated by {}", separator_name(separator)));
        }
        let sample: Vec<Row> = Rows::new(text, separator).take(SAMPLE).collect();
        let columns = Columns::detect(&sample, warnings);
        self.begin_file();
        let (mut added, mut skipped) = (false, Skipped::default());
        for row in Rows::new(text, separator).skip(columns.preamble) {
            let answer = row.cell(columns.answer);
            let mut clues = (0..row.cells.len())
                .filter(|&at| columns.holds_clues(at))
                .map(|at| row.cell(at))
                .filter(|clue| !clue.is_empty())
                .peekable();
            match folding.spell(answer) {
                Err(reason) => skipped.add(row.line, answer, reason),
                Ok(_) if clues.peek().is_none() => skipped.add(row.line, answer, "has no clue"),
                Ok(spelling) => {
                    self.add(spelling.letters, clues);
                    added = true;
                }
            }
        }
        match skipped.summary() {
            Some(summary) if !added => Err(Error::input(format!("no usable clue: {summary}"))
                .help("write an answer, a tab and a clue on each line")),
            summary => {
                warnings.extend(summary);
                Ok(())
            }
        }
    }
}

/// The separator that most rows have first; a tab wherever it stands, since clues have commas.
fn detect_separator(text: &str) -> u8 {
    let first =
        |row: Row| row.cell(0).find('\t').or_else(|| row.cell(0).find([',', ';'])).map(|at| row.cell(0).as_bytes()[at]);
    let firsts: Vec<u8> = Rows::new(text, b'\n').take(SAMPLE).filter_map(first).collect();
    let votes = |&separator: &u8| firsts.iter().filter(|&&first| first == separator).count();
    [b',', b';', b'\t'].into_iter().max_by_key(votes).unwrap_or(b'\t')
}

struct Columns {
    preamble: usize,
    answer: usize,
    /// The columns that a header names as clues. Without one, all but `ignored` hold clues.
    named: Vec<usize>,
    ignored: Vec<usize>,
}

impl Columns {
    fn detect(sample: &[Row], warnings: &mut Warnings) -> Self {
        let names_clues = |cell: &str| {
            ["clue", "clues", "hint"].contains(&cell.to_lowercase().trim_end_matches(|c: char| !c.is_alphabetic()))
        };
        let as_header = |(at, row): (usize, &Row)| {
            let named: Vec<usize> = (0..row.cells.len()).filter(|&column| names_clues(row.cell(column))).collect();
            let answer = row.cells.iter().position(|cell| names_the_words(cell)).filter(|_| !named.is_empty())?;
            Some(Self { preamble: at + 1, answer, named, ignored: Vec::new() })
        };
        let columns = sample.iter().enumerate().take(6).find_map(as_header).unwrap_or_else(|| {
            let preamble = sample.iter().take(6).position(|row| row.cells.len() > 1).unwrap_or(0);
            let body = &sample[preamble..];
            let has_text = |column: &usize| body.iter().any(|row| row.cell(*column).chars().any(char::is_alphabetic));
            let numbers = |column: &usize| {
                body.len() > 1 && !has_text(column) && body.iter().all(|row| !row.cell(*column).is_empty())
            };
            Self {
                preamble,
                answer: (0..8).find(has_text).unwrap_or(0),
                named: Vec::new(),
                ignored: (0..8).filter(numbers).collect(),
            }
        });
        for row in &sample[..columns.preamble] {
            warnings.push(format!("line {}: took {} for a title or header", row.line, excerpt(&row.cells.join(" "))));
        }
        warnings.extend(
            columns.ignored.iter().map(|column| format!("passed over column {}, which has only numbers", column + 1)),
        );
        columns
    }

    fn holds_clues(&self, column: usize) -> bool {
        if self.named.is_empty() {
            column > self.answer && !self.ignored.contains(&column)
        } else {
            self.named.contains(&column)
        }
    }
}
