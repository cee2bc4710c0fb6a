//! Clues by answer, gathered from one or more files.

use std::borrow::Cow;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::clue_file::{Levels, read_clues};
use crate::difficulty::Difficulty;
use crate::error::{Result, Warnings};
use crate::lexicon::{BlockList, Folding};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    pub text: Cow<'static, str>,
    /// A clue without a level suits any day.
    pub level: Option<Difficulty>,
    /// Which file it came from, counting from 1. A later file's clues are preferred.
    pub file: usize,
    /// It has a level, and another answer of the same length has it too, so only the crossings decide.
    pub is_ambiguous: bool,
}

/// Each answer's clues, sorted by text, so the order of a file's lines does not matter.
#[derive(Clone, Default)]
pub struct ClueBank {
    clues: FxHashMap<String, Vec<Clue>>,
    files: usize,
}

impl ClueBank {
    pub fn of(&self, answer: &str) -> &[Clue] {
        self.clues.get(answer).map_or(&[], Vec::as_slice)
    }

    /// The level of a clue as printed, if the bank has that clue and gives it one.
    pub fn level_of(&self, answer: &str, text: &str) -> Option<Difficulty> {
        self.of(answer).iter().find(|clue| clue.text == text)?.level
    }

    /// Every answer with its clues, in alphabetical order.
    pub fn answers(&self) -> Vec<(&str, &[Clue])> {
        let mut answers: Vec<_> =
            self.clues.iter().map(|(answer, clues)| (answer.as_str(), clues.as_slice())).collect();
        answers.sort_unstable_by_key(|&(answer, _)| answer);
        answers
    }

    /// The answers that have this clue, in alphabetical order.
    pub fn answers_to(&self, text: &str) -> Vec<&str> {
        let having = self.clues.iter().filter(|(_, clues)| clues.iter().any(|clue| clue.text == text));
        let mut answers: Vec<&str> = having.map(|(answer, _)| answer.as_str()).collect();
        answers.sort_unstable();
        answers
    }

    pub fn begin_file(&mut self) {
        self.files += 1;
    }

    pub fn add(&mut self, answer: String, clues: impl Iterator<Item = (Cow<'static, str>, Option<Difficulty>)>) {
        let file = self.files;
        self.clues.entry(answer).or_default().extend(clues.map(|(text, level)| Clue {
            text,
            level,
            file,
            is_ambiguous: false,
        }));
    }

    /// Adds a file of answers, each followed by its clues.
    pub fn read(&mut self, text: &str, folding: &Folding, levels: Levels, warnings: &mut Warnings) -> Result<()> {
        self.begin_file();
        read_clues(text, folding, levels, warnings, |row| {
            self.add(row.answer.letters, row.clues.iter().map(|&clue| (clue.to_owned().into(), row.level)));
        })
    }

    /// Puts the clues in order. Of a clue that is there twice, the later file's stays.
    pub fn finish(&mut self) {
        for clues in self.clues.values_mut() {
            clues.sort_unstable_by(|a, b| a.text.cmp(&b.text).then((b.file, b.level).cmp(&(a.file, a.level))));
            clues.dedup_by(|a, b| a.text == b.text);
        }
        self.mark_ambiguous();
    }

    fn mark_ambiguous(&mut self) {
        let mut first_seen: FxHashMap<(usize, &str), &mut bool> = FxHashMap::default();
        for (answer, clues) in &mut self.clues {
            for Clue { text, is_ambiguous, .. } in clues.iter_mut().filter(|clue| clue.level.is_some()) {
                match first_seen.entry((answer.chars().count(), text)) {
                    Entry::Vacant(unseen) => _ = unseen.insert(is_ambiguous),
                    Entry::Occupied(mut seen) => {
                        **seen.get_mut() = true;
                        *is_ambiguous = true;
                    }
                }
            }
        }
    }

    /// Keeps, of each answer's clues, those of the latest file that has any.
    pub fn keep_latest(&mut self) {
        for clues in self.clues.values_mut() {
            let latest = clues.iter().map(|clue| clue.file).max();
            clues.retain(|clue| Some(clue.file) == latest);
        }
    }

    /// Keeps, of each answer's clues, the easiest. One without a level is usually a plain definition.
    pub fn keep_easiest(&mut self) {
        let level = |clue: &Clue| clue.level.unwrap_or(Difficulty::Easy);
        for clues in self.clues.values_mut() {
            let easiest = clues.iter().map(level).min();
            clues.retain(|clue| Some(level(clue)) == easiest);
        }
    }

    /// Drops the clues that have a blocked word, among those for which `may_have_one` holds.
    pub fn remove_blocked(&mut self, blocks: &BlockList, folding: &Folding, may_have_one: impl Fn(&Clue) -> bool) {
        for clues in self.clues.values_mut() {
            clues.retain(|clue| !may_have_one(clue) || blocks.in_text(&clue.text, folding).is_none());
        }
    }
}
