//! `wordmill review`.

use std::path::PathBuf;

use super::Console;
use super::series_args::{RECIPE_FILE, SeriesArgs};
use crate::error::Result;
use crate::publish::review;
use crate::series::store::{Folder, write_text};

/// Write one HTML page for reviewing the queued days, or the differences between two folders
#[derive(clap::Args)]
#[command(after_help = "Examples:
  wordmill review --to week.html
  wordmill review --packs new --against golden --to changes.html")]
pub struct Review {
    /// The page to write
    #[arg(long, value_name = "FILE")]
    to: PathBuf,
    /// Show the puzzles that differ from those in this folder, side by side
    #[arg(long, value_name = "DIR")]
    against: Option<PathBuf>,
    #[command(flatten)]
    series: SeriesArgs,
}

impl Review {
    pub fn run(self, console: &Console) -> Result<()> {
        let against = self.against.map(Folder::new);
        let flags = self.series.flags()?;
        let page = self.series.with(console, |series| {
            let recipe = self.series.recipe.clone().unwrap_or_else(|| RECIPE_FILE.into());
            let others: Vec<PathBuf> =
                [recipe].into_iter().chain(against.iter().map(|folder| folder.path().into())).collect();
            series.refuse_to_replace_input(&self.to, &others)?;
            review::page(series, against.as_ref(), &flags)
        })?;
        write_text(&self.to, &page)?;
        console.line(format!("wrote {}", self.to.display()));
        Ok(())
    }
}
