//! `wordmill ban`.

use super::Console;
use super::refill::print_changes;
use super::series_args::SeriesArgs;
use crate::error::{Error, Result};
use crate::series::ban::{self, Action, Shown};
use crate::text::{counted, listed};

/// Ban words for good, and replace the queued puzzles that have them as an entry or a rung
#[derive(clap::Args)]
#[command(after_help = "Examples:
  wordmill ban oleo \"at sea\"    Replace the puzzles that show them
  wordmill ban oleo --repair    Change only the entries round it")]
pub struct Ban {
    /// Words or quoted phrases, which are added to bans.txt beside the recipe
    #[arg(required = true, value_name = "WORD")]
    words: Vec<String>,
    /// Replace queued puzzles that show these words even if they were edited or approved
    #[arg(long)]
    force: bool,
    /// Refill each crossword round the word, and replace it only if that cannot be done
    #[arg(long)]
    repair: bool,
    #[command(flatten)]
    series: SeriesArgs,
}

impl Ban {
    pub fn run(self, console: &Console) -> Result<()> {
        let mut tally = Tally::default();
        let ban = ban::Ban { words: &self.words, force: self.force, repair: self.repair };
        let damaged = self.series.with(console, |series| series.ban(&ban, |shown| tally.report(shown, console)))?;
        let Tally { repaired, replaced, mut failures } = tally;
        let repairs = if self.repair { format!(" repaired {},", counted(repaired, "puzzle")) } else { String::new() };
        let banned = counted(self.words.len(), "word");
        console.line(format!("banned {banned},{repairs} and replaced {}", counted(replaced, "puzzle")));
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

#[derive(Default)]
struct Tally {
    repaired: usize,
    replaced: usize,
    failures: Vec<Error>,
}

impl Tally {
    fn report(&mut self, Shown { name, id, words, action }: Shown, console: &Console) {
        let announce = |done: &str| console.line(format!("{name} {id} shows {}: {done}", listed(&words)));
        match action {
            Action::Replaced => {
                self.replaced += 1;
                announce("replaced");
            }
            Action::Repaired(choice) => {
                self.repaired += 1;
                announce("repaired");
                print_changes(&choice, console);
            }
            Action::Published => announce("published, so left as it is"),
            Action::Left(error) => {
                self.failures.push(error);
                announce("not replaced");
            }
        }
    }
}
