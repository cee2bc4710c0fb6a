//! The cheapest ways to block one column, and with it the column opposite.
//!
//! A Down slot's letters come from its own column, so these ways are priced exactly. Each leaves
//! the theme's squares open, and has only slots of three or more squares that some word fits.

use super::estimate::{BIT, Bits, Choices, scarcity};
use super::layout::Layout;
use super::place::Place;

/// Ways that are kept for a column. The central one needs more, since few of them are symmetric.
const WAYS: usize = 80;
const CENTRAL_WAYS: usize = 400;

/// The points of a block, a slot, and a slot of three besides. These stand in for the limits on each.
const BLOCK: i32 = 24;
const WORD: i32 = 5;
pub const THREE: i32 = 12;
/// The points of a bit of freedom, and of a bit of scarcity.
const FREE_BIT: i32 = 15;
const SCARCE_BIT: i32 = 15;
/// A slot whose freedom is below zero is also charged the square of that, in bits, over this.
const TIGHTNESS_DIVISOR: i32 = 2;

/// The open squares of a column, or of its lower part.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Way {
    pub points: i32,
    pub open: u32,
}

/// The ways for a column of the left half, which keep the layout's blocks.
pub fn ways(layout: &Layout, column: usize, choices: &mut Choices) -> Vec<Way> {
    let size = layout.pattern.size;
    let line = size + column;
    let is_central = 2 * column + 1 == size;
    // For each row, the ways from there down, if the square above is a block.
    let mut from = vec![vec![Way { points: 0, open: 0 }]; size + 2];
    for start in (0..size).rev() {
        let mut ways = Vec::new();
        let slots = [0].into_iter().chain(3..=size - start).map(|length| Place { line, start, length });
        for slot in slots.take_while(|slot| slot.mask() & !layout.line(line).open == 0) {
            let end = start + slot.length;
            if from[end + 1].is_empty() || end < size && layout.is_reserved_square(end, column) {
                continue;
            }
            let Some(points) = pair_points(layout, slot, choices) else { continue };
            let points = points + if end < size { 2 * BLOCK } else { 0 };
            let above = |below: &Way| Way { points: below.points + points, open: below.open | slot.mask() as u32 };
            ways.extend(from[end + 1].iter().map(above));
        }
        keep_least(&mut ways, if is_central { CENTRAL_WAYS } else { WAYS });
        from[start] = ways;
    }
    let mut ways = from.swap_remove(0);
    ways.retain(|way| way.open != 0);
    if is_central {
        ways.retain(|way| way.open == upside_down(way.open, size));
        ways.iter_mut().for_each(|way| way.points /= 2);
    }
    ways
}

pub fn upside_down(open: u32, size: usize) -> u32 {
    open.reverse_bits() >> (32 - size)
}

/// Keeps the least of some items, in no particular order.
pub fn keep_least<T: Ord>(items: &mut Vec<T>, count: usize) {
    if items.len() > count {
        items.select_nth_unstable(count);
        items.truncate(count);
    }
}

/// The points of a Down slot and the one opposite; `None` if either has no word.
fn pair_points(layout: &Layout, slot: Place, choices: &mut Choices) -> Option<i32> {
    if slot.length == 0 {
        return Some(0);
    }
    let mut points = 0;
    for slot in [slot, slot.opposite(layout.pattern.size)] {
        let line = layout.line(slot.line);
        let empty = (slot.mask() & !line.lettered).count_ones() as usize;
        let choice = choices.of_slot(&line.letters[slot.start..][..slot.length], empty)?;
        points += slot_points(slot.length, choice, choice - choices.odds.toll * empty as Bits);
    }
    Some(points)
}

pub fn slot_points(length: usize, choice: Bits, freedom: Bits) -> i32 {
    let tightness = freedom.min(0).pow(2) / BIT / TIGHTNESS_DIVISOR;
    let difficulty = SCARCE_BIT * scarcity(choice) - FREE_BIT * freedom + tightness;
    WORD + THREE * i32::from(length == 3) + difficulty / BIT
}
