//! What one puzzle is made by, with every default filled in. The files that it names are loaded
//! elsewhere, into a [`Kit`](super::Kit).

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;

use super::puzzle::Credits;
use crate::crossword::design::Design;
use crate::crossword::fill::GLUE_RANGE;
use crate::difficulty::Difficulty;
use crate::lexicon::{Folding, Score, Spelling};

#[derive(Clone)]
pub struct Settings {
    pub id: String,
    pub credits: Credits,
    pub min_score: Score,
    pub folding: Folding,
    /// The grade that the puzzle must have.
    pub difficulty: Option<Difficulty>,
    pub fresh: Fresh,
    pub kind: KindSettings,
}

#[derive(Clone)]
pub enum KindSettings {
    Crossword(CrosswordSettings),
    Ladder(LadderSettings),
}

#[derive(Clone)]
pub struct CrosswordSettings {
    pub max_glue: usize,
    pub avoid_related: bool,
    pub require_clues: bool,
    pub effort: u32,
    pub budget: Option<u64>,
    /// A theme that was set by hand.
    pub theme: Vec<Spelling>,
    /// Whether its last entry is a revealer. No recipe can say so.
    pub has_revealer: bool,
    /// In place of templates.
    pub design: Option<Design>,
    pub feature: Option<Feature>,
    /// The crosswords of a pool share no answer on a day, and rest their clues together.
    pub pool: Option<String>,
    /// The days for which an answer does not return with the same clue.
    pub fresh_clues: u32,
    /// Exports add the lengths of an answer's words to its clue.
    pub enumerations: bool,
}

/// How words of the user's list are worked in.
#[derive(Clone, Copy)]
pub struct Feature {
    pub at_least: usize,
    /// The days for which a featured word is not featured again.
    pub fresh: u32,
}

/// With linked pairs, each of these is a filter where it is given. Otherwise both are given.
#[derive(Clone)]
pub struct LadderSettings {
    pub letters: Option<usize>,
    pub steps: Option<RangeInclusive<usize>>,
}

impl Settings {
    pub fn crossword(&self) -> Option<&CrosswordSettings> {
        match &self.kind {
            KindSettings::Crossword(crossword) => Some(crossword),
            KindSettings::Ladder(_) => None,
        }
    }

    pub fn pool(&self) -> Option<&str> {
        self.crossword()?.pool.as_deref()
    }

    pub fn fresh_clues(&self) -> u32 {
        self.crossword().map_or(0, |crossword| crossword.fresh_clues)
    }

    pub fn fresh_featured(&self) -> u32 {
        self.crossword().and_then(|crossword| crossword.feature).map_or(0, |feature| feature.fresh)
    }

    /// Days that lie further apart than this cannot break one of its rules.
    pub fn longest_window(&self) -> u32 {
        self.fresh.longest().max(self.fresh_clues()).max(self.fresh_featured())
    }

    /// The least score of a word that may be printed, glue included.
    pub fn lowest_score(&self) -> Score {
        let has_glue = self.crossword().is_some_and(|crossword| crossword.max_glue > 0);
        self.min_score.saturating_sub(if has_glue { GLUE_RANGE } else { 0 })
    }
}

impl LadderSettings {
    pub const USUAL_LETTERS: usize = 4;
    pub const USUAL_STEPS: RangeInclusive<usize> = 5..=5;

    pub fn admits_letters(&self, letters: usize) -> bool {
        self.letters.is_none_or(|wanted| wanted == letters)
    }

    pub fn admits_steps(&self, steps: usize) -> bool {
        self.steps.as_ref().is_none_or(|wanted| wanted.contains(&steps))
    }
}

/// Freshness windows: entries of at least so many letters stay away for so many days.
/// A plain number of days is kept under the length 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fresh(pub BTreeMap<usize, u32>);

impl Fresh {
    pub fn days(&self, letters: usize) -> u32 {
        self.0.range(..=letters).map(|(_, &days)| days).max().unwrap_or(0)
    }

    pub fn longest(&self) -> u32 {
        self.days(usize::MAX)
    }

    pub fn is_plain(&self) -> bool {
        self.0.keys().all(|&letters| letters == 0)
    }
}

/// As a recipe writes it. This text goes into a digest.
impl fmt::Display for Fresh {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_plain() {
            return self.longest().fmt(f);
        }
        let windows: Vec<String> = self.0.iter().map(|(letters, days)| format!("{letters}: {days}")).collect();
        write!(f, "{{{}}}", windows.join(", "))
    }
}
