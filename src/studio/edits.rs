//! The actions on one puzzle. Each is one operation of the series.

use serde::Deserialize;

use super::refills::Wish;
use crate::error::Result;
use crate::pack::Credits;
use crate::series::edit::{Address, NewClue, OwnEntry, OwnTheme, PuzzleFile};
use crate::series::{Intent, Series};

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "camelCase")]
pub enum Edit {
    Approve { approved: bool },
    Clue { entry: String, text: String },
    Credits { title: Option<String>, author: Option<String>, copyright: Option<String>, note: Option<String> },
    Solution { rungs: Vec<String> },
    Refill { wish: Wish, grid: Vec<String> },
    Reroll,
    Theme { title: Option<String>, entries: Vec<ThemeRow> },
    Import { file: String, bytes: Vec<u8> },
}

#[derive(Deserialize)]
pub struct ThemeRow {
    answer: String,
    clue: Option<String>,
    mark: Option<String>,
}

impl Edit {
    /// `None` if no reader would see the change.
    pub fn intent(&self) -> Option<Intent> {
        match self {
            Self::Approve { .. } => None,
            Self::Clue { .. } | Self::Credits { .. } | Self::Solution { .. } | Self::Refill { .. } => {
                Some(Intent::Amend)
            }
            Self::Reroll | Self::Theme { .. } | Self::Import { .. } => Some(Intent::Replace),
        }
    }

    /// Makes the change, and says in a sentence what it was.
    pub fn apply(&self, series: &Series, at: Address, force: bool) -> Result<String> {
        Ok(match self {
            Self::Approve { approved } => {
                series.approve(&at.name.clone().into(), Some(at.id), *approved)?;
                format!("{} {at}", if *approved { "Approved" } else { "Took back the approval of" })
            }
            Self::Clue { entry, text } => {
                let change = series.set_clue(at, entry, NewClue::Text(text), force)?;
                format!("Changed the clue of {} {}", change.place, change.answer)
            }
            Self::Credits { title, author, copyright, note } => {
                let [title, author, copyright, note] = [title, author, copyright, note].map(Option::clone);
                series.set_credits(at, Credits { title, author, copyright, note }, force)?;
                format!("Changed the title and credits of {at}")
            }
            Self::Solution { rungs } => {
                series.set_solution(at, rungs, force)?;
                format!("Chose the solution {}", rungs.join(" "))
            }
            Self::Refill { wish, grid } => wish.take(series, at, grid, force)?,
            Self::Reroll => {
                series.reroll(at.name, Some(at.id), force)?;
                format!("Rerolled {at}")
            }
            Self::Theme { title, entries } => {
                let theme =
                    OwnTheme { title: title.clone(), entries: entries.iter().map(ThemeRow::to_entry).collect() };
                series.retheme(at, &theme, force)?;
                format!("Made {at} round your theme")
            }
            Self::Import { file, bytes } => {
                series.import(at, PuzzleFile { name: file, bytes: bytes.clone() }, force)?;
                format!("Imported {file} as {at}")
            }
        })
    }
}

impl ThemeRow {
    fn to_entry(&self) -> OwnEntry {
        OwnEntry { answer: self.answer.clone(), clue: self.clue.clone(), mark: self.mark.clone() }
    }
}
