//! `ban`: recording words, and repairing or replacing the queued puzzles that show them.

use std::collections::BTreeSet;
use std::path::Path;

use super::archive::BATCH;
use super::bans::Bans;
use super::context::Series;
use super::edit::{Address, Mender, RefillChoice, Refilling, Selection};
use super::history::History;
use super::protection::Intent;
use super::store::{Folder, Lock};
use super::supplies::Supplies;
use super::transaction::Draft;
use crate::error::{Error, Result};
use crate::pack::{Pack, PackName, Puzzle};

/// What the user asked for.
pub struct Ban<'a> {
    pub words: &'a [String],
    /// Reaches only the puzzles that show one of `words`.
    pub force: bool,
    /// Refills a crossword round the words. It is replaced only if that cannot be done.
    pub repair: bool,
}

/// What `ban` did about a puzzle that shows banned words.
pub struct Shown {
    pub name: PackName,
    pub id: String,
    pub words: Vec<String>,
    pub action: Action,
}

pub enum Action {
    Replaced,
    Repaired(RefillChoice),
    Published,
    /// It is queued but was not replaced, for this reason.
    Left(Error),
}

/// A puzzle's banned words.
struct Offence {
    id: String,
    words: Vec<String>,
    /// One of them was named just now.
    is_named: bool,
}

impl Series<'_> {
    /// Records the words, then replaces the queued puzzles that show any banned word. It looks at
    /// every pack whether or not a word was new, so running it again finishes an interrupted run.
    /// Returns the damaged packs that are not published.
    pub fn ban(&self, ban: &Ban, mut report: impl FnMut(Shown)) -> Result<Vec<Error>> {
        self.recipe.check_revision()?;
        let supplies = self.supplies()?;
        let kept: String = supplies.jobs.iter().map(|job| job.kit.settings.folding.kept()).collect();
        self.record_bans(ban.words, &kept)?;
        if !self.folder.path().exists() {
            self.observer.warn(self.folder.no_packs().message());
            return Ok(Vec::new());
        }
        let (transaction, supplies) = self.begin_with(supplies)?;
        let mut names = self.folder.names()?;
        let mut archive = self.archive(&names);
        archive.sort(&mut names);
        let mut damaged = Vec::new();
        for batch in names.chunks(BATCH) {
            archive.visit(batch);
            for name in batch {
                match archive.history().get(name) {
                    Some(Ok(pack)) if !self.offences(&supplies, pack, ban).is_empty() => {
                        let mut draft = transaction.open(name)?;
                        let shown = self.clear_of_bans(&supplies, archive.history(), &mut draft, ban);
                        archive.put(transaction.commit(draft)?);
                        shown.into_iter().for_each(&mut report);
                    }
                    Some(Err(error)) if self.is_published(name) => self.warn_of_damage(error),
                    Some(Err(error)) => damaged.push(error.clone()),
                    Some(Ok(_)) | None => {}
                }
            }
        }
        Ok(damaged)
    }

    fn record_bans(&self, words: &[String], kept: &str) -> Result<()> {
        let _lock = self.lock_bans()?;
        let mut bans = Bans::load(&self.recipe.folder, &mut Vec::new())?;
        let before = bans.text().to_owned();
        bans.record(&self.recipe.folder, words, kept)?;
        if let Some(sitting) = self.observer.sitting().filter(|_| before != bans.text()) {
            sitting.step().bans = Some([before, bans.text().to_owned()]);
        }
        Ok(())
    }

    /// Several folders of packs may share one `bans.txt`, so it has its own folder's lock. That lock
    /// is never held with the packs', as the two folders may be one.
    pub(super) fn lock_bans(&self) -> Result<Lock> {
        let folder = &self.recipe.folder;
        self.wait_for(&Folder::new(if folder.as_os_str().is_empty() { Path::new(".") } else { folder }))
    }

    /// The puzzles of a pack that show a banned word. A published one counts only for the words just named.
    fn offences(&self, supplies: &Supplies, pack: &Pack, ban: &Ban) -> Vec<Offence> {
        let name = pack.name();
        let offence = |puzzle: &Puzzle| {
            let job = supplies.job(&name, &puzzle.id);
            let folding = job.map(|job| job.kit.settings.folding.clone()).unwrap_or_default();
            let named: BTreeSet<String> =
                ban.words.iter().filter_map(|word| folding.spell(word).ok()).map(|spelling| spelling.letters).collect();
            let banned = if self.is_published(&name) { named.clone() } else { supplies.bans.all(&folding) };
            let shown = puzzle.content.words().into_iter().filter(|word| banned.contains(*word));
            let words: Vec<String> = shown.map(String::from).collect();
            let is_named = words.iter().any(|word| named.contains(word));
            (!words.is_empty()).then(|| Offence { id: puzzle.id.clone(), words, is_named })
        };
        pack.puzzles.iter().filter_map(offence).collect()
    }

    fn clear_of_bans(&self, supplies: &Supplies, history: &History, draft: &mut Draft, ban: &Ban) -> Vec<Shown> {
        let name = draft.pack().name();
        let mut shown = Vec::new();
        for Offence { id, words, is_named } in self.offences(supplies, draft.pack(), ban) {
            let force = ban.force && is_named;
            let at = Address { name: &name, id: &id };
            let action = if draft.protection(&id).is_published() {
                Action::Published
            } else if ban.repair && draft.puzzle(&id).is_ok_and(|puzzle| puzzle.content.crossword().is_some()) {
                let refilling = Refilling { selection: Selection::Entries(&words), with: None, force };
                self.repair(supplies, history, draft, at, refilling).unwrap_or_else(Action::Left)
            } else {
                replace(supplies, history, draft, &id, force).unwrap_or_else(Action::Left)
            };
            shown.push(Shown { name: name.clone(), id, words, action });
        }
        shown
    }

    /// A puzzle that cannot be refilled, as when the word is in its theme, is replaced unless it is protected.
    fn repair(
        &self,
        supplies: &Supplies,
        history: &History,
        draft: &mut Draft,
        at: Address,
        refilling: Refilling,
    ) -> Result<Action> {
        let pack = &draft.pack().clone();
        let puzzle = pack.require(at.id)?;
        let Some(job) = supplies.job(at.name, at.id) else {
            return replace(supplies, history, draft, at.id, refilling.force);
        };
        let own_words = &supplies.words_of(job, puzzle);
        let banned = &supplies.bans.all(&job.kit.settings.folding);
        let mender = Mender { series: self, at, pack, puzzle, kit: &job.kit, own_words, banned, history };
        match mender.choices(refilling, 1).map(|mut choices| choices.remove(0)) {
            Ok(choice) => {
                draft.amend(at.id, refilling.force, |puzzle| mender.apply(puzzle, &choice, None))?;
                Ok(Action::Repaired(choice))
            }
            Err(error) if draft.permit(at.id, Intent::Replace, refilling.force).is_err() => {
                Err(error.note("it is edited or approved, so only --force would replace it"))
            }
            Err(error) => {
                self.observer.warn(&format!("replacing {at}, as it cannot be repaired: {}", error.message_at(at)));
                replace(supplies, history, draft, at.id, refilling.force)
            }
        }
    }
}

fn replace(supplies: &Supplies, history: &History, draft: &mut Draft, id: &str, force: bool) -> Result<Action> {
    let old = draft.puzzle(id)?;
    draft.remake(supplies, history, id, old.provenance.take, force)?;
    Ok(Action::Replaced)
}
