//! A pack: one day's or one seed's puzzles, complete in itself, and its YAML.

mod name;
mod provenance;
mod read;
mod splice;
mod types;

pub use name::{PackName, check_file_word};
pub use provenance::Provenance;
pub use types::{Pack, Puzzle};

pub use crate::generator::{Content, Credits, Crossword, Entry, Ladder};
