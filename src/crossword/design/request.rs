//! What the designer is asked for, and what it hands back.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::crossword::Grid;
use crate::error::Error;
use crate::lexicon::Spelling;
use crate::text::excerpt;

/// The kind of grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// Symmetric, with every square in two entries.
    #[default]
    American,
    /// The British style: symmetric, with alternate squares unchecked.
    Lattice,
    /// Only the given words, joined where they cross.
    Freeform,
}

impl Style {
    fn name(self) -> &'static str {
        match self {
            Self::American => "american",
            Self::Lattice => "lattice",
            Self::Freeform => "freeform",
        }
    }
}

impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Style {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let styles = [Self::American, Self::Lattice, Self::Freeform];
        styles.into_iter().find(|style| style.name().eq_ignore_ascii_case(text)).ok_or_else(|| {
            Error::input(format!("{} is not a style; the styles are american, lattice and freeform", excerpt(text)))
        })
    }
}

/// The shape of a grid. A limit that is not given is the usual one for the size and style.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Design {
    /// The squares along each side. A freeform grid is cropped, so this is the most that it may have.
    pub size: usize,
    pub style: Style,
    pub words: Option<RangeInclusive<usize>>,
    pub max_blocks: Option<usize>,
}

/// A design, and the words to build it round. None of them need be listed.
pub struct Brief<'a> {
    pub design: &'a Design,
    /// All are placed, in this order where their lengths allow.
    pub theme: &'a [Spelling],
    /// The last of `theme` is its revealer, which goes last or in the centre.
    pub has_revealer: bool,
    /// As many are placed as will fit, and earlier ones are preferred.
    pub featured: &'a [Spelling],
    /// The fewest of `featured` that will do.
    pub at_least: usize,
    /// The rows of earlier grids, whose blocks do not return while the size has other patterns.
    pub avoided_patterns: &'a [Vec<String>],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Designed {
    /// With all its letters.
    pub grid: Grid,
    /// The featured words that are in the grid, in the order given.
    pub featured: Vec<String>,
    /// The others.
    pub left_out: Vec<String>,
}

impl Designed {
    /// Sorts the featured words by whether the grid has them.
    pub(super) fn new(grid: Grid, wanted: &[Spelling]) -> Self {
        let answers = grid.answers();
        let words = distinct(wanted).map(|word| word.letters.clone());
        let (featured, left_out) = words.partition(|word| answers.contains(word));
        Self { grid, featured, left_out }
    }
}

/// The words, without any that repeats an earlier one's letters.
pub(super) fn distinct<'a>(words: impl IntoIterator<Item = &'a Spelling>) -> impl Iterator<Item = &'a Spelling> {
    let mut seen = std::collections::BTreeSet::new();
    words.into_iter().filter(move |word| seen.insert(&word.letters))
}
