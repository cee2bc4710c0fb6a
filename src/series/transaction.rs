//! The one way to change a pack: lock, read, permit, change, verify, splice, commit.
//!
//! A [`Transaction`] holds the folder's lock, and opens [`Draft`]s. A draft's puzzles can be changed only
//! through methods that ask their [`Protection`]. Nothing reaches the disk until it is committed.

use std::collections::BTreeSet;

use super::bans::Bans;
use super::context::Series;
use super::protection::{Intent, Protection};
use super::store::{Change, Lock, Recovery, Stored};
use super::supplies::Supplies;
use super::verify::structural_faults;
use crate::error::{Error, Result};
use crate::pack::{Pack, PackName, Puzzle};
use crate::text::listed;

pub struct Transaction<'a> {
    series: &'a Series<'a>,
    lock: Lock,
}

/// A pack that is being changed.
pub struct Draft<'a> {
    series: &'a Series<'a>,
    /// `None` for a pack that has no file yet.
    original: Option<Stored>,
    pack: Pack,
    /// The ids of the puzzles that were thrown away.
    discarded: BTreeSet<String>,
}

impl<'a> Series<'a> {
    /// Waits for the folder, and clears up after an interrupted run.
    pub(super) fn begin(&'a self) -> Result<Transaction<'a>> {
        let lock = self.wait_for(&self.folder)?;
        if let Some(recovery) = lock.finish_journal(|name| !self.is_published(name))? {
            self.report(&recovery);
        }
        Ok(Transaction { series: self, lock })
    }

    /// Begins, with what is needed to make puzzles. Bad inputs are refused before the folder is made.
    pub(super) fn begin_making(&'a self) -> Result<(Transaction<'a>, Supplies<'a>)> {
        self.recipe.check_revision()?;
        self.begin_with(self.supplies()?)
    }

    /// The bans are read again under the lock, as a run that had it before may have added some.
    pub(super) fn begin_with(&'a self, mut supplies: Supplies<'a>) -> Result<(Transaction<'a>, Supplies<'a>)> {
        let transaction = self.begin()?;
        supplies.bans = Bans::load(&self.recipe.folder, &mut Vec::new())?;
        Ok((transaction, supplies))
    }

    fn report(&self, Recovery { finished, dropped }: &Recovery) {
        let names = |packs: &[PackName]| listed(&packs.iter().rev().map(PackName::to_string).collect::<Vec<_>>());
        if !finished.is_empty() {
            self.observer.warn(&format!("finished an interrupted run, which changed {}", names(finished)));
        }
        if !dropped.is_empty() {
            let dropped = names(dropped);
            self.observer
                .warn(&format!("dropped an interrupted run's changes to {dropped}, published or changed since"));
        }
    }
}

impl<'a> Transaction<'a> {
    pub fn open(&self, name: &PackName) -> Result<Draft<'a>> {
        let stored = self.series.folder.read(name)?;
        self.series.observer.sitting().map_or(Ok(()), |sitting| sitting.check_seen(name, &stored))?;
        Ok(Draft { series: self.series, pack: stored.pack.clone(), original: Some(stored), discarded: BTreeSet::new() })
    }

    /// A draft of a pack that has no file.
    pub fn create(&self, pack: Pack) -> Draft<'a> {
        Draft { series: self.series, original: None, pack, discarded: BTreeSet::new() }
    }

    /// Writes the pack if it has changed, or removes it if it has no puzzle left.
    pub fn commit(&self, draft: Draft) -> Result<Pack> {
        if let Some(change) = draft.to_change()? {
            self.lock.apply(&draft.pack.name(), &change)?;
            self.record([change]);
            draft.report_losses();
            draft.warn_of_unclued_given();
        }
        Ok(draft.pack)
    }

    /// Commits all the drafts or, if the run is interrupted, leaves the rest for the next one.
    pub fn commit_together(&self, drafts: &[Draft]) -> Result<()> {
        // Last day first: should the journal be lost, the days still to do then drift as before.
        let changes: Vec<Change> =
            drafts.iter().rev().filter_map(|draft| draft.to_change().transpose()).collect::<Result<_>>()?;
        drafts.iter().for_each(Draft::report_losses);
        drafts.iter().for_each(Draft::warn_of_unclued_given);
        self.lock.change_together(&changes)?;
        self.record(changes);
        Ok(())
    }

    /// Fails unless each pack's text is what its change starts from.
    pub fn check_starts(&self, changes: &[Change]) -> Result<()> {
        for change in changes {
            let name = change.pack_name()?;
            let changed =
                |_| Error::input(format!("{} has changed since", self.series.folder.path_of(&name).display()));
            self.lock.check_unchanged(&name, change.before.as_deref()).map_err(changed)?;
        }
        Ok(())
    }

    /// Puts back texts that the packs have had before, which need no verifying.
    pub fn restore(&self, changes: &[Change]) -> Result<()> {
        self.lock.change_together(changes)
    }

    fn record(&self, changes: impl IntoIterator<Item = Change>) {
        if let Some(sitting) = self.series.observer.sitting() {
            sitting.step().packs.extend(changes);
        }
    }
}

impl Draft<'_> {
    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    pub fn puzzle(&self, id: &str) -> Result<&Puzzle> {
        self.pack.require(id)
    }

    /// By the puzzle as it was read, so that one change of a draft does not bar the next.
    pub fn protection(&self, id: &str) -> Protection {
        self.series.protection(&self.pack.name(), self.stored(id))
    }

    pub fn permit(&self, id: &str, intent: Intent, force: bool) -> Result<()> {
        self.protection(id).permit(intent, force, &self.pack.name(), id)
    }

    fn stored(&self, id: &str) -> Option<&Puzzle> {
        self.original.as_ref()?.pack.puzzle(id)
    }

    /// Puts a puzzle in place of the one with its id, or at the end.
    pub fn put(&mut self, mut puzzle: Puzzle, force: bool) -> Result<()> {
        self.permit(&puzzle.id, Intent::Replace, force)?;
        self.discarded.insert(puzzle.id.clone());
        // The pack's title stays as it is, so its record of the generated title must too.
        let first = self.original.as_ref().and_then(|original| original.pack.puzzles.first());
        if let Some(witness) = self.stored(&puzzle.id).or(first) {
            puzzle.provenance.heading.clone_from(&witness.provenance.heading);
        }
        match self.pack.puzzles.iter_mut().find(|old| old.id == puzzle.id) {
            Some(old) => *old = puzzle,
            None => self.pack.puzzles.push(puzzle),
        }
        Ok(())
    }

    pub fn remove(&mut self, id: &str, force: bool) -> Result<()> {
        self.permit(id, Intent::Replace, force)?;
        self.discarded.insert(id.to_owned());
        self.pack.puzzles.retain(|puzzle| puzzle.id != id);
        Ok(())
    }

    /// Changes part of a puzzle. That takes its approval away, and says so.
    pub fn amend<T>(&mut self, id: &str, force: bool, change: impl FnOnce(&mut Puzzle) -> Result<T>) -> Result<T> {
        let mut puzzle = self.puzzle(id)?.clone();
        self.permit(id, Intent::Amend, force)?;
        let outcome = change(&mut puzzle)?;
        let name = self.pack.name();
        for old in self.pack.puzzles.iter_mut().filter(|old| old.id == id && !old.reads_as(&puzzle)) {
            if old.is_approved() {
                self.series.observer.warn(&format!("{name} {id} has changed, so it is no longer approved"));
            }
            *old = puzzle.clone();
            old.set_approved(false);
        }
        Ok(outcome)
    }

    /// Gives or takes an approval, and says whether that changed anything. No reader sees one, so
    /// nothing protects a puzzle from it.
    pub fn approve(&mut self, id: &str, approved: bool) -> Result<bool> {
        let puzzle = self.puzzle(id)?;
        if let Some(fault) = structural_faults(&puzzle.content).first().filter(|_| approved) {
            return Err(Error::impossible(format!("{} {id} cannot be approved: {fault}", self.pack.name()))
                .help("`wordmill verify` lists every fault"));
        }
        let has_changed = puzzle.is_approved() != approved;
        self.pack.puzzles.iter_mut().filter(|puzzle| puzzle.id == id).for_each(|puzzle| puzzle.set_approved(approved));
        Ok(has_changed)
    }

    /// Gives the pack the recipe's title and author.
    pub fn take_heading(&mut self, force: bool) -> Result<()> {
        self.permit("", Intent::Replace, force)?;
        self.pack.title.clone_from(&self.series.recipe.title);
        self.pack.author.clone_from(&self.series.recipe.author);
        let heading = self.pack.heading_hash();
        for puzzle in &mut self.pack.puzzles {
            puzzle.provenance.heading.clone_from(&heading);
        }
        Ok(())
    }

    /// Puts the puzzles in the recipe's order, with those that it lacks last.
    pub fn sort(&mut self) {
        let lineup = self.series.recipe.calendar.on(&self.pack.name());
        let place = |puzzle: &Puzzle| lineup.clone().position(|variant| variant.settings.id == puzzle.id);
        self.pack.puzzles.sort_by_key(|puzzle| place(puzzle).unwrap_or(usize::MAX));
    }

    /// The puzzles whose squares or entries are not as they were read.
    fn changed_puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        self.pack
            .puzzles
            .iter()
            .filter(|puzzle| self.stored(&puzzle.id).is_none_or(|old| old.content != puzzle.content))
    }

    /// Verifies and splices. `None` if nothing has changed.
    fn to_change(&self) -> Result<Option<Change>> {
        let name = self.pack.name();
        for puzzle in self.changed_puzzles() {
            if let Some(fault) = structural_faults(&puzzle.content).first() {
                return Err(
                    Error::input(format!("{name} {} would be unsound: {fault}", puzzle.id)).note("it was not written")
                );
            }
        }
        let after = match &self.original {
            Some(original) if original.pack == self.pack => return Ok(None),
            Some(_) if self.pack.puzzles.is_empty() => None,
            Some(original) => Some(self.pack.to_yaml_within(&original.pack, &original.text)?),
            None => Some(self.pack.to_yaml()?),
        };
        let before = self.original.as_ref().map(|original| original.text.clone());
        Ok(Some(Change { name: name.to_string(), before, after }))
    }

    fn report_losses(&self) {
        for old in self.discarded.iter().filter_map(|id| self.stored(id)) {
            let approval = old.is_approved().then(|| "its approval".to_owned());
            for edit in old.edits().into_iter().chain(approval) {
                self.series.observer.lose(&format!("{} {}: lost {edit}", self.pack.name(), old.id));
            }
        }
    }

    /// Given entries need no clue to be used, so the editor must hear of those without one.
    fn warn_of_unclued_given(&self) {
        for puzzle in self.changed_puzzles() {
            let entries = puzzle.content.crossword().into_iter().flat_map(|crossword| crossword.entries());
            for (_, entry) in entries.filter(|(_, entry)| entry.clue.is_none() && puzzle.is_given(&entry.answer)) {
                let place = format!("{} {}: {}", self.pack.name(), puzzle.id, entry.answer);
                self.series.observer.warn(&format!("{place} has no clue; write one in the pack or in a clue file"));
            }
        }
    }
}
