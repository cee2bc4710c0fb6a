//! The ipuz format: JSON, whose titles and clues are HTML.

mod json;
mod read;
mod texts;
mod write;

pub(super) use json::is_recognised;
pub(super) use read::read;
pub use write::write;
