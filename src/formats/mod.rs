//! The `.puz`, `.ipuz` and `.xd` formats, in both directions.
//!
//! A writer turns a [`Puzzle`] into bytes. Text that its format cannot hold is replaced by the
//! nearest text that it can, or is an error that names the place. A reader finds a
//! [`Layout`](layout::Layout) in a file, and that alone decides what a template or an import keeps of it.

mod across_text;
pub mod ipuz;
mod layout;
pub mod puz;
mod puzzle;
#[cfg(test)]
mod samples;
#[cfg(test)]
mod tests;
mod texts;
pub mod xd;

pub use layout::{Finished, TemplateOptions};
pub use puzzle::{Details, Puzzle};

use self::layout::Layout;
use crate::crossword::{Grid, read_grid};
use crate::error::{Error, Result, Warnings};
use crate::lexicon::Folding;
use crate::text;

/// Reads a puzzle file or a plain grid. Its content tells which; failing that, the lower-case
/// `ending` of its name does, so that a damaged file gets the message of its own format.
pub fn read_template(bytes: Vec<u8>, ending: &str, options: TemplateOptions, warnings: &mut Warnings) -> Result<Grid> {
    match find(bytes, ending, warnings)? {
        Found::Puzzle(layout) => layout.into_grid(options, warnings),
        Found::Text(text) => read_grid(&text, options.folding, warnings),
    }
}

/// Reads a puzzle file whole, with its solution and its texts.
pub fn read_finished(bytes: Vec<u8>, ending: &str, folding: &Folding, warnings: &mut Warnings) -> Result<Finished> {
    match find(bytes, ending, warnings)? {
        Found::Puzzle(layout) => layout.into_finished(folding, warnings),
        Found::Text(_) => Err(Error::input("this is not a .puz, .ipuz or .xd file")),
    }
}

enum Found {
    Puzzle(Box<Layout>),
    Text(String),
}

fn find(bytes: Vec<u8>, ending: &str, warnings: &mut Warnings) -> Result<Found> {
    if puz::is_recognised(&bytes) {
        return Ok(Found::Puzzle(Box::new(puz::read(&bytes)?)));
    }
    let layout = match text::decode(bytes, warnings) {
        Ok(text) if across_text::is_recognised(&text) => across_text::read(&text),
        Ok(text) if ipuz::is_recognised(&text) => ipuz::read(&text),
        Ok(text) if xd::is_recognised(&text) => xd::read(&text),
        _ if ending == "puz" => Err(puz::no_header()),
        Ok(text) if ending == "ipuz" => ipuz::read(&text),
        Ok(text) if ending == "xd" => xd::read(&text),
        text => return text.map(Found::Text),
    };
    Ok(Found::Puzzle(Box::new(layout?)))
}
