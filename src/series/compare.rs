//! Compares a stored pack with what the recipe makes today, and says why they differ.

use serde::Serialize;

use super::history::History;
use super::neighbours::{Neighbour, Sides};
use super::order::Order;
use super::protection::Protection;
use super::supplies::Job;
use super::verify::Verifier;
use crate::error::Result;
use crate::pack::{Content, Credits, Pack, Provenance, Puzzle};
use crate::text::listed;
use crate::yaml;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Same,
    /// It differs, and an editor has approved it as it is.
    Approved,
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
    let comparer = Comparer { verifier, history, pack };
    let name = pack.name();
    let jobs = verifier.supplies.on(&name);
    let mut comparisons: Vec<Comparison> = jobs.iter().map(|job| comparer.wanted(job)).collect();
    let unwanted = pack.puzzles.iter().filter(|puzzle| jobs.iter().all(|job| job.id() != puzzle.id));
    comparisons.extend(unwanted.map(|puzzle| comparer.unwanted(puzzle)));
    comparisons.extend(comparer.heading(&jobs));
    comparisons
}

struct Comparer<'a> {
    verifier: &'a Verifier<'a>,
    history: &'a History<'a>,
    pack: &'a Pack,
}

impl Comparer<'_> {
    fn protection(&self, puzzle: Option<&Puzzle>) -> Protection {
        self.verifier.series.protection(&self.pack.name(), puzzle)
    }

    /// The outcome of a difference that the recipe has caused.
    fn unless_protected(&self, puzzle: Option<&Puzzle>) -> Outcome {
        let protection = self.protection(puzzle);
        if protection.is_approved {
            Outcome::Approved
        } else if protection.is_edited || protection.is_published() {
            Outcome::Kept
        } else {
            Outcome::Drift
        }
    }

    /// A puzzle that the recipe has.
    fn wanted(&self, job: &Job) -> Comparison {
        let part = Part::Puzzle(job.id().to_owned());
        let Some(stored) = self.pack.puzzle(job.id()) else {
            return Comparison::new(part, self.unless_protected(None), "the recipe has it, and the pack does not");
        };
        let supplies = self.verifier.supplies;
        let name = self.pack.name();
        let bans = stored.provenance.bans.min(supplies.bans.count());
        let order = Order { bans, ..supplies.order(job, self.history, &name, self.pack) };
        let avoiding = order.avoiding(Sides::Earlier);
        let made = order.make(&avoiding);
        if made.as_ref().is_ok_and(|made| made.reads_as(stored)) {
            return Comparison::new(part, Outcome::Same, "");
        }
        let (outcome, cause) = self.cause(&order, stored, &avoiding.digest);
        let mut comparison = self.unless_unsound(Comparison::new(part, outcome, cause), stored);
        if comparison.outcome == Outcome::Drift {
            let diff = made.and_then(|made| accepted_diff(order, stored, made));
            comparison.diff = diff.unwrap_or_else(|error| format!("it can no longer be made: {error}\n"));
        }
        comparison
    }

    /// Why a puzzle is not what `order` makes, which avoids the days with the digest `avoided`.
    fn cause(&self, order: &Order, stored: &Puzzle, avoided: &str) -> (Outcome, String) {
        let was = &stored.provenance;
        let protection = self.protection(Some(stored));
        let changes = order.supplies.changes_since(order.job, order.place.name, was);
        let kept = |cause: &str| (Outcome::Kept, cause.to_owned());
        if protection.is_approved {
            (Outcome::Approved, "it is approved".to_owned())
        } else if was.imported {
            kept("it was imported")
        } else if protection.is_edited {
            kept("it was edited by hand")
        } else if was.take > 0 {
            kept("it was rerolled")
        } else if was.replaced {
            kept("it was replaced, for a ban or to fit between other days")
        } else if was.avoided != avoided && is_neighbours_doing(order, was) {
            kept("the days that it avoided have changed")
        } else if changes.is_empty() {
            (Outcome::Drift, unrecorded_cause(was).to_owned())
        } else if protection.is_published() {
            kept(&format!("it is published, and since then {} changed", listed(&changes)))
        } else {
            (Outcome::Drift, format!("{} changed", listed(&changes)))
        }
    }

    /// A puzzle that the recipe lacks.
    fn unwanted(&self, stored: &Puzzle) -> Comparison {
        let outcome = self.unless_protected(Some(stored));
        let comparison =
            Comparison::new(Part::Puzzle(stored.id.clone()), outcome, "the pack has it, and the recipe does not");
        self.unless_unsound(comparison, stored)
    }

    fn heading(&self, jobs: &[&Job]) -> Option<Comparison> {
        let recipe = self.verifier.supplies.recipe;
        let stored = [&self.pack.title, &self.pack.author];
        let wanted = [&recipe.title, &recipe.author];
        let outcome = self.unless_protected(None);
        if stored == wanted {
            let position = |puzzle: &Puzzle| jobs.iter().position(|job| job.id() == puzzle.id);
            let is_in_order = self.pack.puzzles.iter().filter_map(position).is_sorted();
            return (!is_in_order)
                .then(|| Comparison::new(Part::Heading, outcome, "the recipe has the puzzles in another order"));
        } else if self.pack.is_heading_edited() {
            return Some(Comparison::new(Part::Heading, Outcome::Kept, "the title or author was edited by hand"));
        }
        let text = |[title, author]: [&Option<String>; 2]| {
            format!("title: {}\nauthor: {}\n", title.as_deref().unwrap_or(""), author.as_deref().unwrap_or(""))
        };
        let comparison = Comparison::new(Part::Heading, outcome, "the recipe's title or author changed");
        Some(Comparison { diff: diff(&text(stored), &text(wanted)), ..comparison })
    }

    /// What is kept must still pass `verify`.
    fn unless_unsound(&self, mut comparison: Comparison, stored: &Puzzle) -> Comparison {
        if comparison.outcome != Outcome::Drift
            && let Some(finding) =
                self.verifier.puzzle(self.history, self.pack, stored).into_iter().find(|finding| finding.fails)
        {
            comparison.outcome = Outcome::Drift;
            comparison.cause = format!("{}, and it fails `verify`: {}", comparison.cause, finding.message);
        }
        comparison
    }
}

/// The diff to what `--accept` would write. `made` is what `order` gives, which knows only the bans that
/// `stored` was made under, and no later day.
fn accepted_diff(order: Order, stored: &Puzzle, made: Puzzle) -> Result<String> {
    let bans = &order.supplies.bans;
    let diff_to = |made: &Puzzle| Ok(diff(&as_yaml(stored)?, &as_yaml(made)?));
    if bans.first_among(&made.content.words(), &order.job.kit.settings.folding).is_some() {
        diff_to(&Order { bans: bans.count(), ..order }.mend_gap()?)
    } else if order.clashes_later(&made) {
        Ok(format!(
            "  what the diff shows clashes with a later day, so --accept may write another\n{}",
            diff_to(&made)?
        ))
    } else {
        diff_to(&made)
    }
}

/// A new `fresh` or revision alters what a puzzle avoids too, but that is a change of the recipe. So
/// under another recipe, the earlier days count as changed only if one of them was made under today's.
fn is_neighbours_doing(order: &Order, was: &Provenance) -> bool {
    let supplies = order.supplies;
    let now = supplies.inputs(order.job, order.place.name);
    let has_todays_recipe = |near: &Neighbour| {
        let job = supplies.job(near.name, &near.puzzle.id);
        near.is_in_fresh_window()
            && job.is_some_and(|job| supplies.inputs(job, near.name).recipe == near.puzzle.provenance.recipe)
    };
    was.generator == now.generator
        && (was.recipe == now.recipe || order.place.neighbours(Sides::Earlier).iter().any(has_todays_recipe))
}

/// What can differ without leaving a trace in the provenance.
fn unrecorded_cause(was: &Provenance) -> &'static str {
    if was.bans > 0 {
        "it was made under the first lines of bans.txt, and the order of bans.txt changed"
    } else {
        "no recorded input changed, so its seed, its date or this build differs"
    }
}

/// All that a reader sees of a puzzle.
fn as_yaml(puzzle: &Puzzle) -> Result<String> {
    #[derive(Serialize)]
    struct Seen<'a> {
        #[serde(flatten)]
        credits: &'a Credits,
        #[serde(flatten)]
        content: &'a Content,
    }
    yaml::write(&Seen { credits: &puzzle.credits, content: &puzzle.content })
}

fn diff(stored: &str, made: &str) -> String {
    let diff = similar::TextDiff::from_lines(stored, made);
    diff.unified_diff().context_radius(1).header("stored", "regenerated").to_string()
}
