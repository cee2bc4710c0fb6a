//! What an operation on one puzzle reads: that puzzle's own inputs, and the packs in its window.

use rayon::prelude::*;

use super::address::Address;
use crate::error::{Error, Result};
use crate::generator::Revision;
use crate::pack::{PackName, Puzzle};
use crate::series::context::Series;
use crate::series::history::History;
use crate::series::recipe::Variant;

impl<'a> Series<'a> {
    /// What the recipe says of a puzzle, if it has it that day.
    pub(super) fn variant(&self, at: Address) -> Option<&'a Variant> {
        self.recipe.calendar.on(at.name).find(|variant| variant.settings.id == at.id)
    }

    pub(super) fn require_variant(&self, at: Address) -> Result<&'a Variant> {
        self.variant(at).ok_or_else(|| {
            Error::input(format!("the recipe has no puzzle `{}` for {}", at.id, at.name))
                .help("add it to the recipe, which names its word lists and clues")
        })
    }

    /// The revision by whose words `verify` judges a puzzle.
    pub(super) fn revision_of(&self, puzzle: &Puzzle) -> &'static Revision {
        Revision::numbered(puzzle.provenance.generator).unwrap_or(self.recipe.revision)
    }

    /// The other packs that lie within any window of this one.
    pub(super) fn surroundings(&self, name: &PackName) -> Result<History<'a>> {
        let mut names = self.folder.names()?;
        let mut history = History::new(self.recipe, names.iter());
        let window = history.window(name);
        names.retain(|other| other != name && window.contains(&history.position(other)));
        let read: Vec<_> = names.par_iter().map(|other| self.folder.read(other).map(|stored| stored.pack)).collect();
        for (other, pack) in names.into_iter().zip(read) {
            history.put(other, pack);
        }
        Ok(history)
    }

    /// Amends one puzzle in a transaction of its own.
    pub(super) fn amend<T>(
        &self,
        at: Address,
        force: bool,
        change: impl FnOnce(&mut Puzzle) -> Result<T>,
    ) -> Result<T> {
        self.names()?;
        let transaction = self.begin()?;
        let mut draft = transaction.open(at.name)?;
        let outcome = draft.amend(at.id, force, change)?;
        transaction.commit(draft)?;
        Ok(outcome)
    }
}
