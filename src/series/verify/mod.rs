//! `verify`: checks packs against the rules, without the searches that made them. It shares with the
//! generator only the definitions: which entries are related, and how a puzzle is graded.
//!
//! A fault of structure always fails. What depends on today's lists, bans or windows fails on a
//! queued day or in a seed set, and is only a warning on a published day.

mod clues;
mod crossword;
mod design;
mod doubts;
mod folder;
mod ladder;
mod repeats;
mod runway;
mod structure;
mod subject;
mod unprintable;
mod verifier;

pub use doubts::{clue_doubts, references};
pub use repeats::Blame;
pub use runway::Runway;
pub use structure::structural_faults;
pub use verifier::{Finding, Verifier};
