//! What the page may ask. No question takes the folder's lock, or writes.

use serde::Deserialize;
use serde_json::{Value, json};

use super::refills::Wish;
use super::{previews, views};
use crate::error::Result;
use crate::pack::PackName;
use crate::series::Series;
use crate::series::edit::{Address, ClueChoice};

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "camelCase")]
pub enum Question {
    Queue { from: Option<PackName> },
    Puzzle { pack: PackName, id: String },
    Printed { pack: PackName, id: String },
    Clues { pack: PackName, id: String, entry: String },
    Refills { pack: PackName, id: String, wish: Wish },
}

impl Question {
    pub fn answer(&self, series: &Series) -> Result<Value> {
        match self {
            Self::Queue { from } => views::queue(series, from.as_ref()),
            Self::Puzzle { pack, id } => views::puzzle(series, pack, id),
            Self::Printed { pack, id } => previews::printed(series, Address { name: pack, id }),
            Self::Refills { pack, id, wish } => wish.list(series, Address { name: pack, id }),
            Self::Clues { pack, id, entry } => {
                Ok(series.clue_choices(Address { name: pack, id }, entry)?.iter().map(clue).collect())
            }
        }
    }
}

fn clue(choice: &ClueChoice) -> Value {
    json!({
        "text": choice.text,
        "level": choice.level,
        "isCurrent": choice.is_current,
        "lastRun": choice.last_run.as_ref().map(PackName::to_string),
        "nextRun": choice.next_run.as_ref().map(PackName::to_string),
        "isResting": choice.is_resting,
    })
}
