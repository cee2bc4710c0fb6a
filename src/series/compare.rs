//! Compares a stored pack with what the recipe makes today, and says why they differ.

use super::history::{History, Neighbour, Sides};
use super::make::Order;
use super::supplies::Job;
use super::verify::Verifier;
use crate::error::Result;
use crate::pack::{Content, Pack, PackName, Provenance, Puzzle};
use crate::text::listed;
use crate::yaml;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Same,
    /// It differs for an editor's reason.
    Kept,
    Drift,
}

/// What a comparison is about.
#[derive(Clone, PartialEq, Eq)]
pub enum Part {
    /// A whole pack, which is missing.
    Pack,
    /// A pack's title and author, and the order of its puzzles.
    Heading,
    Puzzle(String),
}

pub struct Comparison {
    pub part: Part,
    pub outcome: Outcome,
    pub cause: String,
    /// For drift, a unified diff from what is stored to what is made today.
    pub diff: String,
}

impl Comparison {
    pub fn new(part: Part, outcome: Outcome, cause: impl Into<String>) -> Self {
        Self { part, outcome, cause: cause.into(), diff: String::new() }
    }
}

/// One comparison for each puzzle that the pack or the recipe has, and one if the heading differs.
pub fn compare(verifier: &Verifier, history: &History, pack: &Pack) -> Vec<Comparison> {
    let (supplies, name) = (verifier.supplies, pack.name());
    let published = verifier.series.is_published(&name);
    let unless_published = if published { Outcome::Kept } else { Outcome::Drift };
    let jobs = supplies.on(pack.date);
    let mut comparisons = Vec::new();
    for job in &jobs {
        let part = Part::Puzzle(job.settings.id.clone());
        comparisons.push(match pack.puzzle(&job.settings.id) {
            Some(stored) => compare_puzzle(verifier, history, pack, stored, job),
            None => Comparison::new(part, unless_published, "the recipe has it, and the pack does not"),
        });
    }
    for stored in pack.puzzles.iter().filter(|puzzle| supplies.job(pack.date, &puzzle.id).is_none()) {
        let outcome = if stored.is_edited() { Outcome::Kept } else { unless_published };
        let comparison =
            Comparison::new(Part::Puzzle(stored.id.clone()), outcome, "the pack has it, and the recipe does not");
        comparisons.push(unless_unsound(comparison, verifier, history, pack, stored));
    }
    let (stored, wanted) = ([&pack.title, &pack.author], [&supplies.recipe.title, &supplies.recipe.author]);
    let positions: Vec<usize> =
        pack.puzzles.iter().filter_map(|puzzle| jobs.iter().position(|job| job.settings.id == puzzle.id)).collect();
    if stored != wanted && pack.is_heading_edited() {
        comparisons.push(Comparison::new(Part::Heading, Outcome::Kept, "the title or author was edited by hand"));
    } else if stored != wanted {
        let text = |[title, author]: [&Option<String>; 2]| {
            format!("title: {}\nauthor: {}\n", title.as_deref().unwrap_or(""), author.as_deref().unwrap_or(""))
        };
        let diff = diff(&text(stored), &text(wanted));
        comparisons.push(Comparison {
            diff,
            ..Comparison::new(Part::Heading, unless_published, "the recipe's title or author changed")
        });
    } else if !positions.is_sorted() {
        comparisons.push(Comparison::new(
            Part::Heading,
            unless_published,
            "the recipe has the puzzles in another order",
        ));
    }
    comparisons
}

fn compare_puzzle(verifier: &Verifier, history: &History, pack: &Pack, stored: &Puzzle, job: &Job) -> Comparison {
    let (name, part, was) = (pack.name(), Part::Puzzle(stored.id.clone()), &stored.provenance);
    let order =
        Order { bans: was.bans.min(verifier.supplies.bans.count()), ..verifier.supplies.order(job, &name, &pack.seed) };
    let avoid = order.avoiding(history, Sides::Earlier);
    let made = order.make(&avoid);
    if made.as_ref().is_ok_and(|made| made.content == stored.content) {
        return Comparison::new(part, Outcome::Same, "");
    }
    let changes = order.changes_since(was);
    let (outcome, cause) = if stored.is_edited() {
        (Outcome::Kept, "it was edited by hand".to_owned())
    } else if was.take > 0 {
        (Outcome::Kept, "it was rerolled".to_owned())
    } else if was.replaced {
        (Outcome::Kept, "it was replaced, for a ban or to fit between other days".to_owned())
    } else if was.avoided != avoid.digest && is_neighbours_doing(&order, history, was) {
        (Outcome::Kept, "the days that it avoided have changed".to_owned())
    } else if changes.is_empty() {
        (Outcome::Drift, "no recorded input changed, so its seed, its date or this build differs".to_owned())
    } else if verifier.series.is_published(&name) {
        (Outcome::Kept, format!("it is published, and since then {} changed", listed(&changes)))
    } else {
        (Outcome::Drift, format!("{} changed", listed(&changes)))
    };
    let mut comparison = unless_unsound(Comparison::new(part, outcome, cause), verifier, history, pack, stored);
    if comparison.outcome == Outcome::Drift {
        let text = |content: &Content| yaml::write(content);
        let diff = |made: Puzzle| -> Result<String> { Ok(diff(&text(&stored.content)?, &text(&made.content)?)) };
        comparison.diff = made.and_then(diff).unwrap_or_else(|error| format!("it can no longer be made: {error}\n"));
    }
    comparison
}

/// A new `fresh` alters what a puzzle avoids too, but that is a change of the recipe. So under
/// another recipe, the earlier days count as changed only if one of them was made under today's.
fn is_neighbours_doing(order: &Order, history: &History, was: &Provenance) -> bool {
    let has_todays_recipe = |near: &Neighbour| {
        let (name, job) = (PackName::Day(near.day), order.supplies.job(Some(near.day), &near.puzzle.id));
        job.is_some_and(|job| {
            order.supplies.order(job, &name, order.seed).inputs().recipe == near.puzzle.provenance.recipe
        })
    };
    was.recipe == order.inputs().recipe
        || history.neighbours(order.name, order.job.settings, Sides::Earlier).iter().any(has_todays_recipe)
}

/// What is kept must still pass `verify`.
fn unless_unsound(
    mut comparison: Comparison,
    verifier: &Verifier,
    history: &History,
    pack: &Pack,
    stored: &Puzzle,
) -> Comparison {
    if comparison.outcome == Outcome::Kept
        && let Some(finding) = verifier.puzzle(history, pack, stored).into_iter().find(|finding| finding.fails)
    {
        comparison.outcome = Outcome::Drift;
        comparison.cause = format!("{}, and it fails `verify`: {}", comparison.cause, finding.message);
    }
    comparison
}

fn diff(stored: &str, made: &str) -> String {
    similar::TextDiff::from_lines(stored, made)
        .unified_diff()
        .context_radius(1)
        .header("stored", "regenerated")
        .to_string()
}
