//! The generator's revisions. Each is a value: its data, its recipe, and its choices among the
//! mechanisms that all of them share. No other code asks for a revision's number to decide anything
//! but which keys a recipe may have.

use crate::crossword::Levels;
use crate::crossword::fill::Method;
use crate::error::{Error, Result};
use crate::lexicon::Kinship;

pub struct Revision {
    pub number: u32,
    /// The folders of `dictionaries/` and `grids/` that make up its data. Each amends those before it.
    pub layers: &'static [&'static str],
    /// Templates that are left out of their sets. They can still be named one by one.
    pub retired_templates: &'static [&'static str],
    /// The recipe that is used where there is none.
    pub recipe: &'static str,
    /// The effort that goes into improving a fill, unless the user says otherwise.
    pub default_effort: u32,
    pub method: Method,
    pub kinship: Kinship,
    pub clue_levels: Levels,
    pub(super) wear: Wear,
    pub(super) spoilers: Spoilers,
    pub(super) theme_grids: ThemeGrids,
    /// Whether a crossword records its `theme`, and the `display` of its phrases.
    pub(super) annotates: bool,
}

/// How entries that have run often lately are held back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wear {
    /// One short search leaves them out.
    PassedOver,
    /// Each run lowers an entry's score for the day.
    Discounted,
}

/// What a clue should not give away.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spoilers {
    /// Another answer, if some other clue avoids it.
    Answers,
    /// Any form of another answer. If every clue does, the grid is refilled there.
    Forms,
}

/// Where a theme goes when none of the day's templates can hold it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ThemeGrids {
    /// Into templates that are made with slots in fixed places.
    Made,
    /// Into a grid that is designed round its letters.
    Designed,
}

/// Frozen. `tests/fixtures/revision-1` records what it gives.
const FIRST: Revision = Revision {
    number: 1,
    layers: &["revision-1"],
    retired_templates: &[],
    recipe: include_str!("recipes/revision-1.yaml"),
    default_effort: 4,
    method: Method::Lookahead,
    kinship: Kinship::Roots,
    clue_levels: Levels::Ignored,
    wear: Wear::PassedOver,
    spoilers: Spoilers::Answers,
    theme_grids: ThemeGrids::Made,
    annotates: false,
};

const SECOND: Revision = Revision {
    number: 2,
    layers: &["revision-1", "revision-2"],
    retired_templates: &["mini/squares", "mini/squares-rising"],
    recipe: include_str!("recipes/revision-2.yaml"),
    method: Method::Beliefs,
    kinship: Kinship::Parts,
    clue_levels: Levels::Read,
    wear: Wear::Discounted,
    spoilers: Spoilers::Forms,
    theme_grids: ThemeGrids::Designed,
    annotates: true,
    ..FIRST
};

impl Revision {
    pub const ALL: [&Self; 2] = [&FIRST, &SECOND];
    /// That of a recipe without `generator`, and of the library's first functions.
    pub const FIRST: &Self = &FIRST;
    pub const LATEST: &Self = &SECOND;

    /// Whether a crossword's clues bear on its grade.
    pub fn has_clue_levels(&self) -> bool {
        matches!(self.clue_levels, Levels::Read)
    }

    pub fn numbered(number: u32) -> Result<&'static Self> {
        Self::ALL.into_iter().find(|revision| revision.number == number).ok_or_else(|| {
            let latest = Self::LATEST.number;
            Error::input(format!("there is no generator revision {number} in this release, which has 1 to {latest}"))
                .help("upgrade wordmill, or ask for one of those")
        })
    }
}
