//! What a refill must change, and what it may not.

use std::collections::HashSet;

use super::mender::Mender;
use super::request::{Refilling, Selection};
use crate::crossword::{Cell, Grid, Slot};
use crate::error::{Error, Result};
use crate::generator::CrosswordKit;
use crate::lexicon::Spelling;
use crate::pack::{Crossword, Entry};
use crate::series::verify::structural_faults;
use crate::text::{counted, excerpt};

/// Why an entry stays.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hold {
    /// Whatever is asked.
    Theme,
    /// Unless it is named.
    Given,
    /// Unless it is named, or there is no other way and the refill is forced.
    EditedClue,
}

/// Slots are named by their place in the grid's, and `entries` and `holds` are in that order too.
pub struct Plan<'a> {
    pub crossword: &'a Crossword,
    /// With the editor's own word in it.
    pub grid: Grid,
    pub entries: Vec<&'a Entry>,
    pub holds: Vec<Option<Hold>>,
    /// The slots whose entries are to leave the grid.
    pub named: Vec<usize>,
    /// The slots that need a listed word: those named, or those that the editor's own word disturbs.
    pub open: Vec<usize>,
    pub own: Option<(usize, Spelling)>,
}

impl<'a> Plan<'a> {
    pub fn new(mender: &Mender<'a>, kit: &CrosswordKit, refilling: Refilling) -> Result<Self> {
        let crossword = mender.at.crossword(mender.puzzle)?;
        if let Some(fault) = structural_faults(&mender.puzzle.content).first() {
            return Err(Error::input(format!("{}: {fault}", mender.at)).help("mend the pack first"));
        }
        let grid = crossword.to_grid()?;
        let entries: Vec<&Entry> = grid.slots().iter().filter_map(|slot| crossword.entry(slot.entry_ref())).collect();
        let holds = entries.iter().map(|entry| mender.hold_on(crossword, kit, entry)).collect();
        let mut plan = Self { crossword, grid, entries, holds, named: Vec::new(), open: Vec::new(), own: None };
        plan.named = match refilling.selection {
            Selection::Entries(typed) => plan.slots_named(mender, typed)?,
            Selection::Squares(squares) => plan.slots_in(squares)?,
        };
        for &slot in &plan.named {
            plan.holds[slot] = None;
        }
        match refilling.with {
            Some(word) => plan.put_own_word(mender, word)?,
            None => plan.open.clone_from(&plan.named),
        }
        plan.check_featured(mender, kit)?;
        Ok(plan)
    }

    /// `17-Across OREO`.
    pub fn describe(&self, slot: usize) -> String {
        format!("{} {}", self.grid.slots()[slot], self.entries[slot].answer)
    }

    fn slots_named(&self, mender: &Mender, typed: &[String]) -> Result<Vec<usize>> {
        let places = typed.iter().map(|typed| Ok(mender.at.entry(self.crossword, typed)?.0));
        let places = places.collect::<Result<Vec<_>>>()?;
        let named = self.slots_where(|slot| places.contains(&slot.entry_ref()));
        match named.iter().find(|&&slot| self.holds[slot] == Some(Hold::Theme)) {
            Some(&slot) => Err(Error::input(format!("{} is a theme entry, so it stays", self.describe(slot)))
                .help("change the theme, or replace the puzzle with `wordmill reroll`")),
            None if named.is_empty() => Err(Error::input("no entry is named")),
            None => Ok(named),
        }
    }

    fn slots_in(&self, squares: &[[usize; 2]]) -> Result<Vec<usize>> {
        let width = self.grid.width();
        let is_selected = |cell: &usize| squares.contains(&[cell / width, cell % width]);
        let mut slots = self.slots_where(|slot| slot.cells.iter().all(is_selected));
        if slots.is_empty() {
            slots = self.slots_where(|slot| slot.cells.iter().any(is_selected));
        }
        slots.retain(|&slot| self.holds[slot].is_none());
        if slots.is_empty() {
            return Err(Error::input("those squares have no entry that may go")
                .note("theme entries stay; one that was given, or has an edited clue, must be named"));
        }
        Ok(slots)
    }

    fn slots_where(&self, test: impl Fn(&Slot) -> bool) -> Vec<usize> {
        (0..self.entries.len()).filter(|&slot| test(&self.grid.slots()[slot])).collect()
    }

    /// Writes the word into the grid, and opens the entries that it changes or is related to.
    fn put_own_word(&mut self, mender: &Mender, typed: &str) -> Result<()> {
        let [slot] = self.named[..] else {
            return Err(Error::input(format!("--with is for one entry, and {} are selected", self.named.len())));
        };
        let word = self.checked_word(mender, slot, typed)?;
        let cells = self.grid.slots()[slot].cells.clone();
        self.grid = self.grid.with_letters(cells.into_iter().zip(word.letters.chars()));
        let marks = |answer: &str| mender.kit.revision.kinship.marks(&mender.own_words.spelling_of(answer));
        let own_marks: HashSet<String> = marks(&word.letters).into_iter().collect();
        let avoids_related = mender.kit.settings.crossword().is_some_and(|settings| settings.avoid_related);
        for other in (0..self.entries.len()).filter(|&other| other != slot) {
            let answer = &self.entries[other].answer;
            let is_crossed = self.grid.answer(&self.grid.slots()[other]).as_ref() != Some(answer);
            // Two given entries may be related.
            let is_related = avoids_related
                && !mender.puzzle.is_given(answer)
                && marks(answer).iter().any(|mark| own_marks.contains(mark));
            self.open.extend((is_crossed || is_related).then_some(other));
        }
        self.own = Some((slot, word));
        Ok(())
    }

    fn checked_word(&self, mender: &Mender, slot: usize, typed: &str) -> Result<Spelling> {
        let spelled = mender.kit.settings.folding.spell(typed);
        let word = spelled.map_err(|reason| Error::input(format!("{} {reason}", excerpt(typed))))?;
        let letters = &word.letters;
        let length = self.grid.slots()[slot].cells.len();
        if word.length() != length {
            let has = counted(word.length(), "letter");
            return Err(Error::input(format!("{letters} has {has}, and {} has {length}", self.describe(slot))));
        }
        if let Some(other) = self.entries.iter().position(|entry| entry.answer == *letters) {
            return Err(Error::input(format!("{letters} is already at {}", self.grid.slots()[other])));
        }
        match mender.kit.objection_to(&word, mender.banned) {
            Some(reason) => Err(Error::impossible(format!("{letters} {reason}"))),
            None => Ok(word),
        }
    }

    fn check_featured(&self, mender: &Mender, kit: &CrosswordKit) -> Result<()> {
        let at_least = kit.settings.feature.map_or(0, |feature| feature.at_least);
        let is_featured = |slot: &usize| mender.kit.features(&self.entries[*slot].answer);
        let staying = (0..self.entries.len()).filter(is_featured).filter(|slot| !self.named.contains(slot)).count();
        let coming = self.own.iter().filter(|(_, word)| mender.kit.features(&word.letters)).count();
        match self.named.iter().copied().find(is_featured) {
            Some(slot) if staying + coming < at_least && !mender.puzzle.provenance.imported => Err(Error::impossible(
                format!("{} is featured, and `feature` asks for {at_least}", self.describe(slot)),
            )
            .help("put another featured word in its place with --with, or reroll the puzzle")),
            _ => Ok(()),
        }
    }

    /// What each square may become, if the entries stay that `stays` says so of. Circled letters stay
    /// too, and so do the limits of the template, outside the entries that were named.
    pub fn limits(&self, kit: &CrosswordKit, stays: impl Fn(Hold) -> bool) -> Vec<Cell> {
        let cells = self.grid.cells();
        let slots = self.grid.slots();
        let templates = kit.templates.iter().filter(|template| template.name == self.crossword.template);
        let template = templates.map(|template| &template.grid).find(|template| template.slots() == slots);
        let mut limits = template.map_or_else(|| vec![Cell::Empty; cells.len()], |grid| grid.cells().to_vec());
        for (limit, cell) in limits.iter_mut().zip(cells).filter(|(limit, _)| matches!(limit, Cell::Letter(_))) {
            limit.clone_from(cell);
        }
        let is_prefilled = |slot: &&usize| template.is_some_and(|template| template.answer(&slots[**slot]).is_some());
        for &cell in self.named.iter().filter(is_prefilled).flat_map(|&slot| &slots[slot].cells) {
            limits[cell] = Cell::Empty;
        }
        let is_fixed = |slot: &usize| self.holds[*slot].is_some_and(&stays);
        let fixed = (0..slots.len()).filter(is_fixed).chain(self.own.as_ref().map(|(slot, _)| *slot));
        let circled = self.crossword.circles.iter().map(|[row, column]| row * self.grid.width() + column);
        for cell in fixed.flat_map(|slot| slots[slot].cells.clone()).chain(circled) {
            limits[cell] = cells[cell].clone();
        }
        limits
    }
}

impl Mender<'_> {
    fn hold_on(&self, crossword: &Crossword, kit: &CrosswordKit, entry: &Entry) -> Option<Hold> {
        let answer = &entry.answer;
        if crossword.theme_entries().contains(answer) || kit.settings.theme.iter().any(|own| own.letters == *answer) {
            Some(Hold::Theme)
        } else if self.puzzle.provenance.given.contains(answer) {
            Some(Hold::Given)
        } else {
            self.has_edited_clue(entry).then_some(Hold::EditedClue)
        }
    }
}

impl Hold {
    /// What is said of so many entries, after "which".
    pub fn reason(self, count: usize) -> &'static str {
        match (self, count) {
            (Self::Theme, 1) => "is a theme entry",
            (Self::Theme, _) => "are theme entries",
            (Self::Given, 1) => "was given, and stays unless it is named",
            (Self::Given, _) => "were given, and stay unless they are named",
            (Self::EditedClue, 1) => "has an edited clue",
            (Self::EditedClue, _) => "have edited clues",
        }
    }
}
