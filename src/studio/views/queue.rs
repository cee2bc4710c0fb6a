//! The queue: some weeks of packs, and how long the series will last.

use rayon::prelude::*;
use serde_json::{Value, json};

use super::card::{Reading, card};
use crate::day::Day;
use crate::error::Result;
use crate::pack::{PackName, Puzzle};
use crate::series::Series;
use crate::series::supplies::Supplies;
use crate::series::verify::{Runway, Verifier};

/// Four weeks of a daily series.
const PAGE: usize = 28;

/// A page of packs that starts at `from`, or else at today's.
pub fn queue(series: &Series, from: Option<&PackName>) -> Result<Value> {
    let mut names = series.folder.names()?;
    let mut archive = series.archive(&names);
    archive.sort(&mut names);
    let named = names.iter().position(|name| Some(name) == from);
    let current = names.iter().position(|name| name.day().is_none_or(|day| day >= series.today));
    let start = named.or(current).unwrap_or(names.len().saturating_sub(PAGE));
    let shown = &names[start..names.len().min(start + PAGE)];

    let supplies = series.supplies()?;
    let verifier = Verifier::new(series, &supplies);
    let history = archive.visit(shown);
    let row = |name: &PackName| {
        let read = history.get(name);
        let pack = read.and_then(|read| read.as_ref().ok());
        let to_card =
            |(pack, puzzle): (_, &Puzzle)| card(&supplies, pack, puzzle, &verifier.puzzle(history, pack, puzzle));
        let puzzles = pack.into_iter().flat_map(|pack| pack.puzzles.iter().map(move |puzzle| (pack, puzzle)));
        json!({
            "name": name.to_string(),
            "isPublished": series.is_published(name),
            "damage": read.and_then(|read| read.as_ref().err()).map(ToString::to_string),
            "cards": puzzles.map(to_card).collect::<Vec<_>>(),
        })
    };
    let is_set = names.first().map_or(series.recipe.seeds.is_some(), |first| first.day().is_none());
    Ok(json!({
        "title": series.recipe.title,
        "today": (!is_set).then_some(series.today),
        "packs": shown.par_iter().map(row).collect::<Vec<_>>(),
        "earlier": (start > 0).then(|| names[start.saturating_sub(PAGE)].to_string()),
        "later": names.get(start + PAGE).map(PackName::to_string),
        "reading": Reading::of(series, &names).summary(None),
        "runway": names.last().and_then(PackName::day).map(|last| runway(series, &supplies, last)).transpose()?,
    }))
}

fn runway(series: &Series, supplies: &Supplies, last: Day) -> Result<Value> {
    let days = u64::try_from(last.number() - series.today.number()).unwrap_or(0);
    // A queue of over a hundred years has no list of gaps, and still opens.
    let mut missing = series.missing_days(days).unwrap_or_default();
    missing.retain(|&day| series.today <= day && day < last);
    let stock = |Runway { id, what, first_return }| json!({ "id": id, "what": what, "firstReturn": first_return });
    let stocks: Vec<Value> = series.runways(supplies)?.into_iter().map(stock).collect();
    Ok(json!({ "last": last, "days": days, "missing": missing, "stocks": stocks }))
}
