//! Raises a fill's score by clearing the region around a weak entry and refilling it better.

use super::branching::{Order, Weights};
use super::problem::{Problem, SlotId};
use super::search::{Goal, Search, Tally};
use super::tune;
use super::vocabulary::WordId;
use crate::random::Random;

/// Makes `effort` attempts for each slot. The total score never falls.
pub fn improve(search: &mut Search, mut words: Vec<WordId>, effort: u32, spent: &mut Tally) -> Vec<WordId> {
    let problem = search.state.problem;
    (search.order, search.mode, search.binary) = (Order::Quality, tune(20, 0), tune(21, 0) == 1);
    for _ in 0..u64::from(effort) * words.len() as u64 {
        let Some(weak) = weak_slot(problem, &words, &mut search.random) else { break };
        let free = region(problem, weak, &mut search.random);
        search.restart();
        search.weights = Weights::new(words.len());
        search.goal = Goal::Beat(problem.total_score(&words));
        if search.state.keep(&words, &free).is_ok() {
            search.run(tune(17, 30) as u64);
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
    let size = (tune(18, 12) + random.below(tune(19, 30))).min(problem.cells.len() * tune(22, 70) / 100);
    let mut free = vec![false; problem.masks.len()];
    let mut reached: Vec<usize> = Vec::new();
    let mut reach = |spot: usize, reached: &mut Vec<usize>| {
        if !std::mem::replace(&mut free[spot], true) {
            free[problem.links[spot].twin as usize] = true;
            reached.push(spot);
        }
    };
    problem.slots[slot].spots().for_each(|spot| reach(spot, &mut reached));
    let mut next = 0;
    while next < reached.len() && reached.len() < size {
        let drawn = next + random.below((reached.len() - next).min(4));
        reached.swap(next, drawn);
        for spot in [reached[next], problem.links[reached[next]].twin as usize] {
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
