//! Writes the packs that are missing. It never overwrites one.

use rayon::prelude::*;

use super::archive::{Archive, BATCH};
use super::context::Series;
use super::recipe::MAX_DAYS;
use super::supplies::Supplies;
use super::transaction::Transaction;
use crate::day::Day;
use crate::error::{Error, Result};
use crate::pack::{Pack, PackName};
use crate::text::{counted, excerpt};

/// Each level is compared with all before it.
const MAX_LEVELS: usize = 10_000;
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
        let (transaction, supplies) = self.begin_making()?;
        let existing = self.folder.names()?;
        let wanted = self.plan(request, seeds, &existing)?;
        let mut missing: Vec<PackName> =
            wanted.iter().filter(|name| existing.binary_search(name).is_err()).cloned().collect();
        let archive = Archive::new(&self.folder, self.recipe, &existing, &missing);
        archive.sort(&mut missing);
        let seed = match seeds {
            Some(_) => None,
            None => Some(self.seed(request.seed.as_deref(), &existing)?),
        };
        if seeds.is_some() {
            self.warn_about_set(&existing);
        }
        self.observer.begin(missing.len());
        let mut writer = Writer { series: self, transaction, supplies, archive };
        if seeds.is_none() || self.recipe.is_unique {
            writer.write_in_order(seed.as_deref(), &missing)?;
        } else {
            writer.write_independently(&missing)?;
        }
        Ok(Generated { wanted: wanted.len(), written: missing })
    }

    fn warn_about_set(&self, existing: &[PackName]) {
        let damaged: Vec<Error> = existing.par_iter().filter_map(|name| self.folder.read(name).err()).collect();
        damaged.iter().for_each(|error| self.warn_of_damage(error));
        let recipe = self.recipe;
        if recipe.calendar.longest_window() > 0 && !recipe.is_unique && !recipe.is_builtin {
            self.observer
                .warn("a seed set ignores `fresh`; for packs that do not repeat each other, set `unique: true`");
        }
    }

    /// The packs that should exist afterwards, in order.
    fn plan(&self, request: &Request, seeds: Option<&Vec<String>>, existing: &[PackName]) -> Result<Vec<PackName>> {
        if let Some(other) = existing.iter().find(|name| name.day().is_some() == seeds.is_some()) {
            let holds = if seeds.is_some() { "a dated series" } else { "a seed set" };
            return Err(Error::input(format!("{} holds {holds} ({other}.yaml)", self.folder.path().display()))
                .help("a folder holds one dated series or one seed set; name another with --packs"));
        }
        match seeds {
            Some(seeds) => self.plan_set(seeds),
            None => self.plan_days(request, existing),
        }
    }

    fn plan_set(&self, seeds: &[String]) -> Result<Vec<PackName>> {
        let names = seeds.iter().cloned().map(PackName::Seed);
        let names: Vec<PackName> = names.filter(|name| self.recipe.calendar.has_puzzles(name)).collect();
        if names.is_empty() {
            Err(Error::input(
                "every puzzle of the recipe has other `seeds`, or `weekdays` or `dates`, which a seed set ignores",
            ))
        } else if self.recipe.is_unique && names.len() > MAX_LEVELS {
            Err(Error::input("a level set has more than 10,000 seeds, which is the limit"))
        } else {
            Ok(names)
        }
    }

    fn plan_days(&self, request: &Request, existing: &[PackName]) -> Result<Vec<PackName>> {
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
        Ok(start.through(last).map(PackName::Day).filter(|name| self.recipe.calendar.has_puzzles(name)).collect())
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

    pub(super) fn other_seed(&self, pack: &Pack, seed: &str) -> Error {
        Error::input(format!(
            "{} was made with another seed than {}",
            self.folder.path_of(&pack.name()).display(),
            excerpt(seed)
        ))
        .help("a folder holds one series with one seed: put that pack's seed in the recipe or in --seed, or use another folder")
    }
}

struct Writer<'a> {
    series: &'a Series<'a>,
    transaction: Transaction<'a>,
    supplies: Supplies<'a>,
    archive: Archive<'a>,
}

impl Writer<'_> {
    /// Days with the series' `seed`, or levels with their own. Each is made knowing those before it.
    fn write_in_order(&mut self, seed: Option<&str>, missing: &[PackName]) -> Result<()> {
        for (written, name) in missing.iter().enumerate() {
            self.archive.visit(std::slice::from_ref(name));
            let unit = if seed.is_some() { "day" } else { "level" };
            match self.write(name, seed) {
                Ok(pack) => self.archive.put(pack),
                Err(error) if written == 0 => return Err(error),
                Err(error) => return Err(error.note(format!("wrote {} before this {unit}", counted(written, "pack")))),
            }
        }
        Ok(())
    }

    fn write_independently(&self, missing: &[PackName]) -> Result<()> {
        // A whole batch is finished before a failure is reported, so threads cannot change which packs exist.
        for batch in missing.chunks(BATCH) {
            let written: Vec<Result<()>> = batch.par_iter().map(|name| self.write(name, None).map(drop)).collect();
            written.into_iter().collect::<Result<()>>()?;
        }
        Ok(())
    }

    fn write(&self, name: &PackName, seed: Option<&str>) -> Result<Pack> {
        let history = self.archive.history();
        history.check_window(name)?;
        let pack = self.supplies.make_pack(name, seed.or(name.seed()).unwrap_or_default(), history)?;
        let pack = self.transaction.commit(self.transaction.create(pack))?;
        for (job, puzzle) in self.supplies.on(name).iter().zip(&pack.puzzles) {
            if let Some(warning) = job.kit.missed_occasion(name.day(), &puzzle.content) {
                self.series.observer.warn(&format!("{name} {}: {warning}", puzzle.id));
            }
        }
        self.series.observer.advance(name);
        Ok(pack)
    }
}
