//! The grade of a finished crossword, from its clues' levels and its words.

use super::Grid;
use crate::difficulty::Difficulty;
use crate::lexicon::Lexicon;

/// Clues decide the grade when at least one entry in this many has a clue with a level.
const LEVELLED_SHARE: usize = 3;
/// The points of a puzzle whose every clue is hard. Medium clues give half, and easy ones none.
const ALL_HARD: usize = 100;
/// Beside clue levels, the words' points are divided by this.
const WORD_POINTS_DIVISOR: usize = 4;
/// The points at which medium and hard begin: by clues and words, and by words alone.
const WITH_CLUES: [usize; 2] = [35, 72];
const BY_WORDS: [usize; 2] = [30, 42];

/// `levels` are those of the printed clues that have one.
pub fn grade(grid: &Grid, lexicon: &Lexicon, levels: &[Difficulty]) -> Difficulty {
    let word_points = unfamiliarity(grid, lexicon) + openness(grid);
    if levels.len() * LEVELLED_SHARE < grid.slots().len() {
        return band(word_points, BY_WORDS);
    }
    let steps: usize = levels.iter().map(|level| level.steps_to(Difficulty::Easy)).sum();
    let clue_points = ALL_HARD * steps / (2 * levels.len());
    // However strange or open the grid, its words cannot outweigh clues that are all of one level.
    band(clue_points + word_points.min(80) / WORD_POINTS_DIVISOR, WITH_CLUES)
}

fn band(points: usize, [medium, hard]: [usize; 2]) -> Difficulty {
    if points >= hard {
        Difficulty::Hard
    } else if points >= medium {
        Difficulty::Medium
    } else {
        Difficulty::Easy
    }
}

/// The percentage of entries that score under 60, with those under 50 counted three times.
fn unfamiliarity(grid: &Grid, lexicon: &Lexicon) -> usize {
    let answers = grid.answers();
    let strangeness = |answer: &String| match lexicon.score_of(answer) {
        Some(..50) => 300,
        Some(50..60) => 100,
        _ => 0,
    };
    answers.iter().map(strangeness).sum::<usize>() / answers.len().max(1)
}

/// One point for each 0.05 letters of mean entry length above 4.
fn openness(grid: &Grid) -> usize {
    let letters: usize = grid.slots().iter().map(|slot| slot.cells.len()).sum();
    (letters * 20 / grid.slots().len()).saturating_sub(80)
}
