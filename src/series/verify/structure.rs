//! What must hold for a puzzle whatever the word lists say.

use std::collections::HashSet;

use crate::crossword::{Cell, Direction, Grid};
use crate::lexicon::Folding;
use crate::pack::{Content, Crossword, Ladder};
use crate::text::{counted, excerpt};

/// The ways in which a puzzle contradicts itself. One without any can be shown and exported.
pub fn structural_faults(content: &Content) -> Vec<String> {
    let mut faults = match content {
        Content::Crossword(crossword) => crossword_faults(crossword),
        Content::Ladder(ladder) => ladder_faults(ladder),
    };
    let mut seen = HashSet::new();
    faults.extend(
        content.words().into_iter().filter(|word| !seen.insert(*word)).map(|word| format!("{word} occurs twice")),
    );
    faults
}

fn crossword_faults(crossword: &Crossword) -> Vec<String> {
    if let Some(row) = crossword.grid.iter().find(|row| !row.chars().all(|c| c == '#' || c.is_alphabetic())) {
        return vec![format!("the row {} has a cell that is neither a letter nor `#`", excerpt(row))];
    }
    let grid = match crossword.to_grid() {
        Ok(grid) => grid,
        Err(error) => return vec![error.message().to_owned()],
    };
    let mut faults = Vec::new();
    for (direction, entries) in [(Direction::Across, &crossword.across), (Direction::Down, &crossword.down)] {
        let slots: Vec<_> = grid.slots().iter().filter(|slot| slot.direction == direction).collect();
        if slots.len() != entries.len() {
            faults.push(format!(
                "the grid has {}, but the list has {}",
                counted(slots.len(), &format!("{direction} slot")),
                entries.len()
            ));
            continue;
        }
        for (slot, entry) in slots.into_iter().zip(entries) {
            let letters = grid.answer(slot).unwrap_or_default();
            if entry.number != slot.number {
                faults
                    .push(format!("{} has the number {}, but the grid numbers it {slot}", entry.answer, entry.number));
            }
            if entry.answer != letters {
                faults.push(format!("{slot} is {}, but the grid has {letters}", entry.answer));
            }
        }
    }
    faults.extend(stray_cell(&grid));
    faults.extend(annotation_faults(crossword, &grid));
    faults
}

fn stray_cell(grid: &Grid) -> Option<String> {
    let in_slots: HashSet<usize> = grid.slots().iter().flat_map(|slot| &slot.cells).copied().collect();
    let stray = (0..grid.cells().len()).find(|cell| grid.cells()[*cell] != Cell::Block && !in_slots.contains(cell))?;
    Some(format!("the open cell at {} belongs to no entry", grid.place(stray)))
}

/// Circles, theme entries and displays that are not of this grid.
fn annotation_faults(crossword: &Crossword, grid: &Grid) -> Vec<String> {
    let mut faults = Vec::new();
    for &[row, column] in &crossword.circles {
        if row >= grid.height() || column >= grid.width() || grid.cells()[row * grid.width() + column] == Cell::Block {
            faults.push(format!("the circle at [{row}, {column}] is not on an open cell"));
        }
    }
    for word in crossword.theme_entries() {
        if crossword.entries().all(|(_, entry)| entry.answer != *word) {
            faults.push(format!("the theme entry {word} is not among its entries"));
        }
    }
    for (place, entry) in crossword.entries() {
        let spells_it = |display: &&String| {
            Folding::keeping(&entry.answer).spell(display).is_ok_and(|spelling| spelling.letters == entry.answer)
        };
        if let Some(display) = entry.display.as_ref().filter(|display| !spells_it(display)) {
            faults.push(format!("{place} is {}, but its `display` is {}", entry.answer, excerpt(display)));
        }
    }
    faults
}

fn ladder_faults(ladder: &Ladder) -> Vec<String> {
    let (words, mut faults) = (&ladder.solution, Vec::new());
    if let Some(word) = words.iter().find(|word| word.is_empty() || !word.chars().all(char::is_alphabetic)) {
        faults.push(format!("the rung {} is not a word", excerpt(word)));
    }
    if words.len() < 2 || words.first() != Some(&ladder.start) || words.last() != Some(&ladder.end) {
        faults.push(format!("the solution does not lead from {} to {}", ladder.start, ladder.end));
    } else if words.len() - 1 != ladder.steps {
        faults.push(format!("`steps` is {}, but the solution has {}", ladder.steps, words.len() - 1));
    }
    for pair in words.windows(2) {
        let changed = pair[0].chars().zip(pair[1].chars()).filter(|(a, b)| a != b).count();
        if changed != 1 || pair[0].chars().count() != pair[1].chars().count() {
            faults.push(format!("{} to {} does not change exactly one letter", pair[0], pair[1]));
        }
    }
    faults
}
