//! The other puzzles that a puzzle must reckon with: those with its id, and those of its pool.

use super::history::History;
use super::recipe::Variant;
use crate::generator::Settings;
use crate::pack::{PackName, Puzzle};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sides {
    Earlier,
    Later,
    Both,
}

/// Where a puzzle stands.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub history: &'a History<'a>,
    pub name: &'a PackName,
    pub settings: &'a Settings,
    /// The puzzles of its own pack, so far as they exist. It may be among them.
    pub siblings: &'a [Puzzle],
}

#[derive(Clone, Copy)]
pub struct Neighbour<'a> {
    pub name: &'a PackName,
    pub puzzle: &'a Puzzle,
    /// In days or levels; 0 within one pack.
    pub distance: u32,
    pub is_earlier: bool,
    own: &'a Settings,
    /// What the recipe says of it today, if it still has it.
    theirs: Option<&'a Settings>,
}

impl<'a> Place<'a> {
    /// In order: the other packs' puzzles, and then its own pack's.
    pub fn neighbours(self, sides: Sides) -> Vec<Neighbour<'a>> {
        let mut neighbours = Vec::new();
        for (offset, name, pack) in self.history.around(self.name) {
            neighbours.extend(self.among(name, &pack.puzzles, offset));
        }
        neighbours.extend(self.among(self.name, self.siblings, 0).filter(|sibling| !sibling.has_same_id()));
        neighbours.retain(|neighbour| sides == Sides::Both || neighbour.is_earlier == (sides == Sides::Earlier));
        neighbours
    }

    /// The other puzzles of its pool in its own pack, as the recipe has them.
    pub fn pool_mates(self) -> impl Iterator<Item = &'a Variant> {
        let own = self.settings;
        let is_mate = move |other: &&Variant| other.settings.id != own.id && shares_pool(own, &other.settings);
        self.history.recipe.calendar.on(self.name).filter(is_mate)
    }

    fn among(self, name: &'a PackName, puzzles: &'a [Puzzle], offset: i64) -> impl Iterator<Item = Neighbour<'a>> {
        let own = self.settings;
        let lineup = self.history.recipe.calendar.on(name).map(|variant| &variant.settings);
        puzzles.iter().filter_map(move |puzzle| {
            let theirs = lineup.clone().find(|settings| settings.id == puzzle.id);
            if puzzle.id != own.id && !theirs.is_some_and(|theirs| shares_pool(own, theirs)) {
                return None;
            }
            let comes_first =
                || lineup.clone().take_while(|other| other.id != own.id).any(|other| other.id == puzzle.id);
            let is_earlier = offset < 0 || offset == 0 && comes_first();
            Some(Neighbour { name, puzzle, distance: offset.unsigned_abs() as u32, is_earlier, own, theirs })
        })
    }
}

fn shares_pool(a: &Settings, b: &Settings) -> bool {
    a.pool().is_some() && a.pool() == b.pool()
}

impl Neighbour<'_> {
    pub fn has_same_id(&self) -> bool {
        self.puzzle.id == self.own.id
    }

    /// Two days conflict when they lie no further apart than the longer of their windows.
    pub fn is_within(&self, window: impl Fn(&Settings) -> u32) -> bool {
        self.distance <= window(self.own).max(self.theirs.map_or(0, &window))
    }

    /// Whether `fresh` keeps this word out of one of the two puzzles.
    pub fn keeps_away(&self, word: &str) -> bool {
        let letters = word.chars().count();
        self.has_same_id() && self.is_within(|settings| settings.fresh.days(letters))
    }

    /// Whether `fresh` binds the two at all.
    pub fn is_in_fresh_window(&self) -> bool {
        self.has_same_id() && self.is_within(|settings| settings.fresh.longest())
    }

    /// Whether the two may not have the same answer with the same clue.
    pub fn rests_clues(&self) -> bool {
        self.distance > 0 && self.is_within(Settings::fresh_clues)
    }

    /// Whether the two may not feature the same word.
    pub fn rests_featured(&self) -> bool {
        self.has_same_id() && self.is_within(Settings::fresh_featured)
    }
}
