//! The entries of a crossword whose grid an editor has had refilled.

use std::collections::BTreeSet;

use super::cluing::{Clued, Cluer};
use crate::crossword::Grid;
use crate::generator::order::{Key, Order};
use crate::generator::{Avoid, Crossword, CrosswordKit, Entry, Kit};
use crate::lexicon::Spelling;

/// One for each slot of `grid`, which has the blocks of `old`. An answer that has stayed in its place
/// keeps its entry, and the others are clued as the generator would. `own` is a word as the editor spaced it.
pub fn reclued(
    kit: &Kit,
    parts: &CrosswordKit,
    avoid: &Avoid,
    old: &Crossword,
    grid: &Grid,
    own: Option<&Spelling>,
) -> Vec<Entry> {
    let answers = grid.answers();
    let slots = || grid.slots().iter().zip(&answers);
    let kept: Vec<Option<&Entry>> =
        slots().map(|(slot, answer)| old.entry(slot.entry_ref()).filter(|entry| entry.answer == *answer)).collect();
    let mut clued = Clued::default();
    clued.clues.extend(kept.iter().flatten().filter_map(|entry| Some((entry.answer.clone(), entry.clue.clone()?))));
    let key = Key { seed: "", day: None, take: 0, turn: 0 };
    let order = Order { kit, key, avoid, banned: &BTreeSet::new() };
    let clued = Cluer::new(&order, parts, 0).complete(grid, None, clued);
    let fresh = |number: usize, answer: &String| {
        let typed = own.filter(|own| own.letters == *answer && own.breaks != 0).cloned();
        let display = typed.map(|own| own.spaced()).or_else(|| kit.display_of(&kit.lexicon.spelling_of(answer)));
        Entry { number, answer: answer.clone(), display, clue: clued.clues.get(answer).cloned() }
    };
    slots()
        .zip(kept)
        .map(|((slot, answer), kept)| kept.cloned().unwrap_or_else(|| fresh(slot.number, answer)))
        .collect()
}
