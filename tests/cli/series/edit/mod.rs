//! The editor's commands on one puzzle.

mod approve;
mod clue;
mod import;
#[cfg(unix)]
mod no_lost_work;
mod refill;

use super::desk::{RECIPE_FILE, series};
use crate::common::Sandbox;

/// Three days of the small series on its open grid, under each revision.
fn desks() -> [Sandbox; 2] {
    [1, 2].map(|revision| {
        let desk = series();
        desk.edit(RECIPE_FILE, "generator: 1", &format!("generator: {revision}"));
        desk.edit(RECIPE_FILE, "grids: grids,", "grids: grids/open.txt,");
        desk.ok("generate --days 3");
        desk
    })
}
