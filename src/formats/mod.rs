//! The `.puz`, `.ipuz` and `.xd` formats, in both directions.
//!
//! A writer turns a [`Puzzle`] into bytes. Text that its format cannot hold is replaced by the
//! nearest text that it can, or is an error that names the place. A reader finds a
//! [`Layout`](layout::Layout) in a file, and that alone decides what a template keeps of it.

pub mod ipuz;
mod layout;
pub mod puz;
mod puzzle;
#[cfg(test)]
mod samples;
#[cfg(test)]
mod tests;
pub mod xd;

pub use layout::TemplateOptions;
pub use puzzle::Puzzle;

use crate::crossword::{Grid, read_grid};
use crate::error::{Result, Warnings};
use crate::text;

/// Reads a puzzle file or a plain grid. Its content tells which; failing that, the lower-case
/// `ending` of its name does, so that a damaged file gets the message of its own format.
pub fn read_template(bytes: Vec<u8>, ending: &str, options: TemplateOptions, warnings: &mut Warnings) -> Result<Grid> {
    if puz::is_recognised(&bytes) {
        return puz::read(&bytes)?.into_grid(options, warnings);
    }
    let layout = match text::decode(bytes, warnings) {
        Ok(text) if ipuz::is_recognised(&text) => ipuz::read(&text),
        Ok(text) if xd::is_recognised(&text) => xd::read(&text),
        _ if ending == "puz" => Err(puz::no_header()),
        Ok(text) if ending == "ipuz" => ipuz::read(&text),
        Ok(text) if ending == "xd" => xd::read(&text),
        text => return read_grid(&text?, options.folding, warnings),
    };
    layout?.into_grid(options, warnings)
}
