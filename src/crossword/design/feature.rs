//! Works featured words into the slots of a finished pattern, one at a time.
//!
//! A word stays only if a probe then fills the grid, so there is a fill in hand at every point.

use std::cmp::Reverse;

use super::estimate::{Bits, Choices, Odds};
use super::limits::LARGEST_MINI;
use super::request::distinct;
use crate::crossword::fill::{ANY_LETTER, Budget, Draft, Probe, Rules};
use crate::crossword::{Cell, Direction, Grid, Slot};
use crate::error::{Error, Result};
use crate::lexicon::Spelling;
use crate::random::Random;
use crate::text::counted;

/// Slots that are probed for one word, the likeliest first.
const SLOTS_PER_WORD: usize = 6;
/// Dead ends in one probe, and in all those of one pass through the list.
const PROBE_DEAD_ENDS: u64 = 80;
pub const PASS_DEAD_ENDS: u64 = 5_000;
/// The dead ends that setting up a probe is counted as.
const SETUP_DEAD_ENDS: u64 = 25;
/// How far chance may move a slot's rank, so that passes differ.
const NOISE: usize = 128;
/// The budget for filling a mini afresh, which varies its words more than a probe does.
const MINI_BUDGET: Budget = Budget::of(5_000);

/// A template with some words put in.
pub struct Seeded<'a> {
    pub template: Grid,
    /// The spellings of the words that were put in.
    pub given: Vec<&'a Spelling>,
    /// A fill of the rest. Only a bare template may lack one.
    pub draft: Option<Draft>,
}

impl Seeded<'_> {
    pub fn bare(template: &Grid) -> Self {
        Self { template: template.clone(), given: Vec::new(), draft: None }
    }
}

pub struct Featurer<'a> {
    pub odds: &'a Odds<'a>,
    rules: &'a Rules,
    /// The featured words that could go in, in order of preference.
    pub words: Vec<&'a Spelling>,
    /// For each of them, what it may not share with another entry.
    marks: Vec<Vec<String>>,
    /// How many of them must go in.
    pub at_least: usize,
}

impl<'a> Featurer<'a> {
    /// Keeps the words whose length `fits`, and that neither are nor are related to one of the `present` entries.
    pub fn new(
        odds: &'a Odds<'a>,
        rules: &'a Rules,
        featured: &'a [Spelling],
        at_least: usize,
        present: &[Spelling],
        fits: impl Fn(usize) -> bool,
    ) -> Result<Self> {
        let kinship = odds.stock.kinship();
        let marks_of = |word: &Spelling| if rules.avoid_related { kinship.marks(word) } else { Vec::new() };
        let taken: Vec<String> = present.iter().flat_map(marks_of).collect();
        let mut featurer = Self { odds, rules, words: Vec::new(), marks: Vec::new(), at_least };
        let mut already_in = 0;
        for word in distinct(featured) {
            let marks = marks_of(word);
            if present.iter().any(|entry| entry.letters == word.letters) {
                already_in += 1;
            } else if fits(word.length()) && !marks.iter().any(|mark| taken.contains(mark)) {
                featurer.words.push(word);
                featurer.marks.push(marks);
            }
        }
        featurer.at_least = at_least.saturating_sub(already_in);
        if featurer.words.len() < featurer.at_least {
            return Err(too_few(featurer.words.len() + already_in, at_least)
                .note("a word needs a slot of its length, and may not be related to a given entry"));
        }
        Ok(featurer)
    }

    pub fn are_related(&self, word: usize, other: usize) -> bool {
        word != other && self.marks[word].iter().any(|mark| self.marks[other].contains(mark))
    }

    pub fn probe<'g>(&'g self, template: &'g Grid, given: &[&Spelling]) -> Probe<'g> {
        Probe::new(template, self.odds.stock, self.rules, given.iter().copied())
    }

    /// The indexes of the words that were put in.
    pub fn placed(&self, seeded: &Seeded) -> Vec<usize> {
        (0..self.words.len()).filter(|&word| seeded.given.contains(&self.words[word])).collect()
    }

    /// Goes through the words in `order`, and puts in each one that leaves a fill.
    pub fn add_words(&self, seeded: &mut Seeded<'a>, order: impl IntoIterator<Item = usize>, random: &mut Random) {
        let mut choices = Choices::new(self.odds);
        let mut placed = self.placed(seeded);
        let mut allowance = PASS_DEAD_ENDS;
        for word in order {
            if allowance == 0 {
                break;
            }
            let is_barred = placed.iter().any(|&other| other == word || self.are_related(word, other));
            if !is_barred && self.add_word(seeded, self.words[word], &mut choices, &mut allowance, random) {
                placed.push(word);
            }
        }
    }

    /// The filled grid, improved with this much `effort`. `budget` is for a bare template.
    pub fn finish(&self, seeded: Seeded, effort: u32, budget: Budget, random: &mut Random) -> Result<Grid> {
        let probe = self.probe(&seeded.template, &seeded.given);
        let Some(draft) = seeded.draft else { return probe.into_filler(budget).fill(effort, random) };
        let improved = probe.finish(draft, effort, random);
        if seeded.template.cells().len() > LARGEST_MINI * LARGEST_MINI {
            return Ok(improved);
        }
        Ok(probe.into_filler(MINI_BUDGET).fill(effort, random).unwrap_or(improved))
    }

    fn add_word(
        &self,
        seeded: &mut Seeded<'a>,
        word: &'a Spelling,
        choices: &mut Choices,
        allowance: &mut u64,
        random: &mut Random,
    ) -> bool {
        let given = [&seeded.given[..], &[word]].concat();
        for slot in likeliest_slots(&seeded.template, word, choices, random) {
            let cells = &seeded.template.slots()[slot].cells;
            let template = seeded.template.with_letters(cells.iter().copied().zip(word.letters.chars()));
            let probed = self.probe(&template, &given).run(PROBE_DEAD_ENDS, random);
            *allowance = allowance.saturating_sub(SETUP_DEAD_ENDS + probed.dead_ends);
            if let Ok(draft) = probed.outcome {
                *seeded = Seeded { template, given, draft: Some(draft) };
                return true;
            }
        }
        false
    }
}

pub fn too_few(usable: usize, at_least: usize) -> Error {
    let wanted = counted(at_least, "featured word");
    Error::impossible(format!("the grid is to have at least {wanted}, and only {usable} of the list can go in it"))
        .help("add words to the list, or ask for fewer")
}

/// The indexes of the slots where a word takes the least freedom from the grid.
fn likeliest_slots(grid: &Grid, word: &Spelling, choices: &mut Choices, random: &mut Random) -> Vec<usize> {
    let mut ranked = Vec::new();
    for (index, slot) in grid.slots().iter().enumerate() {
        if let Some(gain) = gain(grid, slot, word, choices) {
            ranked.push((Reverse(gain + random.below(NOISE) as Bits), index));
        }
    }
    ranked.sort_unstable();
    ranked.into_iter().take(SLOTS_PER_WORD).map(|(_, index)| index).collect()
}

/// The change in the estimate if a word goes in a slot; `None` if it cannot, or leaves a crossing slot no word.
fn gain(grid: &Grid, slot: &Slot, word: &Spelling, choices: &mut Choices) -> Option<Bits> {
    if !grid.admits(slot, &word.letters) {
        return None;
    }
    let odds = choices.odds;
    let code =
        |&cell: &usize| if let Cell::Letter(letter) = grid.cells()[cell] { odds.code(letter) } else { ANY_LETTER };
    let pattern_of = |slot: &Slot| slot.cells.iter().map(code).collect::<Vec<u8>>();
    let mut gain = -choices.of(&pattern_of(slot)).unwrap_or(0);
    for (cell, letter) in slot.cells.iter().zip(word.letters.chars()).filter(|(cell, _)| code(cell) == ANY_LETTER) {
        let Some((crossing, at)) = crossing(grid, slot.direction, *cell) else { continue };
        let mut pattern = pattern_of(crossing);
        let before = choices.of(&pattern)?;
        pattern[at] = odds.code(letter);
        // The filler would take a slot that crossing words complete for a given entry.
        let after = choices.of(&pattern).filter(|_| pattern.contains(&ANY_LETTER))?;
        gain += after - before + 2 * odds.toll;
    }
    Some(gain)
}

/// The slot that runs the other way through a cell, and the cell's position in it.
fn crossing(grid: &Grid, direction: Direction, cell: usize) -> Option<(&Slot, usize)> {
    let mut others = grid.slots().iter().filter(|other| other.direction != direction);
    others.find_map(|other| Some((other, other.cells.binary_search(&cell).ok()?)))
}
