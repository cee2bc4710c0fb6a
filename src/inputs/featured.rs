//! Reads the words that a user wants worked in, from a word list or a clue file.

use std::collections::BTreeMap;
use std::path::Path;

use super::files::{MAX_DOCUMENT_BYTES, with_text};
use crate::crossword::{ClueBank, Levels, read_clues};
use crate::difficulty::Difficulty;
use crate::error::{Error, Result, Warnings};
use crate::lexicon::cells::{Rows, SAMPLE, is_wordlike};
use crate::lexicon::{Builder, Folding, Lengths, Spelling, parse_score, read_list};

/// The most words in one list.
const MAX_WORDS: usize = 10_000;

#[derive(Default)]
pub struct Featured {
    /// In alphabetical order.
    pub words: Vec<Spelling>,
    clues: Vec<(String, String, Option<Difficulty>)>,
}

pub fn load_featured(path: &Path, folding: &Folding, warnings: &mut Warnings) -> Result<Featured> {
    with_text(path, MAX_DOCUMENT_BYTES, warnings, |text, warnings| Featured::read(text, folding, warnings))
}

impl Featured {
    pub fn read(text: &str, folding: &Folding, warnings: &mut Warnings) -> Result<Self> {
        let mut featured = Self::default();
        let mut words = BTreeMap::new();
        if has_clues(text) {
            read_clues(text, folding, Levels::Read, warnings, |row| {
                let clue = |&clue: &&str| (row.answer.letters.clone(), clue.to_owned(), row.level);
                featured.clues.extend(row.clues.iter().map(clue));
                words.insert(row.answer.letters.clone(), row.answer);
            })?;
        } else {
            let mut builder = Builder::new(Lengths::ALL);
            read_list(text, folding, &mut builder, warnings)?;
            let lexicon = builder.finish()?;
            words.extend(lexicon.words().map(|word| (lexicon.text(word), lexicon.spelling(word))));
        }
        featured.words = words.into_values().collect();
        match featured.words.len() {
            0 => Err(Error::input("it has no words").help("write one word a line, with its clue after a tab")),
            1..=MAX_WORDS => Ok(featured),
            _ => Err(Error::input("it has more than 10,000 words, which is the limit for words to work in")),
        }
    }

    /// Adds its clues as a file of their own, which is preferred to those before it.
    pub fn add_clues_to(&self, bank: &mut ClueBank) {
        bank.begin_file();
        for (answer, text, level) in &self.clues {
            bank.add(answer.clone(), [(text.clone().into(), *level)].into_iter());
        }
    }
}

/// Whether rows have text beside their word, and not just a score. One such row may be a header.
fn has_clues(text: &str) -> bool {
    let is_text = |cell: &&str| is_wordlike(cell) && parse_score(cell.trim()).is_none();
    let rows: Vec<_> = Rows::new(text, b'\n').take(SAMPLE).collect();
    let clued: Vec<bool> =
        rows.iter().map(|row| row.cell(0).split(['\t', ',', ';', '|']).filter(is_text).count() > 1).collect();
    clued == [true] || clued.iter().skip(1).any(|&has_clue| has_clue)
}
