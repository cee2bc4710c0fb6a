//! `approve`: recording that puzzles were read. It opens no pack but those named, and no word list.

use super::address::Address;
use crate::error::{Error, Result};
use crate::pack::PackName;
use crate::series::bans::Bans;
use crate::series::context::Series;
use crate::series::range::PackRange;
use crate::series::transaction::Draft;
use crate::text::counted;

/// Unapproved puzzles that an error names one by one.
const NAMED_PUZZLES: usize = 20;

/// A puzzle that was to be approved, or to lose its approval.
pub struct Approval {
    pub name: PackName,
    pub id: String,
    /// False if it was so already.
    pub has_changed: bool,
}

impl Series<'_> {
    /// Gives or takes the approval of the puzzle `id` of these packs, or of all their puzzles.
    /// Either all are written or none.
    pub fn approve(&self, packs: &PackRange, id: Option<&str>, approved: bool) -> Result<Vec<Approval>> {
        let names = self.within(packs, &self.names()?)?;
        let transaction = self.begin()?;
        let mut drafts = names.iter().map(|name| transaction.open(name)).collect::<Result<Vec<_>>>()?;
        let mut approvals = Vec::new();
        for draft in &mut drafts {
            let mut ids: Vec<String> = draft.pack().puzzles.iter().map(|puzzle| puzzle.id.clone()).collect();
            ids.retain(|own| id.is_none_or(|id| id == own));
            for id in ids {
                let has_changed = draft.approve(&id, approved)?;
                approvals.push(Approval { name: draft.pack().name(), id, has_changed });
            }
        }
        if let (Some(id), [], [first, ..]) = (id, &approvals[..], &drafts[..]) {
            first.puzzle(id)?;
        }
        transaction.commit_together(&drafts)?;
        if approved {
            self.warn_of_bans(&drafts, id);
        }
        Ok(approvals)
    }

    /// Of the faults that do not bar an approval, a ban is the one that can be found without the word lists.
    fn warn_of_bans(&self, drafts: &[Draft], id: Option<&str>) {
        let bans = Bans::load(&self.recipe.folder, &mut Vec::new());
        let bans = bans.inspect_err(|error| self.observer.warn(error.message())).unwrap_or_default();
        for pack in drafts.iter().map(Draft::pack).filter(|pack| !self.is_published(&pack.name())) {
            for puzzle in pack.puzzles.iter().filter(|puzzle| id.is_none_or(|id| id == puzzle.id)) {
                let at = Address { name: &pack.name(), id: &puzzle.id };
                let folding = self.variant(at).map(|variant| variant.settings.folding.clone()).unwrap_or_default();
                for word in bans.among(&puzzle.content.words(), &folding) {
                    self.observer.warn(&format!("{at} is approved, but fails `verify`: {word} is banned"));
                }
            }
        }
    }

    /// A sentence for each puzzle of a pack that is not approved, among those whose ids `count`.
    pub fn unapproved(&self, name: &PackName, count: impl Fn(&str) -> bool) -> Result<Vec<String>> {
        let mut sentences = Vec::new();
        for puzzle in self.folder.read(name)?.pack.puzzles {
            if count(&puzzle.id) && !puzzle.is_approved() {
                let state = if puzzle.approved { "has changed since it was approved" } else { "is not approved" };
                sentences.push(format!("{name} {}: it {state}", puzzle.id));
            }
        }
        Ok(sentences)
    }

    /// Fails unless every puzzle of these packs is approved, among those whose ids `count`.
    pub fn require_approved(&self, names: &[PackName], count: impl Fn(&str) -> bool) -> Result<()> {
        let mut unapproved = Vec::new();
        for name in names {
            unapproved.extend(self.unapproved(name, &count)?);
        }
        if unapproved.is_empty() {
            return Ok(());
        }
        let error = Error::impossible(format!("found {}", counted(unapproved.len(), "unapproved puzzle")));
        let error = unapproved.into_iter().take(NAMED_PUZZLES).fold(error, Error::note);
        Err(error.help("run `wordmill approve` on what you have read; nothing was written"))
    }
}
