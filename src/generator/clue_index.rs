//! For each word of a lexicon, what kinds of clue it has.

use crate::crossword::{Clue, ClueBank};
use crate::difficulty::Difficulty;
use crate::lexicon::{Lexicon, Word};

/// By length and index.
pub struct ClueIndex(Vec<Vec<Indexed>>);

#[derive(Clone, Copy, Default)]
struct Indexed {
    kinds: ClueKinds,
    /// Its place among the bank's answers, if it has a clue.
    place: u32,
}

/// The levels of some clues, in which "none" is a level too, and the levels of the ambiguous ones.
#[derive(Clone, Copy, Default)]
pub struct ClueKinds {
    levels: u8,
    ambiguous_levels: u8,
}

impl ClueIndex {
    pub fn new(lexicon: &Lexicon, clues: &ClueBank) -> Self {
        let shelves = lexicon.shelves();
        let mut index: Vec<_> = shelves.iter().map(|shelf| vec![Indexed::default(); shelf.count()]).collect();
        let mut finder = lexicon.finder();
        for ((answer, clues), place) in clues.answers().zip(0..) {
            if let Some(word) = finder.find_next(answer) {
                index[word.length][word.index] = Indexed { kinds: clues.collect(), place };
            }
        }
        Self(index)
    }

    pub fn kinds(&self, word: Word) -> ClueKinds {
        self.0[word.length][word.index].kinds
    }

    /// The kinds of a word's clues in the indexed bank, but for some.
    pub fn kinds_without(&self, word: Word, bank: &ClueBank, left_out: &[&str]) -> ClueKinds {
        let place = self.has_clue(word).then(|| self.0[word.length][word.index].place as usize);
        place.into_iter().flat_map(|place| bank.at(place)).filter(|clue| !left_out.contains(&clue.text)).collect()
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

impl<'a> FromIterator<Clue<'a>> for ClueKinds {
    fn from_iter<T: IntoIterator<Item = Clue<'a>>>(clues: T) -> Self {
        let mut kinds = Self::default();
        for clue in clues {
            kinds.levels |= bit(clue.level);
            kinds.ambiguous_levels |= if clue.is_ambiguous { bit(clue.level) } else { 0 };
        }
        kinds
    }
}
