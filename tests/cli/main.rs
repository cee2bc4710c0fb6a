//! The program, run as its users run it, and the data that is built into it.

mod common;
mod data;
mod formats;
mod imports;
mod inputs;
mod print;
mod puzzles;
mod review;
mod series;
mod site;
mod snapshots;
mod studio;
