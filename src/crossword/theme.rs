//! Puts theme entries into symmetric Across slots.

use super::maker::{Maker, Reserved};
use super::{Cell, Direction, Grid, Slot};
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
        let (mut rest, mut pairs, mut single): (Vec<&Spelling>, _, Vec<&Spelling>) =
            (entries.iter().collect(), Vec::new(), Vec::new());
        while !rest.is_empty() {
            let first = rest.remove(0);
            match rest.iter().rposition(|other| other.length() == first.length()) {
                Some(at) => pairs.push([first, rest.remove(at)]),
                None => single.push(first),
            }
        }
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

    /// A few ways of writing the theme into `template`; none if it has no slots for it.
    pub fn placements(&self, template: &Grid) -> Vec<Grid> {
        let across = || template.slots().iter().filter(|slot| slot.direction == Direction::Across);
        let last = template.cells().len() - 1;
        let opposite = |slot: &Slot| {
            across().find(|other| other.cells.iter().rev().map(|cell| last - cell).eq(slot.cells.iter().copied()))
        };
        let mirrored: Vec<[&Slot; 2]> = across().filter_map(|slot| Some([slot, opposite(slot)?])).collect();
        let mut placed: Vec<(Grid, Vec<usize>)> = match self.centre {
            None => vec![(template.clone(), Vec::new())],
            Some(entry) => mirrored
                .iter()
                .filter(|[a, b]| a == b)
                .filter_map(|[slot, _]| write(template, slot, entry))
                .map(|grid| (grid, Vec::new()))
                .collect(),
        };
        for [first, second] in &self.pairs {
            let mut next = Vec::new();
            // Upper slots come first, so the entries run in their given order where that works.
            for (grid, taken) in &placed {
                for [a, b] in mirrored.iter().filter(|[a, b]| a != b && !taken.contains(&a.number)) {
                    let grid = write(grid, a, first).and_then(|grid| write(&grid, b, second));
                    next.extend(grid.map(|grid| (grid, [taken, &[a.number, b.number][..]].concat())));
                }
            }
            next.truncate(PLACEMENTS);
            placed = next;
        }
        placed.into_iter().map(|(grid, _)| grid).collect()
    }

    /// Fails if a made template of this size has too few rows to keep the entries apart.
    pub fn check_room(&self, size: usize) -> Result<()> {
        let entries = 2 * self.pairs.len() + usize::from(self.centre.is_some());
        let too_short = self.pairs.iter().map(|pair| pair[0]).chain(self.centre).find(|entry| entry.length() < 3);
        if let Some(entry) = too_short {
            return Err(Error::impossible(format!(
                "the theme entry {} is shorter than a template's shortest slot",
                entry.letters
            )));
        } else if entries > size.div_ceil(2) || self.centre.is_some() && size.is_multiple_of(2) {
            return Err(Error::impossible(format!(
                "a {size}x{size} template has no symmetric rows for these {entries} theme entries"
            ))
            .help("use fewer entries, or give that day larger `grids`"));
        }
        Ok(())
    }

    /// One try at making a template with the theme in it. Call `check_room` first.
    pub fn make_template(&self, size: usize, random: &mut Random) -> Option<Grid> {
        let entries = 2 * self.pairs.len() + usize::from(self.centre.is_some());
        // Newspapers start in the third or fourth row, and space the entries evenly.
        let margin = (2 + random.below(2)).min((size + 1 - 2 * entries) / 2);
        let (mut slots, mut letters) = (Vec::new(), Vec::new());
        let mut reserve = |row: usize, column: usize, entry: &Spelling| {
            letters.extend((row * size + column..).zip(entry.letters.chars()));
            slots.push(Reserved { row, column, length: entry.length() });
        };
        let mut flush_left = random.below(2) == 0;
        for (at, [first, second]) in self.pairs.iter().enumerate() {
            let row = margin + at * (size - 1 - 2 * margin) / (entries - 1);
            let spare = size - first.length();
            let column = if flush_left { 0 } else { spare };
            reserve(row, column, first);
            reserve(size - 1 - row, spare - column, second);
            flush_left = !flush_left;
        }
        if let Some(entry) = self.centre {
            reserve(size / 2, (size - entry.length()) / 2, entry);
        }
        Some(Maker::new(size, None).ok()?.reserving(slots).attempt(random)?.with_letters(letters))
    }
}

fn write(grid: &Grid, slot: &Slot, entry: &Spelling) -> Option<Grid> {
    let letters = || slot.cells.iter().copied().zip(entry.letters.chars());
    let admits = |(cell, letter): (usize, char)| match &grid.cells()[cell] {
        Cell::Letter(given) => *given == letter,
        Cell::OneOf(letters) => letters.contains(&letter),
        _ => true,
    };
    (slot.cells.len() == entry.length() && letters().all(admits)).then(|| grid.with_letters(letters()))
}
