//! The commands on a series, run as an editor runs them.

pub mod desk;

mod ban;
mod calendar;
mod check;
mod damage;
mod determinism;
mod edit;
mod format_1;
mod format_2;
mod freshness;
mod generate;
mod hand_edits;
mod init_and_show;
#[cfg(unix)]
mod mishaps;
mod newspaper;
#[cfg(unix)]
mod no_lost_work;
mod promises;
mod reroll;
mod revision_1;
mod revisions;
mod seed_sets;
mod spared;
mod survival;
mod theme_files;
mod themes;
mod verify;
