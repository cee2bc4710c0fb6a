//! Says why a grid has no fill, or where the search got stuck.

use std::collections::BTreeSet;

use super::branching::Weights;
use super::budget::Tally;
use super::problem::Problem;
use super::search::{End, Search};
use super::state::State;
use super::stock::Stock;
use crate::crossword::Cell;
use crate::error::Error;
use crate::random::Random;
use crate::text::{counted, listed};

/// Slots that a message lists, and of those that failed most often.
const NAMED: usize = 8;
const WORST_NAMED: usize = 4;
/// The limits on shrinking a conflict, which keep an explanation quick beside any proof.
const SHORT_PROOF: u64 = 1_000;
const SHRINK_TRIES: usize = 120;
const SHRINK_DEAD_ENDS: u64 = 60;

/// The proof that a grid has no fill, in words. `weights` are those of the search, if it took one.
pub fn unfillable(problem: &Problem, spent: &Tally, weights: Option<&Weights>) -> Error {
    let is_short_proof = spent.dead_ends <= SHORT_PROOF;
    let lone_slot = if weights.is_none() { slot_without_a_word(problem) } else { None };
    let core = match lone_slot {
        Some(slot) => vec![slot],
        None if is_short_proof => conflicting_slots(problem),
        None => Vec::new(),
    };
    let cause = match core.len() {
        1 => format!("no word fits {}", describe(problem, &core)),
        2.. => format!("no set of words fits {} together", describe(problem, &core)),
        0 if is_short_proof && !problem.forbidden.is_empty() => "no fill is left that has not been used".to_owned(),
        0 => format!("every possibility fails, most often at {}", worst_region(problem, weights)),
    };
    let is_prefilled = problem.grid.cells().iter().any(|cell| !matches!(cell, Cell::Empty | Cell::Block));
    let change = if is_prefilled { "change the prefilled letters" } else { "add blocks there" };
    Error::impossible(cause).note(searched(problem)).help(format!("{change}, add words, or lower the minimum score"))
}

pub fn gave_up(problem: &Problem, spent: &Tally, weights: &Weights) -> Error {
    let mut error = Error::gave_up(format!("gave up after {}", counted(spent.dead_ends, "dead end")));
    if !weights.worst().is_empty() {
        error = error.note(format!("most of them were at {}", worst_region(problem, Some(weights))));
    }
    error
        .note(searched(problem))
        .help("raise the budget, try another seed, add blocks or words, or lower the minimum score")
}

fn searched(problem: &Problem) -> String {
    let lengths: BTreeSet<usize> = problem.slots.values().map(|slot| slot.table.length).collect();
    let words: usize = lengths.iter().map(|&length| problem.vocabulary.table(length).first_glue.index()).sum();
    let related = if problem.rules.avoid_related {
        "no two entries may be the same or related"
    } else {
        "no entry may occur twice"
    };
    let min_score = problem.vocabulary.min_score();
    format!("searched {} of the grid's lengths that score {min_score} or more; {related}", counted(words, "word"))
}

fn worst_region(problem: &Problem, weights: Option<&Weights>) -> String {
    let mut worst = weights.map(Weights::worst).unwrap_or_default();
    if worst.is_empty() {
        worst = problem.slots.ids().collect();
    }
    let mut slots: Vec<usize> = worst.into_iter().take(WORST_NAMED).map(|slot| problem.slots[slot].in_grid).collect();
    slots.sort_unstable();
    describe(problem, &slots)
}

/// Names slots, which here and below are indexes into the grid's own.
fn describe(problem: &Problem, slots: &[usize]) -> String {
    let mut names: Vec<String> =
        slots.iter().take(NAMED).map(|&slot| problem.grid.describe(&problem.grid.slots()[slot])).collect();
    if slots.len() > NAMED {
        names.push(counted(slots.len() - NAMED, "more slot"));
    }
    listed(&names)
}

fn slot_without_a_word(problem: &Problem) -> Option<usize> {
    problem.slots.values().map(|slot| slot.in_grid).find(|&slot| conflicts(problem, &[slot], 0))
}

/// Few slots that cannot be filled together; none if a short search cannot show that of them all.
fn conflicting_slots(problem: &Problem) -> Vec<usize> {
    let open: Vec<usize> = problem.slots.values().map(|slot| slot.in_grid).collect();
    if conflicts(problem, &open, SHRINK_DEAD_ENDS) { shrink(problem, open) } else { Vec::new() }
}

/// Whether a short search proves that these slots of the grid cannot be filled even on their own.
fn conflicts(problem: &Problem, slots: &[usize], limit: u64) -> bool {
    let stock = Stock::new(problem.vocabulary, &problem.rules.excluded);
    let mut part = Problem::of_slots(problem.grid, &stock, problem.rules, slots);
    part.forbidden.clear();
    let Ok(state) = State::new(&part) else { return true };
    limit > 0 && Search::new(state, Random::keyed(&[])).run(limit) == End::Exhausted
}

/// Drops slots, in ever smaller groups, for as long as the rest still conflict.
fn shrink(problem: &Problem, mut slots: Vec<usize>) -> Vec<usize> {
    // Where propagation alone finds the conflict, no attempt needs a search.
    let limit = if conflicts(problem, &slots, 0) { 0 } else { SHRINK_DEAD_ENDS };
    let mut group = slots.len().div_ceil(2);
    let mut start = 0;
    for _ in 0..SHRINK_TRIES {
        if start >= slots.len() {
            if group <= 1 {
                break;
            }
            group = group.div_ceil(2);
            start = 0;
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
