//! A recipe's inputs and bans, loaded, and whether a puzzle was made from the same ones.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, PoisonError};

use super::bans::Bans;
use super::loader::Loader;
use super::recipe::{Recipe, Variant};
use crate::error::{Result, Warnings};
use crate::generator::{Kit, Parts, Revision, Settings, digests};
use crate::lexicon::{DEFAULT_SCORE, Lexicon, Score};
use crate::pack::{Content, PackName, Provenance, Puzzle};

/// Everything that one puzzle is made from, except its seed and its neighbours.
pub struct Job<'a> {
    pub variant: &'a Variant,
    pub kit: Kit,
    /// The digests of the inputs; the rest is empty.
    inputs: Provenance,
}

pub struct Supplies<'a> {
    pub recipe: &'a Recipe,
    pub bans: Bans,
    /// One for each of the calendar's variants.
    pub jobs: Vec<Job<'a>>,
    /// For the puzzles that other revisions made, by revision.
    other_loaders: Mutex<HashMap<u32, Loader>>,
}

impl<'a> Supplies<'a> {
    pub fn load(recipe: &'a Recipe, warnings: &mut Warnings) -> Result<Self> {
        Self::load_with(recipe, &mut Loader::new(recipe, recipe.revision), warnings)
    }

    pub(super) fn load_with(recipe: &'a Recipe, loader: &mut Loader, warnings: &mut Warnings) -> Result<Self> {
        let bans = Bans::load(&recipe.folder, warnings)?;
        let job = |variant| loader.kit(variant).map(|(kit, inputs)| Job { variant, kit, inputs });
        let jobs: Result<_> = recipe.calendar.variants().iter().map(job).collect();
        let mut given: HashSet<String> = warnings.iter().cloned().collect();
        warnings.extend(loader.warnings.drain(..).filter(|warning| given.insert(warning.clone())));
        Ok(Self { recipe, bans, jobs: jobs?, other_loaders: Mutex::default() })
    }

    /// The puzzles of a pack, in order.
    pub fn on(&self, name: &PackName) -> Vec<&Job<'a>> {
        self.recipe.calendar.on(name).map(|variant| &self.jobs[variant.id.index()]).collect()
    }

    pub fn job(&self, name: &PackName, id: &str) -> Option<&Job<'a>> {
        self.on(name).into_iter().find(|job| job.id() == id)
    }

    /// The revision by which a puzzle is judged: the one that made it, so that raising the recipe's
    /// finds no fault in what was sound.
    pub fn revision_of(&self, puzzle: &Puzzle) -> &'static Revision {
        Revision::numbered(puzzle.provenance.generator).unwrap_or(self.recipe.revision)
    }

    /// The job's word lists, with the built-in data of the puzzle's own revision.
    pub fn words_of(&self, job: &Job, puzzle: &Puzzle) -> Arc<Lexicon> {
        let revision = self.revision_of(puzzle);
        let has_builtin = job.variant.sources.dictionaries.iter().any(|source| source.is_builtin());
        let has_same_data = revision.number == self.recipe.revision.number || !has_builtin;
        let letters = match &puzzle.content {
            Content::Ladder(ladder) => Some(ladder.start.chars().count()),
            Content::Crossword(_) => None,
        };
        if has_same_data && letters.is_none_or(|letters| job.kit.lexicon.shelf(letters).count() > 0) {
            return job.kit.lexicon.clone();
        }
        let mut loaders = self.other_loaders.lock().unwrap_or_else(PoisonError::into_inner);
        let loader = loaders.entry(revision.number).or_insert_with(|| Loader::new(self.recipe, revision));
        // Standard input cannot be read twice.
        let loaded = loader.words(job.variant, &letters.into_iter().collect());
        loaded.map_or_else(|_| job.kit.lexicon.clone(), |(lexicon, _)| lexicon)
    }

    /// The digests of a job's inputs. Among other packs the recipe also decides the windows, and
    /// through all its entries whose turn it is among the templates.
    pub fn inputs(&self, job: &Job, name: &PackName) -> Provenance {
        let mut inputs = Provenance { generator: self.recipe.revision.number, ..job.inputs.clone() };
        if name.day().is_some() || self.recipe.is_unique {
            inputs.recipe = digests::in_series(&inputs.recipe, &job.kit.settings, job.turn(name));
        }
        inputs
    }

    /// Names the inputs that are no longer those that a puzzle was made from.
    pub fn changes_since(&self, job: &Job, name: &PackName, was: &Provenance) -> Vec<String> {
        let now = self.inputs(job, name);
        let revision = format!("the generator revision (from {} to {})", was.generator, now.generator);
        let changes = [
            (was.recipe != now.recipe, "the recipe"),
            (was.words != now.words, "a word list or block list"),
            (was.grids != now.grids, "a template"),
            (was.clues != now.clues, "the clues"),
            (was.themes != now.themes, "the themes"),
            (was.featured != now.featured, "the featured words"),
            (was.pairs != now.pairs, "the pairs"),
            (was.bans > self.bans.count(), "bans.txt (it has lost lines)"),
            (was.generator != now.generator, &revision),
        ];
        changes.into_iter().filter(|&(changed, _)| changed).map(|(_, input)| input.to_owned()).collect()
    }
}

impl Job<'_> {
    pub fn id(&self) -> &str {
        &self.kit.settings.id
    }

    /// How many turns its templates have had before this pack.
    pub fn turn(&self, name: &PackName) -> i64 {
        match (&self.kit.parts, name.day()) {
            (Parts::Crossword(kit), Some(day)) if kit.settings.design.is_none() => self.variant.turn(day),
            _ => 0,
        }
    }
}

/// A word is weak if it scores under `min_score`, or under what an unscored word gets.
pub fn weak_below(settings: &Settings) -> Score {
    settings.min_score.max(DEFAULT_SCORE)
}
