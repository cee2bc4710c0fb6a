//! Refills that are too large to search for exactly: the filler takes a whole area round the open slots,
//! and the exact search then looks for a smaller refill among the squares that it changed.

use super::frame::Frame;
use super::job::Refill;
use super::search::Round;
use crate::crossword::fill::{Budget, Filler, Rules};
use crate::crossword::{Cell, Grid};
use crate::error::Result;
use crate::random::Random;

/// The fills that are taken of one area. More finds smaller refills, and is slower.
const FILLS: usize = 4;
const FILL_BUDGET: Budget = Budget::of(2_000);
/// The revisions of each round that tries to shrink a fill.
const SHRINK_BUDGET: u64 = 4_000;

impl Refill<'_> {
    /// Refills that change no square more than `reach` steps from an open slot. There is at least one.
    pub(super) fn within(&self, reach: usize) -> Result<Vec<Grid>> {
        let steps = self.steps_from_open();
        let cleared = Grid::new(self.grid.width(), self.confined(|cell| steps[cell] <= reach))?;
        let kept_glue = self.glue.iter().filter(|&&slot| cleared.answer(&cleared.slots()[slot]).is_some()).count();
        let rules = Rules { max_glue: self.rules.max_glue.saturating_sub(kept_glue), ..self.rules.clone() };
        let mut random = Random::keyed(&[&reach.to_string()]);
        let mut fill = || Filler::new(&cleared, self.vocabulary, &rules, FILL_BUDGET).fill(0, &mut random);
        let mut fills = vec![fill()?];
        fills.extend((1..FILLS).filter_map(|_| fill().ok()));
        fills.dedup();
        Ok(fills.into_iter().map(|fill| self.shrunk(fill)).collect())
    }

    fn shrunk(&self, mut best: Grid) -> Grid {
        loop {
            let limits = self.confined(|cell| best.cells()[cell] != self.grid.cells()[cell]);
            let job = Refill { limits: &limits, ..*self };
            let frame = Frame::new(&job);
            let size = self.changed_slots(&best).count();
            let found = Round::run(&frame, size - 1, SHRINK_BUDGET).found;
            let sized = found.into_iter().map(|grid| (self.changed_slots(&grid).count(), grid));
            match sized.min_by_key(|&(size, _)| size) {
                Some((smaller, grid)) if smaller < size => best = grid,
                _ => return best,
            }
        }
    }

    /// The limits, with every square fixed that `is_free` does not pick.
    fn confined(&self, is_free: impl Fn(usize) -> bool) -> Vec<Cell> {
        let cell = |(at, old): (usize, &Cell)| {
            if is_free(at) && *old != Cell::Block { self.limits[at].clone() } else { old.clone() }
        };
        self.grid.cells().iter().enumerate().map(cell).collect()
    }

    /// For each square, the least steps along entries from an open slot; `usize::MAX` if none leads there.
    fn steps_from_open(&self) -> Vec<usize> {
        let slots = self.grid.slots();
        let mut steps = vec![usize::MAX; self.grid.cells().len()];
        for &cell in self.open.iter().flat_map(|&slot| &slots[slot].cells) {
            steps[cell] = 0;
        }
        let mut has_spread = true;
        while std::mem::take(&mut has_spread) {
            for pair in slots.iter().flat_map(|slot| slot.cells.windows(2)) {
                let most = steps[pair[0]].min(steps[pair[1]]).saturating_add(1);
                for &cell in pair {
                    has_spread |= steps[cell] > most;
                    steps[cell] = steps[cell].min(most);
                }
            }
        }
        steps
    }
}
