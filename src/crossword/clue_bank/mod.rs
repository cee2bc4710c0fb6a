//! Clues by answer, gathered from one or more files.

mod table;

pub use table::{ClueTable, Ends, Texts};

use self::table::{Heap, Mark};
use crate::difficulty::Difficulty;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue<'a> {
    pub text: &'a str,
    /// A clue without a level suits any day.
    pub level: Option<Difficulty>,
    /// Which file it came from, counting from 1. A later file's clues are preferred.
    pub file: usize,
    /// It has a level, and another answer of the same length has it too, so only the crossings decide.
    pub is_ambiguous: bool,
}

#[derive(Clone, Default)]
pub struct ClueBank(ClueTable);

impl ClueBank {
    pub fn new(table: ClueTable) -> Self {
        Self(table)
    }

    /// An answer's clues, in order of text.
    pub fn of(&self, answer: &str) -> Vec<Clue<'_>> {
        self.0.find(answer).map(|index| self.at(index).collect()).unwrap_or_default()
    }

    /// The level of a clue as printed, if the bank has that clue and gives it one.
    pub fn level_of(&self, answer: &str, text: &str) -> Option<Difficulty> {
        self.at(self.0.find(answer)?).find(|clue| clue.text == text)?.level
    }

    /// Every answer with its clues, in alphabetical order.
    pub fn answers(&self) -> impl Iterator<Item = (&str, impl Iterator<Item = Clue<'_>>)> {
        (0..self.0.answers.count()).map(|index| (self.0.answers.get(index), self.at(index)))
    }

    /// The answers that have this clue, in alphabetical order.
    pub fn answers_to(&self, text: &str) -> Vec<&str> {
        self.answers().filter_map(|(answer, mut clues)| clues.any(|clue| clue.text == text).then_some(answer)).collect()
    }

    /// The clues of the answer that has this place in [`Self::answers`].
    #[inline]
    pub fn at(&self, index: usize) -> impl Iterator<Item = Clue<'_>> {
        self.0.places.range(index).map(|place| {
            let Mark { file, level, is_ambiguous } = self.0.mark(place);
            let level = usize::from(level).checked_sub(1).map(|level| Difficulty::ALL[level]);
            Clue { text: self.0.clues.get(place), level, file, is_ambiguous }
        })
    }

    /// Keeps, of each answer's clues, those of the latest file that has any.
    pub fn keep_latest(&mut self) {
        self.keep_least(|clue| std::cmp::Reverse(clue.file));
    }

    /// Keeps, of each answer's clues, the easiest. One without a level is usually a plain definition.
    pub fn keep_easiest(&mut self) {
        self.keep_least(|clue| clue.level.unwrap_or(Difficulty::Easy));
    }

    fn keep_least<K: Ord + Copy>(&mut self, key: impl Fn(&Clue) -> K) {
        let mut kept = Gathering::default();
        for (index, (answer, clues)) in self.answers().enumerate() {
            let least = self.at(index).map(|clue| key(&clue)).min();
            for clue in clues.filter(|clue| Some(key(clue)) == least) {
                kept.add(answer, clue.text, clue.level, clue.file);
            }
        }
        *self = kept.finish();
    }
}

/// The clues of a bank that is being made.
#[derive(Default)]
pub struct Gathering(Heap);

impl Gathering {
    pub fn add(&mut self, answer: &str, text: &str, level: Option<Difficulty>, file: usize) {
        let level = level.map_or(0, |level| level as u8 + 1);
        self.0.add(answer, text, Mark { file, level, is_ambiguous: false });
    }

    pub fn finish(self) -> ClueBank {
        ClueBank(self.0.into_table())
    }
}
