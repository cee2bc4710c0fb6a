//! The view of the queued days, or of every pack when none is queued.

use rayon::prelude::*;
use serde::Serialize;

use super::card::Subject;
use super::chart::{self, Trend};
use super::commands::{Commands, Flags};
use super::ledger::Ledger;
use super::reviewed::Reviewed;
use super::scores::Scores;
use crate::day::Day;
use crate::error::Result;
use crate::pack::{PackName, Puzzle};
use crate::series::verify::Verifier;
use crate::series::{BATCH, Series};

#[derive(Serialize)]
pub struct Queue {
    title: Option<String>,
    /// `None` for a seed set, whose page does not depend on the day.
    today: Option<Day>,
    is_queued: bool,
    /// The files that cannot be read.
    damaged: Vec<String>,
    /// The queued days that have no pack, though a later one has.
    gaps: Vec<Day>,
    totals: Totals,
    trends: Vec<Trend>,
    packs: Vec<Reviewed>,
}

#[derive(Default, Serialize)]
struct Totals {
    puzzles: usize,
    weak: usize,
    missing: usize,
    edited: usize,
    approved: usize,
    faults: usize,
}

pub fn of(series: &Series, flags: &Flags) -> Result<Queue> {
    let (names, supplies) = (series.names()?, series.supplies()?);
    let first_queued = names.iter().find(|name| !series.is_published(name));
    let (mut ledger, mut shown, mut damaged) = (Ledger::default(), Vec::new(), Vec::new());
    for batch in names.chunks(BATCH) {
        let read: Vec<_> = batch.par_iter().map(|name| series.folder.read(name)).collect();
        for (name, stored) in batch.iter().zip(read) {
            match stored {
                Ok(stored) if first_queued.is_some() && series.is_published(name) => ledger.record(&stored.pack),
                Ok(stored) => shown.push(stored.pack),
                Err(error) => {
                    series.observer.warn(error.message());
                    damaged.push(format!("{name}.yaml"));
                }
            }
        }
    }

    let (commands, verifier) = (Commands::new(series, flags), Verifier::new(series, &supplies));
    let mut archive = series.archive(&names);
    let mut packs = Vec::new();
    series.observer.begin(shown.len());
    for pack in &shown {
        let history = archive.visit(&[pack.name()]);
        let card = |puzzle: &Puzzle| {
            let scores = Scores::new(&supplies, pack, puzzle);
            let subject = Subject { pack, puzzle, scores, ledger: &ledger, commands: &commands };
            subject.card(verifier.puzzle(history, pack, puzzle))
        };
        packs.push(Reviewed::new(pack, pack.puzzles.iter().map(card).collect()));
        ledger.record(pack);
        series.observer.advance(&pack.name());
    }
    let gaps = gaps(series, &names);
    let mut totals = Totals::of(&packs);
    totals.faults += gaps.len();
    Ok(Queue {
        title: series.recipe.title.clone(),
        today: names.first().and_then(PackName::day).map(|_| series.today),
        is_queued: first_queued.is_some(),
        damaged,
        gaps,
        totals,
        trends: chart::trends(&packs),
        packs,
    })
}

fn gaps(series: &Series, names: &[PackName]) -> Vec<Day> {
    let last = names.iter().filter_map(PackName::day).max();
    let ahead = last.and_then(|last| u64::try_from(last.number() - series.today.number()).ok());
    let mut days = ahead.and_then(|ahead| series.missing_days(ahead).ok()).unwrap_or_default();
    days.retain(|&day| day > series.today);
    days
}

impl Totals {
    fn of(packs: &[Reviewed]) -> Self {
        let mut totals = Self::default();
        for card in packs.iter().flat_map(|pack| &pack.cards) {
            totals.puzzles += 1;
            totals.weak += card.weak;
            totals.missing += card.missing;
            totals.edited += usize::from(card.edited);
            totals.approved += usize::from(card.approved);
            totals.faults += card.faults.len();
        }
        totals
    }
}
