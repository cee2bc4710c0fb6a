//! The editor's local web app: a thin skin on `series`.
//!
//! The page asks *questions*, which write nothing, and sends *actions*, each of which is one operation
//! of a series. The files are the only store: all that the server holds, but for the steps that can be
//! undone, it would find again by reading them.

mod actions;
mod assets;
mod consent;
mod edits;
mod guard;
mod previews;
mod questions;
mod refills;
mod refusal;
mod routes;
mod server;
mod steps;
mod views;
mod workplace;

pub use server::Server;
pub use workplace::Workplace;
