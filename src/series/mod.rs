//! A series: a recipe and its folder of packs, and the commands that work on them.

mod accept;
mod bans;
mod calendar;
pub mod check;
mod compare;
pub mod generate;
mod history;
mod make;
mod make_crossword;
pub mod recipe;
pub mod replace;
pub mod supplies;
pub mod verify;

pub use bans::Bans;
pub use history::{History, no_packs};
pub use make::GENERATOR;

use self::recipe::Recipe;
use self::supplies::Supplies;
use crate::day::Day;
use crate::error::Result;
use crate::pack::{Content, Folder, Lock, PackName, Puzzle};

/// Hears how a long job is going. It may be called from any thread.
pub trait Observer: Sync {
    fn warn(&self, _warning: &str) {}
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

    /// The names of the packs, of which there must be some.
    pub fn names(&self) -> Result<Vec<PackName>> {
        Some(self.folder.names()?).filter(|names| !names.is_empty()).ok_or_else(|| no_packs(&self.folder))
    }

    /// Loads the recipe's inputs and the bans.
    pub fn supplies(&self) -> Result<Supplies<'a>> {
        let mut warnings = Vec::new();
        let supplies = Bans::load(&self.recipe.folder, &mut warnings)
            .and_then(|bans| Supplies::load(self.recipe, bans, &mut warnings));
        warnings.iter().for_each(|warning| self.observer.warn(warning));
        supplies
    }

    /// Takes the folder for writing, and loads what is needed to make puzzles. The bans are read
    /// under the lock, as a run that had it before may have added some.
    fn begin_writing(&self) -> Result<(Lock, Supplies<'a>)> {
        let mut supplies = self.supplies()?;
        supplies.check_generator()?;
        Ok((self.lock_for(&mut supplies)?, supplies))
    }

    fn lock_for(&self, supplies: &mut Supplies) -> Result<Lock> {
        let lock = self.wait_for(&self.folder)?;
        supplies.bans = Bans::load(&self.recipe.folder, &mut Vec::new())?;
        Ok(lock)
    }

    fn wait_for(&self, folder: &Folder) -> Result<Lock> {
        folder.lock(|| {
            self.observer.warn(&format!("waiting for another run that is writing to {}", folder.path().display()))
        })
    }

    /// Theme and prefilled entries need no clue to be used, so the editor must hear of those without one.
    fn warn_of_unclued_given(&self, name: &PackName, puzzles: &[Puzzle]) {
        for Puzzle { id, content, provenance } in puzzles {
            let Content::Crossword(crossword) = content else { continue };
            for (_, entry) in crossword.entries() {
                if entry.clue.is_none() && provenance.given.contains(&entry.answer) {
                    let answer = &entry.answer;
                    self.observer
                        .warn(&format!("{name} {id}: {answer} has no clue; write one in the pack or in a clue file"));
                }
            }
        }
    }

    fn history(&self, names: &[PackName]) -> History<'_> {
        History::new(&self.folder, names, &self.recipe.calendar)
    }
}
