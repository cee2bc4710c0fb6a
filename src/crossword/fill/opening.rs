//! Seeded openings, which keep small grids varied.
//!
//! Few words suit a grid's last row and column, so a search that follows the odds puts the same
//! ones there for most seeds, and in a mini they decide everything else. An opening draws those
//! two entries evenly from the list instead, and the search has to make do with them.

use super::Budget;
use super::problem::{Problem, SlotId};
use super::search::{Goal, Search, Tally};
use super::vocabulary::WordId;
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
    let slot = |id: SlotId| &problem.grid.slots()[problem.slots[id].in_grid];
    let column = |cell: usize| if direction == Direction::Down { cell % problem.grid.width() } else { 0 };
    (0..problem.slots.len())
        .filter(|&id| slot(id).direction == direction)
        .max_by_key(|&id| (column(slot(id).cells[0]), slot(id).cells[0]))
}

/// A fill with drawn words in `slots`, if one is found quickly.
pub fn fill(search: &mut Search, slots: &mut [SlotId], budget: Budget, spent: &mut Tally) -> Option<Vec<WordId>> {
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
        if let Some(words) = search.fills.pop() {
            return Some(words);
        }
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
        let cutoff = open.table.scoring_at_least(open.table.scores[words[words.len() / 3] as usize].into());
        words.retain(|&word| word < cutoff);
    }
    let word = words[search.random.below(words.len())];
    for (position, spot) in open.spots().enumerate() {
        search.state.restrict(spot, 1 << open.table.letter(word, position));
    }
    search.state.propagate().is_ok()
}
