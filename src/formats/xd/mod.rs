//! The xd format: plain text with metadata, a grid, and clues such as `A1. Clue ~ ANSWER`.

mod lines;
mod read;
mod texts;
mod write;

pub(super) use read::{is_recognised, read};
pub use write::{Headings, write};
