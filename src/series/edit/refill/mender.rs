//! One crossword in its setting, and writing a refill into it.

use std::collections::BTreeSet;

use super::request::{EntryChange, RefillChoice};
use crate::crossword::EntryRef;
use crate::error::Result;
use crate::generator::{CrosswordKit, Kit, Parts, digests};
use crate::lexicon::Lexicon;
use crate::pack::{Crossword, Entry, Pack, Puzzle};
use crate::series::context::Series;
use crate::series::edit::address::Address;
use crate::series::history::History;
use crate::series::neighbours::{Place, Sides};
use crate::series::verify::references;
use crate::text::listed;

/// A refill of more entries than this is nearer to a new puzzle than to a mend.
const MOST_IN_A_MEND: usize = 20;

/// A crossword, with all that bears on refilling it.
pub struct Mender<'a> {
    pub series: &'a Series<'a>,
    pub at: Address<'a>,
    pub pack: &'a Pack,
    pub puzzle: &'a Puzzle,
    pub kit: &'a Kit,
    /// The words of the revision that made the puzzle, by which `verify` judges it.
    pub own_words: &'a Lexicon,
    pub banned: &'a BTreeSet<String>,
    pub history: &'a History<'a>,
}

impl<'a> Mender<'a> {
    pub(super) fn parts(&self) -> Result<&'a CrosswordKit> {
        match &self.kit.parts {
            Parts::Crossword(kit) => Ok(kit),
            Parts::Ladder(_) => Err(self.at.is_a_ladder()),
        }
    }

    pub(super) fn has_edited_clue(&self, entry: &Entry) -> bool {
        entry.clue.is_some() && !self.puzzle.has_generated_clue(entry)
    }

    pub(super) fn place(&self) -> Place<'a> {
        Place { history: self.history, name: self.at.name, settings: &self.kit.settings, siblings: &self.pack.puzzles }
    }

    /// Writes a choice into the puzzle, and warns of what it leaves for the editor to look at.
    pub fn apply(&self, puzzle: &mut Puzzle, choice: &RefillChoice, with: Option<&str>) -> Result<()> {
        let own = with.and_then(|word| self.kit.settings.folding.spell(word).ok()).map(|word| word.letters);
        let provenance = &mut puzzle.provenance;
        provenance.given.retain(|given| choice.changes.iter().all(|change| change.old.answer != *given));
        provenance.given.extend(own.clone());
        // The new clues are the generator's, so a later refill need not spare them.
        for EntryChange { new, .. } in &choice.changes {
            let space = if provenance.clue_hashes.is_empty() { "" } else { " " };
            provenance.clue_hashes += &format!("{space}{}", digests::clue(&new.answer, new.clue.as_deref()));
        }
        let crossword = self.at.crossword_mut(puzzle)?;
        let old_grid = std::mem::replace(&mut crossword.grid, choice.grid.clone());
        let letter = |rows: &[String], [row, column]: [usize; 2]| rows[row].chars().nth(column);
        crossword.circles.retain(|&square| letter(&old_grid, square) == letter(&choice.grid, square));
        for entry in crossword.entries_mut() {
            if let Some(change) = choice.changes.iter().find(|change| change.old == *entry) {
                entry.clone_from(&change.new);
            }
        }
        self.warn_of_cost(crossword, choice);
        self.warn_of_references(crossword, choice);
        own.iter().for_each(|word| self.warn_of_repeats(word));
        self.series.regrade(self.at, crossword, self.own_words, &self.parts()?.clues)
    }

    fn warn_of_cost(&self, crossword: &Crossword, choice: &RefillChoice) {
        let warn = |warning: String| self.series.observer.warn(&format!("{}: {warning}", self.at));
        if choice.is_no_better {
            let weak = choice.changes.iter().filter(|change| change.is_weak);
            let weak: Vec<String> = weak.map(|change| change.new.answer.clone()).collect();
            warn(format!("this refill is no better, as it brings in the weak {}", listed(&weak)));
        }
        let changed = choice.changes.len();
        if changed > MOST_IN_A_MEND {
            let all = crossword.entries().count();
            warn(format!("this refill rewrote {changed} of its {all} entries, so read the puzzle again"));
        }
    }

    fn warn_of_references(&self, crossword: &Crossword, choice: &RefillChoice) {
        let has_changed = |place: &EntryRef| choice.changes.iter().any(|change| change.place == *place);
        for (place, entry) in crossword.entries() {
            for target in references(entry.clue.as_deref().unwrap_or_default()).into_iter().filter(has_changed) {
                let clue = format!("the clue of {place} {}", entry.answer);
                self.series.observer.warn(&format!("{}: {clue} refers to {target}, which has changed", self.at));
            }
        }
    }

    /// No window binds a given word, but the editor would want to know.
    fn warn_of_repeats(&self, word: &str) {
        for near in self.place().neighbours(Sides::Both) {
            if (near.distance == 0 || near.keeps_away(word)) && near.puzzle.content.words().contains(&word) {
                self.series.observer.warn(&format!("{}: {word} is also in {} {}", self.at, near.name, near.puzzle.id));
            }
        }
    }
}
