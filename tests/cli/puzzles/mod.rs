//! The commands that work on one puzzle: `make`, `fill`, `ladder` and `grids`.

mod fill;
mod grids;
mod help;
mod ladder;
mod make;
mod reference_data;
