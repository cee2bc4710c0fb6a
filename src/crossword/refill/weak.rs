//! Taking out a weak entry. Its smallest refills mostly bring in another, so those that do not are sought
//! apart, and come first unless they are far larger.

use super::area::Extent;
use super::blame::Blocked;
use super::job::Refill;
use crate::crossword::Grid;
use crate::crossword::fill::Rules;

/// How many more entries than the smallest refill a better one may change, and still come first.
const EXTRA_CHANGES: usize = 12;

impl Refill<'_> {
    /// At least one refilled grid and at most `wanted`, the best first.
    pub fn choices(&self, wanted: usize) -> Result<Vec<Grid>, Blocked> {
        let wanted = wanted.max(1);
        let smallest = self.smallest(wanted, Extent::WholeGrid)?;
        if !self.names_weak_entry() {
            return Ok(smallest);
        }
        let mut choices = Vec::from_iter(smallest.first().filter(|grid| self.is_better(grid)).cloned());
        if choices.len() < wanted {
            let mut better = self.better_refills(wanted);
            let most_changed = self.size_of(&smallest[0]) + EXTRA_CHANGES;
            let modest = better.iter().take_while(|grid| self.size_of(grid) <= most_changed).count();
            let far_larger = better.split_off(modest);
            for found in [better, smallest, far_larger] {
                self.append_distinct(found, &mut choices);
            }
        }
        choices.truncate(wanted);
        Ok(choices)
    }

    /// Whether a weak entry was to go, and this refill has one in its place, or no fewer in all.
    pub fn is_no_better(&self, refilled: &Grid) -> bool {
        self.names_weak_entry() && !self.is_better(refilled)
    }

    fn names_weak_entry(&self) -> bool {
        self.distinct_in.iter().any(|&slot| self.is_weak(self.grid, slot))
    }

    fn is_better(&self, refilled: &Grid) -> bool {
        let weak_in = |grid| self.changed_slots(refilled).filter(|&slot| self.is_weak(grid, slot)).count();
        weak_in(refilled) < weak_in(self.grid) && !self.distinct_in.iter().any(|&slot| self.is_weak(refilled, slot))
    }

    fn is_weak(&self, grid: &Grid, slot: usize) -> bool {
        self.score_in(grid, slot).is_some_and(|score| score < self.weak_below)
    }

    /// The smallest refills that bring in no weak word. One that the grid has may stay.
    fn better_refills(&self, wanted: usize) -> Vec<Grid> {
        let lexicon = self.vocabulary.lexicon();
        let present: Vec<_> = self.grid.answers().iter().filter_map(|answer| lexicon.find(answer)).collect();
        let weak = lexicon.words().filter(|&word| lexicon.score(word) < self.weak_below && !present.contains(&word));
        let rules = Rules { excluded: weak.chain(self.rules.excluded.iter().copied()).collect(), ..self.rules.clone() };
        Refill { rules: &rules, ..*self }.smallest(wanted, Extent::Nearby).unwrap_or_default()
    }
}
