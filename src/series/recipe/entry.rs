//! One entry of a recipe's `puzzles`, and the settings that entries come to once layered.

use std::ops::RangeInclusive;
use std::path::Path;

use serde::Deserialize;

use super::Fresh;
use super::values::{Flag, Kind, RelatedWords, Steps, ThemeEntry, Weekday, Whole};
use crate::crossword::fill::DEFAULT_EFFORT;
use crate::day::Day;
use crate::inputs::Source;
use crate::lexicon::{DEFAULT_SCORE, Folding, MAX_LENGTH, Score, Spelling};
use crate::pack::check_file_word;
use crate::yaml::OneOrMany;

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a puzzle with `id` and `kind`")]
pub struct Entry {
    pub id: String,
    pub kind: Kind,
    pub weekdays: Option<OneOrMany<Weekday>>,
    pub dates: Option<OneOrMany<Day>>,
    dictionaries: Option<OneOrMany<Source>>,
    min_score: Option<Whole<Score>>,
    keep_letters: Option<OneOrMany<String>>,
    pub fresh: Option<Fresh>,
    pub grids: Option<OneOrMany<Source>>,
    clues: Option<OneOrMany<Source>>,
    max_glue: Option<Whole<usize>>,
    related_words: Option<RelatedWords>,
    require_clues: Option<Flag>,
    effort: Option<Whole<u32>>,
    budget: Option<Whole<u64>>,
    keep_fill: Option<Flag>,
    theme: Option<OneOrMany<ThemeEntry>>,
    letters: Option<Whole<usize>>,
    steps: Option<Steps>,
}

/// What one puzzle is made by on some day, with every default filled in.
#[derive(Clone)]
pub struct Settings {
    pub id: String,
    pub dictionaries: Vec<Source>,
    pub min_score: Score,
    pub folding: Folding,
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
    pub grids: Vec<Source>,
    pub clues: Vec<Source>,
    pub max_glue: usize,
    pub avoid_related: bool,
    pub require_clues: bool,
    pub effort: u32,
    pub budget: Option<u64>,
    pub keep_fill: bool,
    pub theme: Vec<Spelling>,
}

#[derive(Clone)]
pub struct LadderSettings {
    pub letters: usize,
    pub steps: RangeInclusive<usize>,
}

impl Entry {
    pub fn applies_always(&self) -> bool {
        self.weekdays.is_none() && self.dates.is_none()
    }

    pub fn applies_on_weekday(&self, weekday: usize) -> bool {
        self.applies_always() || self.weekdays.as_ref().is_some_and(|days| days.0.contains(&Weekday(weekday)))
    }

    /// The first key that is wrong, and why.
    pub fn fault(&self) -> Option<(&'static str, String)> {
        macro_rules! given {
            ($($key:ident),*) => { [$((stringify!($key), self.$key.is_some())),*].into_iter().find(|key| key.1).map(|key| key.0) };
        }
        let (foreign, owner) = match self.kind {
            Kind::Crossword => (given!(letters, steps), "ladder"),
            Kind::Ladder => (
                given!(grids, clues, max_glue, related_words, require_clues, effort, budget, keep_fill, theme),
                "crossword",
            ),
        };
        let keeps_nothing = |letters: &String| letters.is_ascii() && !letters.is_empty();
        if let Err(message) = check_file_word("id", &self.id) {
            Some(("id", message))
        } else if let Some(key) = foreign {
            Some((key, format!("`{key}` is a key of a {owner}, and `{}` is not one", self.id)))
        } else if self.letters.is_some_and(|letters| !(1..=MAX_LENGTH).contains(&letters.0)) {
            Some(("letters", "`letters` must be 1 to 64".into()))
        } else if self.kind == Kind::Ladder && self.fresh.as_ref().is_some_and(|fresh| !fresh.is_plain()) {
            Some(("fresh", "a ladder's `fresh` is a number of days, such as 90".into()))
        } else if self.dictionaries.as_ref().is_some_and(|lists| lists.0.is_empty()) {
            Some(("dictionaries", "`dictionaries` names no word list".into()))
        } else if self.keep_letters.as_ref().is_some_and(|letters| keeps_nothing(&letters.0.concat())) {
            Some(("keep_letters", "`keep_letters` names the accented letters to keep, such as Ñ".into()))
        } else {
            None
        }
    }

    /// Replaces whole keys with those that `later` gives. An entry of another kind replaces all.
    pub fn overlay(&mut self, later: &Self) {
        if later.kind != self.kind {
            return self.clone_from(later);
        }
        macro_rules! take {
            ($($key:ident),*) => {$( if later.$key.is_some() { self.$key.clone_from(&later.$key); } )*};
        }
        take!(dictionaries, min_score, keep_letters, fresh, grids, clues, max_glue, related_words);
        take!(require_clues, effort, budget, keep_fill, theme, letters, steps);
    }

    /// Fills in the defaults, and takes paths from the recipe's `folder`.
    pub fn settings(self, folder: &Path) -> Settings {
        let sources = |given: Option<OneOrMany<Source>>, usual: &str| match given {
            Some(sources) => sources.0.iter().map(|source| source.under(folder)).collect(),
            None => vec![Source::builtin(usual)],
        };
        let folding = Folding::keeping(&self.keep_letters.map(|letters| letters.0.concat()).unwrap_or_default());
        let (kind, usual_list) = match self.kind {
            Kind::Crossword => (
                KindSettings::Crossword(CrosswordSettings {
                    grids: sources(self.grids, "standard"),
                    clues: sources(self.clues, ""),
                    max_glue: self.max_glue.map_or(0, |entries| entries.0),
                    avoid_related: self.related_words != Some(RelatedWords::Allow),
                    require_clues: self.require_clues.is_some_and(|flag| flag.0),
                    effort: self.effort.map_or(DEFAULT_EFFORT, |effort| effort.0),
                    budget: self.budget.map(|budget| budget.0),
                    keep_fill: self.keep_fill.is_some_and(|flag| flag.0),
                    theme: self
                        .theme
                        .iter()
                        .flat_map(|theme| &theme.0)
                        .filter_map(|entry| folding.spell(&entry.0).ok())
                        .collect(),
                }),
                "crossword",
            ),
            Kind::Ladder => {
                let steps = self.steps.map_or(5..=5, |steps| steps.0);
                let letters = self.letters.map_or(4, |letters| letters.0);
                (KindSettings::Ladder(LadderSettings { letters, steps }), "ladder")
            }
        };
        let (min_score, fresh) =
            (self.min_score.map_or(DEFAULT_SCORE, |score| score.0), self.fresh.unwrap_or_default());
        Settings { id: self.id, dictionaries: sources(self.dictionaries, usual_list), min_score, folding, fresh, kind }
    }
}
