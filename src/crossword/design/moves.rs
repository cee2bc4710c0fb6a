//! The small random changes that the search tries on a layout.

use super::frame::Frame;
use super::layout::Layout;
use super::place::Place;
use super::seating;
use crate::crossword::pattern::{Pattern, runs, square};
use crate::lexicon::letters_in as bits;
use crate::random::Random;

/// In a hundred changes, how many move a tier, and how many a featured word, where there are any.
const TIER_MOVES: usize = 8;
const FEATURE_MOVES: usize = 30;
/// In a hundred changes to blocks, how many also block the runs that they leave too short.
const CLOSING_MOVES: usize = 40;
/// How far from a slot that failed its repair reaches, in squares.
const REACH: usize = 5;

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

/// What becomes of the bar of blocks nearest to a square.
#[derive(Clone, Copy, PartialEq, Eq)]
enum BlockMove {
    /// It stays, and the square gets a block too.
    Add,
    Remove,
    /// One block takes its place, somewhere near.
    Replace,
    /// It moves by a square.
    Shift,
}

fn move_blocks(pattern: &mut Pattern, (row, column): Square, random: &mut Random) {
    use BlockMove::{Add, Remove, Replace, Shift};
    let size = pattern.size;
    let (line, at) = if random.below(2) == 0 { (row, column) } else { (size + column, row) };
    let distance = |bar: &Place| (2 * bar.start + bar.length - 1).abs_diff(2 * at);
    let kind = [Add, Remove, Replace, Shift, Shift][random.below(5)];
    let Some(mut bar) = bars(pattern, line).min_by_key(distance).filter(|_| kind != Add) else {
        return pattern.set(row, column, false);
    };
    // Sometimes only one end of the bar goes.
    if bar.length > 1 && random.below(3) == 0 {
        bar = Place { start: bar.start + random.below(2) * (bar.length - 1), length: 1, ..bar };
    }
    bar.squares(size).for_each(|(row, column)| pattern.set(row, column, true));
    let from = square(line, bar.start, size);
    if kind == Replace {
        let (row, column) = near(from, REACH, size, random);
        pattern.set(row, column, false);
    } else if kind == Shift {
        let to = near(from, 1, size, random);
        for (row, column) in bar.squares(size) {
            pattern.set((row + to.0 - from.0).min(size - 1), (column + to.1 - from.1).min(size - 1), false);
        }
    }
}

/// The runs of blocks in a line.
fn bars(pattern: &Pattern, line: usize) -> impl Iterator<Item = Place> + use<> {
    let blocks = !pattern.lines()[line] & ((1 << pattern.size) - 1);
    runs(blocks).map(move |(start, length)| Place { line, start, length })
}

/// Moves a tier, with the blocks at its ends. Says whether the seats are allowed.
fn move_tier(layout: &mut Layout, frame: &Frame, random: &mut Random) -> bool {
    let before = layout.seats.clone();
    let moved = seating::nudge(frame, &mut layout.seats, random);
    if !seating::is_allowed(frame, &layout.seats) {
        return false;
    }
    moved.clone().for_each(|at| clear_ends(&mut layout.pattern, before[at].place));
    moved.for_each(|at| layout.carve(layout.seats[at].place));
    true
}

/// Removes the bars of blocks at the ends of an Across slot.
fn clear_ends(pattern: &mut Pattern, place: Place) {
    let size = pattern.size;
    for column in bits(place.ends()).filter(|&column| column < size) {
        let bar_at = |line: usize, at: usize| bars(pattern, line).find(|bar| bar.mask() >> at & 1 == 1);
        let crossed = [bar_at(place.line, column), bar_at(size + column, place.line)];
        for (row, column) in crossed.into_iter().flatten().flat_map(|bar| bar.squares(size)) {
            pattern.set(row, column, true);
        }
    }
}

/// Takes a featured word out, or puts one in a slot of its length, or in one cut to its length.
fn move_featured(layout: &mut Layout, frame: &Frame, random: &mut Random) -> bool {
    if !layout.featured.is_empty() && random.below(4) == 0 {
        layout.featured.remove(random.below(layout.featured.len()));
        // Half of the time, another word goes in as well.
        if random.below(2) == 0 {
            return true;
        }
    }
    let word = random.below(frame.cast.featured.len());
    let length = frame.cast.featured[word].codes.len();
    let existing = if random.below(4) > 0 { slot_of_length(&layout.pattern, length, random) } else { None };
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
