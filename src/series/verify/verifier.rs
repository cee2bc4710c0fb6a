//! All the checks on one puzzle.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::ladder::Accepted;
use super::repeats::{self, Blame};
use super::structure::structural_faults;
use super::subject::{Objections, Subject};
use super::{clues, crossword, design, ladder, unprintable};
use crate::generator::Parts;
use crate::pack::{Content, Pack, Puzzle};
use crate::series::context::Series;
use crate::series::history::History;
use crate::series::neighbours::Place;
use crate::series::recipe::VariantId;
use crate::series::supplies::Supplies;

pub struct Finding {
    /// False for a warning.
    pub fails: bool,
    pub message: String,
    /// The word, if the fault is that it is banned.
    pub banned_word: Option<String>,
    /// The banned word is in a puzzle that is edited or approved, which a plain `ban` leaves.
    pub is_protected: bool,
}

impl Finding {
    pub(super) fn new(fails: bool, message: String) -> Self {
        Self { fails, message, banned_word: None, is_protected: false }
    }
}

/// A ladder's variant, its revision and the length of its words.
type LadderKind = (VariantId, u32, usize);

pub struct Verifier<'a> {
    pub series: &'a Series<'a>,
    pub supplies: &'a Supplies<'a>,
    blame: Blame,
    accepted: Mutex<HashMap<LadderKind, Arc<Accepted>>>,
}

impl<'a> Verifier<'a> {
    pub fn new(series: &'a Series<'a>, supplies: &'a Supplies<'a>) -> Self {
        Self { series, supplies, blame: Blame::Both, accepted: Mutex::default() }
    }

    pub fn blaming(self, blame: Blame) -> Self {
        Self { blame, ..self }
    }

    pub fn puzzle(&self, history: &History, pack: &Pack, puzzle: &Puzzle) -> Vec<Finding> {
        let findings =
            |messages: Vec<String>, fails| messages.into_iter().map(move |message| Finding::new(fails, message));
        let faults = structural_faults(&puzzle.content);
        if !faults.is_empty() {
            return findings(faults, true).collect();
        }
        let Objections { broken_rules, banned_words, warnings } = self.objections(history, pack, puzzle);
        let is_queued = !self.series.is_published(&pack.name());
        let ban = |word| Finding {
            fails: is_queued,
            message: format!("{word} is banned"),
            banned_word: Some(word),
            is_protected: self.series.protection(&pack.name(), Some(puzzle)).is_editors(),
        };
        findings(broken_rules, is_queued)
            .chain(banned_words.into_iter().map(ban))
            .chain(findings(warnings, false))
            .collect()
    }

    fn objections(&self, history: &History, pack: &Pack, puzzle: &Puzzle) -> Objections {
        let mut objections = Objections::default();
        let name = pack.name();
        let Some(job) = self.supplies.job(&name, &puzzle.id) else {
            objections
                .warnings
                .push("the recipe has no such puzzle that day, so only its structure was checked".into());
            unprintable::find(self.supplies, &name, puzzle, &mut objections);
            return objections;
        };
        let subject = Subject {
            puzzle,
            job,
            place: Place { history, name: &name, settings: &job.kit.settings, siblings: &pack.puzzles },
            revision: self.supplies.revision_of(puzzle),
            lexicon: &self.supplies.words_of(job, puzzle),
        };
        match (&puzzle.content, &job.kit.parts) {
            (Content::Crossword(crossword), Parts::Crossword(kit)) => {
                crossword::check(&subject, crossword, kit, &mut objections);
                clues::check(&subject, crossword, kit, &mut objections);
                design::check(&subject, crossword, kit, &mut objections);
            }
            (Content::Ladder(ladder), Parts::Ladder(kit)) => {
                let accepted = self.accepted(&subject, ladder.start.chars().count());
                objections.broken_rules = ladder::broken_rules(&subject, ladder, kit, &accepted);
            }
            _ => objections.broken_rules.push("the recipe has another kind of puzzle under this id".into()),
        }
        objections.banned_words = self.supplies.bans.among(&puzzle.content.words(), &job.kit.settings.folding);
        objections.warnings.extend(unprintable::blocked_in_credits(puzzle, &job.kit));
        repeats::check(&subject, self.supplies, self.blame, &mut objections);
        objections
    }

    fn accepted(&self, subject: &Subject, letters: usize) -> Arc<Accepted> {
        let kind = (subject.job.variant.id, subject.revision.number, letters);
        let mut known = self.accepted.lock().unwrap_or_else(PoisonError::into_inner);
        known.entry(kind).or_insert_with(|| Arc::new(Accepted::new(subject.lexicon, letters))).clone()
    }
}
