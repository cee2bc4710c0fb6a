//! Crosswords: grids and their slots, filling, clues, and making templates.

pub mod american;
mod clue_bank;
mod clue_file;
pub mod cluing;
pub mod design;
pub mod difficulty;
pub mod fill;
mod grid;
mod grid_text;
pub mod maker;
mod pattern;
pub mod theme;

pub use clue_bank::{Clue, ClueBank};
pub use grid::{Cell, Direction, Grid, MAX_SIDE, Slot, transposed};
pub use grid_text::read_grid;
