//! Making one puzzle, and a pack of them. Nothing here touches the disk.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::history::{Avoid, History, Sides};
use super::make_crossword::CrosswordMaker;
use super::supplies::{Job, Kit, Supplies};
use crate::error::{Error, ErrorKind, Result};
use crate::ladder::puzzle;
use crate::pack::{Content, FORMAT, Ladder, Pack, PackName, Provenance, Puzzle};
use crate::random::Random;

/// Rises whenever the same recipe would give different packs, built-in data included.
pub const GENERATOR: u32 = 1;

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

    /// Makes a puzzle that fits among the days on both sides, and is not `old`.
    pub fn replace(&self, history: &History, old: Option<&Puzzle>) -> Result<Puzzle> {
        let mut avoid = self.avoiding(history, Sides::Both);
        old.iter().for_each(|old| avoid.add_whole(&old.content));
        let mut puzzle = self.make(&avoid)?;
        puzzle.provenance.replaced = true;
        Ok(puzzle)
    }

    /// The bans come into play only if the puzzle would otherwise show one. So a ban changes no
    /// puzzle that it does not concern, not even one that is made again later.
    pub fn make(&self, avoid: &Avoid) -> Result<Puzzle> {
        let (unbanned, banned) = (BTreeSet::new(), self.supplies.bans.first(self.bans, &self.job.settings.folding));
        let explained = |banned| self.attempt(avoid, banned).map_err(|error| self.explain(error, avoid, banned));
        let (mut made, mut bans) = (explained(&unbanned)?, 0);
        if made.0.words().iter().any(|word| banned.contains(*word)) {
            (made, bans) = (explained(&banned)?, self.bans);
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
            ..self.job.inputs.clone()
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
