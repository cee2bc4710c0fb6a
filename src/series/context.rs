//! What every operation starts from: a recipe, a folder and today's date.

use super::archive::Archive;
use super::loader::Loader;
use super::recipe::Recipe;
use super::sitting::{Sitting, Stock};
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
    /// What an observer that outlives the job brings to it, and keeps of it.
    fn sitting(&self) -> Option<&Sitting> {
        None
    }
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
        let supplies =
            self.load(self.recipe.revision, |loader| Supplies::load_with(self.recipe, loader, &mut warnings));
        for warning in &warnings {
            self.observer.warn(warning);
        }
        supplies
    }

    /// Reads some inputs with a revision's built-in data, and passes on the warnings.
    pub(super) fn load<T>(&self, revision: &'static Revision, load: impl FnOnce(&mut Loader) -> T) -> T {
        let own = Stock::default();
        let stock = self.observer.sitting().map_or(&own, |sitting| &sitting.stock);
        stock.lend(self.recipe, revision, |loader| {
            let loaded = load(loader);
            loader.warnings.drain(..).for_each(|warning| self.observer.warn(&warning));
            loaded
        })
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
