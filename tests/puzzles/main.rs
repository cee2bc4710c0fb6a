//! The commands that work on one puzzle: `fill`, `ladder` and `grids`.

#[path = "../common/mod.rs"]
mod common;
mod fill;
mod grids;
mod help;
mod ladder;
mod reference_data;
