//! What readers see: exports of packs, and the editor's review page.
//!
//! An export never holds a series' seed or provenance, since those give away future puzzles.

mod bundle;
mod export;
mod files;
mod json;
pub mod print;
pub mod review;
mod selection;
pub mod single;
pub mod site;
mod target;

pub use export::{Product, export};
pub use files::App;
pub use selection::{Selection, read_sound};
