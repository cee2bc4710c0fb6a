//! Listing the refills of a selection, and taking the one that the page has shown.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::error::{Error, Result};
use crate::series::Series;
use crate::series::edit::{Address, EntryChange, RefillChoice, Refilling, Selection};
use crate::text::listed;

/// About as many as fit beside the grid.
const CHOICES: usize = 8;

#[derive(Deserialize)]
pub struct Wish {
    entries: Vec<String>,
    /// A region, by rows and columns, which then stands in place of `entries`.
    squares: Option<Vec<[usize; 2]>>,
    /// The editor's own word.
    word: Option<String>,
    /// Entries with edited clues may go, if there is no other way.
    #[serde(default)]
    force: bool,
}

impl Wish {
    pub fn list(&self, series: &Series, at: Address) -> Result<Value> {
        let change = |change: &EntryChange| {
            json!({
                "place": change.place.to_string(),
                "old": change.old.answer,
                "new": change.new.answer,
                "score": change.new_score,
                "isWeak": change.is_weak,
                "clue": change.new.clue,
                "lostClue": change.old.clue.as_ref().filter(|_| change.loses_edit),
            })
        };
        let choice = |choice: &RefillChoice| {
            let changes: Vec<Value> = choice.changes.iter().map(change).collect();
            json!({ "grid": choice.grid, "changes": changes, "isNoBetter": choice.is_no_better })
        };
        Ok(series.refill_choices(at, self.refilling(false), CHOICES)?.iter().map(choice).collect())
    }

    /// A choice is named by its grid, as its rank may have changed with another day or a word list.
    pub fn take(&self, series: &Series, at: Address, grid: &[String], force: bool) -> Result<String> {
        let choices = series.refill_choices(at, self.refilling(false), CHOICES)?;
        let rank = choices.iter().position(|choice| choice.grid == grid);
        let rank = rank.ok_or_else(|| Error::input("that refill no longer fits, as another file has changed"))?;
        Ok(format!("Refilled {}", swaps(&series.refill(at, self.refilling(force), rank)?)))
    }

    fn refilling(&self, force: bool) -> Refilling<'_> {
        Refilling {
            selection: self.squares.as_deref().map_or(Selection::Entries(&self.entries), Selection::Squares),
            with: self.word.as_deref(),
            force: self.force || force,
        }
    }
}

/// `OLEO → OREO and PLY → PRY`.
pub fn swaps(choice: &RefillChoice) -> String {
    let swap = |change: &EntryChange| format!("{} → {}", change.old.answer, change.new.answer);
    listed(&choice.changes.iter().map(swap).collect::<Vec<_>>())
}
