//! `refill`: taking entries out of a crossword, and changing as few others as it can.
//!
//! `plan` decides what must go and what must stay, `choices` searches, `explain` words a failure, and
//! `mender` writes a choice out. The ranking depends only on the packs and the inputs, so a choice that was
//! listed can then be picked.

mod choices;
mod explain;
mod mender;
mod plan;
mod request;

pub(in crate::series) use mender::Mender;
pub use request::{EntryChange, RefillChoice, Refilling, Selection};

use super::address::Address;
use crate::error::{Error, Result};
use crate::pack::Pack;
use crate::series::bans::Bans;
use crate::series::context::Series;
use crate::text::counted;

impl Series<'_> {
    /// The best `count` refills or fewer, the best first. There is at least one.
    pub fn refill_choices(&self, at: Address, refilling: Refilling, count: usize) -> Result<Vec<RefillChoice>> {
        let pack = self.folder.read(at.name)?.pack;
        self.with_mender(at, &pack, |mender| mender.choices(refilling, count))
    }

    /// Applies the choice with this place in the ranking, from 0.
    pub fn refill(&self, at: Address, refilling: Refilling, pick: usize) -> Result<RefillChoice> {
        self.names()?;
        let transaction = self.begin()?;
        let mut draft = transaction.open(at.name)?;
        let pack = draft.pack().clone();
        let choice = draft.amend(at.id, refilling.force, |puzzle| {
            self.with_mender(at, &pack, |mender| {
                let choices = mender.choices(refilling, pick.saturating_add(1))?;
                let found = counted(choices.len(), "choice");
                let too_few = || Error::input(format!("found only {found} for {at}")).help("--list shows them");
                let choice = choices.into_iter().nth(pick).ok_or_else(too_few)?;
                mender.apply(puzzle, &choice, refilling.with)?;
                Ok(choice)
            })
        })?;
        transaction.commit(draft)?;
        Ok(choice)
    }

    fn with_mender<T>(&self, at: Address, pack: &Pack, work: impl FnOnce(&Mender) -> Result<T>) -> Result<T> {
        let puzzle = pack.require(at.id)?;
        at.crossword(puzzle)?;
        let variant = self.require_variant(at)?;
        // A refill keeps the theme that the puzzle has, and the theme files take long to read.
        let mut unthemed = variant.clone();
        unthemed.sources.themes.clear();
        let load_kit = || self.load(self.recipe.revision, |loader| loader.kit(&unthemed));
        let (loaded, history) = rayon::join(load_kit, || self.surroundings(at.name));
        let (kit, _) = loaded?;
        let revision = self.revision_of(puzzle);
        let own_words = match revision.number == kit.revision.number {
            true => kit.lexicon.clone(),
            false => self.load(revision, |loader| loader.lexicon(variant))?.0,
        };
        let bans = Bans::load(&self.recipe.folder, &mut Vec::new())?;
        let banned = &bans.all(&kit.settings.folding);
        work(&Mender { series: self, at, pack, puzzle, kit: &kit, own_words: &own_words, banned, history: &history? })
    }
}
