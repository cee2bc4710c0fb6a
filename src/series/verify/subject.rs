//! A puzzle under examination, and what is held against it.

use crate::generator::{Parts, Revision};
use crate::lexicon::Lexicon;
use crate::pack::Puzzle;
use crate::series::neighbours::Place;
use crate::series::supplies::Job;

pub struct Subject<'a> {
    pub puzzle: &'a Puzzle,
    pub job: &'a Job<'a>,
    pub place: Place<'a>,
    /// The revision that made it, and the job's words under that revision.
    pub revision: &'static Revision,
    pub lexicon: &'a Lexicon,
}

/// What a puzzle with a sound structure has against today's inputs.
#[derive(Default)]
pub struct Objections {
    pub broken_rules: Vec<String>,
    pub banned_words: Vec<String>,
    pub warnings: Vec<String>,
}

impl Subject<'_> {
    /// Whether the rules that came with the recipe's revision bind it. They do not bind a puzzle that an
    /// earlier revision made, nor a contributor's.
    pub fn is_under_new_rules(&self) -> bool {
        self.revision.number >= self.job.kit.revision.number && !self.puzzle.provenance.imported
    }

    /// Whether an entry is exempt from the word lists. A word that only the recipe gave is exempt only for
    /// as long as the recipe gives it.
    pub fn is_exempt(&self, word: &str) -> bool {
        let puzzle = self.puzzle;
        let is_in_theme =
            puzzle.content.crossword().is_some_and(|own| own.theme_entries().iter().any(|entry| entry == word));
        let still_holds = || is_in_theme || self.job.kit.features(word) || puzzle.has_edited_answers();
        puzzle.is_given(word) && still_holds() || is_prescribed(puzzle, self.job, word)
    }
}

/// Whether the recipe puts a word into this puzzle, by its `theme` or as a prefilled entry.
pub fn is_prescribed(puzzle: &Puzzle, job: &Job, word: &str) -> bool {
    let (Parts::Crossword(kit), Some(crossword)) = (&job.kit.parts, puzzle.content.crossword()) else { return false };
    let mut own_templates = kit.templates.iter().filter(|template| template.name == crossword.template);
    kit.settings.theme.iter().any(|entry| entry.letters == word)
        || own_templates.any(|template| template.grid.answers().iter().any(|prefilled| prefilled == word))
}
