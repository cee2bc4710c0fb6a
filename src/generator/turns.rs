//! Themes and linked pairs take turns: one that has not run comes first, and then the longest rested.

use super::avoid::pair_name;
use super::kit::{Kit, Parts};
use super::ladder::fitting_pairs;
use super::puzzle::Content;
use super::theme::themes_for;
use crate::day::Day;

/// The name under which a puzzle's theme or pair takes its turns.
pub fn turn_of(content: &Content) -> Option<String> {
    match content {
        Content::Crossword(crossword) => crossword.theme.as_ref()?.id.clone(),
        Content::Ladder(ladder) => Some(pair_name(&ladder.start, &ladder.end)),
    }
}

impl Kit {
    pub fn takes_turns(&self) -> bool {
        match &self.parts {
            Parts::Crossword(kit) => !kit.themes.is_empty() && kit.settings.theme.is_empty(),
            Parts::Ladder(kit) => !kit.pairs.is_empty(),
        }
    }

    /// A warning if the day has themes of its own, and the puzzle has none of them.
    pub fn missed_occasion(&self, day: Option<Day>, content: &Content) -> Option<String> {
        let (Parts::Crossword(kit), Some(day)) = (&self.parts, day.filter(|_| self.takes_turns())) else { return None };
        let due: Vec<&str> =
            kit.themes.iter().filter(|theme| theme.is_due(day)).map(|theme| theme.id.as_str()).collect();
        let is_missed = !due.is_empty() && !due.contains(&turn_of(content)?.as_str());
        is_missed.then(|| format!("it has none of the themes for its date: {}", due.join(", ")))
    }

    /// The names of the themes or pairs among which a day chooses.
    pub fn contenders(&self, day: Option<Day>) -> Vec<String> {
        match &self.parts {
            _ if !self.takes_turns() => Vec::new(),
            Parts::Ladder(kit) => {
                fitting_pairs(self, kit).iter().map(|pair| pair_name(&pair.start, &pair.end)).collect()
            }
            Parts::Crossword(kit) => {
                let [dated, usual] = themes_for(&kit.themes, day, self.settings.difficulty, kit.side());
                let themes = if dated.is_empty() { usual } else { dated };
                themes.iter().map(|theme| theme.id.clone()).collect()
            }
        }
    }
}
