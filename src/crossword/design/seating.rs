//! Where the theme's tiers may lie, and how evenly a choice spreads them.

use std::ops::Range;

use super::frame::Frame;
use super::layout::Seat;
use super::place::Place;
use crate::random::Random;

/// Seats at random rows and columns, which may not be allowed.
pub fn draw(frame: &Frame, random: &mut Random) -> Vec<Seat> {
    let mut tiers: Vec<usize> = (0..frame.plan.tiers.len()).collect();
    if frame.aims.may_reorder {
        random.shuffle(&mut tiers[frame.plan.fixed_tiers..]);
    }
    let first = highest_row(frame);
    let mut rows: Vec<usize> = tiers.iter().map(|_| first + random.below(frame.size.div_ceil(2) - first)).collect();
    rows.sort_unstable();
    let seat = |(tier, line): (usize, usize)| {
        let length = frame.plan.tiers[tier].length;
        let is_flipped = frame.aims.may_reorder && tier >= frame.plan.fixed_tiers && random.below(2) == 0;
        Seat { tier, is_flipped, place: Place { line, start: draw_column(frame, length, random), length } }
    };
    tiers.into_iter().zip(rows).map(seat).collect()
}

/// Moves one of some seats to another row or column, or exchanges it with the next. Returns those that changed.
pub fn nudge(frame: &Frame, seats: &mut [Seat], random: &mut Random) -> Range<usize> {
    let at = random.below(seats.len());
    let may_exchange = frame.aims.may_reorder && at >= frame.plan.fixed_tiers;
    if let [first, second, ..] = &mut seats[at..]
        && may_exchange
        && random.below(3) == 0
    {
        std::mem::swap(&mut first.place.line, &mut second.place.line);
        std::mem::swap(first, second);
        return at..at + 2;
    }
    seats[at].is_flipped ^= may_exchange && random.below(3) == 0;
    let place = &mut seats[at].place;
    let stride = if frame.is_lattice { 2 } else { 1 };
    place.line = (place.line + stride * random.below(3)).saturating_sub(stride);
    if random.below(2) == 0 {
        place.start = draw_column(frame, place.length, random);
    }
    at..at + 1
}

/// Where an entry starts: against one edge more often than not.
fn draw_column(frame: &Frame, length: usize, random: &mut Random) -> usize {
    let spare = frame.size - length;
    match random.below(3) {
        0 => 0,
        1 => spare,
        _ => random.below(spare + 1),
    }
}

fn highest_row(frame: &Frame) -> usize {
    if may_stack(frame) { 0 } else { frame.top_row() }
}

/// Whether entries may lie on adjacent rows: late in the search, or at once if they cannot all be apart.
fn may_stack(frame: &Frame) -> bool {
    let rows_apart = (2 * frame.plan.slot_count()).saturating_sub(1);
    frame.aims.may_stack || rows_apart + 2 * frame.top_row() > frame.size
}

/// Whether the seats are in order, in the upper half, and far enough apart.
pub fn is_allowed(frame: &Frame, seats: &[Seat]) -> bool {
    let is_inside = |place: Place| {
        let is_left_of_centre = 2 * place.line + 1 == frame.size && 2 * (place.start + place.length) < frame.size;
        let is_upper = 2 * place.line + 1 < frame.size || is_left_of_centre && frame.plan.centre.is_none();
        is_upper && place.line >= highest_row(frame) && frame.takes_entries(place.line)
    };
    let follows = |pair: &[Seat]| {
        let (first, second) = (pair[0].place, pair[1].place);
        first.line < second.line || first.line == second.line && first.start + first.length < second.start
    };
    seats.iter().all(|seat| is_inside(seat.place))
        && seats.windows(2).all(follows)
        && (may_stack(frame) || gaps(frame, seats).all(|gap| gap != 1))
}

/// The distance from each seat's row to the next theme row below it.
fn gaps(frame: &Frame, seats: &[Seat]) -> impl Iterator<Item = usize> {
    seats.iter().enumerate().map(|(at, seat)| {
        let next = match seats.get(at + 1) {
            Some(next) => next.place.line,
            None if frame.plan.centre.is_some() => frame.size / 2,
            None => frame.size - 1 - seat.place.line,
        };
        next - seat.place.line
    })
}

/// How far the seats are from a newspaper's, which start in the third or fourth row and keep equal gaps.
pub fn unevenness(frame: &Frame, seats: &[Seat]) -> usize {
    let Some(first) = seats.first().map(|seat| seat.place.line) else { return 0 };
    let lowest_start = (frame.size / (frame.plan.slot_count() + 1)).max(frame.top_row() + 1);
    let off_start = 3 * frame.top_row().saturating_sub(first) + 2 * first.saturating_sub(lowest_start);
    let narrowest = gaps(frame, seats).min().unwrap_or(0);
    let widest = gaps(frame, seats).max().unwrap_or(0);
    let crowded = gaps(frame, seats).filter(|&gap| gap < 2).count();
    off_start + (widest - narrowest).saturating_sub(1).pow(2) + 3 * crowded
}
