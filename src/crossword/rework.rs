//! Takes one entry out of a filled grid, and refills the squares around it.

use super::fill::{Budget, Filler, Rules, Vocabulary};
use super::{Cell, Grid, Slot};
use crate::random::Random;

/// How many squares away from the entry the cleared area may reach.
const MAX_REACH: usize = 3;
/// A small area is filled, or proved unfillable, well within this.
const BUDGET: Budget = Budget::of(150);

/// What a refill obeys.
pub struct Rework<'a> {
    pub vocabulary: &'a Vocabulary,
    /// The rules of the whole grid.
    pub rules: &'a Rules,
    /// Entries that stay where they are, and do not count as glue.
    pub fixed: &'a [String],
    pub effort: u32,
}

impl Rework<'_> {
    /// The grid without `answer`, changed no further from it than need be.
    pub fn without(&self, grid: &Grid, answer: &str, random: &mut Random) -> Option<Grid> {
        let slot = grid.slots().iter().find(|slot| grid.answer(slot).as_deref() == Some(answer))?;
        let mut rules = self.rules.clone();
        rules.excluded.push(self.vocabulary.lexicon().find(answer)?);
        for reach in 1..=MAX_REACH {
            let cleared = self.cleared(grid, slot, reach)?;
            let kept = cleared.answers();
            if kept.iter().any(|kept| kept == answer) {
                return None;
            }
            rules.max_glue = self.rules.max_glue.saturating_sub(self.glue_among(&kept));
            if let Ok(filled) = Filler::new(&cleared, self.vocabulary, &rules, BUDGET).fill(self.effort, random) {
                return Some(filled);
            }
        }
        None
    }

    /// The grid without the letters that lie within `reach` steps of the slot.
    fn cleared(&self, grid: &Grid, slot: &Slot, reach: usize) -> Option<Grid> {
        let width = grid.width();
        let steps = |a: usize, b: usize| (a / width).abs_diff(b / width) + (a % width).abs_diff(b % width);
        let mut cells = grid.cells().to_vec();
        for &cell in grid.slots().iter().flat_map(|slot| &slot.cells) {
            if slot.cells.iter().any(|&own| steps(own, cell) <= reach) {
                cells[cell] = Cell::Empty;
            }
        }
        let is_fixed = |slot: &&Slot| grid.answer(slot).is_some_and(|answer| self.fixed.contains(&answer));
        for &cell in grid.slots().iter().filter(is_fixed).flat_map(|slot| &slot.cells) {
            cells[cell] = grid.cells()[cell].clone();
        }
        Grid::new(width, cells).ok()
    }

    fn glue_among(&self, answers: &[String]) -> usize {
        let is_glue = |answer: &&String| {
            let score = self.vocabulary.lexicon().score_of(answer);
            score.is_some_and(|score| score < self.vocabulary.min_score()) && !self.fixed.contains(answer)
        };
        answers.iter().filter(is_glue).count()
    }
}
