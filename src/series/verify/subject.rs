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
    pub warnings: Vec<String>,
}

impl Subject<'_> {
    /// Whether the rules that came with the recipe's revision bind it. They do not bind a puzzle that an
    /// earlier revision made, nor a contributor's.
    pub fn is_under_new_rules(&self) -> bool {
        self.revision.number >= self.job.kit.revision.number && !self.puzzle.provenance.imported
    }

    /// Whether an entry is exempt from the word lists.
    pub fn is_exempt(&self, word: &str) -> bool {
        is_exempt(self.puzzle, Some(self.job), word)
    }
}

/// Whether an entry is given, or is one that the recipe puts into this puzzle. The second vouches for
/// the entries of a puzzle that was typed by hand, and so has no record of what was given.
pub fn is_exempt(puzzle: &Puzzle, job: Option<&Job>, word: &str) -> bool {
    let (Some(Parts::Crossword(kit)), Some(crossword)) = (job.map(|job| &job.kit.parts), puzzle.content.crossword())
    else {
        return puzzle.is_given(word);
    };
    let mut own_templates = kit.templates.iter().filter(|template| template.name == crossword.template);
    puzzle.is_given(word)
        || kit.settings.theme.iter().any(|entry| entry.letters == word)
        || own_templates.any(|template| template.grid.answers().iter().any(|prefilled| prefilled == word))
}
