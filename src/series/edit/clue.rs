//! `clue`: setting one clue, and listing an answer's others.
//!
//! Setting a clue opens other packs only if it is one of the bank's, which they may have too. It reads the
//! word lists only if it may change the grade.

use super::address::Address;
use crate::crossword::{ClueBank, EntryRef};
use crate::difficulty::Difficulty;
use crate::error::{Error, Result};
use crate::generator::grade;
use crate::lexicon::Lexicon;
use crate::pack::{Crossword, Entry, PackName, Puzzle};
use crate::series::context::Series;
use crate::series::neighbours::{Place, Sides};
use crate::series::recipe::Variant;
use crate::series::verify::clue_doubts;
use crate::text::normalize;

#[derive(Clone, Copy)]
pub enum NewClue<'a> {
    Text(&'a str),
    /// The first of [`Series::clue_choices`] after the present one that is free to be used.
    Next,
}

pub struct ClueChange {
    pub place: EntryRef,
    pub answer: String,
    pub old: Option<String>,
    pub new: String,
}

/// One of an answer's clues.
pub struct ClueChoice {
    pub text: String,
    pub level: Option<Difficulty>,
    pub is_current: bool,
    /// The nearest packs before and after, within the recipe's windows, that give the answer this clue.
    pub last_run: Option<PackName>,
    pub next_run: Option<PackName>,
    /// `fresh_clues` keeps it out of this puzzle.
    pub is_resting: bool,
}

impl ClueChoice {
    fn new(text: &str, level: Option<Difficulty>, is_current: bool) -> Self {
        Self { text: text.to_owned(), level, is_current, last_run: None, next_run: None, is_resting: false }
    }
}

impl Series<'_> {
    /// Gives an entry another clue, and warns of what is doubtful in it.
    pub fn set_clue(&self, at: Address, entry: &str, clue: NewClue, force: bool) -> Result<ClueChange> {
        self.amend(at, force, |puzzle| {
            let crossword = at.crossword(puzzle)?;
            let (place, entry) = at.entry(crossword, entry)?;
            let new = match clue {
                NewClue::Text(text) => normalize(text.trim().to_owned()),
                NewClue::Next => self.next_clue(at, crossword, entry)?,
            };
            if new.is_empty() {
                return Err(Error::input(format!("the clue for {place} {} is empty", entry.answer)));
            }
            let change = ClueChange { place, answer: entry.answer.clone(), old: entry.clue.clone(), new };
            let crossword = at.crossword_mut(puzzle)?;
            let position = crossword.entries().position(|(own, _)| own == place);
            if let Some(entry) = position.and_then(|position| crossword.entries_mut().nth(position)) {
                entry.clue = Some(change.new.clone());
            }
            self.weigh_clue(at, puzzle, &change)?;
            Ok(change)
        })
    }

    /// The clues of an entry's answer: those of the day's level first. Its present clue is among them.
    pub fn clue_choices(&self, at: Address, entry: &str) -> Result<Vec<ClueChoice>> {
        let pack = self.folder.read(at.name)?.pack;
        let (_, entry) = at.entry(at.crossword(pack.require(at.id)?)?, entry)?;
        self.choices_for(at, entry)
    }

    fn choices_for(&self, at: Address, entry: &Entry) -> Result<Vec<ClueChoice>> {
        let variant = self.require_variant(at)?;
        let bank = self.load(self.recipe.revision, |loader| loader.clue_bank(variant))?;
        let wanted = variant.settings.difficulty;
        let choice = |text: &str, level| ClueChoice::new(text, level, entry.clue.as_deref() == Some(text));
        let mut choices: Vec<_> = bank.of(&entry.answer).iter().map(|clue| choice(clue.text, clue.level)).collect();
        let levels_off = |level: Option<Difficulty>| wanted.zip(level).map_or(0, |(a, b)| a.steps_to(b));
        choices.sort_by_key(|choice| (levels_off(choice.level), choice.level));
        if let Some(own) = entry.clue.as_ref().filter(|_| choices.iter().all(|choice| !choice.is_current)) {
            choices.insert(0, choice(own, None));
        }
        self.note_runs(at, variant, &entry.answer, &mut choices)?;
        Ok(choices)
    }

    fn note_runs(&self, at: Address, variant: &Variant, answer: &str, choices: &mut [ClueChoice]) -> Result<()> {
        let history = self.surroundings(at.name)?;
        let place = Place { history: &history, name: at.name, settings: &variant.settings, siblings: &[] };
        for neighbour in place.neighbours(Sides::Both) {
            let mut entries = neighbour.puzzle.content.crossword().into_iter().flat_map(Crossword::entries);
            let Some((_, theirs)) = entries.find(|(_, theirs)| theirs.answer == answer) else { continue };
            for choice in choices.iter_mut().filter(|choice| theirs.clue.as_ref() == Some(&choice.text)) {
                choice.is_resting |= neighbour.rests_clues();
                if neighbour.is_earlier {
                    choice.last_run = Some(neighbour.name.clone());
                } else {
                    choice.next_run.get_or_insert_with(|| neighbour.name.clone());
                }
            }
        }
        Ok(())
    }

    /// The choices are taken in a ring, so asking again and again shows each of them.
    fn next_clue(&self, at: Address, crossword: &Crossword, entry: &Entry) -> Result<String> {
        let mut choices = self.choices_for(at, entry)?;
        let current = choices.iter().position(|choice| choice.is_current);
        choices.rotate_left(current.unwrap_or(0));
        choices.retain(|choice| !choice.is_current);
        let is_in_use = |text: &String| crossword.entries().any(|(_, other)| other.clue.as_ref() == Some(text));
        let next = choices.iter().find(|choice| !choice.is_resting && !is_in_use(&choice.text));
        next.map(|choice| choice.text.clone()).ok_or_else(|| {
            let error = Error::impossible(format!("{at}: there is no other clue for {}", entry.answer));
            let error = match choices.is_empty() {
                true => error,
                false => error.note("its others are resting under `fresh_clues`, or are in this puzzle already"),
            };
            error.help("write one in place of --next, or add one to a clue file")
        })
    }

    /// Warns of what is doubtful in a clue that has just been set, and keeps the grade true.
    fn weigh_clue(&self, at: Address, puzzle: &mut Puzzle, change: &ClueChange) -> Result<()> {
        let ClueChange { place, answer, old, new } = change;
        let warn = |doubt: &str| self.observer.warn(&format!("{at}: the clue of {place} {answer} {doubt}"));
        let revision = self.revision_of(puzzle);
        let crossword = at.crossword_mut(puzzle)?;
        if let Some(entry) = crossword.entry(*place) {
            clue_doubts(crossword, entry).iter().for_each(|doubt| warn(doubt));
        }
        let Some(variant) = self.variant(at) else { return Ok(()) };
        let blocks = self.load(self.recipe.revision, |loader| loader.blocks(&variant.settings))?;
        if let Some(word) = blocks.in_text(new, &variant.settings.folding) {
            warn(&format!("has the blocked word {word}"));
        }
        if !revision.has_clue_levels() {
            return Ok(());
        }
        self.load(revision, |loader| {
            let bank = loader.clue_bank(variant)?;
            if variant.settings.fresh_clues() > 0 && bank.of(answer).iter().any(|clue| clue.text == *new) {
                let mut chosen = [ClueChoice::new(new, None, true)];
                self.note_runs(at, variant, answer, &mut chosen)?;
                if chosen[0].is_resting {
                    warn("runs on a near day too, so `verify` will fail it under `fresh_clues`");
                }
            }
            if old.as_ref().and_then(|old| bank.level_of(answer, old)) == bank.level_of(answer, new) {
                return Ok(());
            }
            self.regrade(at, crossword, &loader.lexicon(variant)?.0, &bank)
        })
    }

    /// Marks an amended crossword with the grade that it has now.
    pub(super) fn regrade(
        &self,
        at: Address,
        crossword: &mut Crossword,
        words: &Lexicon,
        clues: &ClueBank,
    ) -> Result<()> {
        let graded = grade(crossword, words, clues)?;
        if graded != crossword.difficulty {
            self.observer.warn(&format!("{at} was {}, and is now graded {graded}", crossword.difficulty));
            crossword.difficulty = graded;
        }
        Ok(())
    }
}
