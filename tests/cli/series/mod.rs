//! The commands on a series, run as an editor runs them.

pub mod desk;

mod ban;
mod calendar;
mod check;
mod damage;
mod determinism;
mod format_1;
mod freshness;
mod generate;
mod hand_edits;
mod init_and_show;
#[cfg(unix)]
mod no_lost_work;
mod promises;
mod reroll;
mod revision_1;
mod seed_sets;
mod themes;
mod verify;
