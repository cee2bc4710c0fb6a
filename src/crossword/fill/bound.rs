//! Branch and bound on a fill's total score. No word is dropped that a better fill could have.

use super::state::State;

/// Drops the words that are too weak to beat `target` even if every other slot gets its best.
/// Says whether a fill that beats it may be left.
pub fn keep_words_that_can_beat(state: &mut State, target: i64) -> bool {
    let slots = &state.problem.slots;
    loop {
        let best_scores = slots.map(|slot, open| i64::from(open.table.score(state.best_word(slot))));
        let slack = best_scores.values().sum::<i64>() - (target + 1);
        if slack < 0 {
            return false;
        }
        let mut changed = false;
        for (slot, open) in slots.iter() {
            if state.domains.count(slot) > 1 {
                let cutoff = open.table.scoring_at_least(best_scores[slot] - slack);
                let Ok(had_any) = state.cut(slot, cutoff) else { return false };
                changed |= had_any;
            }
        }
        if !changed {
            return true;
        }
        if state.propagate().is_err() {
            return false;
        }
    }
}
