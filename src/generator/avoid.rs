//! What a puzzle keeps away from. Whoever knows the other days fills it in.

use rustc_hash::{FxHashMap, FxHashSet};

use super::puzzle::Content;

#[derive(Default)]
pub struct Avoid<'a> {
    /// Entries of a crossword, or ends of a ladder, that may not be used.
    pub words: Vec<&'a str>,
    /// Entries that were given on a day so near that they would otherwise be among `words`.
    pub given: Vec<&'a str>,
    /// The answers of the same day's other puzzles, whose singulars and plurals are better left out too.
    pub beside: Vec<&'a str>,
    /// Every run of an entry within the windows. One that has run often is better left out.
    pub runs: Vec<Run<'a>>,
    /// Whole grids, as rows, and pairs of ends, that may not come out.
    pub grids: Vec<Vec<String>>,
    pub pairs: Vec<[String; 2]>,
    /// The hashes of clues as they were generated, each with its least distance in days.
    pub recent_clues: FxHashMap<&'a str, u32>,
    /// By answer, the clues that may not be used.
    pub resting_clues: FxHashMap<&'a str, Vec<&'a str>>,
    /// Words that may not be featured.
    pub resting_featured: FxHashSet<&'a str>,
    /// The themes by id, and the pairs by [`pair_name`], that have had a turn, each with its least distance.
    pub turns: FxHashMap<String, u32>,
}

/// One appearance of an entry on another day.
pub struct Run<'a> {
    pub word: &'a str,
    pub distance: u32,
    pub is_earlier: bool,
}

impl Avoid<'_> {
    /// Keeps away one grid or one pair of ends, but not its words.
    pub fn add_whole(&mut self, content: &Content) {
        match content {
            Content::Crossword(crossword) => self.grids.push(crossword.grid.clone()),
            Content::Ladder(ladder) => self.pairs.push([ladder.start.clone(), ladder.end.clone()]),
        }
    }

    /// Whether it rules nothing out.
    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
            && self.grids.is_empty()
            && self.pairs.is_empty()
            && self.resting_clues.is_empty()
            && self.resting_featured.is_empty()
    }

    /// Whether these ends are avoided, in either order.
    pub fn has_pair(&self, start: &str, end: &str) -> bool {
        self.pairs.iter().any(|[a, b]| [a, b] == [start, end] || [b, a] == [start, end])
    }

    pub fn is_resting(&self, answer: &str, clue: &str) -> bool {
        self.resting_clues.get(answer).is_some_and(|clues| clues.contains(&clue))
    }

    /// The days since a theme or a pair had its turn; `u32::MAX` if it has had none.
    pub fn rest_of(&self, name: &str) -> u32 {
        self.turns.get(name).copied().unwrap_or(u32::MAX)
    }
}

/// The same for both directions of a ladder.
pub fn pair_name(start: &str, end: &str) -> String {
    format!("{} {}", start.min(end), start.max(end))
}
