//! The public API for designing one crossword. Like the rest, it is kept for ever.

use crate::error::Error;
use crate::generator::{self, Revision};
use crate::inputs::Featured;
use crate::lexicon::Folding;
use crate::series::commission::{Commission, Delivery};
use crate::text::normalize;

/// What to build a crossword round. Start from `default()` and set the fields that you need.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct MakeOptions {
    /// Words to work in, one a line, each with its clue after a tab if it has one.
    pub list: Option<String>,
    /// Entries that must be in the grid.
    pub theme: Vec<String>,
    /// `american`, `lattice` or `freeform`. The default is `freeform` with a list, and else `american`.
    pub style: Option<String>,
    /// The squares along each side. The default is 15, or what the words of a freeform grid need.
    pub size: Option<usize>,
}

/// A filled and clued crossword.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Crossword {
    /// One string a row: a capital for each letter, and `#` for a block.
    pub grid: Vec<String>,
    /// In the order of their numbers.
    pub across: Vec<Entry>,
    /// In the order of their numbers.
    pub down: Vec<Entry>,
    /// The words of the list that are not in the grid.
    pub left_out: Vec<String>,
    /// What the command would warn of, such as a line of the list that was skipped.
    pub warnings: Vec<String>,
}

/// One answer of a [`Crossword`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The number in its first square.
    pub number: usize,
    /// In capitals, without spaces.
    pub answer: String,
    /// From the list, or else built in.
    pub clue: Option<String>,
}

/// Designs, fills and clues a crossword, as `wordmill make` does. `generator` is the revision, from 2 up.
///
/// ```
/// let mut options = wordmill::MakeOptions::default();
/// options.list = Some("comet\tIt has a tail\nplanet\norbit".into());
/// let crossword = wordmill::make(2, "my seed", &options)?;
/// assert_eq!(crossword.across.len() + crossword.down.len(), 3);
/// # Ok::<(), wordmill::Error>(())
/// ```
pub fn make(generator: u32, seed: &str, options: &MakeOptions) -> Result<Crossword, Error> {
    let mut warnings = Vec::new();
    let read = |text: String| Featured::read(&normalize(text), &Folding::default(), &mut warnings);
    let list = options.list.clone().map(read).transpose()?;
    let style = options.style.as_deref().map(str::parse).transpose()?;
    let mut commission = Commission::new(Revision::numbered(generator)?, list, style, options.size)?;
    commission.set_theme(&options.theme)?;
    let Delivery { crossword, left_out, .. } = commission.deliver(seed, &mut warnings)?;
    let public = |entries: Vec<generator::Entry>| {
        entries
            .into_iter()
            .map(|entry| Entry { number: entry.number, answer: entry.answer, clue: entry.clue })
            .collect()
    };
    Ok(Crossword {
        grid: crossword.grid,
        across: public(crossword.across),
        down: public(crossword.down),
        left_out,
        warnings,
    })
}
