//! Crosswords and word ladders from word lists and a seed.
//!
//! The same inputs give the same result on every machine and with any number of threads.
//!
//! ```
//! use wordmill::{FillOptions, WordList};
//!
//! let words = WordList::parse("CAB\nORE\nWED\nCOW\nARE\nBED")?;
//! assert_eq!(words.fill("CA.\n...\n...", &FillOptions::default())?, ["CAB", "ORE", "WED"]);
//!
//! let ladder = WordList::builtin_ladder()?.shortest_ladder("cold", "warm")?;
//! assert_eq!(ladder.len(), 5);
//! # Ok::<(), wordmill::Error>(())
//! ```
//!
//! [`make`] designs one crossword round your words. [`Recipe`] makes whole packs, as the command `wordmill generate` does.

// Without the command line, most operations on a series have no caller.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

#[warn(missing_docs)]
mod api;
#[cfg(feature = "cli")]
mod cli;
mod crossword;
mod day;
mod difficulty;
mod digest;
mod error;
mod formats;
mod generator;
mod inputs;
mod ladder;
mod lexicon;
mod pack;
#[cfg(feature = "cli")]
mod publish;
mod random;
mod series;
#[cfg(feature = "cli")]
mod studio;
#[cfg(test)]
mod testing;
mod text;
mod yaml;
mod yearly;

pub use api::{Crossword, Entry, FillOptions, MakeOptions, Recipe, WordList, make};
pub use error::{Error, ErrorKind};

/// What the binary, the benchmarks, the tests and the fuzz targets need. It is no part of the API.
#[doc(hidden)]
pub mod internal {
    #[cfg(feature = "cli")]
    pub use crate::cli::run;
    pub use crate::crossword::design;
    pub use crate::crossword::fill::reference::Reference;
    pub use crate::crossword::fill::{Budget, Rules, Vocabulary};
    pub use crate::crossword::{Grid, read_grid};
    pub use crate::formats::{TemplateOptions, read_finished, read_template};
    pub use crate::generator::{Crossword, Revision, Theme};
    pub use crate::inputs::{Reader, Source, WordLists, builtin, load_featured, load_pairs, load_themes};
    pub use crate::ladder::{Algorithm, Graph, Searcher, Shortest};
    pub use crate::lexicon::{BlockList, Folding, Lengths, Lexicon, Spelling, Word, roots};
    pub use crate::pack::{Content, Pack};
    pub use crate::random::Random;
    pub use crate::series::store::Stored;
    pub use crate::series::verify::structural_faults;
}
