//! `verify`: checks packs against the rules, with code that shares nothing with the searches.
//!
//! A fault of structure always fails. What depends on today's lists, bans or windows fails on a
//! queued day or in a seed set, and is only a warning on a published day.

mod crossword;
mod ladder;
mod structure;

use std::collections::HashSet;
use std::sync::OnceLock;

use rayon::prelude::*;

pub use structure::structural_faults;

use super::history::{BATCH, Sides};
use super::recipe::MAX_DAYS;
use super::supplies::{Job, Kit, Supplies};
use super::{History, Series};
use crate::crossword::transposed;
use crate::day::Day;
use crate::error::{Error, Result};
use crate::pack::{Content, Pack, PackName, Puzzle};

pub struct Finding {
    /// False for a warning.
    pub fails: bool,
    pub message: String,
}

/// What a puzzle with a sound structure has against today's inputs.
#[derive(Default)]
struct Objections {
    broken_rules: Vec<String>,
    warnings: Vec<String>,
}

/// Which of two days that break a window is at fault.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Blame {
    Both,
    /// The later one, unless it was edited by hand. Remaking that one is enough, and it leaves the
    /// earlier one's outcome the same whether or not an interrupted `--accept` has done so.
    Later,
}

pub struct Verifier<'a> {
    pub series: &'a Series<'a>,
    pub supplies: &'a Supplies<'a>,
    blame: Blame,
    /// For each ladder job, its accepted words.
    accepted: Vec<OnceLock<ladder::Accepted>>,
}

impl Series<'_> {
    /// Reports each pack's findings in order, and returns the number of packs.
    pub fn verify(&self, mut report: impl FnMut(Finding)) -> Result<usize> {
        let (names, supplies) = (self.names()?, self.supplies()?);
        let (verifier, mut history) = (Verifier::new(self, &supplies), self.history(&names));
        let mut first: Option<(PackName, String)> = None;
        self.observer.begin(names.len());
        for batch in names.chunks(BATCH) {
            history.visit(batch);
            first = first.or_else(|| {
                batch.iter().find_map(|name| Some((name.clone(), history.get(name)?.as_ref().ok()?.pack.seed.clone())))
            });
            let verify = |name: &PackName| {
                let findings = match history.get(name) {
                    Some(Ok(stored)) => verifier.pack(&history, &stored.pack, first.as_ref()),
                    Some(Err(error)) => vec![Finding { fails: true, message: error.message().to_owned() }],
                    None => Vec::new(),
                };
                self.observer.advance(name);
                findings
            };
            batch.par_iter().map(verify).collect::<Vec<_>>().into_iter().flatten().for_each(&mut report);
        }
        Ok(names.len())
    }

    /// The days from the start up to today + `ahead` that should have a pack and do not.
    pub fn missing_days(&self, ahead: u64) -> Result<Vec<Day>> {
        let names = self.names()?;
        let Some(first) = names[0].day() else {
            return Err(Error::input(format!(
                "--ahead is for a dated series, and {} holds a seed set",
                self.folder.path().display()
            )));
        };
        if ahead > MAX_DAYS.into() {
            return Err(Error::input("--ahead is over the limit of 36,600 days"));
        }
        let lacks_pack = |day: &Day| {
            !self.recipe.calendar.on(Some(*day)).is_empty() && names.binary_search(&PackName::Day(*day)).is_err()
        };
        Ok(self.recipe.start.unwrap_or(first).through(self.today.plus(ahead as i64)).filter(lacks_pack).collect())
    }
}

impl<'a> Verifier<'a> {
    pub fn new(series: &'a Series<'a>, supplies: &'a Supplies<'a>) -> Self {
        Self { series, supplies, blame: Blame::Both, accepted: supplies.jobs.iter().map(|_| OnceLock::new()).collect() }
    }

    pub fn blaming(self, blame: Blame) -> Self {
        Self { blame, ..self }
    }

    /// `first` is the name and seed of the folder's first readable pack.
    fn pack(&self, history: &History, pack: &Pack, first: Option<&(PackName, String)>) -> Vec<Finding> {
        let (name, mut findings) = (pack.name(), Vec::new());
        let mut add = |fails: bool, message: String| findings.push(Finding { fails, message });
        if let Some((first, seed)) = first.filter(|(first, _)| first.day().is_some())
            && (pack.date.is_none() || pack.seed != *seed)
        {
            add(true, format!("{name}: it is not of the same series and seed as {first}"));
        }
        for job in self.supplies.on(pack.date).iter().filter(|job| pack.puzzle(&job.settings.id).is_none()) {
            add(
                !self.series.is_published(&name),
                format!("{name}: it lacks the recipe's puzzle `{}`", job.settings.id),
            );
        }
        for puzzle in &pack.puzzles {
            for Finding { fails, message } in self.puzzle(history, pack, puzzle) {
                add(fails, format!("{name} {}: {message}", puzzle.id));
            }
        }
        findings
    }

    pub fn puzzle(&self, history: &History, pack: &Pack, puzzle: &Puzzle) -> Vec<Finding> {
        let findings =
            |messages: Vec<String>, fails: bool| messages.into_iter().map(move |message| Finding { fails, message });
        let faults = structural_faults(&puzzle.content);
        if !faults.is_empty() {
            return findings(faults, true).collect();
        }
        let objections = self.objections(history, pack, puzzle);
        findings(objections.broken_rules, !self.series.is_published(&pack.name()))
            .chain(findings(objections.warnings, false))
            .collect()
    }

    fn objections(&self, history: &History, pack: &Pack, puzzle: &Puzzle) -> Objections {
        let mut objections = Objections::default();
        let calendar = &self.supplies.recipe.calendar;
        let Some(&index) =
            calendar.on(pack.date).iter().find(|&&index| calendar.variants[index].settings.id == puzzle.id)
        else {
            objections
                .warnings
                .push("the recipe has no such puzzle that day, so only its structure was checked".into());
            return objections;
        };
        let job = &self.supplies.jobs[index];
        match (&puzzle.content, &job.kit) {
            (Content::Crossword(crossword), Kit::Crossword(kit)) => {
                crossword::check(crossword, &puzzle.provenance, job, kit, &mut objections)
            }
            (Content::Ladder(ladder), Kit::Ladder(settings, _)) => {
                let accepted =
                    self.accepted[index].get_or_init(|| ladder::Accepted::new(&job.lexicon, settings.letters));
                objections.broken_rules = ladder::broken_rules(ladder, job, settings, accepted);
            }
            _ => objections.broken_rules.push("the recipe has another kind of puzzle under this id".into()),
        }
        let banned = self.supplies.bans.all(&job.settings.folding);
        objections.broken_rules.extend(
            puzzle
                .content
                .words()
                .iter()
                .filter(|word| banned.contains(**word))
                .map(|word| format!("{word} is banned")),
        );
        objections.broken_rules.extend(self.stale(history, pack, puzzle, job));
        objections
    }

    /// The ways in which a puzzle repeats one within its freshness windows.
    fn stale(&self, history: &History, pack: &Pack, puzzle: &Puzzle, job: &Job) -> Vec<String> {
        let own: HashSet<&str> = self.words_kept_fresh(pack.date, puzzle).into_iter().collect();
        let grids = match &puzzle.content {
            Content::Crossword(crossword) => vec![crossword.grid.clone(), transposed(&crossword.grid)],
            Content::Ladder(_) => Vec::new(),
        };
        let mut repeats = Vec::new();
        for neighbour in history.neighbours(&pack.name(), job.settings, Sides::Both) {
            if self.blame == Blame::Later && Some(neighbour.day) > pack.date && !neighbour.puzzle.is_edited() {
                continue;
            }
            let mut words = self.words_kept_fresh(Some(neighbour.day), neighbour.puzzle);
            words.retain(|word| own.contains(word) && neighbour.conflicts_at(word.chars().count()));
            let same_grid =
                matches!(&neighbour.puzzle.content, Content::Crossword(theirs) if grids.contains(&theirs.grid));
            if same_grid || !words.is_empty() {
                let what = if same_grid { "its grid".to_owned() } else { words.join(", ") };
                repeats.push(format!("it shares {what} with {}, against the rule `fresh`", neighbour.day));
            }
        }
        repeats
    }

    fn words_kept_fresh<'p>(&self, day: Option<Day>, puzzle: &'p Puzzle) -> Vec<&'p str> {
        match &puzzle.content {
            Content::Ladder(ladder) => vec![&ladder.start, &ladder.end],
            Content::Crossword(crossword) => {
                let mut given = puzzle.provenance.given.clone();
                if let Some(Kit::Crossword(kit)) = self.supplies.job(day, &puzzle.id).map(|job| &job.kit) {
                    given.extend(kit.settings.theme.iter().map(|entry| entry.letters.clone()));
                }
                crossword
                    .entries()
                    .map(|(_, entry)| entry.answer.as_str())
                    .filter(|word| !given.iter().any(|given| given == word))
                    .collect()
            }
        }
    }
}
