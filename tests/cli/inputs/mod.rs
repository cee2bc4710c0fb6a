//! Input files as people really save them: each is read right, or refused with its name, line and cause.

mod block_lists;
mod clue_files;
mod encodings;
mod grids;
mod languages;
mod limits;
mod recipes;
mod streams;
mod template_folders;
mod word_lists;
mod words;

use crate::common::{OPEN_3X3, SIX, Sandbox};

const RECIPE: &str = "\
title: Café
seed: 42
start: 2027-01-05
blocklists: blocks.txt
puzzles:
  - id: mini
    kind: crossword
    grids: grid.txt
    dictionaries: words.txt
    clues: clues.tsv
generator: 1
";

/// A series of 3x3 crosswords that has an input of every kind.
fn series() -> Sandbox {
    Sandbox::new()
        .with("wordmill.yaml", RECIPE)
        .with("grid.txt", OPEN_3X3)
        .with("words.txt", format!("{SIX}thé\nété\n"))
        .with("clues.tsv", "CAB\tRide to a café\nORE\tMine find\n")
        .with("blocks.txt", "thé\n")
}

/// Generates the first day, and returns its pack.
#[track_caller]
fn first_pack(sandbox: &Sandbox) -> String {
    sandbox.ok("generate --days 1");
    sandbox.read("packs/2027-01-05.yaml")
}
