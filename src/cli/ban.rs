//! `wordmill ban`.

use super::Console;
use super::series_args::SeriesArgs;
use crate::error::{Error, Result};
use crate::series::ban::{self, Action, Shown};
use crate::text::{counted, listed};

/// Ban words for good, and replace the queued puzzles that have them as an entry or a rung
#[derive(clap::Args)]
#[command(after_help = "Example:\n  wordmill ban oleo \"at sea\"")]
pub struct Ban {
    /// Words or quoted phrases, which are added to bans.txt beside the recipe
    #[arg(required = true, value_name = "WORD")]
    words: Vec<String>,
    /// Replace queued puzzles that show these words even if they were edited or approved
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    series: SeriesArgs,
}

impl Ban {
    pub fn run(self, console: &Console) -> Result<()> {
        let (mut replaced, mut failures) = (0_usize, Vec::new());
        let report = |Shown { name, id, words, action }| {
            let mut lost_edits = Vec::new();
            let done = match action {
                Action::Replaced { lost } => {
                    lost_edits = lost;
                    replaced += 1;
                    "replaced"
                }
                Action::Published => "published, so left as it is",
                Action::Left(error) => {
                    failures.push(error);
                    "not replaced"
                }
            };
            console.line(format!("{name} {id} shows {}: {done}", listed(&words)));
            lost_edits.iter().for_each(|edit| console.line(format!("  lost {edit}")));
        };
        let damaged = self
            .series
            .with(console, |series| series.ban(&ban::Ban { words: &self.words, force: self.force }, report))?;
        console.line(format!(
            "banned {}, and replaced {}",
            counted(self.words.len(), "word"),
            counted(replaced, "puzzle")
        ));
        failures.extend(damaged);
        failures.iter().for_each(|failure| console.error(failure));
        match failures.first() {
            Some(first) => Err(Error::new(
                first.kind(),
                "the bans are recorded, but not every queued puzzle is known to be clear of them",
            )
            .help("deal with the errors above, and run the same command again")),
            None => Ok(()),
        }
    }
}
