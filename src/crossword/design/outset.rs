//! The layout that an attempt starts from. The seating of a theme matters more than anything that
//! annealing can change later, so many are drawn, and each is judged by its sketch.

use super::estimate::Choices;
use super::frame::Frame;
use super::layout::{Layout, Seat};
use super::seating::{draw, is_allowed, unevenness};
use super::sketch::Sketcher;
use crate::random::Random;

/// Seatings that are drawn at most, and how many of those that could do are sketched.
const DRAWS: usize = 1_000;
const SKETCHES: usize = 20;
/// The points that a sketch is charged for each step of unevenness.
const UNEVEN_THEME: i32 = 20;

pub fn first_layout(frame: &Frame, choices: &mut Choices, random: &mut Random) -> Option<Layout> {
    let mut seen: Vec<Vec<Seat>> = Vec::new();
    let mut layouts = (0..DRAWS).filter_map(|_| {
        let seats = draw(frame, random);
        if !is_allowed(frame, &seats) || seen.contains(&seats) {
            return None;
        }
        seen.push(seats.clone());
        Layout::new(frame, seats).filter(|layout| layout.pattern.blocks() <= frame.aims.max_blocks)
    });
    if frame.is_lattice || frame.cast.theme.is_empty() || frame.aims.liked_blocks.is_some() {
        return layouts.find(|layout| layout.pattern.is_connected());
    }
    let sketcher = Sketcher::new(frame, choices);
    let sketched = layouts.take(SKETCHES).filter_map(|mut layout| {
        let (points, pattern) = sketcher.sketch(&layout, choices)?;
        layout.pattern = pattern;
        let points = points + UNEVEN_THEME * unevenness(frame, &layout.seats) as i32;
        layout.pattern.is_connected().then_some((points, layout))
    });
    sketched.min_by_key(|(points, _)| *points).map(|(_, layout)| layout)
}
