//! Why there is no refill: which crossing is in the way, and where its words lead.

use std::collections::BTreeMap;

use super::frame::Frame;
use super::patch::Patch;

#[derive(Debug)]
pub struct Blocked {
    /// The crossing that led to most dead ends, or the named entry itself if no crossing led to any.
    pub crossing: usize,
    /// The slot that then had no word most often, which may be that crossing, and what it first needed.
    pub slot: usize,
    pub pattern: String,
    /// False if the budget ran out, or if changing a separate part of the grid as well might help.
    pub is_proved: bool,
}

/// The dead ends of a search, by the crossing that led to them and then by the slot that had no word.
#[derive(Default)]
pub struct Blame(BTreeMap<usize, BTreeMap<usize, Failures>>);

struct Failures {
    count: usize,
    first_pattern: String,
}

impl Blame {
    pub fn note(&mut self, frame: &Frame, patch: &Patch, slot: usize, way: usize) {
        let shown = |&cell: &usize| match patch.masks[cell] {
            0 => frame.job.grid.cells()[cell].to_string(),
            mask => frame.letter(mask).to_string(),
        };
        let first = || Failures { count: 0, first_pattern: frame.cells(slot).iter().map(shown).collect() };
        self.0.entry(way).or_default().entry(slot).or_insert_with(first).count += 1;
    }

    pub fn blocked(self, frame: &Frame, is_proved: bool) -> Blocked {
        let job = frame.job;
        let guilt = |(way, slots): &(usize, BTreeMap<usize, Failures>)| {
            let dead_ends: usize = slots.values().map(|failures| failures.count).sum();
            (!job.distinct_in.contains(way), dead_ends)
        };
        let first_open = job.open.first().copied().unwrap_or(0);
        let (crossing, slots) = self.0.into_iter().max_by_key(guilt).unwrap_or((first_open, BTreeMap::new()));
        match slots.into_iter().max_by_key(|(_, failures)| failures.count) {
            Some((slot, failures)) => Blocked { crossing, slot, pattern: failures.first_pattern, is_proved },
            None => {
                let pattern = frame.cells(crossing).iter().map(|&cell| job.limits[cell].to_string()).collect();
                Blocked { crossing, slot: crossing, pattern, is_proved }
            }
        }
    }
}
