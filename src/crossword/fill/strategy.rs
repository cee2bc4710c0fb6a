//! Finding a first fill, or proving that there is none.
//!
//! Short seeded searches or dives that restart find fills soonest, but a restart throws away what it had
//! proved. So an exhaustive sweep runs beside them. It gets a small share of the dead ends, and
//! nearly all of them once its progress shows that it can finish.

use super::budget::{Budget, Tally};
use super::census::Taste;
use super::dive::Diver;
use super::ids::Fill;
use super::rules::Method;
use super::search::{End, Goal, Search};
use super::sweep::Sweep;

/// Dead ends in the shortest restart.
const RESTART_UNIT: u64 = 100;
/// Dead ends before the sweep starts. Nearly every grid that is easy has been filled by then.
const SWEEP_AFTER: u64 = 1_000;
const SWEEP_AFTER_DIVES: u64 = 200;
/// Dives that are choosy about scores, before any fair fill will do.
const FIRST_DIVES: u64 = 3;
/// The sweep takes over if it expects to need at most this many times what the restarts have had.
const REACH: u64 = 400;
/// Until then, the restarts get this many dead ends for each of the sweep's.
const RESTART_SHARE: u64 = 8;

pub enum Verdict {
    Filled(Fill),
    Unfillable,
    GaveUp,
}

/// Adds what it spends to `spent`, and leaves the weights that it learnt in `search`.
pub fn first_fill(search: &mut Search, budget: Budget, spent: &mut Tally) -> Verdict {
    let [first_taste, later_taste] =
        if search.style.favours_scores() { [Taste::FINE, Taste::FAIR] } else { [Taste::ANY; 2] };
    let mut diver = (search.state.problem.rules.method == Method::Beliefs).then(|| Diver::new(search, first_taste));
    let sweep_after = if diver.is_some() { SWEEP_AFTER_DIVES } else { SWEEP_AFTER };
    let mut sweep: Option<Sweep> = None;
    let mut restarts = 0;
    let mut spent_on_restarts = 0;
    search.goal = Goal::Collect(1);
    loop {
        search.restart();
        if spent_on_restarts >= sweep_after {
            let sweep = sweep.get_or_insert_with(|| Sweep::new(search.state.clone(), search.random.fork()));
            if let Some(verdict) = catch_up(sweep, spent_on_restarts, budget, spent) {
                return verdict;
            }
        }
        restarts += 1;
        if diver.is_some() && restarts == FIRST_DIVES + 1 {
            diver = Some(Diver::new(search, later_taste));
        }
        let limit = (RESTART_UNIT * luby(restarts)).min(budget.left(spent)).max(1);
        let before = spent.dead_ends;
        let verdict = match &mut diver {
            Some(diver) => diver.dive(search, limit, spent).map(Verdict::Filled),
            None => run(search, limit, spent),
        };
        spent_on_restarts += spent.dead_ends - before;
        match verdict {
            Some(verdict) => return verdict,
            None if budget.is_spent(spent) => return Verdict::GaveUp,
            None => search.weights.fade(),
        }
    }
}

/// Searches for up to `limit` dead ends, unless it reaches a verdict first.
fn run(search: &mut Search, limit: u64, spent: &mut Tally) -> Option<Verdict> {
    let end = search.run(limit);
    *spent += search.take_tally();
    search.fills.pop().map(Verdict::Filled).or((end == End::Exhausted).then_some(Verdict::Unfillable))
}

/// Runs the sweep until it has had its share, unless it reaches a verdict first.
fn catch_up(sweep: &mut Sweep, spent_on_restarts: u64, budget: Budget, spent: &mut Tally) -> Option<Verdict> {
    while sweep.tally.dead_ends < sweep_share(sweep, spent_on_restarts) && !budget.is_spent(spent) {
        *spent += sweep.round(Goal::Collect(1), budget.left(spent));
        if !sweep.fills.is_empty() {
            return Some(Verdict::Filled(sweep.fills.swap_remove(0)));
        }
        if sweep.is_done() {
            return Some(Verdict::Unfillable);
        }
    }
    None
}

/// The dead ends that the sweep may have had in all.
fn sweep_share(sweep: &Sweep, spent_on_restarts: u64) -> u64 {
    let can_finish = sweep.estimated_size() / REACH < spent_on_restarts;
    if can_finish { spent_on_restarts.saturating_mul(REACH / 2) } else { spent_on_restarts / RESTART_SHARE }
}

/// The Luby sequence, 1, 1, 2, 1, 1, 2, 4, ...: every length of search gets an equal share of the time.
fn luby(mut term: u64) -> u64 {
    while !(term + 1).is_power_of_two() {
        term -= (1 << term.ilog2()) - 1;
    }
    term.div_ceil(2)
}
