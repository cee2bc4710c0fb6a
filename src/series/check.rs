//! `check`: regenerates the packs in memory and compares them with the stored ones. It writes nothing.

use std::collections::BTreeMap;

use rayon::prelude::*;

pub use super::compare::{Comparison, Outcome, Part};

use super::Series;
use super::compare::compare;
use super::history::BATCH;
use super::supplies::Supplies;
use super::verify::{Blame, Verifier};
use crate::error::{Error, Result};
use crate::pack::PackName;

/// A pack's comparisons, or why it cannot be read.
pub type Checked = Result<Vec<Comparison>>;

/// The drifted parts of each pack.
pub(super) type Drift = BTreeMap<PackName, Vec<Part>>;

impl Series<'_> {
    /// Reports on each pack in order. `seed` stands in for the recipe's.
    pub fn check(&self, seed: Option<&str>, report: impl FnMut(&PackName, &Checked)) -> Result<()> {
        let (names, supplies) = (self.names()?, self.supplies()?);
        supplies.check_generator()?;
        self.find_drift(&supplies, &names, seed, report).map(drop)
    }

    pub(super) fn find_drift(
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
        let (verifier, mut history, mut drift) =
            (Verifier::new(self, supplies).blaming(Blame::Later), self.history(existing), Drift::new());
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
}
