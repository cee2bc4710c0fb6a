//! Which theme entries stand opposite each other, and in what order down the grid.
//!
//! Entries of one length are paired from the outside in, so lengths that read the same backwards
//! keep their order. Of those left over, one takes the centre if it can, and the rest face ordinary entries.

use std::cmp::Reverse;

use crate::crossword::theme::pair_by_length;

/// Two opposite Across slots, with an index into the theme for each that holds a theme entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tier {
    pub length: usize,
    pub upper: Option<usize>,
    pub lower: Option<usize>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Plan {
    /// The outermost first.
    pub tiers: Vec<Tier>,
    pub centre: Option<usize>,
    /// How many of the outer tiers keep their place even when the order may change: the revealer's.
    pub fixed_tiers: usize,
}

impl Plan {
    pub fn new(lengths: &[usize], has_revealer: bool, can_centre: impl Fn(usize) -> bool) -> Self {
        let last = lengths.len().saturating_sub(1);
        let revealer = has_revealer.then_some(last);
        let (pairs, mut singles) = pair_by_length(lengths);
        let tier = |[upper, lower]: [usize; 2]| Tier { length: lengths[upper], upper: Some(upper), lower: Some(lower) };
        let mut tiers: Vec<Tier> = pairs.into_iter().map(tier).collect();
        let off_centre = |entry: usize| (Some(entry) != revealer, entry.abs_diff(last - entry));
        let centre =
            singles.iter().copied().filter(|&entry| can_centre(lengths[entry])).min_by_key(|&entry| off_centre(entry));
        singles.retain(|&entry| Some(entry) != centre);
        for entry in singles {
            let is_upper = entry < last - entry || last == 0 && !has_revealer;
            tiers.push(Tier {
                length: lengths[entry],
                upper: is_upper.then_some(entry),
                lower: (!is_upper).then_some(entry),
            });
        }
        let holds_revealer = |tier: &Tier| revealer.is_some() && tier.lower == revealer;
        tiers.sort_by_key(|tier| (!holds_revealer(tier), Reverse(tier.span(last)), tier.upper));
        let fixed_tiers = tiers.iter().filter(|tier| holds_revealer(tier)).count();
        Self { tiers, centre, fixed_tiers }
    }

    /// The Across slots that the theme takes, with those that face its single entries.
    pub fn slot_count(&self) -> usize {
        2 * self.tiers.len() + usize::from(self.centre.is_some())
    }
}

impl Tier {
    /// How far apart its entries are in the theme's order. A single entry counts as facing its mirror image.
    fn span(&self, last: usize) -> usize {
        match (self.upper, self.lower) {
            (Some(upper), Some(lower)) => lower - upper,
            (upper, lower) => upper.or(lower).map_or(0, |entry| entry.abs_diff(last - entry)),
        }
    }
}
