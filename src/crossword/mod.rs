//! Crosswords: grids and their slots, filling, clues, and making templates.

pub mod american;
mod appraisal;
mod clue_bank;
mod clue_file;
pub mod design;
pub mod difficulty;
pub mod fill;
mod grid;
mod grid_text;
pub mod maker;
mod pattern;
pub mod refill;
pub mod rework;
pub mod theme;

pub use clue_bank::{Clue, ClueBank, ClueTable, Ends, Gathering, Texts};
pub use clue_file::{Levels, read_answers, read_clues};
pub use grid::{Cell, Direction, EntryRef, Grid, MAX_SIDE, Slot, Template, transposed};
pub use grid_text::read_grid;
