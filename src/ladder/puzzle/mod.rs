//! Choosing a ladder puzzle of an exact length.
//!
//! Invariant: distances are measured over every accepted word, so no player can beat the par. A pair
//! of ends qualifies only if one of its shortest ladders is printable: all common, and none banned.

mod grade;
mod hunt;
mod setter;
mod solution;
mod spread;
mod words;

pub use hunt::Avoid;
pub use setter::Setter;
pub use solution::Ladder;
