//! The rules of an American-style grid.

use super::{Cell, Grid};
use crate::text::counted;

/// The most blocks that a grid may have. Small grids need a larger share.
pub fn max_blocks(width: usize, height: usize) -> usize {
    let percent = match width.min(height) {
        ..=7 => 33,
        8..=14 => 22,
        _ => 18,
    };
    width * height * percent / 100
}

/// The most three-letter slots that a grid of `words` slots may have.
pub fn max_threes(side: usize, words: usize) -> usize {
    match side {
        ..=7 => words,
        8..=12 => words * 3 / 5,
        _ => words / 3,
    }
}

/// Each rule that the grid breaks, in a sentence.
pub fn faults(grid: &Grid) -> Vec<String> {
    let (cells, mut faults) = (grid.cells(), Vec::new());
    let open = |cell: &usize| cells[*cell] != Cell::Block;
    let mut report = |places: Vec<String>, rule: &str| match places.as_slice() {
        [] => {}
        [only] => faults.push(format!("{rule}: {only}")),
        [first, rest @ ..] => faults.push(format!("{rule}: {first}, and {} more", rest.len())),
    };
    let places = |test: &dyn Fn(usize) -> bool| {
        (0..cells.len()).filter(open).filter(|&cell| test(cell)).map(|cell| grid.place(cell)).collect()
    };
    report(
        places(&|cell| !open(&(cells.len() - 1 - cell))),
        "the blocks lack rotational symmetry, with an open cell opposite a block",
    );
    let mut crossings = vec![0; cells.len()];
    grid.slots().iter().flat_map(|slot| &slot.cells).for_each(|&cell| crossings[cell] += 1);
    report(places(&|cell| crossings[cell] < 2), "a cell is unchecked (not in both an Across and a Down slot)");
    let reached = reachable(grid);
    report(places(&|cell| !reached[cell]), "the open cells are not connected, with some cut off from the first");
    report(
        grid.slots().iter().filter(|slot| slot.cells.len() < 3).map(ToString::to_string).collect(),
        "a slot has fewer than 3 cells",
    );

    let (blocks, allowed) = (grid.block_count(), max_blocks(grid.width(), grid.height()));
    if blocks > allowed {
        faults.push(format!("it has {}, and the limit at this size is {allowed}", counted(blocks, "block")));
    }
    let threes = grid.slots().iter().filter(|slot| slot.cells.len() == 3).count();
    let allowed = max_threes(grid.width().min(grid.height()), grid.slots().len());
    if threes > allowed {
        faults.push(format!(
            "it has {}, and the limit for its word count is {allowed}",
            counted(threes, "3-letter slot")
        ));
    }
    faults
}

/// The cells that slots connect with the first slot.
fn reachable(grid: &Grid) -> Vec<bool> {
    let mut reached = vec![false; grid.cells().len()];
    reached[grid.slots()[0].cells[0]] = true;
    let partly = |reached: &[bool], cells: &[usize]| cells.iter().any(|&cell| reached[cell] != reached[cells[0]]);
    while let Some(slot) = grid.slots().iter().find(|slot| partly(&reached, &slot.cells)) {
        slot.cells.iter().for_each(|&cell| reached[cell] = true);
    }
    reached
}
