//! Writes the packs that are missing. It never overwrites one.

use rayon::prelude::*;

use super::Series;
use super::history::BATCH;
use super::recipe::MAX_DAYS;
use super::supplies::Supplies;
use crate::day::Day;
use crate::error::{Error, Result};
use crate::pack::{Lock, Pack, PackName};
use crate::text::{counted, excerpt};

const DEFAULT_SEED: &str = "wordmill";
/// The newest packs are read to learn the folder's seed, whatever the freshness windows are.
const PACKS_ASKED_FOR_SEED: usize = 7;

/// Where a run of days ends.
#[derive(Clone, Copy, Default)]
pub enum Extent {
    /// Six days past today or the start, whichever is later.
    #[default]
    Week,
    /// This many days, counted from the start.
    Days(u64),
    Until(Day),
    /// This many days past today.
    Ahead(u64),
}

/// What the user asked for. The recipe, and then the folder, supply the rest.
#[derive(Default)]
pub struct Request {
    pub seed: Option<String>,
    pub start: Option<Day>,
    pub extent: Extent,
    pub seeds: Option<Vec<String>>,
}

/// The packs that were asked for, and those of them that had to be written.
pub struct Generated {
    pub wanted: usize,
    pub written: Vec<PackName>,
}

impl Series<'_> {
    pub fn generate(&self, request: &Request) -> Result<Generated> {
        let asks_for_days =
            request.seed.is_some() || request.start.is_some() || !matches!(request.extent, Extent::Week);
        let seeds = request.seeds.as_ref().or(self.recipe.seeds.as_ref().filter(|_| !asks_for_days));
        // Planning once before the lock refuses a bad request without creating the folder.
        self.plan(request, seeds, &self.folder.names()?)?;
        let (lock, supplies) = self.begin_writing()?;
        let existing = self.folder.names()?;
        let wanted = self.plan(request, seeds, &existing)?;
        let missing: Vec<PackName> =
            wanted.iter().filter(|name| existing.binary_search(name).is_err()).cloned().collect();
        if seeds.is_some() {
            let damaged = existing.par_iter().filter_map(|name| self.folder.read(name).err());
            damaged.collect::<Vec<_>>().iter().for_each(|error| self.warn_of_damage(error));
            self.observer.begin(missing.len());
            self.write_set(&lock, &supplies, &missing)?;
        } else {
            let seed = self.seed(request.seed.as_deref(), &existing)?;
            self.observer.begin(missing.len());
            self.write_days(&lock, &supplies, &seed, &existing, &missing)?;
        }
        Ok(Generated { wanted: wanted.len(), written: missing })
    }

    /// The packs that should exist afterwards, in order.
    fn plan(&self, request: &Request, seeds: Option<&Vec<String>>, existing: &[PackName]) -> Result<Vec<PackName>> {
        if let Some(other) = existing.iter().find(|name| name.day().is_some() == seeds.is_some()) {
            let holds = if seeds.is_some() { "a dated series" } else { "a seed set" };
            return Err(Error::input(format!("{} holds {holds} ({other}.yaml)", self.folder.path().display()))
                .help("a folder holds one dated series or one seed set; name another with --packs"));
        }
        if let Some(seeds) = seeds {
            if self.recipe.calendar.on(None).is_empty() {
                return Err(Error::input(
                    "every puzzle of the recipe has `weekdays` or `dates`, which a seed set ignores",
                ));
            }
            return Ok(seeds.iter().cloned().map(PackName::Seed).collect());
        }
        let start =
            request.start.or(self.recipe.start).or(existing.first().and_then(PackName::day)).unwrap_or(self.today);
        let from_start = |day: Day| i128::from(day.number() - start.number()) + 1;
        let days = match request.extent {
            Extent::Week => from_start(start.max(self.today)) + 6,
            Extent::Days(days) => days.into(),
            Extent::Ahead(days) => from_start(self.today) + i128::from(days),
            Extent::Until(last) if last < start => {
                return Err(Error::input(format!("--until {last} is before the start, {start}")));
            }
            Extent::Until(last) => from_start(last),
        };
        if days > MAX_DAYS.into() {
            return Err(Error::input(format!(
                "that is {} from {start}, and the limit for one run is 36,600",
                counted(days, "day")
            )));
        }
        let last = start.plus(days.max(0) as i64 - 1);
        if from_start(last) < days {
            return Err(Error::input("the days run past the end of the calendar, 9999-12-31"));
        }
        Ok(start
            .through(last)
            .filter(|&day| !self.recipe.calendar.on(Some(day)).is_empty())
            .map(PackName::Day)
            .collect())
    }

    /// The series' seed, which the flag, the recipe and the packs must agree on.
    fn seed(&self, flag: Option<&str>, existing: &[PackName]) -> Result<String> {
        let mut seed = flag.or(self.recipe.seed.as_deref()).map(String::from);
        for (asked, name) in existing.iter().rev().enumerate() {
            if asked >= PACKS_ASKED_FOR_SEED && seed.is_some() {
                break;
            }
            match self.folder.read(name) {
                Ok(stored) if *seed.get_or_insert_with(|| stored.pack.seed.clone()) != stored.pack.seed => {
                    return Err(self.other_seed(&stored.pack, &seed.unwrap_or_default()));
                }
                Ok(_) => {}
                Err(error) => self.warn_of_damage(&error),
            }
        }
        match seed {
            None if !existing.is_empty() => {
                Err(Error::input("no pack can be read, so the series' seed is unknown").help("give it with --seed"))
            }
            seed => Ok(seed.unwrap_or_else(|| DEFAULT_SEED.to_owned())),
        }
    }

    pub(super) fn warn_of_damage(&self, error: &Error) {
        self.observer.warn(&format!("{}; it was left untouched", error.message()));
    }

    pub(super) fn other_seed(&self, pack: &Pack, seed: &str) -> Error {
        Error::input(format!(
            "{} was made with another seed than {}",
            self.folder.path_of(&pack.name()).display(),
            excerpt(seed)
        ))
        .help("a folder holds one series with one seed: put that pack's seed in the recipe or in --seed, or use another folder")
    }

    fn write_days(
        &self,
        lock: &Lock,
        supplies: &Supplies,
        seed: &str,
        existing: &[PackName],
        missing: &[PackName],
    ) -> Result<()> {
        let mut history = self.history(existing);
        for (written, name) in missing.iter().enumerate() {
            history.visit(std::slice::from_ref(name));
            let made = history.check_window(name).and_then(|()| supplies.make_pack(name, seed, &history));
            match made.and_then(|pack| self.write_new(lock, &pack).map(|()| pack)) {
                Ok(pack) => history.put(pack, String::new()),
                Err(error) if written == 0 => return Err(error),
                Err(error) => return Err(error.note(format!("wrote {} before this day", counted(written, "pack")))),
            }
        }
        Ok(())
    }

    fn write_set(&self, lock: &Lock, supplies: &Supplies, missing: &[PackName]) -> Result<()> {
        let history = self.history(&[]);
        let write = |name: &PackName| {
            self.write_new(lock, &supplies.make_pack(name, name.seed().unwrap_or_default(), &history)?)
        };
        // A whole batch is finished before a failure is reported, so threads cannot change which packs exist.
        missing
            .chunks(BATCH)
            .try_for_each(|batch| batch.par_iter().map(write).collect::<Vec<_>>().into_iter().collect())
    }

    fn write_new(&self, lock: &Lock, pack: &Pack) -> Result<()> {
        lock.write(&pack.name(), None, &pack.to_yaml()?)?;
        self.warn_of_unclued_given(&pack.name(), &pack.puzzles);
        self.observer.advance(&pack.name());
        Ok(())
    }
}
