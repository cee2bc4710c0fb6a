//! The checks on a whole folder: each pack in turn, and the days that are missing.

use rayon::prelude::*;

use super::verifier::{Finding, Verifier};
use crate::day::Day;
use crate::error::{Error, Result};
use crate::pack::{Pack, PackName};
use crate::series::archive::BATCH;
use crate::series::context::Series;
use crate::series::history::History;
use crate::series::recipe::MAX_DAYS;
use crate::series::supplies::Supplies;

/// The name and seed of a folder's first readable pack.
type First = (PackName, String);

impl Series<'_> {
    /// Reports each pack's findings in order, and returns the number of packs.
    pub fn verify(&self, supplies: &Supplies, mut report: impl FnMut(Finding)) -> Result<usize> {
        let names = self.names()?;
        let verifier = Verifier::new(self, supplies);
        let mut archive = self.archive(&names);
        let mut first: Option<First> = None;
        self.observer.begin(names.len());
        for batch in names.chunks(BATCH) {
            let history = archive.visit(batch);
            let mut packs = batch.iter().filter_map(|name| history.get(name)?.as_ref().ok());
            first = first.or_else(|| packs.next().map(|pack| (pack.name(), pack.seed.clone())));
            let verify = |name: &PackName| {
                let findings = match history.get(name) {
                    Some(Ok(pack)) => self.verify_pack(&verifier, history, pack, first.as_ref()),
                    Some(Err(error)) => vec![Finding::new(true, error.message().to_owned())],
                    None => Vec::new(),
                };
                self.observer.advance(name);
                findings
            };
            batch.par_iter().map(verify).collect::<Vec<_>>().into_iter().flatten().for_each(&mut report);
        }
        Ok(names.len())
    }

    fn verify_pack(&self, verifier: &Verifier, history: &History, pack: &Pack, first: Option<&First>) -> Vec<Finding> {
        let name = pack.name();
        let mut findings = Vec::new();
        let mut add = |fails: bool, message: String| findings.push(Finding::new(fails, message));
        if let Some((first, seed)) = first.filter(|(first, _)| first.day().is_some())
            && (pack.date.is_none() || pack.seed != *seed)
        {
            add(true, format!("{name}: it is not of the same series and seed as {first}"));
        }
        for job in verifier.supplies.on(&name).iter().filter(|job| pack.puzzle(job.id()).is_none()) {
            add(!self.is_published(&name), format!("{name}: it lacks the recipe's puzzle `{}`", job.id()));
        }
        for puzzle in &pack.puzzles {
            for finding in verifier.puzzle(history, pack, puzzle) {
                findings.push(Finding { message: format!("{name} {}: {}", puzzle.id, finding.message), ..finding });
            }
        }
        findings
    }

    /// The days from the start up to today + `ahead` that should have a pack and do not.
    pub fn missing_days(&self, ahead: u64) -> Result<Vec<Day>> {
        let names = self.names()?;
        let Some(first) = names[0].day() else {
            let folder = self.folder.path().display();
            return Err(Error::input(format!("--ahead is for a dated series, and {folder} holds a seed set")));
        };
        if ahead > MAX_DAYS.into() {
            return Err(Error::input("--ahead is over the limit of 36,600 days"));
        }
        let lacks_pack = |day: &Day| {
            let name = PackName::Day(*day);
            self.recipe.calendar.has_puzzles(&name) && names.binary_search(&name).is_err()
        };
        Ok(self.recipe.start.unwrap_or(first).through(self.today.plus(ahead as i64)).filter(lacks_pack).collect())
    }
}
