//! The small random changes that the search tries on a layout.

use super::frame::Frame;
use super::layout::{Layout, Place, square};
use super::seating;
use crate::crossword::pattern::{Pattern, runs};
use crate::lexicon::letters_in as bits;
use crate::random::Random;

/// In a hundred changes, how many move a tier, and how many a featured word, where there are any.
const TIER_MOVES: usize = 8;
const FEATURE_MOVES: usize = 30;
/// How far from a slot that failed its repair reaches, in squares.
const CLOSING_MOVES: usize = 50;
const REACH: usize = 3;

type Square = (usize, usize);

/// Changes the layout near a `focus`, or anywhere if there is none. Says whether the result is settled.
pub fn change(layout: &mut Layout, frame: &Frame, focus: &[Place], random: &mut Random) -> bool {
    let kind = random.below(100);
    if kind < TIER_MOVES && !layout.seats.is_empty() {
        return move_tier(layout, frame, random) && layout.settle(frame, true);
    }
    if kind >= 100 - FEATURE_MOVES && !frame.cast.featured.is_empty() {
        return move_featured(layout, frame, random) && layout.settle(frame, true);
    }
    let square = draw_square(frame.size, focus, random);
    move_blocks(&mut layout.pattern, square, random);
    if !frame.is_lattice && random.below(100) < CLOSING_MOVES {
        layout.pattern.close_short_runs();
    }
    layout.settle(frame, false)
}

fn draw_square(size: usize, focus: &[Place], random: &mut Random) -> Square {
    if focus.is_empty() {
        return (random.below(size), random.below(size));
    }
    let place = focus[random.below(focus.len())];
    let centre = square(place.line, place.start + random.below(place.length), size);
    near(centre, REACH, size, random)
}

fn near((row, column): Square, reach: usize, size: usize, random: &mut Random) -> Square {
    let mut nudged = |at: usize| (at + random.below(2 * reach + 1)).saturating_sub(reach).min(size - 1);
    (nudged(row), nudged(column))
}

/// Adds a block at a square, or takes the block nearest to it and removes or shifts it, alone or with its bar.
fn move_blocks(pattern: &mut Pattern, (row, column): Square, random: &mut Random) {
    let size = pattern.size;
    let (line, at) = if random.below(2) == 0 { (row, column) } else { (size + column, row) };
    let bars = runs(!pattern.lines()[line] & ((1 << size) - 1)).map(|(start, length)| Place { line, start, length });
    let nearest = bars.min_by_key(|bar| (2 * bar.start + bar.length - 1).abs_diff(2 * at));
    let kind = random.below(10);
    let Some(mut bar) = nearest.filter(|_| kind >= 2) else {
        return pattern.set(row, column, false);
    };
    if bar.length > 1 && random.below(3) == 0 {
        bar = Place { start: bar.start + random.below(2) * (bar.length - 1), length: 1, ..bar };
    }
    bar.squares(size).for_each(|(row, column)| pattern.set(row, column, true));
    let first = square(line, bar.start, size);
    match kind {
        2 | 3 => {}
        4 | 5 => {
            let (row, column) = near(first, REACH, size, random);
            pattern.set(row, column, false);
        }
        _ => {
            let to = near(first, 1, size, random);
            for (row, column) in bar.squares(size) {
                pattern.set((row + to.0 - first.0).min(size - 1), (column + to.1 - first.1).min(size - 1), false);
            }
        }
    }
}

/// Moves a tier to another row or column, or exchanges it with the next. Says whether the seats are allowed.
fn move_tier(layout: &mut Layout, frame: &Frame, random: &mut Random) -> bool {
    let at = random.below(layout.seats.len());
    let may_exchange = frame.aims.may_reorder && at >= frame.plan.fixed_tiers && at + 1 < layout.seats.len();
    let moved = if may_exchange && random.below(3) == 0 { at..at + 2 } else { at..at + 1 };
    for seat in &layout.seats[moved.clone()] {
        clear_ends(&mut layout.pattern, seat.place);
    }
    if let [first, second] = &mut layout.seats[moved.clone()] {
        std::mem::swap(&mut first.place.line, &mut second.place.line);
        std::mem::swap(first, second);
    } else {
        let place = &mut layout.seats[at].place;
        let stride = if frame.is_lattice { 2 } else { 1 };
        place.line = (place.line + stride * random.below(3)).saturating_sub(stride);
        if random.below(2) == 0 {
            place.start = seating::draw_column(frame, place.length, random);
        }
    }
    if !seating::is_allowed(frame, &layout.seats) {
        return false;
    }
    moved.for_each(|at| layout.carve(layout.seats[at].place));
    true
}

/// Removes the bars of blocks at the ends of an Across slot.
fn clear_ends(pattern: &mut Pattern, place: Place) {
    let size = pattern.size;
    for column in bits(place.ends()).filter(|&column| column < size) {
        let bars = [(place.line, column), (size + column, place.line)].map(|(line, at)| {
            let mut bars = runs(!pattern.lines()[line] & ((1 << size) - 1));
            bars.find(|&(start, length)| (start..start + length).contains(&at)).map(|(start, length)| Place {
                line,
                start,
                length,
            })
        });
        for (row, column) in bars.into_iter().flatten().flat_map(|bar| bar.squares(size)) {
            pattern.set(row, column, true);
        }
    }
}

/// Takes a featured word out, or puts one in a slot of its length, or in one cut to its length.
fn move_featured(layout: &mut Layout, frame: &Frame, random: &mut Random) -> bool {
    let kind = random.below(8);
    if kind <= 1 && !layout.featured.is_empty() {
        layout.featured.remove(random.below(layout.featured.len()));
        if kind == 0 {
            return true;
        }
    }
    let word = random.below(frame.cast.featured.len());
    let length = frame.cast.featured[word].codes.len();
    let existing = if kind < 6 { slot_of_length(&layout.pattern, length, random) } else { None };
    let Some(place) = existing.or_else(|| cut_to_length(&layout.pattern, length, random)) else { return false };
    layout.featured.retain(|(other, _)| *other != word && !frame.cast.relatives[word].contains(other));
    layout.featured.insert(0, (word, place));
    layout.carve(place);
    true
}

fn slot_of_length(pattern: &Pattern, length: usize, random: &mut Random) -> Option<Place> {
    let lines = pattern.lines().iter().enumerate();
    let slots = lines.flat_map(|(line, &open)| runs(open).map(move |(start, length)| Place { line, start, length }));
    let fitting: Vec<Place> = slots.filter(|slot| slot.length == length).collect();
    random.pick(&fitting).copied()
}

/// A place that shares one end with a slot, if it lies within the grid.
fn cut_to_length(pattern: &Pattern, length: usize, random: &mut Random) -> Option<Place> {
    let line = random.below(2 * pattern.size);
    let open = pattern.lines()[line];
    let (slot_start, slot_length) = runs(open).nth(random.below(runs(open).count()))?;
    let start = if random.below(2) == 0 { slot_start } else { (slot_start + slot_length).checked_sub(length)? };
    (start + length <= pattern.size).then_some(Place { line, start, length })
}
