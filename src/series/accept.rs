//! `check --accept`: treats the drifted puzzles as missing, and makes them in order.
//!
//! Nothing is written until all are made, and then they are committed together, so an interruption
//! changes either no pack or, once the next run starts, all of them.

use rayon::prelude::*;

use super::archive::Archive;
use super::check::{Checked, Drift, Scope};
use super::compare::Part;
use super::context::Series;
use super::history::History;
use super::protection::Intent;
use super::supplies::Supplies;
use super::transaction::{Draft, Transaction};
use crate::error::{Error, Result};
use crate::pack::PackName;

/// What `--accept` did.
#[derive(Default)]
pub struct Accepted {
    pub remade: Vec<PackName>,
    /// The packs of days on which no puzzle applies any longer.
    pub removed: Vec<PackName>,
    /// Why some drift was left as it is.
    pub refused: Vec<Error>,
}

/// A pack with parts to be made anew.
struct Mending<'a> {
    name: PackName,
    /// Without its drifted puzzles. `None` if the whole pack is missing.
    draft: Option<Draft<'a>>,
    parts: Vec<Part>,
}

impl Series<'_> {
    /// Like [`Self::check`], and then remakes what drifted.
    pub fn accept(&self, scope: Scope, force: bool, report: impl FnMut(&PackName, &Checked)) -> Result<Accepted> {
        self.names()?;
        let (transaction, supplies) = self.begin_making()?;
        let existing = self.names()?;
        let drift = self.find_drift(&supplies, &existing, scope, report)?;
        let names: Vec<PackName> = drift.iter().map(|(name, _)| name.clone()).collect();
        let mut archive = Archive::new(&self.folder, self.recipe, &existing, &names);
        archive.visit(&names);
        let mut accepted = Accepted::default();
        let mut mendings = take_out(&transaction, drift, force, &mut accepted.refused)?;
        for draft in mendings.iter().filter_map(|mending| mending.draft.as_ref()) {
            archive.put(draft.pack().clone());
        }

        self.observer.begin(mendings.len());
        // A day or a level depends on the one before it. The packs of a plain seed set are independent.
        let is_independent = |mending: &Mending| mending.name.day().is_none() && !self.recipe.is_unique;
        let mut drafts = Vec::new();
        for group in mendings.chunk_by_mut(|a, b| is_independent(a) && is_independent(b)) {
            let history = archive.history();
            let mended: Vec<Result<Draft>> = group
                .par_iter_mut()
                .map(|mending| {
                    mending
                        .mend(&transaction, &supplies, history, force)
                        .inspect(|_| self.observer.advance(&mending.name))
                })
                .collect();
            for draft in mended {
                let draft = draft.map_err(|error| error.note("no pack was changed"))?;
                archive.put(draft.pack().clone());
                drafts.push(draft);
            }
        }
        transaction.commit_together(&drafts)?;
        for pack in drafts.iter().map(Draft::pack) {
            let list = if pack.puzzles.is_empty() { &mut accepted.removed } else { &mut accepted.remade };
            list.push(pack.name());
        }
        Ok(accepted)
    }
}

/// Opens the drifted packs, and takes out the puzzles that may be replaced.
fn take_out<'a>(
    transaction: &Transaction<'a>,
    drift: Drift,
    force: bool,
    refused: &mut Vec<Error>,
) -> Result<Vec<Mending<'a>>> {
    let mut mendings = Vec::new();
    for (name, mut parts) in drift {
        let mut draft = if parts == [Part::Pack] { None } else { Some(transaction.open(&name)?) };
        if let Some(draft) = &mut draft {
            parts.retain(|part| {
                let taken = match part {
                    Part::Puzzle(id) => draft.remove(id, force),
                    Part::Pack | Part::Heading => draft.permit("", Intent::Replace, force),
                };
                taken.map_err(|refusal| refused.push(refusal)).is_ok()
            });
        }
        if !parts.is_empty() {
            mendings.push(Mending { name, draft, parts });
        }
    }
    Ok(mendings)
}

impl<'a> Mending<'a> {
    fn mend(
        &mut self,
        transaction: &Transaction<'a>,
        supplies: &Supplies,
        history: &History,
        force: bool,
    ) -> Result<Draft<'a>> {
        let name = &self.name;
        history.check_window(name)?;
        let Some(mut draft) = self.draft.take() else {
            return Ok(transaction.create(supplies.make_pack(name, name.seed().unwrap_or_default(), history)?));
        };
        let mut jobs = supplies.on(name);
        jobs.retain(|job| self.parts.contains(&Part::Puzzle(job.id().to_owned())));
        for puzzle in supplies.make_each(&jobs, history, draft.pack(), |order| order.mend_gap())? {
            draft.put(puzzle, force)?;
        }
        draft.sort();
        if self.parts.contains(&Part::Heading) {
            draft.take_heading(force)?;
        }
        Ok(draft)
    }
}
