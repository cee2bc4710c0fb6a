//! The filler: minimum-remaining-values search with constraint propagation.
//!
//! `vocabulary` indexes the words in `table`s, `stock` leaves out the excluded ones, and `problem` lays out a grid.
//! `state` propagates, using `domains`, `kernels` and `entries`. `search` walks the tree as `branching` directs and
//! `bound` allows, and `dive` follows the `beliefs` that a `census` of each slot gives. On top of them, `opening` and
//! `strategy` find a first fill, `sweep` exhausts the tree and `improve` raises the score. `filler` and `probe` are the ways in, and `explain` words a failure.

mod beliefs;
mod bound;
mod branching;
mod budget;
mod census;
mod dive;
mod domains;
mod entries;
mod explain;
mod filler;
mod ids;
mod improve;
mod kernels;
mod letter_sets;
mod opening;
mod probe;
mod problem;
pub mod reference;
mod rules;
mod search;
mod state;
mod stock;
mod strategy;
mod sweep;
mod table;
#[cfg(test)]
mod tests;
mod vocabulary;
mod word_set;

pub use budget::Budget;
pub use filler::Filler;
pub use probe::{Draft, Probe};
pub use rules::{Method, Rules};
pub use stock::{ANY_LETTER, Stock};
pub use vocabulary::{GLUE_RANGE, Vocabulary};
pub(super) use {ids::WordId, table::Table};

use super::Grid;
use crate::error::{Error, Result};
use crate::lexicon::{BlockList, Lexicon, Spelling};

/// Prefilled entries need not be listed, but they may not be blocked.
pub fn check_prefilled(grid: &Grid, blocks: &BlockList) -> Result<()> {
    let blocked = |letters| blocks.in_entry(&Spelling { letters, breaks: 0 });
    match grid.answers().into_iter().find_map(blocked) {
        Some(word) => Err(Error::impossible(format!("the prefilled entry {word} is blocked"))
            .help("change it, or take it off the block list")),
        None => Ok(()),
    }
}

/// The mean score of a filled grid's listed entries.
pub fn mean_score(grid: &Grid, lexicon: &Lexicon) -> Option<f64> {
    let scores: Vec<i64> = grid.answers().iter().filter_map(|answer| lexicon.score_of(answer)).map(i64::from).collect();
    (!scores.is_empty()).then(|| scores.iter().sum::<i64>() as f64 / scores.len() as f64)
}
