//! The editor's operations on one puzzle. Each is a method of [`Series`](super::Series).
//!
//! None prints: results are plain data, and warnings go to the observer. One that lists choices takes
//! no lock and writes nothing. One that changes a puzzle is one transaction, and `force` lets it reach
//! a published puzzle.

mod address;
mod approve;
mod clue;
mod credits;
mod import;
mod reading;
mod refill;
mod solution;
#[cfg(test)]
mod tests;
mod theme;

pub use address::Address;
pub use clue::{ClueChoice, NewClue};
pub use import::PuzzleFile;
pub(super) use refill::Mender;
pub use refill::{EntryChange, RefillChoice, Refilling, Selection};
pub use theme::{OwnEntry, OwnTheme};
