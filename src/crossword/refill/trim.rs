//! Takes back the changes that an area's refill made without need, as the filler has no liking for old words.
//!
//! One try gives the squares round a changed entry their old letters, and fills the rest of the changed part
//! again. It stands if fewer entries are then changed.

use std::cmp::Reverse;

use super::area::{fill, rules_for};
use super::frame::Frame;
use crate::crossword::Grid;
use crate::crossword::fill::{Probe, Stock};
use crate::random::Random;

/// The rounds have mostly ruled out a refill of up to this many entries.
const SMALL: usize = 9;
/// The steps from an entry within which old letters come back, in each pass.
const RADII: [usize; 2] = [2, 0];
/// The tries, and the dead ends of each. More of either seldom trims more, and is slower.
const TRIES: usize = 60;
const DEAD_ENDS: u64 = 30;

/// Adds to `found` a trimmed form of its smallest refill, if that is large.
pub fn with_trimmed(frame: &Frame, mut found: Vec<Grid>) -> Vec<Grid> {
    let job = frame.job;
    let smallest = found.iter().min_by_key(|grid| job.size_of(grid));
    let large = smallest.filter(|grid| job.size_of(grid) > SMALL);
    found.extend(large.map(|grid| trimmed(frame, grid.clone())));
    found
}

fn trimmed(frame: &Frame, mut best: Grid) -> Grid {
    let job = frame.job;
    let stock = Stock::new(job.vocabulary, &job.rules.excluded);
    let mut random = Random::keyed(&[]);
    let from_open = frame.steps_from(job.open);
    let mut farthest_first: Vec<usize> = job.changed_slots(&best).filter(|slot| !job.open.contains(slot)).collect();
    farthest_first.sort_by_key(|&slot| Reverse(frame.cells(slot).iter().map(|&cell| from_open[cell]).min()));
    let mut tries = 0;
    for radius in RADII {
        for &slot in &farthest_first {
            if tries == TRIES {
                return best;
            }
            if !job.has_changed(&best, slot) {
                continue;
            }
            let Some(cleared) = restored_round(frame, &best, slot, radius) else { continue };
            tries += 1;
            let rules = rules_for(job, &cleared);
            let probe = Probe::new(&cleared, &stock, &rules, []);
            if let Ok(grid) = fill(frame, &probe, DEAD_ENDS, &mut random)
                && job.size_of(&grid) < job.size_of(&best)
            {
                best = grid;
            }
        }
    }
    best
}

/// The old grid, cleared where `refilled` changes it, but not within `radius` steps of a slot.
/// `None` if that would keep an entry that must change.
fn restored_round(frame: &Frame, refilled: &Grid, slot: usize, radius: usize) -> Option<Grid> {
    let job = frame.job;
    let steps = frame.steps_from(&[slot]);
    if job.open.iter().any(|&open| frame.cells(open).iter().all(|&cell| steps[cell] <= radius)) {
        return None;
    }
    let kept = job.kept_cells(refilled);
    let cells = job.confined(|cell| steps[cell] > radius && !kept.contains(&cell));
    Grid::new(refilled.width(), cells).ok()
}
