//! `check --accept`: treats the drifted puzzles as missing, and makes them in date order.
//!
//! Nothing is written until all are made, and then they go through the folder's journal, so an
//! interruption changes either no pack or, once the next run starts, all of them.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::check::{Checked, Drift, Part};
use super::supplies::Supplies;
use super::{History, Series};
use crate::error::{Error, Result};
use crate::pack::{Change, Pack, PackName, Stored};

/// What `--accept` did.
#[derive(Default)]
pub struct Accepted {
    pub remade: Vec<PackName>,
    /// The packs of days on which no puzzle applies any longer.
    pub removed: Vec<PackName>,
    /// Why some drift was left as it is.
    pub refused: Vec<Error>,
}

impl Series<'_> {
    /// Like [`Self::check`], and then remakes what drifted.
    pub fn accept(&self, seed: Option<&str>, force: bool, report: impl FnMut(&PackName, &Checked)) -> Result<Accepted> {
        self.names()?;
        let (lock, supplies) = self.begin_writing()?;
        let existing = self.names()?;
        let mut drift = self.find_drift(&supplies, &existing, seed, report)?;
        let (mut history, mut accepted) = (self.history(&existing), Accepted::default());
        let originals = self.take_out(&mut history, &mut drift, force, &mut accepted.refused);

        self.observer.begin(drift.len());
        let remake = |history: &History, name: &PackName| {
            history.check_window(name)?;
            let remade = match originals.get(name) {
                Some(original) => mended(&supplies, history, original, &drift[name])?,
                None => {
                    let pack = supplies.make_pack(name, name.seed().unwrap_or_default(), history)?;
                    Stored { text: pack.to_yaml()?, pack }
                }
            };
            self.observer.advance(name);
            Ok(remade)
        };
        let (names, mut texts): (Vec<&PackName>, _) = (drift.keys().collect(), Vec::new());
        // A day depends on the one before it. The packs of a seed set are independent.
        for group in names.chunk_by(|a, b| a.day().is_none() && b.day().is_none()) {
            for remade in group.par_iter().map(|name| remake(&history, name)).collect::<Vec<Result<_>>>() {
                let Stored { pack, text } = remade.map_err(|error| error.note("no pack was changed"))?;
                self.warn_of_unclued_given(&pack.name(), &pack.puzzles);
                texts.push((!pack.puzzles.is_empty()).then_some(text));
                history.put(pack, String::new());
            }
        }
        let mut changes = Vec::new();
        for (name, after) in names.into_iter().zip(texts) {
            (if after.is_some() { &mut accepted.remade } else { &mut accepted.removed }).push(name.clone());
            let before = originals.get(name).map(|original| original.text.clone());
            changes.push(Change { name: name.to_string(), before, after });
        }
        // Last day first: should the journal be lost, the days still to do then drift as before.
        changes.reverse();
        lock.change_together(&changes)?;
        Ok(accepted)
    }

    /// Drops from `drift` what may not be replaced, and hides the rest from `history`. Returns the
    /// packs as they were.
    fn take_out(
        &self,
        history: &mut History,
        drift: &mut Drift,
        force: bool,
        refused: &mut Vec<Error>,
    ) -> BTreeMap<PackName, Stored> {
        history.visit(&drift.keys().cloned().collect::<Vec<_>>());
        let mut originals = BTreeMap::new();
        for (name, parts) in drift.iter_mut() {
            let Some(Ok(Stored { pack, text })) = history.get(name) else { continue };
            parts.retain(|part| {
                let puzzle = pack.puzzles.iter().find(|puzzle| *part == Part::Puzzle(puzzle.id.clone()));
                self.check_replaceable(name, puzzle, force).map_err(|refusal| refused.push(refusal)).is_ok()
            });
            let mut rest = pack.clone();
            rest.puzzles.retain(|puzzle| !parts.contains(&Part::Puzzle(puzzle.id.clone())));
            originals.insert(name.clone(), Stored { pack: pack.clone(), text: text.clone() });
            history.put(rest, String::new());
        }
        drift.retain(|_, parts| !parts.is_empty());
        originals
    }
}

/// A pack with its drifted parts made anew.
fn mended(supplies: &Supplies, history: &History, original: &Stored, drifted: &[Part]) -> Result<Stored> {
    let (mut pack, name) = (original.pack.clone(), original.pack.name());
    let (jobs, has_drifted) = (supplies.on(pack.date), |id: &String| drifted.contains(&Part::Puzzle(id.clone())));
    pack.puzzles.retain(|puzzle| !has_drifted(&puzzle.id));
    let to_make = jobs.par_iter().filter(|job| has_drifted(&job.settings.id));
    for made in to_make.map(|job| supplies.order(job, &name, &original.pack.seed).mend_gap(history)).collect::<Vec<_>>()
    {
        let mut puzzle = made?;
        if let Some(old) = original.pack.puzzles.first() {
            puzzle.provenance.heading.clone_from(&old.provenance.heading);
        }
        pack.puzzles.push(puzzle);
    }
    pack.puzzles.sort_by_key(|puzzle| jobs.iter().position(|job| job.settings.id == puzzle.id).unwrap_or(usize::MAX));
    if drifted.contains(&Part::Heading) {
        (pack.title, pack.author) = (supplies.recipe.title.clone(), supplies.recipe.author.clone());
        let heading = Pack::heading_hash(pack.title.as_deref(), pack.author.as_deref());
        pack.puzzles.iter_mut().for_each(|puzzle| puzzle.provenance.heading.clone_from(&heading));
    }
    Ok(Stored { text: pack.to_yaml_within(&original.pack, &original.text)?, pack })
}
