//! For each word of a lexicon, what kinds of clue it has.

use crate::crossword::{Clue, ClueBank};
use crate::difficulty::Difficulty;
use crate::lexicon::{Lexicon, Word};

/// By length and index.
pub struct ClueIndex(Vec<Vec<ClueKinds>>);

/// The levels of some clues, in which "none" is a level too, and the levels of the ambiguous ones.
#[derive(Clone, Copy, Default)]
pub struct ClueKinds {
    levels: u8,
    ambiguous_levels: u8,
}

impl ClueIndex {
    pub fn new(lexicon: &Lexicon, clues: &ClueBank) -> Self {
        let mut kinds = vec![Vec::new(); lexicon.shelves().len()];
        for word in lexicon.words() {
            kinds[word.length].push(clues.of(&lexicon.text(word)).iter().collect());
        }
        Self(kinds)
    }

    pub fn kinds(&self, word: Word) -> ClueKinds {
        self.0[word.length][word.index]
    }

    pub fn has_clue(&self, word: Word) -> bool {
        !self.kinds(word).is_empty()
    }
}

fn bit(level: Option<Difficulty>) -> u8 {
    level.map_or(1, |level| 2 << level as u8)
}

impl ClueKinds {
    pub fn is_empty(self) -> bool {
        self.levels == 0
    }

    pub fn has(self, level: Option<Difficulty>) -> bool {
        self.levels & bit(level) != 0
    }

    pub fn has_ambiguous(self, level: Difficulty) -> bool {
        self.ambiguous_levels & bit(Some(level)) != 0
    }
}

impl<'a> FromIterator<&'a Clue> for ClueKinds {
    fn from_iter<T: IntoIterator<Item = &'a Clue>>(clues: T) -> Self {
        let mut kinds = Self::default();
        for clue in clues {
            kinds.levels |= bit(clue.level);
            kinds.ambiguous_levels |= if clue.is_ambiguous { bit(clue.level) } else { 0 };
        }
        kinds
    }
}
