//! `wordmill refill`.

use std::num::NonZeroUsize;

use super::Console;
use super::series_args::SeriesArgs;
use crate::error::Result;
use crate::lexicon::Score;
use crate::pack::PackName;
use crate::series::edit::{Address, EntryChange, RefillChoice, Refilling, Selection};
use crate::text::counted;

/// Take entries out of a crossword, changing as few others as it can
#[derive(clap::Args)]
#[command(after_help = "Examples:
  wordmill refill 2027-01-05 daily oleo               The best way to be rid of OLEO
  wordmill refill 2027-01-05 daily 17a --list 5       The five best, with their scores
  wordmill refill 2027-01-05 daily 17a --pick 3       The third of those
  wordmill refill 2027-01-05 daily 17a --with oreo    Your own word")]
pub struct Refill {
    /// The day, or `seed-<seed>` in a seed set
    pack: PackName,
    /// The puzzle's id
    id: String,
    /// Each as `17a`, `17-Across` or the answer
    #[arg(required = true, value_name = "ENTRY")]
    entries: Vec<String>,
    /// Put this word in the one entry named; it need not be listed
    #[arg(long, value_name = "WORD")]
    with: Option<String>,
    /// Show the best N choices, and change nothing
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "10")]
    list: Option<NonZeroUsize>,
    /// Take the Kth choice of the list
    #[arg(long, value_name = "K", default_value = "1", conflicts_with = "list")]
    pick: NonZeroUsize,
    /// Change a published puzzle and, if there is no other way, entries with edited clues
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    series: SeriesArgs,
}

impl Refill {
    pub fn run(self, console: &Console) -> Result<()> {
        let at = Address { name: &self.pack, id: &self.id };
        let selection = Selection::Entries(&self.entries);
        let refilling = Refilling { selection, with: self.with.as_deref(), force: self.force };
        if let Some(count) = self.list {
            let choices = self.series.with(console, |series| series.refill_choices(at, refilling, count.get()))?;
            for (rank, choice) in (1..).zip(&choices) {
                let verdict = if choice.is_no_better { ", and is no better" } else { "" };
                console.line(format!("{rank}. changes {}{verdict}", counted(choice.changes.len(), "entry")));
                choice.changes.iter().for_each(|change| console.line(format!("  {}", swap(change))));
            }
            return Ok(());
        }
        let choice = self.series.with(console, |series| series.refill(at, refilling, self.pick.get() - 1))?;
        console.line(format!("{at}: changed {}", counted(choice.changes.len(), "entry")));
        print_changes(&choice, console);
        Ok(())
    }
}

/// Each changed entry with its new clue, and each edit that went with an old one.
pub fn print_changes(choice: &RefillChoice, console: &Console) {
    for change in &choice.changes {
        console.line(format!("  {}: {}", swap(change), change.new.clue.as_deref().unwrap_or("(no clue)")));
    }
    for EntryChange { place, old, .. } in choice.changes.iter().filter(|change| change.loses_edit) {
        let clue = old.clue.as_deref().unwrap_or_default();
        console.line(format!("  lost the clue of {place} {}: {clue}", old.answer));
    }
}

/// `17-Across OLEO (40) -> OREO (60)`.
fn swap(change: &EntryChange) -> String {
    let score = |score: Option<Score>| score.map_or("unlisted".to_owned(), |score| score.to_string());
    let EntryChange { place, old, new, .. } = change;
    format!("{place} {} ({}) -> {} ({})", old.answer, score(change.old_score), new.answer, score(change.new_score))
}
