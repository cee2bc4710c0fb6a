//! `check`: regenerates the packs in memory and compares, and remakes what drifted if asked to.

use std::collections::BTreeMap;

use rayon::prelude::*;

pub use super::compare::{Comparison, Outcome, Part};

use super::compare::compare;
use super::history::BATCH;
use super::supplies::Supplies;
use super::verify::Verifier;
use super::{History, Series};
use crate::error::{Error, Result};
use crate::pack::{Lock, Pack, PackName, Stored};

/// A pack's comparisons, or why it cannot be read.
pub type Checked = Result<Vec<Comparison>>;

/// What `--accept` did.
#[derive(Default)]
pub struct Accepted {
    pub remade: Vec<PackName>,
    /// Why some drift was left as it is.
    pub refused: Vec<Error>,
}

/// The drifted parts of each pack.
type Drift = BTreeMap<PackName, Vec<Part>>;

impl Series<'_> {
    /// Reports on each pack in order. `seed` stands in for the recipe's.
    pub fn check(&self, seed: Option<&str>, report: impl FnMut(&PackName, &Checked)) -> Result<()> {
        let (names, supplies) = (self.names()?, self.supplies()?);
        supplies.check_generator()?;
        self.find_drift(&supplies, &names, seed, report).map(drop)
    }

    /// Like [`Self::check`], and then remakes what drifted.
    pub fn accept(&self, seed: Option<&str>, force: bool, report: impl FnMut(&PackName, &Checked)) -> Result<Accepted> {
        self.names()?;
        let (lock, supplies) = self.begin_writing()?;
        let names = self.names()?;
        let drift = self.find_drift(&supplies, &names, seed, report)?;
        self.remake(&lock, &supplies, &names, drift, force)
    }

    fn find_drift(
        &self,
        supplies: &Supplies,
        existing: &[PackName],
        seed: Option<&str>,
        mut report: impl FnMut(&PackName, &Checked),
    ) -> Result<Drift> {
        let mut names = existing.to_vec();
        if existing.iter().all(|name| name.day().is_none()) {
            names.extend(self.recipe.seeds.iter().flatten().cloned().map(PackName::Seed));
            names.sort_unstable();
            names.dedup();
        }
        let seed = seed.or(self.recipe.seed.as_deref());
        let (verifier, mut history, mut drift) = (Verifier::new(self, supplies), self.history(existing), Drift::new());
        self.observer.begin(names.len());
        for batch in names.chunks(BATCH) {
            history.visit(batch);
            let mut dated = batch
                .iter()
                .filter_map(|name| history.get(name)?.as_ref().ok())
                .filter(|stored| stored.pack.date.is_some());
            if let Some((seed, stored)) =
                seed.and_then(|seed| Some((seed, dated.find(|stored| stored.pack.seed != seed)?)))
            {
                return Err(self.other_seed(&stored.pack, seed));
            }
            let check = |name: &PackName| {
                let checked = match history.get(name) {
                    Some(stored) => {
                        stored.as_ref().map(|stored| compare(&verifier, &history, &stored.pack)).map_err(Error::clone)
                    }
                    None => Ok(vec![Comparison::new(
                        Part::Pack,
                        Outcome::Drift,
                        "it is missing, and the recipe's `seeds` has it",
                    )]),
                };
                self.observer.advance(name);
                checked
            };
            for (name, checked) in batch.iter().zip(batch.par_iter().map(check).collect::<Vec<Checked>>()) {
                report(name, &checked);
                for comparison in
                    checked.into_iter().flatten().filter(|comparison| comparison.outcome == Outcome::Drift)
                {
                    drift.entry(name.clone()).or_default().push(comparison.part);
                }
            }
        }
        Ok(drift)
    }

    /// Treats the drifted puzzles as missing, and makes them in date order.
    ///
    /// Nothing is written until all are made, and then the last day goes first. So after an
    /// interruption the days still to do have their earlier days as before, and drift as before.
    fn remake(
        &self,
        lock: &Lock,
        supplies: &Supplies,
        existing: &[PackName],
        mut drift: Drift,
        force: bool,
    ) -> Result<Accepted> {
        let (mut history, mut accepted) = (self.history(existing), Accepted::default());
        let names: Vec<PackName> = drift.keys().cloned().collect();
        history.visit(&names);
        let mut originals = BTreeMap::new();
        for (name, parts) in &mut drift {
            let Some(Ok(Stored { pack, text })) = history.get(name) else { continue };
            parts.retain(|part| {
                let puzzle = pack.puzzles.iter().find(|puzzle| *part == Part::Puzzle(puzzle.id.clone()));
                self.check_replaceable(name, puzzle, force).map_err(|refusal| accepted.refused.push(refusal)).is_ok()
            });
            let mut rest = pack.clone();
            rest.puzzles.retain(|puzzle| !parts.contains(&Part::Puzzle(puzzle.id.clone())));
            originals.insert(name.clone(), Stored { pack: pack.clone(), text: text.clone() });
            history.put(rest, String::new());
        }
        drift.retain(|_, parts| !parts.is_empty());
        let mut texts = Vec::new();
        for (name, parts) in &drift {
            history.check_window(name)?;
            let (pack, text) = match originals.remove(name) {
                Some(original) => mended(supplies, &history, &original, parts)?,
                None => supplies
                    .make_pack(name, name.seed().unwrap_or_default(), &history)
                    .and_then(|pack| Ok((pack.clone(), pack.to_yaml()?)))?,
            };
            history.put(pack, String::new());
            texts.push(text);
        }
        drift.keys().zip(&texts).rev().try_for_each(|(name, text)| lock.write(name, text))?;
        Ok(Accepted { remade: drift.into_keys().collect(), ..accepted })
    }
}

/// A pack with its drifted parts made anew, and its YAML.
fn mended(supplies: &Supplies, history: &History, original: &Stored, drifted: &[Part]) -> Result<(Pack, String)> {
    let (mut pack, name) = (original.pack.clone(), original.pack.name());
    let (jobs, has_drifted) = (supplies.on(pack.date), |id: &String| drifted.contains(&Part::Puzzle(id.clone())));
    pack.puzzles.retain(|puzzle| !has_drifted(&puzzle.id));
    for job in jobs.iter().filter(|job| has_drifted(&job.settings.id)) {
        let mut puzzle = supplies.order(job, &name, &original.pack.seed).fill_gap(history)?;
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
    let text = pack.to_yaml_within(&original.pack, &original.text)?;
    Ok((pack, text))
}
