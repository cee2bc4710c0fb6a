//! Taking an operation back. Its files get their old texts again, comments included, and only if
//! every one of them is still as the operation left it.

use super::bans::Bans;
use super::context::Series;
use super::sitting::Step;
use super::store::Change;
use crate::error::{Error, Result};
use crate::pack::PackName;

impl Step {
    /// The packs that it changed.
    pub fn names(&self) -> impl Iterator<Item = PackName> {
        self.packs.iter().filter_map(|change| change.pack_name().ok())
    }

    fn reversed(&self) -> Self {
        let reverse = |Change { name, before, after }: &Change| Change {
            name: name.clone(),
            before: after.clone(),
            after: before.clone(),
        };
        let bans = self.bans.clone().map(|[before, after]| [after, before]);
        Self { packs: self.packs.iter().rev().map(reverse).collect(), bans }
    }
}

impl Series<'_> {
    /// Takes a step back, and returns the step that did so: undoing that one is a redo.
    pub fn undo(&self, step: &Step) -> Result<Step> {
        let back = step.reversed();
        let transaction = self.begin()?;
        transaction.check_starts(&back.packs)?;
        back.bans.as_ref().map_or(Ok(()), |[start, _]| self.check_bans(start))?;
        transaction.restore(&back.packs)?;
        drop(transaction);
        if let Some([start, end]) = &back.bans {
            let _lock = self.lock_bans()?;
            self.check_bans(start)?;
            Bans::restore(&self.recipe.folder, end)?;
        }
        Ok(back)
    }

    fn check_bans(&self, expected: &str) -> Result<()> {
        if Bans::load(&self.recipe.folder, &mut Vec::new())?.text() == expected {
            return Ok(());
        }
        Err(Error::input(format!("{} has changed since", self.recipe.bans_path().display())))
    }
}
