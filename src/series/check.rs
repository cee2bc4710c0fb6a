//! `check`: regenerates the packs in memory and compares them with the stored ones. It writes nothing.

use rayon::prelude::*;

pub use super::compare::{Comparison, Outcome, Part};

use super::archive::{Archive, BATCH};
use super::compare::compare;
use super::context::Series;
use super::history::History;
use super::supplies::Supplies;
use super::verify::{Blame, Verifier};
use crate::error::Result;
use crate::pack::PackName;

/// A pack's comparisons, or why it cannot be read.
pub type Checked = Result<Vec<Comparison>>;

/// The drifted parts of each pack that has any, in order.
pub(super) type Drift = Vec<(PackName, Vec<Part>)>;

impl Series<'_> {
    /// Reports on each pack in order. `seed` stands in for the recipe's.
    pub fn check(&self, seed: Option<&str>, report: impl FnMut(&PackName, &Checked)) -> Result<()> {
        let names = self.names()?;
        self.recipe.check_revision()?;
        self.find_drift(&self.supplies()?, &names, seed, report).map(drop)
    }

    pub(super) fn find_drift(
        &self,
        supplies: &Supplies,
        existing: &[PackName],
        seed: Option<&str>,
        mut report: impl FnMut(&PackName, &Checked),
    ) -> Result<Drift> {
        let mut names = self.with_recipes_seeds(existing);
        let mut archive = Archive::new(&self.folder, self.recipe, existing, &names);
        archive.sort(&mut names);
        let verifier = Verifier::new(self, supplies).blaming(Blame::Later);
        let mut drift = Drift::new();
        self.observer.begin(names.len());
        for batch in names.chunks(BATCH) {
            let history = archive.visit(batch);
            if let Some(seed) = seed.or(self.recipe.seed.as_deref()) {
                self.check_seeds(history, batch, seed)?;
            }
            let checked: Vec<Checked> =
                batch.par_iter().map(|name| self.check_pack(&verifier, history, name)).collect();
            for (name, checked) in batch.iter().zip(checked) {
                report(name, &checked);
                let drifted = checked.into_iter().flatten().filter(|comparison| comparison.outcome == Outcome::Drift);
                let parts: Vec<Part> = drifted.map(|comparison| comparison.part).collect();
                if !parts.is_empty() {
                    drift.push((name.clone(), parts));
                }
            }
        }
        Ok(drift)
    }

    /// The packs that exist and, unless they are days, those that the recipe's `seeds` asks for.
    fn with_recipes_seeds(&self, existing: &[PackName]) -> Vec<PackName> {
        let mut names = existing.to_vec();
        if existing.iter().all(|name| name.day().is_none()) {
            let asked = self.recipe.seeds.iter().flatten().cloned().map(PackName::Seed);
            names.extend(asked.filter(|name| self.recipe.calendar.has_puzzles(name)));
            names.sort_unstable();
            names.dedup();
        }
        names
    }

    fn check_seeds(&self, history: &History, names: &[PackName], seed: &str) -> Result<()> {
        let mut packs = names.iter().filter_map(|name| history.get(name)?.as_ref().ok());
        packs
            .find(|pack| pack.date.is_some() && pack.seed != seed)
            .map_or(Ok(()), |pack| Err(self.other_seed(pack, seed)))
    }

    fn check_pack(&self, verifier: &Verifier, history: &History, name: &PackName) -> Checked {
        let checked = match history.get(name) {
            Some(Ok(pack)) => Ok(compare(verifier, history, pack)),
            Some(Err(error)) => Err(error.clone()),
            None => {
                Ok(vec![Comparison::new(Part::Pack, Outcome::Drift, "it is missing, and the recipe's `seeds` has it")])
            }
        };
        self.observer.advance(name);
        checked
    }
}
