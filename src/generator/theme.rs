//! Themes: which of them suit a day, and which of a theme's entries go into a grid.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::day::Day;
use crate::difficulty::Difficulty;
use crate::lexicon::Spelling;
use crate::text::listed;
use crate::yearly::Occasion;

/// The entries of a theme among which sets are looked for. Every subset of them is weighed.
const MOST_WEIGHED: usize = 12;
/// From this side on, a grid wants a big theme.
const BIG_SIDE: usize = 19;
/// The share of a grid's squares that a theme should take, and may take, in percent.
const IDEAL_SHARE: usize = 21;
const MOST_SHARE: usize = 27;
const MOST_SQUARES: usize = 110;
/// What each flaw of a set costs, in squares of distance from the ideal.
const UNPAIRED: usize = 1_000;
const TOO_FULL: usize = 400;
const REPEATED_WORD: usize = 200;
const ENTRY_TOO_FEW_OR_MANY: usize = 40;
const AWKWARD_LENGTH: usize = 3;
/// Words that the entries of a set may share.
const SMALL_WORDS: [&str; 11] = ["AND", "FOR", "ITS", "NOT", "OFF", "ONE", "ONES", "OUT", "THAT", "THE", "YOU"];

#[derive(Clone)]
pub struct Theme {
    pub id: String,
    pub title: Option<String>,
    /// A theme without one suits any day.
    pub difficulty: Option<Difficulty>,
    /// If there are any, it runs only on these.
    pub dates: Vec<Occasion>,
    /// All its entries are used, as they make a progression.
    pub is_ordered: bool,
    pub revealer: Option<ThemeEntry>,
    pub entries: Vec<ThemeEntry>,
    /// Which file it came from. A later file's themes have their turn first.
    pub file: usize,
}

#[derive(Clone)]
pub struct ThemeEntry {
    pub answer: Spelling,
    /// Without one, the clue files give it.
    pub clue: Option<String>,
    /// The positions of its circled letters.
    pub marked: Vec<usize>,
}

/// The entries of a theme that go into one grid, in the theme's order, with the revealer last.
#[derive(Clone)]
pub struct ThemeSet<'a> {
    pub theme: &'a Theme,
    pub entries: Vec<&'a ThemeEntry>,
}

/// In a revealer's clue, this stands for the other theme entries.
pub const OTHER_ENTRIES: &str = "{entries}";

/// A revealer's clue with "17-, 25- and 48-Across" in that place.
pub fn naming_entries(clue: &str, numbers: impl Iterator<Item = impl Display>) -> String {
    let numbers: Vec<String> = numbers.map(|number| format!("{number}-")).collect();
    clue.replace(OTHER_ENTRIES, &format!("{}Across", listed(&numbers)))
}

/// The themes that may run on a day, in two ranks: those of its date, and those of any day that
/// come nearest to its difficulty and size.
pub fn themes_for(themes: &[Theme], day: Option<Day>, wanted: Option<Difficulty>, side: usize) -> [Vec<&Theme>; 2] {
    let is_due = |theme: &&Theme| day.is_some_and(|day| theme.is_due(day));
    let mismatch = |theme: &Theme| {
        let is_too_small = side >= BIG_SIDE && !theme.is_big();
        (is_too_small, wanted.zip(theme.difficulty).map_or(0, |(wanted, own)| wanted.steps_to(own)))
    };
    let mut usual: Vec<&Theme> = themes.iter().filter(|theme| theme.dates.is_empty()).collect();
    let least = usual.iter().map(|theme| mismatch(theme)).min();
    usual.retain(|theme| Some(mismatch(theme)) == least);
    [themes.iter().filter(is_due).collect(), usual]
}

impl Theme {
    /// Whether this is one of its `dates`.
    pub fn is_due(&self, day: Day) -> bool {
        self.dates.iter().any(|date| date.falls_on(day))
    }

    /// Whether it has enough symmetric entries for a Sunday-sized grid.
    pub fn is_big(&self) -> bool {
        let count = self.entries.len() + usize::from(self.revealer.is_some());
        let fewest = *usual_count(BIG_SIDE).start();
        count >= fewest && count - unpaired(self.entries.iter().chain(&self.revealer), BIG_SIDE) >= fewest
    }

    /// The sets of `usable` entries that a grid of this side can hold, the best first. A set that
    /// lacks symmetry, or repeats a word, is offered only if all do.
    pub fn sets(&self, side: usize, usable: impl Fn(&ThemeEntry) -> bool) -> Vec<ThemeSet<'_>> {
        let fits = |entry: &&ThemeEntry| entry.answer.length() <= side && usable(entry);
        let mut offered: Vec<&ThemeEntry> = self.entries.iter().filter(fits).collect();
        let fewest = if self.is_ordered { self.entries.len() } else { self.entries.len().min(3) };
        if offered.len() < fewest || self.revealer.as_ref().is_some_and(|revealer| !fits(&revealer)) {
            return Vec::new();
        }
        let set_of =
            |chosen: Vec<_>| ThemeSet { theme: self, entries: chosen.into_iter().chain(&self.revealer).collect() };
        if self.is_ordered {
            return vec![set_of(offered)];
        }
        offered.truncate(MOST_WEIGHED);
        let mut sets = Vec::new();
        for members in (1..1_u32 << offered.len()).filter(|members| members.count_ones() as usize >= fewest.min(2)) {
            let set = set_of((0..offered.len()).filter(|at| members >> at & 1 == 1).map(|at| offered[at]).collect());
            sets.push((set.cost(side), set));
        }
        sets.sort_by_key(|&(cost, _)| cost);
        let limit = sets.first().map_or(0, |&(best, _)| best + ENTRY_TOO_FEW_OR_MANY / 2);
        sets.into_iter().take_while(|&(cost, _)| cost <= limit).map(|(_, set)| set).collect()
    }
}

impl ThemeSet<'_> {
    pub fn answers(&self) -> Vec<Spelling> {
        self.entries.iter().map(|entry| entry.answer.clone()).collect()
    }

    /// Whether it is symmetric, leaves room to fill, and repeats no word.
    pub fn is_flawless(&self, side: usize) -> bool {
        self.cost(side) < REPEATED_WORD
    }

    fn cost(&self, side: usize) -> usize {
        let lengths = || self.entries.iter().map(|entry| entry.answer.length());
        let squares: usize = lengths().sum();
        let ideal = side * side * IDEAL_SHARE / 100;
        let most = (side * side * MOST_SHARE / 100).min(MOST_SQUARES);
        let usual = usual_count(side);
        // A revealer explains at least three entries.
        let fewest = *usual.start().max(&(4 * usize::from(self.theme.revealer.is_some())));
        let miscount = fewest.saturating_sub(self.entries.len()) + self.entries.len().saturating_sub(*usual.end());
        // Beside such an entry there is no room for another, so the rest of its row is blocks.
        let awkward = lengths().filter(|&length| (side.saturating_sub(3)..side).contains(&length)).count();
        squares.abs_diff(ideal)
            + UNPAIRED * unpaired(self.entries.iter().copied(), side)
            + TOO_FULL * usize::from(squares > most)
            + REPEATED_WORD * usize::from(self.repeats_a_word())
            + ENTRY_TOO_FEW_OR_MANY * miscount
            + AWKWARD_LENGTH * awkward
    }

    /// The revealer may repeat a word of the entries.
    fn repeats_a_word(&self) -> bool {
        let entries = &self.entries[..self.entries.len() - usize::from(self.theme.revealer.is_some())];
        let mut seen = Vec::new();
        for entry in entries {
            let mut words = entry.answer.words();
            words.retain(|word| word.len() > 2 && !SMALL_WORDS.contains(word));
            if words.iter().any(|word| seen.contains(word)) {
                return true;
            }
            seen.extend(words);
        }
        false
    }
}

/// How many theme entries a newspaper's grid of this side has.
fn usual_count(side: usize) -> RangeInclusive<usize> {
    match side {
        ..13 => 2..=4,
        13..BIG_SIDE => 3..=6,
        _ => 6..=8,
    }
}

/// How many entries have neither a partner of their length nor a place in the centre.
fn unpaired<'a>(entries: impl Iterator<Item = &'a ThemeEntry>, side: usize) -> usize {
    let mut is_odd: BTreeMap<usize, bool> = BTreeMap::new();
    for entry in entries {
        *is_odd.entry(entry.answer.length()).or_default() ^= true;
    }
    is_odd.retain(|_, is_odd| *is_odd);
    let has_centre = side % 2 == 1 && is_odd.keys().any(|length| length % 2 == 1);
    is_odd.len() - usize::from(has_centre)
}
