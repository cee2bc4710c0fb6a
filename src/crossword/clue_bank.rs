//! Clues by answer, gathered from one or more files.

use std::collections::BTreeMap;

use super::clue_file::read_clues;
use crate::digest::Digest;
use crate::error::{Result, Warnings};
use crate::lexicon::{BlockList, Folding};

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
        self.begin_file();
        read_clues(text, folding, warnings, |answer, clues| self.add(answer, clues.into_iter()))
    }
}
