//! `check`: regenerates the packs in memory and compares them with the stored ones. It writes nothing.

use std::collections::HashSet;

use rayon::prelude::*;

pub use super::compare::{Comparison, Outcome, Part};

use super::archive::{Archive, BATCH};
use super::compare::compare;
use super::context::Series;
use super::history::History;
use super::range::PackRange;
use super::supplies::Supplies;
use super::verify::{Blame, Verifier};
use crate::error::{Error, Result};
use crate::pack::PackName;

/// A pack's comparisons, or why it cannot be read.
pub type Checked = Result<Vec<Comparison>>;

/// The drifted parts of each pack that has any, in order.
pub(super) type Drift = Vec<(PackName, Vec<Part>)>;

/// What is checked.
#[derive(Clone, Copy, Default)]
pub struct Scope<'a> {
    /// Stands in for the recipe's.
    pub seed: Option<&'a str>,
    /// Without these, every pack and every puzzle.
    pub packs: Option<&'a PackRange>,
    pub id: Option<&'a str>,
}

impl Series<'_> {
    /// Reports on each pack in order.
    pub fn check(&self, scope: Scope, report: impl FnMut(&PackName, &Checked)) -> Result<()> {
        let names = self.names()?;
        self.recipe.check_revision()?;
        self.find_drift(&self.supplies()?, &names, scope, report).map(drop)
    }

    pub(super) fn find_drift(
        &self,
        supplies: &Supplies,
        existing: &[PackName],
        Scope { seed, packs, id }: Scope,
        mut report: impl FnMut(&PackName, &Checked),
    ) -> Result<Drift> {
        let mut names = self.with_recipes_seeds(existing);
        let mut archive = Archive::new(&self.folder, self.recipe, existing, &names);
        archive.sort(&mut names);
        if let Some(packs) = packs {
            names = self.within(packs, &names)?;
        }
        self.warn_of_unlisted_seeds(&names);
        let mut is_id_unknown = id.is_some();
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
            for (name, mut checked) in batch.iter().zip(checked) {
                if let (Some(id), Ok(comparisons)) = (id, &mut checked) {
                    comparisons.retain(|comparison| comparison.part == Part::Puzzle(id.to_owned()));
                }
                is_id_unknown &= checked.as_ref().is_ok_and(Vec::is_empty);
                report(name, &checked);
                let drifted = checked.into_iter().flatten().filter(|comparison| comparison.outcome == Outcome::Drift);
                let parts: Vec<Part> = drifted.map(|comparison| comparison.part).collect();
                if !parts.is_empty() {
                    drift.push((name.clone(), parts));
                }
            }
        }
        match id.filter(|_| is_id_unknown) {
            Some(id) => Err(Error::input(format!("neither those packs nor the recipe has a puzzle `{id}`"))),
            None => Ok(drift),
        }
    }

    /// Names each pack whose seed has left the recipe's `seeds`.
    pub fn warn_of_unlisted_seeds(&self, names: &[PackName]) {
        let Some(listed) = &self.recipe.seeds else { return };
        let listed: HashSet<&str> = listed.iter().map(String::as_str).collect();
        for name in names.iter().filter(|name| name.seed().is_some_and(|seed| !listed.contains(seed))) {
            let path = self.folder.path_of(name);
            self.observer.warn(&format!("{name} is not in the recipe's `seeds`; delete {} to drop it", path.display()));
        }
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
