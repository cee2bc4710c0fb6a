//! Making one puzzle, and a pack of them. Nothing here touches the disk.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::history::{Avoid, History, Sides};
use super::make_crossword::CrosswordMaker;
use super::supplies::{Job, Kit, Supplies};
use crate::day::Day;
use crate::digest::Digest;
use crate::error::{Error, ErrorKind, Result};
use crate::ladder::puzzle;
use crate::pack::{Content, FORMAT, Ladder, Pack, PackName, Provenance, Puzzle};
use crate::random::Random;

/// Rises whenever the same recipe would give different packs, built-in data included.
pub const GENERATOR: u32 = 1;

/// How often a puzzle is made under just the bans that it has run into, before it is made under all.
/// More restores a deleted pack after later bans more often; fewer is quicker with a long `bans.txt`.
const PARTIAL_BAN_ROUNDS: usize = 2;

/// One puzzle to be made.
#[derive(Clone, Copy)]
pub struct Order<'a> {
    pub supplies: &'a Supplies<'a>,
    pub job: &'a Job<'a>,
    pub name: &'a PackName,
    pub seed: &'a str,
    pub take: u32,
    /// How many of the bans apply.
    pub bans: usize,
}

impl<'a> Supplies<'a> {
    /// Fails if the recipe pins a revision that this release cannot produce.
    pub fn check_generator(&self) -> Result<()> {
        match self.recipe.generator {
            Some(pinned) if pinned != GENERATOR => Err(Error::input(format!(
                "the recipe pins generator revision {pinned}, and this release produces revision {GENERATOR}"
            ))
            .help("use a release with that revision, or change `generator` in the recipe")),
            _ => Ok(()),
        }
    }

    /// The first take of a puzzle, under all the bans.
    pub fn order(&'a self, job: &'a Job<'a>, name: &'a PackName, seed: &'a str) -> Order<'a> {
        Order { supplies: self, job, name, seed, take: 0, bans: self.bans.count() }
    }

    /// Whether a puzzle is an unedited first take from today's inputs.
    fn is_current(&self, day: Day, puzzle: &Puzzle) -> bool {
        let has_same_inputs =
            |job| self.order(job, &PackName::Day(day), "").changes_since(&puzzle.provenance).is_empty();
        puzzle.provenance.take == 0
            && !puzzle.is_edited()
            && self.job(Some(day), &puzzle.id).is_some_and(has_same_inputs)
    }

    pub fn make_pack(&self, name: &PackName, seed: &str, history: &History) -> Result<Pack> {
        let made: Vec<Result<Puzzle>> =
            self.on(name.day()).into_par_iter().map(|job| self.order(job, name, seed).fill_gap(history)).collect();
        let (title, author) = (self.recipe.title.clone(), self.recipe.author.clone());
        Ok(Pack {
            format: FORMAT,
            date: name.day(),
            seed: seed.to_owned(),
            title,
            author,
            puzzles: made.into_iter().collect::<Result<_>>()?,
        })
    }
}

impl Order<'_> {
    pub fn avoiding<'h>(&'h self, history: &'h History, sides: Sides) -> Avoid<'h> {
        Avoid::of(&history.neighbours(self.name, self.job.settings, sides))
    }

    /// Makes a missing puzzle from its earlier days alone, which restores a deleted one exactly.
    /// If that clashes with a later day, it is made again avoiding both sides.
    pub fn fill_gap(&self, history: &History) -> Result<Puzzle> {
        let puzzle = self.make(&self.avoiding(history, Sides::Earlier))?;
        if self.avoiding(history, Sides::Later).clashes_with(&puzzle) {
            self.replace(history, None)
        } else {
            Ok(puzzle)
        }
    }

    /// Like [`Self::fill_gap`], for `check --accept`. After a clash it first avoids only the later
    /// days that `--accept` cannot have written. A run that resumes an interrupted one finds the
    /// others on disk, where an undisturbed run did not, and must still make the same puzzle.
    pub fn mend_gap(&self, history: &History) -> Result<Puzzle> {
        let later = self.avoiding(history, Sides::Later);
        let puzzle = self.make(&self.avoiding(history, Sides::Earlier))?;
        if !later.clashes_with(&puzzle) {
            return Ok(puzzle);
        }
        let mut neighbours = history.neighbours(self.name, self.job.settings, Sides::Both);
        neighbours.retain(|near| near.is_earlier || !self.supplies.is_current(near.day, near.puzzle));
        let mut puzzle = self.make(&Avoid::of(&neighbours))?;
        puzzle.provenance.replaced = true;
        if later.clashes_with(&puzzle) { self.replace(history, None) } else { Ok(puzzle) }
    }

    /// Makes a puzzle that fits among the days on both sides, and is not `old`.
    pub fn replace(&self, history: &History, old: Option<&Puzzle>) -> Result<Puzzle> {
        let mut avoid = self.avoiding(history, Sides::Both);
        old.iter().for_each(|old| avoid.add_whole(&old.content));
        let mut puzzle = self.make(&avoid)?;
        puzzle.provenance.replaced = true;
        Ok(puzzle)
    }

    /// The digests of the inputs. On a dated pack the recipe also decides the windows, and through
    /// all its entries whose turn it is among the templates.
    pub fn inputs(&self) -> Provenance {
        let Job { variant, settings, kit, inputs, .. } = self.job;
        let Some(day) = self.name.day() else { return inputs.clone() };
        let turn = match kit {
            Kit::Crossword(_) => variant.turn(day),
            Kit::Ladder(..) => 0,
        };
        let recipe = Digest::of([&inputs.recipe, &settings.fresh.to_string(), &turn.to_string()]).short();
        Provenance { recipe, ..inputs.clone() }
    }

    /// Names the inputs that are no longer those that a puzzle was made from.
    pub fn changes_since(&self, was: &Provenance) -> Vec<String> {
        let now = self.inputs();
        let changes = [
            (was.recipe != now.recipe, "the recipe".to_owned()),
            (was.words != now.words, "a word list or block list".to_owned()),
            (was.grids != now.grids, "a template".to_owned()),
            (was.clues != now.clues, "the clues".to_owned()),
            (was.bans > self.supplies.bans.count(), "bans.txt (it has lost lines)".to_owned()),
            (was.generator != GENERATOR, format!("the generator revision (from {} to {GENERATOR})", was.generator)),
        ];
        changes.into_iter().filter_map(|(changed, input)| changed.then_some(input)).collect()
    }

    /// A ban comes into play only if the puzzle would otherwise show it, and then with the bans before
    /// it. So a later ban changes no puzzle that it does not concern, not even one that is made again.
    pub fn make(&self, avoid: &Avoid) -> Result<Puzzle> {
        let first = |count: usize| self.supplies.bans.first(count, &self.job.settings.folding);
        let under = |count: usize| {
            let banned = first(count);
            self.attempt(avoid, &banned).map_err(|error| self.explain(error, avoid, &banned))
        };
        let (mut made, mut bans) = (under(0)?, 0);
        for round in 0..=PARTIAL_BAN_ROUNDS {
            let words = made.0.words();
            let is_clear = |&count: &usize| {
                let banned = first(count);
                !words.iter().any(|word| banned.contains(*word))
            };
            if is_clear(&self.bans) {
                break;
            }
            let counts: Vec<usize> = (0..self.bans).collect();
            bans = if round < PARTIAL_BAN_ROUNDS { counts.partition_point(is_clear) } else { self.bans };
            made = under(bans)?;
        }
        let ((content, given), recipe) = (made, self.supplies.recipe);
        let provenance = Provenance {
            generator: GENERATOR,
            take: self.take,
            bans,
            avoided: avoid.digest.clone(),
            given,
            heading: Pack::heading_hash(recipe.title.as_deref(), recipe.author.as_deref()),
            answers: content.answers_hash(),
            clue_hashes: content.clue_hashes(),
            ..self.inputs()
        };
        Ok(Puzzle { id: self.job.settings.id.clone(), content, provenance })
    }

    /// A puzzle, and its entries that were given rather than found.
    fn attempt(&self, avoid: &Avoid, banned: &BTreeSet<String>) -> Result<(Content, Vec<String>)> {
        let day = self.name.day().map(|day| day.to_string()).unwrap_or_default();
        let mut random = Random::keyed(&[self.seed, &day, &self.job.settings.id, &self.take.to_string()]);
        match &self.job.kit {
            Kit::Crossword(kit) => {
                let (crossword, given) = CrosswordMaker::new(self, kit, avoid, banned).make(&mut random)?;
                Ok((Content::Crossword(crossword), given))
            }
            Kit::Ladder(settings, setter) => {
                let ends = avoid.words.iter().map(|&word| word.to_owned()).collect();
                let avoid =
                    puzzle::Avoid { banned: banned.iter().cloned().collect(), ends, pairs: avoid.pairs.clone() };
                Ok((Content::Ladder(setter.make(settings.steps.clone(), &avoid, &mut random)?.into()), Vec::new()))
            }
        }
    }

    /// Names the day and the puzzle, and the rule if the puzzle can be made without it.
    fn explain(&self, error: Error, avoid: &Avoid, banned: &BTreeSet<String>) -> Error {
        let mut place = format!("{}: cannot make `{}`", self.name, self.job.settings.id);
        let proved = error.kind() == ErrorKind::Impossible;
        let error = if !banned.is_empty() {
            place += " without the words in bans.txt";
            error
        } else if !avoid.is_empty() && (!proved || self.attempt(&Avoid::default(), banned).is_ok()) {
            let fresh = &self.job.settings.fresh;
            if fresh.longest() == 0 && avoid.words.is_empty() {
                return error.within(format!("{place} any differently"));
            }
            place += &format!(" under the rule `fresh: {fresh}`");
            let words = crate::text::counted(avoid.words.iter().collect::<BTreeSet<_>>().len(), "word");
            let error = error.note(format!("the days in its window keep {words} away"));
            if proved { error.help("shorten `fresh`, or add words") } else { error }
        } else {
            error
        };
        error.within(place)
    }
}

impl From<puzzle::Ladder> for Ladder {
    fn from(puzzle::Ladder { solution, shortest_ladders, difficulty }: puzzle::Ladder) -> Self {
        let steps = solution.len() - 1;
        Self { difficulty, start: solution[0].clone(), end: solution[steps].clone(), steps, solution, shortest_ladders }
    }
}
