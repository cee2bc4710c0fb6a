//! Puts theme entries into symmetric Across slots, of a stock template or of one made for them.

use super::maker::{Maker, Reserved};
use super::{Direction, Grid, Slot};
use crate::error::{Error, Result};
use crate::lexicon::Spelling;
use crate::random::Random;

/// Ways of placing a theme that are tried in one template.
const PLACEMENTS: usize = 4;

/// Theme entries in pairs of equal length, the outermost first, and at most one for the centre.
pub struct Theme<'a> {
    pairs: Vec<[&'a Spelling; 2]>,
    centre: Option<&'a Spelling>,
}

impl<'a> Theme<'a> {
    /// Pairs up the entries, or says why no grid of `width` columns can hold them.
    pub fn new(entries: &'a [Spelling], width: usize) -> Result<Self> {
        let described = |entry: &Spelling| format!("{} ({} letters)", entry.letters, entry.length());
        if let Some(entry) = entries.iter().find(|entry| entry.length() > width) {
            return Err(Error::impossible(format!(
                "the theme entry {} is longer than the grid's {width} columns",
                described(entry)
            ))
            .help("shorten it, or give that day larger `grids`"));
        }
        let (pairs, mut single) = paired(entries);
        if single.len() > 1 || single.iter().any(|entry| (width - entry.length()) % 2 == 1) {
            let names: Vec<String> = single.iter().map(|entry| described(entry)).collect();
            return Err(Error::impossible(format!(
                "the theme cannot be symmetric: no entry of the same length pairs with {}",
                names.join(" or ")
            ))
            .help("give entries in pairs of equal length; one more may stand in the centre row if it can be centred"));
        }
        Ok(Self { pairs, centre: single.pop() })
    }

    fn count(&self) -> usize {
        2 * self.pairs.len() + usize::from(self.centre.is_some())
    }

    /// A few ways of writing the theme into `template`; none if it has no slots for it.
    pub fn placements(&self, template: &Grid) -> Vec<Grid> {
        let (central, opposed): (Vec<_>, Vec<_>) = opposite_slots(template).into_iter().partition(|[a, b]| a == b);
        let starts: Vec<Grid> = match self.centre {
            None => vec![template.clone()],
            Some(entry) => central.iter().filter_map(|[slot, _]| write(template, slot, entry)).collect(),
        };
        let mut placements: Vec<Placement> =
            starts.into_iter().map(|grid| Placement { grid, taken: Vec::new() }).collect();
        for &pair in &self.pairs {
            // Upper slots come first, so the entries run in their given order where that works.
            let extended = placements
                .iter()
                .flat_map(|placement| opposed.iter().filter_map(move |&slots| placement.with(pair, slots)));
            placements = extended.take(PLACEMENTS).collect();
        }
        placements.into_iter().map(|placement| placement.grid).collect()
    }

    /// Fails if a made template of this size has too few rows to keep the entries apart.
    pub fn check_room(&self, size: usize) -> Result<()> {
        let entries = self.count();
        let too_short = self.pairs.iter().map(|pair| pair[0]).chain(self.centre).find(|entry| entry.length() < 3);
        if let Some(entry) = too_short {
            return Err(Error::impossible(format!(
                "the theme entry {} is shorter than a template's shortest slot",
                entry.letters
            )));
        }
        if entries > size.div_ceil(2) || self.centre.is_some() && size.is_multiple_of(2) {
            return Err(Error::impossible(format!(
                "a {size}x{size} template has no symmetric rows for these {entries} theme entries"
            ))
            .help("use fewer entries, or give that day larger `grids`"));
        }
        Ok(())
    }

    /// One try at making a template with the theme in it. Call `check_room` first.
    pub fn make_template(&self, size: usize, random: &mut Random) -> Option<Grid> {
        let seats = self.seats(size, random);
        let maker = Maker::new(size, None).ok()?.reserving(seats.iter().map(|&(slot, _)| slot).collect());
        let letters =
            seats.iter().flat_map(|(slot, entry)| (slot.row * size + slot.column..).zip(entry.letters.chars()));
        Some(maker.attempt(random)?.with_letters(letters))
    }

    /// A slot for each entry, as newspapers have them: from the third or fourth row, evenly spaced,
    /// and against each side in turn.
    fn seats(&self, size: usize, random: &mut Random) -> Vec<(Reserved, &'a Spelling)> {
        let seat = |row, column, entry: &'a Spelling| (Reserved { row, column, length: entry.length() }, entry);
        let widest_margin = (size + 1 - 2 * self.count()) / 2;
        let margin = (2 + random.below(2)).min(widest_margin);
        let first_to_last_row = size - 1 - 2 * margin;
        let mut is_flush_left = random.below(2) == 0;
        let mut seats = Vec::new();
        for (at, [first, second]) in self.pairs.iter().enumerate() {
            let row = margin + at * first_to_last_row / (self.count() - 1);
            let spare = size - first.length();
            let column = if is_flush_left { 0 } else { spare };
            seats.push(seat(row, column, first));
            seats.push(seat(size - 1 - row, spare - column, second));
            is_flush_left = !is_flush_left;
        }
        seats.extend(self.centre.map(|entry| seat(size / 2, (size - entry.length()) / 2, entry)));
        seats
    }
}

/// A template with some of a theme written in.
struct Placement {
    grid: Grid,
    /// The numbers of the Across slots that hold its pairs.
    taken: Vec<usize>,
}

impl Placement {
    fn with(&self, [first, second]: [&Spelling; 2], [a, b]: [&Slot; 2]) -> Option<Self> {
        if self.taken.contains(&a.number) {
            return None;
        }
        let grid = write(&write(&self.grid, a, first)?, b, second)?;
        Some(Self { grid, taken: [&self.taken[..], &[a.number, b.number]].concat() })
    }
}

/// Each entry with the last other one of its length, and the entries that are left over.
fn paired(entries: &[Spelling]) -> (Vec<[&Spelling; 2]>, Vec<&Spelling>) {
    let (pairs, singles) = pair_by_length(&entries.iter().map(Spelling::length).collect::<Vec<_>>());
    let pairs = pairs.into_iter().map(|pair| pair.map(|at| &entries[at])).collect();
    (pairs, singles.into_iter().map(|at| &entries[at]).collect())
}

/// Pairs equal lengths from the outside in. Returns the indexes of the pairs, and those left over.
pub(super) fn pair_by_length(lengths: &[usize]) -> (Vec<[usize; 2]>, Vec<usize>) {
    let mut rest: Vec<usize> = (0..lengths.len()).collect();
    let mut pairs = Vec::new();
    let mut singles = Vec::new();
    while !rest.is_empty() {
        let first = rest.remove(0);
        match rest.iter().rposition(|&other| lengths[other] == lengths[first]) {
            Some(at) => pairs.push([first, rest.remove(at)]),
            None => singles.push(first),
        }
    }
    (pairs, singles)
}

/// Each Across slot that has one opposite it, with that slot. A central slot is opposite itself.
fn opposite_slots(grid: &Grid) -> Vec<[&Slot; 2]> {
    let across = || grid.slots().iter().filter(|slot| slot.direction == Direction::Across);
    let last = grid.cells().len() - 1;
    let are_opposite = |a: &Slot, b: &Slot| b.cells.iter().rev().map(|cell| last - cell).eq(a.cells.iter().copied());
    across().filter_map(|slot| Some([slot, across().find(|other| are_opposite(slot, other))?])).collect()
}

fn write(grid: &Grid, slot: &Slot, entry: &Spelling) -> Option<Grid> {
    grid.admits(slot, &entry.letters).then(|| grid.with_letters(slot.cells.iter().copied().zip(entry.letters.chars())))
}
