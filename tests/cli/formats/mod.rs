//! `.puz`, `.ipuz`, `.xd` and JSON: as exports, and as templates. `tests/readers` has what
//! independent readers make of the exports.

mod exports;
mod packs;
mod templates;
