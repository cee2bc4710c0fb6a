//! `.puz`, `.ipuz`, `.xd` and JSON: as exports, and as templates. `tests/readers` has what
//! independent readers make of the exports.

#[path = "../common/mod.rs"]
mod common;
mod exports;
mod packs;
mod templates;
