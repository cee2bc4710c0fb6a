//! Says why a grid has no fill, or where the search got stuck.

use super::branching::Weights;
use super::problem::Problem;
use super::search::{End, Search, Tally};
use super::state::State;
use super::stock::Stock;
use crate::error::Error;
use crate::random::Random;
use crate::text::counted;

/// Slots that a message lists.
const NAMED: usize = 8;
/// The limits on shrinking a conflict, which keep an explanation quick beside any proof.
const SHORT_PROOF: u64 = 1_000;
const SHRINK_TRIES: usize = 120;
const SHRINK_DEAD_ENDS: u64 = 60;

/// The proof that a grid has no fill, in words. `weights` are those of the search, if it took one.
pub fn unfillable(problem: &Problem, spent: &Tally, weights: Option<&Weights>) -> Error {
    let open: Vec<usize> = problem.slots.iter().map(|slot| slot.in_grid).collect();
    let lone = || open.iter().find(|&&slot| conflicts(problem, &[slot], 0)).map(|&slot| vec![slot]);
    let core = weights.is_none().then(lone).flatten().or_else(|| {
        (spent.dead_ends <= SHORT_PROOF && conflicts(problem, &open, SHRINK_DEAD_ENDS))
            .then(|| shrink(problem, open.clone()))
    });
    let error = match core.as_deref() {
        Some(&[slot]) => Error::impossible(format!("no word fits {}", describe(problem, &[slot]))),
        Some(slots) if !slots.is_empty() => {
            Error::impossible(format!("no set of words fits {} together", describe(problem, slots)))
        }
        _ if !problem.forbidden.is_empty() && spent.dead_ends <= SHORT_PROOF => {
            Error::impossible("no fill is left that has not been used")
        }
        _ => Error::impossible(format!("every possibility fails, most often at {}", worst_region(problem, weights))),
    };
    let prefilled = problem
        .grid
        .cells()
        .iter()
        .any(|cell| !matches!(cell, crate::crossword::Cell::Empty | crate::crossword::Cell::Block));
    let change = if prefilled { "change the prefilled letters" } else { "add blocks there" };
    error.note(searched(problem)).help(format!("{change}, add words, or lower the minimum score"))
}

pub fn gave_up(problem: &Problem, spent: &Tally, weights: Option<&Weights>) -> Error {
    let mut error = Error::gave_up(format!("gave up after {}", counted(spent.dead_ends, "dead end")));
    if weights.is_some_and(|weights| !weights.worst().is_empty()) {
        error = error.note(format!("most of them were at {}", worst_region(problem, weights)));
    }
    error
        .note(searched(problem))
        .help("raise the budget, try another seed, add blocks or words, or lower the minimum score")
}

fn searched(problem: &Problem) -> String {
    let mut tables: Vec<_> =
        problem.slots.iter().map(|slot| (slot.table.length, slot.table.first_glue as usize)).collect();
    tables.sort_unstable();
    tables.dedup();
    let words = counted(tables.iter().map(|table| table.1).sum::<usize>(), "word");
    let related = if problem.rules.avoid_related {
        "no two entries may be the same or related"
    } else {
        "no entry may occur twice"
    };
    format!("searched {words} of the grid's lengths that score {} or more; {related}", problem.vocabulary.min_score())
}

fn worst_region(problem: &Problem, weights: Option<&Weights>) -> String {
    let worst = weights
        .map(Weights::worst)
        .filter(|worst| !worst.is_empty())
        .unwrap_or_else(|| (0..problem.slots.len()).collect());
    let mut slots: Vec<usize> = worst.into_iter().take(4).map(|slot| problem.slots[slot].in_grid).collect();
    slots.sort_unstable();
    describe(problem, &slots)
}

fn describe(problem: &Problem, slots: &[usize]) -> String {
    let mut names: Vec<String> =
        slots.iter().take(NAMED).map(|&slot| problem.grid.describe(&problem.grid.slots()[slot])).collect();
    if slots.len() > NAMED {
        names.push(counted(slots.len() - NAMED, "more slot"));
    }
    crate::text::listed(&names)
}

/// Whether a short search proves that these slots of the grid cannot be filled even on their own.
fn conflicts(problem: &Problem, slots: &[usize], limit: u64) -> bool {
    let stock = Stock::new(problem.vocabulary, &problem.rules.excluded);
    let mut part = Problem::of_slots(problem.grid, &stock, problem.rules, slots);
    part.forbidden.clear();
    State::new(&part)
        .map_or(true, |state| limit > 0 && Search::new(state, Random::keyed(&[])).run(limit) == End::Exhausted)
}

/// Drops slots, in ever smaller groups, for as long as the rest still conflict.
fn shrink(problem: &Problem, mut slots: Vec<usize>) -> Vec<usize> {
    // Where propagation alone finds the conflict, no attempt needs a search.
    let limit = if conflicts(problem, &slots, 0) { 0 } else { SHRINK_DEAD_ENDS };
    let (mut group, mut start) = (slots.len().div_ceil(2), 0);
    for _ in 0..SHRINK_TRIES {
        if start >= slots.len() {
            if group <= 1 {
                break;
            }
            (group, start) = (group.div_ceil(2), 0);
        }
        let rest = [&slots[..start], &slots[(start + group).min(slots.len())..]].concat();
        if conflicts(problem, &rest, limit) {
            slots = rest;
        } else {
            start += group;
        }
    }
    slots
}
