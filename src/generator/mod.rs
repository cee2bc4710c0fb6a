//! Settings, loaded inputs, what to avoid and a key go in, and one puzzle comes out.
//!
//! Nothing here reads a file or a clock, or knows of packs. The result is a function of the four
//! arguments of [`make`], and under a released [`Revision`] that function never changes.

mod avoid;
mod clue_index;
mod crossword;
pub mod digests;
mod kit;
mod ladder;
mod order;
mod puzzle;
mod revision;
mod settings;
mod theme;
mod turns;

use std::collections::BTreeSet;

pub use avoid::{Avoid, Run, pair_name};
pub use clue_index::ClueIndex;
pub use crossword::{grade, reclued};
pub use kit::{CrosswordKit, Kit, LadderKit, Pair, Parts};
pub use order::{Key, Made};
pub use puzzle::{Content, Credits, Crossword, Entry, Ladder, ThemeNote};
pub use revision::Revision;
pub use settings::{CrosswordSettings, Feature, Fresh, KindSettings, LadderSettings, Settings};
pub use theme::{OTHER_ENTRIES, Theme, ThemeEntry, naming_entries};
pub use turns::turn_of;

use self::order::Order;
use crate::error::Result;

/// Makes one puzzle that shows none of the `banned` words.
pub fn make(kit: &Kit, key: Key, avoid: &Avoid, banned: &BTreeSet<String>) -> Result<Made> {
    let order = Order { kit, key, avoid, banned };
    let mut random = digests::stream(key, &kit.settings.id);
    match &kit.parts {
        Parts::Crossword(parts) => crossword::make(&order, parts, &mut random),
        Parts::Ladder(parts) => ladder::make(&order, parts, &mut random),
    }
}
