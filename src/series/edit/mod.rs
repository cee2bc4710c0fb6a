//! The editor's operations on one puzzle. Each is a method of [`Series`](super::Series).
//!
//! None prints: results are plain data, and warnings go to the observer. One that lists choices takes
//! no lock and writes nothing. One that changes a puzzle is one transaction, and `force` lets it reach
//! a published puzzle.

mod address;
mod approve;
mod clue;
#[allow(dead_code, reason = "only the studio sets credits")]
mod credits;
mod import;
mod reading;
mod refill;
#[allow(dead_code, reason = "only the studio chooses a solution")]
mod solution;
#[cfg(test)]
mod tests;
#[allow(dead_code, reason = "only the studio takes a theme")]
mod theme;

pub use address::Address;
pub use clue::{ClueChoice, NewClue};
pub use import::PuzzleFile;
pub(super) use refill::Mender;
pub use refill::{EntryChange, RefillChoice, Refilling, Selection};
#[allow(unused_imports, reason = "only the studio takes a theme")]
pub use theme::{OwnEntry, OwnTheme};
