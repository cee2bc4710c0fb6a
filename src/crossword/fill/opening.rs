//! Seeded openings, which keep small grids varied.
//!
//! Few words suit a grid's last row and column, so a search that follows the odds puts the same
//! ones there for most seeds, and in a mini they decide everything else. An opening draws those
//! two entries evenly from the list instead, and the search has to make do with them.

use super::budget::{Budget, Tally};
use super::ids::{Fill, SlotId};
use super::problem::Problem;
use super::search::{Goal, Search};
use crate::crossword::Direction;

/// Grids with more open cells than a 7x7 vary enough by themselves.
const MAX_CELLS: usize = 49;
/// A slot with fewer words than this has no variety to spare.
const MIN_WORDS: u32 = 100;
/// Dead ends for one opening, and for all those that are drawn before one leads to a fill.
const DEAD_ENDS_EACH: u64 = 10;
const PATIENCE: u64 = 400;

/// The slots whose words are drawn; none if the grid needs no opening.
pub fn slots(search: &Search) -> Vec<SlotId> {
    let problem = search.state.problem;
    let mut slots: Vec<SlotId> =
        [Direction::Across, Direction::Down].into_iter().filter_map(|way| last_slot(problem, way)).collect();
    slots.retain(|&slot| problem.cells.len() <= MAX_CELLS && search.state.domains.count(slot) >= MIN_WORDS);
    slots
}

/// The lowest Across slot, or the rightmost Down slot.
fn last_slot(problem: &Problem, direction: Direction) -> Option<SlotId> {
    let position = |slot: SlotId| {
        let start = problem.grid_slot(slot).cells[0];
        let column = if direction == Direction::Down { start % problem.grid.width() } else { 0 };
        (column, start)
    };
    problem
        .slots
        .ids()
        .filter(|&slot| problem.grid_slot(slot).direction == direction)
        .max_by_key(|&slot| position(slot))
}

/// A fill with drawn words in `slots`, if one is found quickly.
pub fn fill(search: &mut Search, slots: &mut [SlotId], budget: Budget, spent: &mut Tally) -> Option<Fill> {
    let enough = spent.dead_ends + PATIENCE;
    search.goal = Goal::Collect(1);
    // A small budget is better spent on a search that can also prove that there is no fill.
    while !slots.is_empty() && spent.dead_ends < enough && budget.left(spent) > PATIENCE {
        search.restart();
        search.random.shuffle(slots);
        if slots.iter().all(|&slot| draw(search, slot)) {
            search.run(DEAD_ENDS_EACH);
        }
        *spent += search.take_tally();
        if let Some(fill) = search.fills.pop() {
            return Some(fill);
        }
        // A draw that fails at once must count too, or this loop might never end.
        spent.dead_ends += 1;
    }
    None
}

/// Puts a random live word into a slot, from the better third if scores matter.
fn draw(search: &mut Search, slot: SlotId) -> bool {
    let open = &search.state.problem.slots[slot];
    let mut words = Vec::new();
    search.state.domains.for_each(slot, open.table, |word| words.push(word));
    if search.style.favours_scores() {
        let lowest_score = open.table.score(words[words.len() / 3]);
        let cutoff = open.table.scoring_at_least(lowest_score.into());
        words.retain(|&word| word < cutoff);
    }
    let word = words[search.random.below(words.len())];
    for (position, spot) in open.spots().enumerate() {
        search.state.restrict(spot, 1 << open.table.letter(word, position));
    }
    search.state.propagate().is_ok()
}
