//! `wordmill import`.

use std::path::PathBuf;

use super::Console;
use super::series_args::SeriesArgs;
use crate::error::Result;
use crate::inputs::{MAX_DOCUMENT_BYTES, read_limited};
use crate::pack::PackName;
use crate::series::edit::{Address, PuzzleFile};
use crate::text::counted;

/// Put a contributor's crossword in a pack, with its clues, credits, note and circles
#[derive(clap::Args)]
#[command(after_help = "Example:\n  wordmill import guest.puz 2027-01-09 daily")]
pub struct Import {
    /// A .puz, .ipuz or .xd file
    file: PathBuf,
    /// The day, or `seed-<seed>` in a seed set
    pack: PackName,
    /// The id of the puzzle that it replaces
    id: String,
    /// Replace a published, edited or approved puzzle
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    series: SeriesArgs,
}

impl Import {
    pub fn run(self, console: &Console) -> Result<()> {
        let at = Address { name: &self.pack, id: &self.id };
        let name = &self.file.display().to_string();
        let file = PuzzleFile { name, bytes: read_limited(&self.file, MAX_DOCUMENT_BYTES)? };
        let puzzle = self.series.with(console, |series| series.import(at, file, self.force))?;
        console.line(format!("{at}: imported {name}, with {}", counted(puzzle.content.words().len(), "entry")));
        Ok(())
    }
}
