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

use crate::common::Sandbox;
use crate::series::desk::file;

/// Generates the first day, and returns its pack.
#[track_caller]
fn first_pack(sandbox: &Sandbox) -> String {
    sandbox.ok("generate --days 1");
    sandbox.read(&file(1))
}
