//! How a puzzle came to be: enough to make it again, and to notice a hand edit.

use serde::{Deserialize, Serialize};

/// Only `generator` and `take` are promised. Unknown keys are ignored, and missing ones are empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Provenance {
    pub generator: u32,
    /// How often the puzzle has been rerolled.
    pub take: u32,
    /// It was made to fit among the days on both sides of it, after a reroll, a ban or a clash.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub replaced: bool,
    /// It came from a puzzle file, and not from the generator.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub imported: bool,
    /// How many of the bans, counted from the first, it was made under; 0 if it needed none of them.
    pub bans: usize,
    /// Digests of its settings and of each kind of input, and of the days that it avoided.
    pub recipe: String,
    pub words: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub grids: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub clues: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub themes: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub featured: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub pairs: String,
    pub avoided: String,
    /// The entries that someone chose: its theme, featured and prefilled ones.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub given: Vec<String>,
    /// Hashes, as generated, of the pack's title and author, of the puzzle's squares and answers,
    /// of its credits, theme, circles and phrases, and of each clue. A refill appends those of its clues.
    pub heading: String,
    pub answers: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub details: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub clue_hashes: String,
    /// The hash of the whole puzzle when it was approved.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub approval: String,
}
