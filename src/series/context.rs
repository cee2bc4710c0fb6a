//! What every operation starts from: a recipe, a folder and today's date.

use super::archive::Archive;
use super::recipe::Recipe;
use super::store::{Folder, Lock};
use super::supplies::Supplies;
use crate::day::Day;
use crate::error::{Error, Result};
use crate::generator::Revision;
use crate::pack::PackName;

/// Hears how a long job is going. It may be called from any thread.
pub trait Observer: Sync {
    fn warn(&self, _warning: &str) {}
    /// A forced replacement has taken some of an editor's work with it, which `loss` spells out.
    fn lose(&self, loss: &str) {
        self.warn(loss);
    }
    /// There are `packs` packs to go through.
    fn begin(&self, _packs: usize) {}
    fn advance(&self, _name: &PackName) {}
}

/// The observer that does not listen.
impl Observer for () {}

pub struct Series<'a> {
    pub recipe: &'a Recipe,
    pub folder: Folder,
    pub today: Day,
    pub observer: &'a dyn Observer,
}

impl<'a> Series<'a> {
    /// A day up to and including today is published. Packs of a seed set never are.
    pub fn is_published(&self, name: &PackName) -> bool {
        name.day().is_some_and(|day| day <= self.today)
    }

    /// The names of the packs in the order in which they are made. There must be some.
    pub fn names(&self) -> Result<Vec<PackName>> {
        let mut names = self.folder.names()?;
        if names.is_empty() {
            return Err(self.folder.no_packs());
        }
        self.archive(&names).sort(&mut names);
        Ok(names)
    }

    /// Loads the recipe's inputs and the bans.
    pub fn supplies(&self) -> Result<Supplies<'a>> {
        let mut warnings = Vec::new();
        let supplies = Supplies::load(self.recipe, &mut warnings);
        for warning in &warnings {
            self.observer.warn(warning);
        }
        supplies
    }

    /// A reader of the packs with these names, which has read none yet.
    pub fn archive(&self, existing: &[PackName]) -> Archive<'_> {
        Archive::new(&self.folder, self.recipe, existing, &[])
    }

    pub(super) fn wait_for(&self, folder: &Folder) -> Result<Lock> {
        Lock::take(folder, || {
            self.observer.warn(&format!("waiting for another run that is writing to {}", folder.path().display()))
        })
    }

    pub(super) fn warn_of_damage(&self, error: &Error) {
        self.observer.warn(&format!("{}; it was left untouched", error.message()));
    }
}

/// The recipe of a folder that has none: that of the revision which made its newest readable pack.
pub fn recipe_for(folder: &Folder) -> Result<Recipe> {
    // A folder that cannot be listed is reported by whatever reads it next.
    let names = folder.names().unwrap_or_default();
    let newest = names.iter().rev().find_map(|name| folder.read(name).ok());
    let made_by = newest.and_then(|stored| stored.pack.puzzles.iter().map(|puzzle| puzzle.provenance.generator).max());
    Recipe::builtin(made_by.map_or(Revision::LATEST.number, |number| number.max(Revision::FIRST.number)))
}
