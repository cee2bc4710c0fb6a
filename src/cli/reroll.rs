//! `wordmill reroll`.

use super::Console;
use super::series_args::SeriesArgs;
use crate::error::Result;
use crate::pack::PackName;

/// Replace one puzzle, or a day's, with its next take
#[derive(clap::Args)]
#[command(after_help = "Examples:
  wordmill reroll 2027-01-05 mini    Only that day's mini
  wordmill reroll 2027-01-05         All its puzzles")]
pub struct Reroll {
    /// The day, or `seed-<seed>` in a seed set
    date: PackName,
    /// The puzzle's id [default: all of them]
    id: Option<String>,
    /// Replace a published or hand-edited puzzle
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    series: SeriesArgs,
}

impl Reroll {
    pub fn run(self, console: &Console) -> Result<()> {
        let ids = self.series.with(console, |series| series.reroll(&self.date, self.id.as_deref(), self.force))?;
        ids.iter().for_each(|id| console.line(format!("{} {id}: rerolled", self.date)));
        Ok(())
    }
}
