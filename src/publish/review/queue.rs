//! The view of the queued days, or of every pack when none is queued.

use rayon::prelude::*;
use serde::Serialize;

use super::card::{Card, Subject};
use super::chart::{self, Trend};
use super::commands::{Commands, Flags};
use super::dateline;
use super::ledger::Ledger;
use super::scores::Scores;
use crate::day::Day;
use crate::error::Result;
use crate::pack::{Pack, PackName, Puzzle};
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
    faults: usize,
}

#[derive(Serialize)]
pub struct Reviewed {
    pub name: String,
    /// The name in a few characters.
    pub short: String,
    dateline: String,
    title: Option<String>,
    author: Option<String>,
    pub cards: Vec<Card>,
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
    Ok(Queue {
        title: series.recipe.title.clone(),
        today: names.first().and_then(PackName::day).map(|_| series.today),
        is_queued: first_queued.is_some(),
        damaged,
        totals: Totals::of(&packs),
        trends: chart::trends(&packs),
        packs,
    })
}

impl Reviewed {
    fn new(pack: &Pack, cards: Vec<Card>) -> Self {
        let name = pack.name();
        Self {
            short: name.day().map_or_else(|| name.to_string(), |day| day.format("%a %b %-d")),
            dateline: dateline(&name),
            name: name.to_string(),
            title: pack.title.clone(),
            author: pack.author.clone(),
            cards,
        }
    }
}

impl Totals {
    fn of(packs: &[Reviewed]) -> Self {
        let mut totals = Self::default();
        for card in packs.iter().flat_map(|pack| &pack.cards) {
            totals.puzzles += 1;
            totals.weak += card.weak;
            totals.missing += card.missing;
            totals.edited += usize::from(card.edited);
            totals.faults += card.faults.len();
        }
        totals
    }
}
