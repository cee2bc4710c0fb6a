//! `bans.txt`: the words that an editor has banned, in the order of banning. It only grows, unless a ban is undone.

use std::collections::BTreeSet;
use std::path::Path;

use super::store::write_text;
use crate::error::{Error, Result, Warnings};
use crate::inputs::{MAX_DOCUMENT_BYTES, with_text};
use crate::lexicon::{Folding, single_words};
use crate::text::excerpt;

pub const FILE: &str = "bans.txt";

#[derive(Default)]
pub struct Bans {
    text: String,
    /// As written, since each puzzle folds them by its own `keep_letters`.
    words: Vec<String>,
}

impl Bans {
    pub fn load(folder: &Path, warnings: &mut Warnings) -> Result<Self> {
        let path = folder.join(FILE);
        if path.symlink_metadata().is_err() {
            return Ok(Self::default());
        }
        with_text(&path, MAX_DOCUMENT_BYTES, warnings, |text, warnings| {
            let mut words = Vec::new();
            single_words(text, warnings, |word| {
                words.push(word.to_owned());
                Ok(())
            })?;
            Ok(Self { text: text.to_owned(), words })
        })
    }

    /// Appends the words that are new to the file, all or none of them. `kept` has the letters that
    /// the series keeps, which decide the capital of `i`.
    pub fn record(&mut self, folder: &Path, words: &[String], kept: &str) -> Result<()> {
        let before = self.words.len();
        let mut known: BTreeSet<String> = self.words.iter().filter_map(|word| checked(word, kept).ok()).collect();
        for word in words.iter().map(|word| checked(word, kept)).collect::<Result<Vec<_>>>()? {
            if known.insert(word.clone()) {
                let unfinished = !self.text.is_empty() && !self.text.ends_with('\n');
                self.text += &format!("{}{word}\n", if unfinished { "\n" } else { "" });
                self.words.push(word);
            }
        }
        if self.words.len() == before { Ok(()) } else { write_text(&folder.join(FILE), &self.text) }
    }

    /// Empty if there is no file.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Puts back a text that the file has had.
    pub fn restore(folder: &Path, text: &str) -> Result<()> {
        let path = folder.join(FILE);
        if text.is_empty() {
            return std::fs::remove_file(&path).map_err(|error| Error::io("remove", &path, &error));
        }
        write_text(&path, text)
    }

    pub fn count(&self) -> usize {
        self.words.len()
    }

    /// The letters of the first `count` bans.
    pub fn first(&self, count: usize, folding: &Folding) -> BTreeSet<String> {
        self.words
            .iter()
            .take(count)
            .filter_map(|word| folding.spell(word).ok())
            .map(|spelling| spelling.letters)
            .collect()
    }

    /// The position of the first ban that is one of `words`.
    pub fn first_among(&self, words: &[&str], folding: &Folding) -> Option<usize> {
        let is_among =
            |ban: &String| folding.spell(ban).is_ok_and(|spelling| words.contains(&spelling.letters.as_str()));
        self.words.iter().position(is_among)
    }

    /// Those of `words` that are banned, in their order.
    pub fn among(&self, words: &[&str], folding: &Folding) -> Vec<String> {
        let banned = self.all(folding);
        words.iter().copied().filter(|word| banned.contains(*word)).map(String::from).collect()
    }

    pub fn all(&self, folding: &Folding) -> BTreeSet<String> {
        self.first(usize::MAX, folding)
    }
}

/// A word as it is recorded: in capitals, with its accents and single spaces.
fn checked(word: &str, kept: &str) -> Result<String> {
    if word.split([',', ';']).skip(1).any(|after| after.starts_with(char::is_alphabetic)) {
        return Err(Error::input(format!("{} looks like several words", excerpt(word)))
            .help("name each word by itself, and write a phrase with spaces"));
    } else if word.starts_with('*') || word.ends_with('*') {
        return Err(Error::input(format!("{} looks like a pattern", excerpt(word))).help("name each word in full"));
    }
    let spelling = Folding::keeping(&[word, kept].concat())
        .spell(word)
        .map_err(|reason| Error::input(format!("{} {reason}, so it cannot be an entry", excerpt(word))))?;
    Ok(spelling.spaced())
}
