//! Checks a finished grid against its design, for `verify`.
//!
//! This reads the grid square by square, and states the rules and the limits afresh. It shares no
//! code with the designer, so a mistake in one shows up in the other.

use std::ops::RangeInclusive;

use super::request::{Design, Style};
use crate::crossword::{Cell, Direction, Grid, Slot};
use crate::text::counted;

/// An ordinary Across entry of this length or more could be taken for a theme entry.
const THEME_LIKE: usize = 9;

/// A theme of up to this many entries keeps its order, if its lengths read the same backwards.
const ALWAYS_IN_ORDER: usize = 4;

/// Each way in which a filled grid breaks its design or the rules for placing its theme, in a sentence.
pub fn faults(grid: &Grid, design: &Design, theme: &[String]) -> Vec<String> {
    let mut report = Report { grid, slots_through: vec![0; grid.cells().len()], faults: Vec::new() };
    for &cell in grid.slots().iter().flat_map(|slot| &slot.cells) {
        report.slots_through[cell] += 1;
    }
    report.size_and_counts(design);
    report.connection();
    match design.style {
        Style::American => report.american(),
        Style::Lattice => report.lattice(),
        Style::Freeform => report.freeform(theme),
    }
    if design.style != Style::Freeform {
        report.symmetry_and_lengths();
        report.theme(theme);
    }
    report.faults
}

struct Report<'a> {
    grid: &'a Grid,
    slots_through: Vec<usize>,
    faults: Vec<String>,
}

impl Report<'_> {
    fn size_and_counts(&mut self, design: &Design) {
        let (width, height, size) = (self.grid.width(), self.grid.height(), design.size);
        let fits =
            if design.style == Style::Freeform { width.max(height) <= size } else { (width, height) == (size, size) };
        if !fits {
            self.faults.push(format!("it is {width}x{height}, and the design's size is {size}"));
            return;
        }
        let words = self.grid.slots().len();
        let allowed = design.words.clone().unwrap_or_else(|| usual_words(design));
        if !allowed.contains(&words) {
            let (fewest, most) = allowed.into_inner();
            self.faults.push(format!("it has {}, and the design allows {fewest} to {most}", counted(words, "word")));
        }
        let blocks = self.grid.block_count();
        let allowed = design.max_blocks.unwrap_or_else(|| usual_blocks(design));
        if blocks > allowed {
            self.faults.push(format!("it has {}, and the design allows {allowed}", counted(blocks, "block")));
        }
    }

    fn connection(&mut self) {
        let reached = reachable(self.grid, None);
        self.squares("the open squares are not connected, with some cut off from the first", |_, cell| !reached[cell]);
    }

    fn symmetry_and_lengths(&mut self) {
        let last = self.grid.cells().len() - 1;
        self.squares("the blocks lack rotational symmetry, with an open square opposite a block", |report, cell| {
            !is_open(report.grid, last - cell)
        });
        self.slots("an entry has fewer than 3 letters", |_, slot| slot.cells.len() < 3);
    }

    fn american(&mut self) {
        self.squares("a square is unchecked", |report, cell| report.slots_through[cell] < 2);
        let count = |reached: Vec<bool>| reached.into_iter().filter(|&reached| reached).count();
        let open = self.grid.cells().len() - self.grid.block_count();
        if count(reachable(self.grid, None)) == open {
            self.squares("a part of the grid hangs by one square", |report, cell| {
                count(reachable(report.grid, Some(cell))) < open - 1
            });
        }
    }

    fn lattice(&mut self) {
        let unchecked = |report: &Self, cell: usize| report.slots_through[cell] < 2;
        self.slots("less than half of an entry is checked", |report, slot| {
            2 * slot.cells.iter().filter(|&&cell| unchecked(report, cell)).count() > slot.cells.len()
        });
        self.slots("an entry has two unchecked squares in a row", |report, slot| {
            slot.cells.windows(2).any(|pair| unchecked(report, pair[0]) && unchecked(report, pair[1]))
        });
        // The halves of an even lattice are out of step, and may be fully checked where they meet.
        let width = self.grid.width();
        if width % 2 == 1 {
            self.slots("an entry has two checked squares in a row, where a lattice alternates", |report, slot| {
                slot.cells.windows(2).any(|pair| !unchecked(report, pair[0]) && !unchecked(report, pair[1]))
            });
        }
    }

    fn freeform(&mut self, theme: &[String]) {
        let rows = self.grid.rows();
        let columns = crate::crossword::transposed(&rows);
        let edges = [rows.first(), rows.last(), columns.first(), columns.last()];
        if edges.into_iter().flatten().any(|edge| edge.chars().all(|square| square == '#')) {
            self.faults.push("it is not cropped to its words".to_owned());
        }
        let answers = self.grid.answers();
        let absent = theme.iter().filter(|entry| !answers.contains(entry));
        self.add("a theme entry is not in the grid", absent.cloned().collect());
    }

    fn theme(&mut self, theme: &[String]) {
        let grid = self.grid;
        let across = || grid.slots().iter().filter(|slot| slot.direction == Direction::Across);
        let find = |entry: &String| across().find(|slot| grid.answer(slot).as_ref() == Some(entry));
        let Some(placed) = theme.iter().map(find).collect::<Option<Vec<&Slot>>>() else {
            let absent = theme.iter().filter(|entry| find(entry).is_none());
            return self.add("a theme entry is not an Across entry", absent.cloned().collect());
        };
        let lengths: Vec<usize> = placed.iter().map(|slot| slot.cells.len()).collect();
        let Some(&shortest) = lengths.iter().min() else { return };
        let faces_theme = |slot: &Slot| {
            let opposite_start = grid.cells().len() - 1 - slot.cells[slot.cells.len() - 1];
            placed.iter().any(|entry| entry.cells[0] == opposite_start)
        };
        self.slots("an ordinary Across entry is as long as a theme entry", |_, slot| {
            let is_long = slot.direction == Direction::Across && slot.cells.len() >= shortest.max(THEME_LIKE);
            is_long && !placed.contains(&slot) && !faces_theme(slot)
        });
        let is_unpaired = |slot: &Slot| placed.contains(&slot) && !faces_theme(slot);
        self.slots("a theme entry does not stand opposite the other of its length", |_, slot| {
            let has_partner =
                |other: &&Slot| *other != slot && other.cells.len() == slot.cells.len() && is_unpaired(other);
            is_unpaired(slot) && placed.iter().any(has_partner)
        });
        let order_is_binding = lengths.iter().eq(lengths.iter().rev()) && lengths.len() <= ALWAYS_IN_ORDER;
        if order_is_binding && !placed.is_sorted_by_key(|slot| slot.number) {
            self.faults.push("the theme entries are not in their given order".to_owned());
        }
    }

    /// Reports the open squares that break a rule.
    fn squares(&mut self, rule: &str, breaks: impl Fn(&Self, usize) -> bool) {
        let cells = (0..self.grid.cells().len()).filter(|&cell| is_open(self.grid, cell) && breaks(self, cell));
        self.add(rule, cells.map(|cell| self.grid.place(cell)).collect());
    }

    fn slots(&mut self, rule: &str, breaks: impl Fn(&Self, &Slot) -> bool) {
        let slots = self.grid.slots().iter().filter(|slot| breaks(self, slot));
        self.add(rule, slots.map(|slot| self.grid.describe(slot)).collect());
    }

    fn add(&mut self, rule: &str, places: Vec<String>) {
        match places.as_slice() {
            [] => {}
            [only] => self.faults.push(format!("{rule}: {only}")),
            [first, rest @ ..] => self.faults.push(format!("{rule}: {first}, and {} more", rest.len())),
        }
    }
}

fn is_open(grid: &Grid, cell: usize) -> bool {
    grid.cells()[cell] != Cell::Block
}

/// The squares that can be walked to from the first open one, without stepping on `closed`.
fn reachable(grid: &Grid, closed: Option<usize>) -> Vec<bool> {
    let (width, count) = (grid.width(), grid.cells().len());
    let is_walkable = |cell: &usize| *cell < count && is_open(grid, *cell) && Some(*cell) != closed;
    let mut reached = vec![false; count];
    let mut waiting: Vec<usize> = (0..count).find(is_walkable).into_iter().collect();
    while let Some(cell) = waiting.pop() {
        if !std::mem::replace(&mut reached[cell], true) {
            let left = (cell % width > 0).then(|| cell - 1);
            let right = (cell % width + 1 < width).then_some(cell + 1);
            waiting.extend(
                [left, right, cell.checked_sub(width), Some(cell + width)].into_iter().flatten().filter(is_walkable),
            );
        }
    }
    reached
}

/// The word counts of a design that gives none.
fn usual_words(design: &Design) -> RangeInclusive<usize> {
    let size = design.size;
    match design.style {
        Style::American if size > 7 => 1..=(size * (11 * size + 69) / 45).next_multiple_of(2),
        Style::Lattice if size > 7 => 1..=(size * size / 8 + 4).next_multiple_of(2),
        _ => 1..=size * size,
    }
}

/// The limit on blocks of a design that gives none. Each word above the usual count allows one more.
fn usual_blocks(design: &Design) -> usize {
    let (numerator, denominator) = match (design.style, design.size) {
        (Style::Freeform, _) => (1, 1),
        (Style::Lattice, size) if size >= 11 && size % 2 == 1 => (38, 100),
        (Style::Lattice, _) => (44, 100),
        (Style::American, ..=7) => (1, 3),
        (Style::American, 8..=12) => (22, 100),
        (Style::American, _) => (4, 21),
    };
    let fewest_words = design.words.as_ref().map_or(0, |words| words.start().saturating_add(1) / 2 * 2);
    let extra = fewest_words.saturating_sub(*usual_words(design).end());
    (design.size * design.size * numerator / denominator).saturating_add(extra)
}
