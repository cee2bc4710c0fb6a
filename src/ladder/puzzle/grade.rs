//! How hard a ladder is. This is a heuristic: points for detours, for few solutions and for a rare word.

use crate::difficulty::Difficulty;
use crate::lexicon::Score;

/// For each step beyond the letters in which the ends differ, since players look only towards the goal.
const POINTS_PER_DETOUR: usize = 2;
/// The rarest word that a player needs earns a point for each of these scores that it is under.
const RARITY_THRESHOLDS: [Score; 2] = [60, 50];

const MOST_POINTS_IF_EASY: usize = 2;
const MOST_POINTS_IF_MEDIUM: usize = 4;

pub fn grade(detours: usize, shortest_ladders: u64, rarest_needed: Score) -> Difficulty {
    let points = POINTS_PER_DETOUR * detours + scarcity_points(shortest_ladders) + rarity_points(rarest_needed);
    if points <= MOST_POINTS_IF_EASY {
        Difficulty::Easy
    } else if points <= MOST_POINTS_IF_MEDIUM {
        Difficulty::Medium
    } else {
        Difficulty::Hard
    }
}

fn scarcity_points(shortest_ladders: u64) -> usize {
    match shortest_ladders {
        ..=1 => 2,
        2..=4 => 1,
        _ => 0,
    }
}

fn rarity_points(rarest_needed: Score) -> usize {
    RARITY_THRESHOLDS.iter().filter(|&&threshold| rarest_needed < threshold).count()
}
