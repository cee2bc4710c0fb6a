//! `wordmill approve`.

use super::Console;
use super::series_args::SeriesArgs;
use crate::error::Result;
use crate::series::PackRange;

/// Record that puzzles have been read, which keeps them as they are
#[derive(clap::Args)]
#[command(after_help = "Examples:
  wordmill approve 2027-01-04..2027-01-10    Every puzzle of a week
  wordmill approve 2027-01-05 mini --undo    Take one approval back")]
pub struct Approve {
    /// A day, `seed-<seed>`, or a range A..B
    #[arg(value_name = "PACKS")]
    range: PackRange,
    /// The puzzle's id [default: all of them]
    id: Option<String>,
    /// Take the approval away
    #[arg(long)]
    undo: bool,
    #[command(flatten)]
    series: SeriesArgs,
}

impl Approve {
    pub fn run(self, console: &Console) -> Result<()> {
        let approvals =
            self.series.with(console, |series| series.approve(&self.range, self.id.as_deref(), !self.undo))?;
        for approval in approvals {
            let state = match (self.undo, approval.has_changed) {
                (false, true) => "approved",
                (false, false) => "already approved",
                (true, true) => "no longer approved",
                (true, false) => "was not approved",
            };
            console.line(format!("{} {}: {state}", approval.name, approval.id));
        }
        Ok(())
    }
}
