//! A recipe's inputs, loaded. Puzzles that name the same files share one copy.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Arc;

use super::bans::Bans;
use super::calendar::Variant;
use super::recipe::{CrosswordSettings, KindSettings, LadderSettings, Recipe, Settings};
use crate::crossword::ClueBank;
use crate::crossword::fill::{GLUE_RANGE, Vocabulary};
use crate::day::Day;
use crate::digest::Digest;
use crate::error::{Result, Warnings};
use crate::inputs::{Source, Template, TemplateOptions, WordLists, load_blocks, load_clues, load_templates};
use crate::ladder::puzzle::Setter;
use crate::lexicon::{BlockList, Lengths, Lexicon, Score};
use crate::pack::Provenance;

/// Everything that one puzzle is made from, except its seed and its neighbours.
pub struct Job<'a> {
    pub variant: &'a Variant,
    pub settings: &'a Settings,
    pub blocks: Arc<BlockList>,
    /// The dictionaries at any score, less the block lists.
    pub lexicon: Arc<Lexicon>,
    pub kit: Kit<'a>,
    /// The digests of the inputs; the rest is empty.
    pub inputs: Provenance,
}

pub enum Kit<'a> {
    Crossword(CrosswordKit<'a>),
    Ladder(&'a LadderSettings, Arc<Setter>),
}

pub struct CrosswordKit<'a> {
    pub settings: &'a CrosswordSettings,
    pub templates: Arc<Vec<Template>>,
    pub vocabulary: Arc<Vocabulary>,
    pub clues: Arc<ClueBank>,
}

pub struct Supplies<'a> {
    pub recipe: &'a Recipe,
    pub bans: Bans,
    /// One for each of the calendar's variants.
    pub jobs: Vec<Job<'a>>,
}

impl<'a> Supplies<'a> {
    pub fn load(recipe: &'a Recipe, bans: Bans, warnings: &mut Warnings) -> Result<Self> {
        let (mut loader, mut own) = (Loader::default(), Vec::new());
        let jobs: Result<_> =
            recipe.calendar.variants.iter().map(|variant| loader.job(recipe, variant, &mut own)).collect();
        for warning in own {
            if !warnings.contains(&warning) {
                warnings.push(warning);
            }
        }
        Ok(Self { recipe, bans, jobs: jobs? })
    }

    /// The puzzles of a day, or of a seed set's pack, in order.
    pub fn on(&self, day: Option<Day>) -> Vec<&Job<'a>> {
        self.recipe.calendar.on(day).iter().map(|&variant| &self.jobs[variant]).collect()
    }

    pub fn job(&self, day: Option<Day>, id: &str) -> Option<&Job<'a>> {
        self.on(day).into_iter().find(|job| job.settings.id == id)
    }
}

/// Loaded things with their digests.
struct Cache<K, V>(HashMap<K, (Arc<V>, String)>);

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<K: Hash + Eq, V> Cache<K, V> {
    fn get(
        &mut self,
        key: K,
        load: impl FnOnce() -> Result<V>,
        digest: impl FnOnce(&V) -> String,
    ) -> Result<(Arc<V>, String)> {
        if let Some(known) = self.0.get(&key) {
            return Ok(known.clone());
        }
        let value = load()?;
        let digest = digest(&value);
        Ok(self.0.entry(key).or_insert((Arc::new(value), digest)).clone())
    }

    fn get_plain(&mut self, key: K, load: impl FnOnce() -> Result<V>) -> Result<Arc<V>> {
        self.get(key, load, |_| String::new()).map(|(value, _)| value)
    }
}

/// Some files, and the letters that were kept in reading them.
type Files = (Vec<Source>, String);

#[derive(Default)]
struct Loader {
    blocks: Cache<String, BlockList>,
    lexicons: Cache<(Files, Option<usize>, Score), Lexicon>,
    clues: Cache<Files, ClueBank>,
    templates: Cache<(Files, bool), Vec<Template>>,
    /// By the digests of the words and of the clues that are required, the minimum score and glue.
    vocabularies: Cache<(String, Option<String>, Score, bool), Vocabulary>,
    setters: Cache<(String, usize, Score), Setter>,
}

impl Loader {
    fn job<'a>(&mut self, recipe: &Recipe, variant: &'a Variant, warnings: &mut Warnings) -> Result<Job<'a>> {
        let settings = &variant.settings;
        let (folding, min_score) = (&settings.folding, settings.min_score);
        let files = |sources: &[Source]| (sources.to_vec(), folding.kept());
        let blocks = self.blocks.get_plain(folding.kept(), || load_blocks(&recipe.blocklists, folding, warnings))?;
        let (usual, letters, lowest) = match &settings.kind {
            KindSettings::Crossword(crossword) => {
                ("crossword", None, min_score.saturating_sub(if crossword.max_glue > 0 { GLUE_RANGE } else { 0 }))
            }
            KindSettings::Ladder(ladder) => ("ladder", Some(ladder.letters), min_score),
        };
        let lengths = letters.map_or(Lengths::ALL, |letters| Lengths::only(Setter::lengths_needed(letters)));
        let lists = WordLists { sources: &settings.dictionaries, usual, lengths, min_score: lowest };
        // Glue only loosens the test for a usable word, so lists loaded without it serve with it too.
        let key = (files(&settings.dictionaries), letters, min_score);
        let (lexicon, words) = self.lexicons.get(key, || lists.load(folding, &blocks, warnings), Lexicon::digest)?;
        let mut inputs =
            Provenance { recipe: settings_digest(settings), words: words.clone(), ..Provenance::default() };
        let kit = match &settings.kind {
            KindSettings::Ladder(ladder) => {
                let setter = || Ok(Setter::new(lexicon.clone(), ladder.letters, min_score));
                Kit::Ladder(ladder, self.setters.get_plain((words, ladder.letters, min_score), setter)?)
            }
            KindSettings::Crossword(crossword) => {
                let options = TemplateOptions { folding, keep_fill: crossword.keep_fill };
                let load = || load_templates(&crossword.grids, options, warnings);
                let (templates, grids) =
                    self.templates
                        .get((files(&crossword.grids), crossword.keep_fill), load, |all| templates_digest(all))?;
                let load = || load_clues(&crossword.clues, folding, &blocks, warnings);
                let (clues, digest) = self.clues.get(files(&crossword.clues), load, ClueBank::digest)?;
                let key = (words, crossword.require_clues.then(|| digest.clone()), min_score, crossword.max_glue > 0);
                let vocabulary =
                    self.vocabularies.get_plain(key, || Ok(vocabulary(&lexicon, &clues, crossword, min_score)))?;
                (inputs.grids, inputs.clues) = (grids, digest);
                Kit::Crossword(CrosswordKit { settings: crossword, templates, vocabulary, clues })
            }
        };
        Ok(Job { variant, settings, blocks, lexicon, kit, inputs })
    }
}

fn vocabulary(lexicon: &Arc<Lexicon>, clues: &ClueBank, settings: &CrosswordSettings, min_score: Score) -> Vocabulary {
    let mut vocabulary = Vocabulary::new(lexicon.clone(), min_score);
    if settings.max_glue > 0 {
        vocabulary = vocabulary.with_glue();
    }
    if settings.require_clues {
        vocabulary = vocabulary.admitting(|word| !clues.of(&lexicon.text(word)).is_empty());
    }
    vocabulary
}

fn templates_digest(templates: &[Template]) -> String {
    Digest::of(templates.iter().flat_map(|template| [template.name.clone(), template.grid.rows().join("/")])).short()
}

/// Covers the settings but not the file names, whose contents have digests of their own, nor `fresh`,
/// which counts only on a dated pack.
fn settings_digest(settings: &Settings) -> String {
    let mut digest = Digest::of([settings.min_score.to_string(), settings.folding.kept()]);
    match &settings.kind {
        KindSettings::Ladder(LadderSettings { letters, steps }) => {
            digest.add(format!("ladder {letters} {} {}", steps.start(), steps.end()))
        }
        KindSettings::Crossword(CrosswordSettings {
            max_glue,
            avoid_related,
            require_clues,
            effort,
            budget,
            theme,
            ..
        }) => {
            let budget = budget.map_or(String::new(), |budget| budget.to_string());
            digest.add(format!("crossword {max_glue} {avoid_related} {require_clues} {effort} {budget}"));
            theme.iter().for_each(|entry| digest.add(entry.words().join(" ")));
        }
    }
    digest.short()
}
