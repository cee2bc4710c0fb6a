//! `wordmill clue`.

use super::Console;
use super::series_args::SeriesArgs;
use crate::error::Result;
use crate::pack::PackName;
use crate::series::edit::{Address, ClueChoice, NewClue};

/// Set an entry's clue, take its next one, or list them
#[derive(clap::Args)]
#[command(after_help = "Examples:
  wordmill clue 2027-01-05 daily 17a \"Bask on the beach\"
  wordmill clue 2027-01-05 daily oreo --next
  wordmill clue 2027-01-05 daily 3-Down --list")]
pub struct Clue {
    /// The day, or `seed-<seed>` in a seed set
    pack: PackName,
    /// The puzzle's id
    id: String,
    /// `17a`, `17-Across` or the answer
    entry: String,
    /// The new clue; after `--` if it starts with a hyphen
    #[arg(group = "action")]
    text: Option<String>,
    /// Take the next clue that is not resting
    #[arg(long, group = "action")]
    next: bool,
    /// List the clues, with their levels and when each last ran [default]
    #[arg(long, group = "action")]
    list: bool,
    /// Change a published puzzle
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    series: SeriesArgs,
}

impl Clue {
    pub fn run(self, console: &Console) -> Result<()> {
        let at = Address { name: &self.pack, id: &self.id };
        let clue = self.text.as_deref().map(NewClue::Text).or(self.next.then_some(NewClue::Next));
        let Some(clue) = clue else {
            let choices = self.series.with(console, |series| series.clue_choices(at, &self.entry))?;
            if choices.is_empty() {
                console.status(format!("there is no clue for {}", self.entry));
            }
            choices.iter().for_each(|choice| console.line(describe(choice)));
            return Ok(());
        };
        let change = self.series.with(console, |series| series.set_clue(at, &self.entry, clue, self.force))?;
        console.line(format!("{at} {} {}: {}", change.place, change.answer, change.new));
        if let Some(old) = change.old.filter(|old| *old != change.new) {
            console.line(format!("  was: {old}"));
        }
        Ok(())
    }
}

fn describe(choice: &ClueChoice) -> String {
    let mark = if choice.is_current { '*' } else { ' ' };
    let level = choice.level.map_or("any".to_owned(), |level| level.to_string());
    let mut facts = Vec::new();
    facts.extend(choice.last_run.as_ref().map(|name| format!("last ran {name}")));
    facts.extend(choice.next_run.as_ref().map(|name| format!("runs {name}")));
    facts.extend(choice.is_resting.then(|| "resting".to_owned()));
    let facts = if facts.is_empty() { String::new() } else { format!("  [{}]", facts.join("; ")) };
    format!("{mark} {level:<6}  {}{facts}", choice.text)
}
