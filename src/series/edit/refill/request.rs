//! What an editor asks of a refill, and what comes back.

use crate::crossword::EntryRef;
use crate::lexicon::Score;
use crate::pack::Entry;

/// What is to go.
#[derive(Clone, Copy)]
pub enum Selection<'a> {
    /// Each as `17a`, `17-Across` or its answer.
    Entries(&'a [String]),
    /// Rows and columns, from 0. They stand for the entries that lie wholly in them or, if none does,
    /// for those that touch them; but not for one that would stay unless it was named.
    Squares(&'a [[usize; 2]]),
}

#[derive(Clone, Copy)]
pub struct Refilling<'a> {
    pub selection: Selection<'a>,
    /// The editor's own word for the one selected entry. It need not be listed.
    pub with: Option<&'a str>,
    /// Reaches a published puzzle and, if there is no other way, entries with edited clues.
    pub force: bool,
}

/// One way to refill a crossword.
pub struct RefillChoice {
    /// The whole new grid, as a pack has it.
    pub grid: Vec<String>,
    /// In the order of the clues.
    pub changes: Vec<EntryChange>,
    /// A weak entry was to go, and this has another in its place, or no fewer in all.
    pub is_no_better: bool,
}

pub struct EntryChange {
    pub place: EntryRef,
    pub old: Entry,
    pub new: Entry,
    /// `None` for a word that is not listed.
    pub old_score: Option<Score>,
    pub new_score: Option<Score>,
    /// Whether the new entry is.
    pub is_weak: bool,
    /// The old clue was an editor's or a contributor's, and goes with its answer.
    pub loses_edit: bool,
}
