//! A heuristic grade for a filled crossword. It knows nothing of the clues.

use super::Grid;
use crate::difficulty::Difficulty;
use crate::lexicon::Lexicon;

/// Points are the unfamiliarity of the entries plus the openness of the grid.
///
/// Unfamiliarity is the percentage of entries that score under 60, with those under 50 counted
/// three times. Openness is one point for each 0.05 letters of mean entry length above 4.
pub fn grade(grid: &Grid, lexicon: &Lexicon) -> Difficulty {
    let answers = grid.answers();
    let strangeness = |answer: &String| match lexicon.score_of(answer) {
        Some(..50) => 300,
        Some(50..60) => 100,
        _ => 0,
    };
    let letters: usize = grid.slots().iter().map(|slot| slot.cells.len()).sum();
    let unfamiliarity = answers.iter().map(strangeness).sum::<usize>() / answers.len().max(1);
    let openness = (letters * 20 / grid.slots().len()).saturating_sub(80);
    match unfamiliarity + openness {
        ..30 => Difficulty::Easy,
        30..42 => Difficulty::Medium,
        _ => Difficulty::Hard,
    }
}
