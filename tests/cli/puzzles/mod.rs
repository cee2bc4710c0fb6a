//! The commands that work on one puzzle: `fill`, `ladder` and `grids`.

mod fill;
mod grids;
mod help;
mod ladder;
mod reference_data;
