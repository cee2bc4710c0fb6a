//! The layout that an attempt starts from.
//!
//! The seating of a theme matters more than anything that annealing can change later. So some are
//! drawn and judged by their sketches, and the best is then varied, one tier at a time.

use super::estimate::Choices;
use super::frame::Frame;
use super::layout::{Layout, Seat};
use super::limits::per_area;
use super::seating::{draw, is_allowed, nudge, unevenness};
use super::sketch::Sketcher;
use crate::random::Random;

/// Seatings that are drawn at most, in search of those that could do.
const DRAWS: usize = 400;
/// Drawn seatings that are sketched, and variations of the best for each tier.
const SKETCHES: usize = 6;
const VARIATIONS: usize = 2;
/// The points that a sketch is charged for each step of unevenness.
const UNEVEN_THEME: i32 = 20;

pub fn first_layout(frame: &Frame, choices: &mut Choices, random: &mut Random) -> Option<Layout> {
    let mut seatings = Seatings { frame, seen: Vec::new() };
    if frame.is_lattice || frame.cast.theme.is_empty() || frame.aims.liked_blocks.is_some() {
        let mut layouts = std::iter::from_fn(|| seatings.next(|| draw(frame, random)));
        return layouts.find(|layout| layout.pattern.is_connected());
    }
    let sketcher = Sketcher::new(frame, choices);
    let variations = per_area(VARIATIONS * frame.plan.tiers.len(), frame.size);
    let mut best: Option<(i32, Layout)> = None;
    for round in 0..SKETCHES + variations {
        let next = match &best {
            Some((_, layout)) if round >= SKETCHES => seatings.next(|| varied(frame, &layout.seats, random)),
            _ => seatings.next(|| draw(frame, random)),
        };
        let Some(mut layout) = next else { break };
        let Some((points, pattern)) = sketcher.sketch(&layout, choices) else { continue };
        let points = points + UNEVEN_THEME * unevenness(frame, &layout.seats) as i32;
        if pattern.is_connected() && best.as_ref().is_none_or(|(least, _)| points < *least) {
            layout.pattern = pattern;
            best = Some((points, layout));
        }
    }
    best.map(|(_, layout)| layout)
}

fn varied(frame: &Frame, seats: &[Seat], random: &mut Random) -> Vec<Seat> {
    let mut seats = seats.to_vec();
    if !seats.is_empty() {
        nudge(frame, &mut seats, random);
    }
    seats
}

struct Seatings<'a> {
    frame: &'a Frame<'a>,
    seen: Vec<Vec<Seat>>,
}

impl Seatings<'_> {
    /// The bare layout of the first proposal that is new, is allowed, and does not force too many blocks.
    fn next(&mut self, propose: impl FnMut() -> Vec<Seat>) -> Option<Layout> {
        let frame = self.frame;
        std::iter::repeat_with(propose).take(DRAWS).find_map(|seats| {
            if !is_allowed(frame, &seats) || self.seen.contains(&seats) {
                return None;
            }
            self.seen.push(seats.clone());
            Layout::new(frame, seats).filter(|layout| layout.pattern.blocks() <= frame.aims.max_blocks)
        })
    }
}
