//! Large neighbourhood search: raises a fill's score by clearing the region round a weak entry and refilling it better.
//!
//! There is always a whole fill in hand, and its total score never falls.

use std::ops::Range;

use super::branching::Style;
use super::budget::Tally;
use super::ids::{Fill, SlotId, WordId};
use super::problem::{OpenSlot, Problem, Spot};
use super::rules::Method;
use super::search::{Goal, Search};
use super::state::{Propagated, State};
use crate::random::Random;

/// Cells that are cleared. Larger regions escape more local optima, and take longer to refill.
const REGION: Range<usize> = 32..62;
/// A dive's fill is good as a whole. It gets one attempt in this many, and its regions start small.
const POLISH_SHARE: u64 = 4;
const SMALL_REGION: Range<usize> = 20..35;
/// A region grows from one of this many of its oldest edge cells. One would make it a diamond; more, a ragged blot.
const RAGGEDNESS: usize = 4;
/// Dead ends in one refill.
const DEAD_ENDS: u64 = 30;
/// A word that lacks more points than this counts as lacking this many, so that no sum overflows.
const MOST_LACKED: u32 = 1_000;

/// Makes `effort` attempts for each slot. The words of `pinned` slots stay.
pub fn improve(search: &mut Search, fill: Fill, pinned: &[SlotId], effort: u32, spent: &mut Tally) -> Fill {
    let attempts = u64::from(effort) * fill.count() as u64;
    refill_regions(search, fill, pinned, (0..attempts).map(|_| REGION), spent)
}

/// Improves a fill that was found by the rules' method, as much as that method needs.
pub fn improve_first(search: &mut Search, fill: Fill, effort: u32, spent: &mut Tally) -> Fill {
    if search.state.problem.rules.method == Method::Lookahead {
        return improve(search, fill, &[], effort, spent);
    }
    let slots = fill.count() as u64;
    let attempts = (u64::from(effort) * slots).div_ceil(POLISH_SHARE);
    let sizes = (0..attempts).map(|attempt| if attempt < slots { SMALL_REGION } else { REGION });
    refill_regions(search, fill, &[], sizes, spent)
}

/// Makes an attempt for each range of sizes.
fn refill_regions(
    search: &mut Search,
    mut fill: Fill,
    pinned: &[SlotId],
    sizes: impl Iterator<Item = Range<usize>>,
    spent: &mut Tally,
) -> Fill {
    let problem = search.state.problem;
    search.style = Style::Refill;
    for sizes in sizes {
        let Some(weak) = weak_slot(problem, &fill, &mut search.random) else { break };
        let mut free = region(problem, weak, sizes, &mut search.random);
        for spot in pinned.iter().flat_map(|&slot| problem.slots[slot].spots()) {
            free[spot] = false;
            free[problem.twin(spot)] = false;
        }
        search.restart();
        // The weak entry must improve, but the total may stay as it is, which lets the fill wander.
        search.goal = Goal::Beat(problem.total_score(&fill) - 1);
        if clear(&mut search.state, &fill, &free, weak).is_ok() {
            search.run(DEAD_ENDS);
        }
        if let Some(refill) = search.fills.pop() {
            debug_assert!(problem.total_score(&refill) >= problem.total_score(&fill));
            fill = refill;
        }
    }
    *spent += search.take_tally();
    fill
}

/// Keeps a fill outside its `free` spots, and leaves the weak slot only better words than it had.
fn clear(state: &mut State, fill: &Fill, free: &[bool], weak: SlotId) -> Propagated {
    let table = state.problem.slots[weak].table;
    let first_no_better = table.scoring_at_least(i64::from(table.score(fill[weak])) + 1);
    state.keep(fill, free)?;
    state.cut(weak, first_no_better)?;
    state.propagate()
}

/// A slot drawn with a chance in proportion to its weakness; `None` if every slot has a top score.
fn weak_slot(problem: &Problem, fill: &Fill, random: &mut Random) -> Option<SlotId> {
    let weaknesses = problem.slots.map(|slot, open| weakness(open, fill[slot]));
    let mut draw = random.below(weaknesses.values().sum());
    for (slot, &weakness) in weaknesses.iter() {
        if draw < weakness {
            return Some(slot);
        }
        draw -= weakness;
    }
    None
}

/// The square of the points that a word lacks, so that one poor entry matters more than two middling ones.
fn weakness(slot: &OpenSlot, word: WordId) -> usize {
    let lacked = slot.table.points_below_best(word).min(MOST_LACKED) as usize;
    lacked * lacked
}

/// For each spot, whether it is in the slot or among the cells nearest to it.
fn region(problem: &Problem, slot: SlotId, sizes: Range<usize>, random: &mut Random) -> Vec<bool> {
    let size = sizes.start + random.below(sizes.len());
    let mut region = Region { problem, has: vec![false; problem.masks.len()], cells: Vec::new() };
    problem.slots[slot].spots().for_each(|spot| region.add(spot));
    // The cells before this one have had their neighbours added.
    let mut edge = 0;
    while edge < region.cells.len() && region.cells.len() < size {
        let drawn = edge + random.below((region.cells.len() - edge).min(RAGGEDNESS));
        region.cells.swap(edge, drawn);
        let spot = region.cells[edge];
        region.add_beside(spot);
        region.add_beside(problem.twin(spot));
        edge += 1;
    }
    region.has
}

struct Region<'a> {
    problem: &'a Problem<'a>,
    /// By spot.
    has: Vec<bool>,
    /// One spot of each cell.
    cells: Vec<Spot>,
}

impl Region<'_> {
    fn add(&mut self, spot: Spot) {
        if !self.has[spot] {
            self.has[spot] = true;
            self.has[self.problem.twin(spot)] = true;
            self.cells.push(spot);
        }
    }

    /// Adds the cells before and after a spot in its own slot.
    fn add_beside(&mut self, spot: Spot) {
        let spots = self.problem.slots[self.problem.links[spot].slot].spots();
        if spot > spots.start {
            self.add(spot - 1);
        }
        if spot + 1 < spots.end {
            self.add(spot + 1);
        }
    }
}
