//! Raises a fill's score by clearing the region around a weak entry and refilling it better.

use super::branching::Style;
use super::problem::{Problem, SlotId};
use super::search::{Goal, Search, Tally};
use super::vocabulary::WordId;
use crate::random::Random;

/// Cells that are cleared. Larger regions escape more local optima, and take longer to refill.
const REGION: std::ops::Range<usize> = 32..62;
/// Dead ends in one refill.
const DEAD_ENDS: u64 = 30;

/// Makes `effort` attempts for each slot. The total score never falls, and `pinned` slots stay.
pub fn improve(
    search: &mut Search,
    mut words: Vec<WordId>,
    pinned: &[SlotId],
    effort: u32,
    spent: &mut Tally,
) -> Vec<WordId> {
    let problem = search.state.problem;
    search.style = Style::Refill;
    for _ in 0..u64::from(effort) * words.len() as u64 {
        let Some(weak) = weak_slot(problem, &words, &mut search.random) else { break };
        let mut free = region(problem, weak, &mut search.random);
        for spot in pinned.iter().flat_map(|&slot| problem.slots[slot].spots()) {
            (free[spot], free[problem.twin(spot)]) = (false, false);
        }
        search.restart();
        // The weak entry must improve, but the total may stay as it is, which lets the fill wander.
        search.goal = Goal::Beat(problem.total_score(&words) - 1);
        let table = problem.slots[weak].table;
        let better = table.scoring_at_least(i64::from(table.scores[words[weak] as usize]) + 1);
        let state = &mut search.state;
        if state.keep(&words, &free).and_then(|()| state.cut(weak, better)).and_then(|_| state.propagate()).is_ok() {
            search.run(DEAD_ENDS);
        }
        words = search.fills.pop().unwrap_or(words);
    }
    *spent += search.take_tally();
    words
}

/// A slot drawn with a chance that grows with the points that its word lacks; `None` if none does.
fn weak_slot(problem: &Problem, words: &[WordId], random: &mut Random) -> Option<SlotId> {
    let lack = |slot: SlotId| {
        let scores = &problem.slots[slot].table.scores;
        (scores[0].abs_diff(scores[words[slot] as usize]).min(1_000) as usize).pow(2)
    };
    let mut draw = random.below((0..words.len()).map(lack).sum());
    (0..words.len()).find(|&slot| draw.checked_sub(lack(slot)).map(|rest| draw = rest).is_none())
}

/// The spots of a slot and of the cells that lie nearest to a point in it.
fn region(problem: &Problem, slot: SlotId, random: &mut Random) -> Vec<bool> {
    let size = REGION.start + random.below(REGION.len());
    let mut free = vec![false; problem.masks.len()];
    let mut reached: Vec<usize> = Vec::new();
    let mut reach = |spot: usize, reached: &mut Vec<usize>| {
        if !std::mem::replace(&mut free[spot], true) {
            free[problem.twin(spot)] = true;
            reached.push(spot);
        }
    };
    problem.slots[slot].spots().for_each(|spot| reach(spot, &mut reached));
    let mut next = 0;
    while next < reached.len() && reached.len() < size {
        let drawn = next + random.below((reached.len() - next).min(4));
        reached.swap(next, drawn);
        for spot in [reached[next], problem.twin(reached[next])] {
            let spots = problem.slots[usize::from(problem.links[spot].slot)].spots();
            [spot.wrapping_sub(1), spot + 1]
                .into_iter()
                .filter(|beside| spots.contains(beside))
                .for_each(|beside| reach(beside, &mut reached));
        }
        next += 1;
    }
    free
}
