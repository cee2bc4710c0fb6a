//! Loads a variant's files into a kit. Variants that name the same files share one copy.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::hash::Hash;
use std::path::PathBuf;
use std::sync::Arc;

use super::recipe::{Recipe, Sources, Variant};
use crate::crossword::design::Style;
use crate::crossword::fill::Vocabulary;
use crate::crossword::{ClueBank, Template};
use crate::error::{Error, Result, Warnings};
use crate::generator::{
    ClueIndex, CrosswordKit, CrosswordSettings, KindSettings, Kit, LadderKit, LadderSettings, Pair, Parts, Revision,
    Settings, Theme, digests,
};
use crate::inputs::{
    Featured, Reader, Source, TemplateOptions, WordLists, load_featured, load_pairs, load_templates, load_themes,
};
use crate::ladder::puzzle::Setter;
use crate::lexicon::{BlockList, Lengths, Lexicon, Score};
use crate::pack::Provenance;

/// Something loaded, with its digest.
type Digested<T> = (Arc<T>, String);
/// Some files, and the letters that were kept in reading them.
type Files = (Vec<Source>, String);
/// Those of a clue bank, and its list of featured words.
type ClueFiles = (Files, Option<PathBuf>);

#[derive(Clone)]
pub struct Loader {
    blocklists: Vec<Source>,
    revision: &'static Revision,
    pub warnings: Warnings,
    blocks: HashMap<String, Arc<BlockList>>,
    lexicons: HashMap<(Files, Lengths, Score), Digested<Lexicon>>,
    clues: HashMap<ClueFiles, Arc<ClueBank>>,
    clue_digests: HashMap<ClueFiles, String>,
    templates: HashMap<(Files, bool), Digested<Vec<Template>>>,
    themes: HashMap<Files, Digested<Vec<Theme>>>,
    featured: HashMap<(PathBuf, String), Arc<Featured>>,
    /// A pair remembers its ladder, so pairs are shared only among the same words and minimum score.
    pairs: HashMap<(Files, Files, Score), Digested<Vec<Pair>>>,
    /// These three are kept by the digests of the words and the clues that they are built from.
    clue_indexes: HashMap<(String, String), Arc<ClueIndex>>,
    vocabularies: HashMap<(String, Option<String>, Score, Score), Arc<Vocabulary>>,
    setters: HashMap<(String, usize, Score), Arc<Setter>>,
}

/// The value under `key`, which is loaded if it is not yet there.
fn cached<K: Hash + Eq, V: Clone>(cache: &mut HashMap<K, V>, key: K, load: impl FnOnce() -> Result<V>) -> Result<V> {
    if let Some(known) = cache.get(&key) {
        return Ok(known.clone());
    }
    let value = load()?;
    cache.insert(key, value.clone());
    Ok(value)
}

fn digested<T>(value: T, digest: impl FnOnce(&T) -> String) -> Digested<T> {
    let digest = digest(&value);
    (Arc::new(value), digest)
}

fn files(sources: &[Source], settings: &Settings) -> Files {
    (sources.to_vec(), settings.folding.kept())
}

fn clue_files(Variant { settings, sources, .. }: &Variant) -> ClueFiles {
    (files(&sources.clues, settings), sources.featured.clone())
}

impl Loader {
    pub fn new(recipe: &Recipe, revision: &'static Revision) -> Self {
        Self {
            blocklists: recipe.blocklists.clone(),
            revision,
            warnings: Vec::new(),
            blocks: HashMap::new(),
            lexicons: HashMap::new(),
            clues: HashMap::new(),
            clue_digests: HashMap::new(),
            templates: HashMap::new(),
            themes: HashMap::new(),
            featured: HashMap::new(),
            pairs: HashMap::new(),
            clue_indexes: HashMap::new(),
            vocabularies: HashMap::new(),
            setters: HashMap::new(),
        }
    }

    /// The kit, and a provenance that holds only the digests of its inputs.
    pub fn kit(&mut self, variant: &Variant) -> Result<(Kit, Provenance)> {
        let featured = self.featured(variant)?;
        self.kit_featuring(variant, featured)
    }

    /// The same, with words to work in that have been read already.
    pub fn kit_featuring(&mut self, variant: &Variant, featured: Option<Arc<Featured>>) -> Result<(Kit, Provenance)> {
        let settings = &variant.settings;
        let blocks = self.blocks(settings)?;
        let (lexicon, words) = self.lexicon(variant)?;
        let mut inputs = Provenance { recipe: digests::settings(settings), words, ..Provenance::default() };
        let parts = match &settings.kind {
            KindSettings::Crossword(own) => {
                Parts::Crossword(self.crossword(variant, own, featured, &lexicon, &mut inputs)?)
            }
            KindSettings::Ladder(own) => Parts::Ladder(self.ladder(variant, own, &lexicon, &mut inputs)?),
        };
        Ok((Kit { revision: self.revision, settings: settings.clone(), blocks, lexicon, parts }, inputs))
    }

    pub fn blocks(&mut self, settings: &Settings) -> Result<Arc<BlockList>> {
        let reader = Reader { revision: self.revision, folding: &settings.folding };
        let load = || reader.blocks(&self.blocklists, &mut self.warnings).map(Arc::new);
        cached(&mut self.blocks, settings.folding.kept(), load)
    }

    pub fn lexicon(&mut self, variant: &Variant) -> Result<Digested<Lexicon>> {
        match &variant.settings.kind {
            KindSettings::Crossword(_) => self.words(variant, &BTreeSet::new()),
            KindSettings::Ladder(ladder) => {
                let letters = self.ladder_lengths(variant, ladder)?;
                self.words(variant, &letters)
            }
        }
    }

    /// A variant's word lists. A ladder's have only what is needed for words of these `letters`.
    pub fn words(&mut self, variant: &Variant, letters: &BTreeSet<usize>) -> Result<Digested<Lexicon>> {
        let Variant { settings, sources, .. } = variant;
        let (usual, lengths) = match settings.kind {
            KindSettings::Crossword(_) => ("crossword", Lengths::ALL),
            KindSettings::Ladder(_) => {
                ("ladder", Lengths::only(letters.iter().copied().flat_map(Setter::lengths_needed)))
            }
        };
        let blocks = self.blocks(settings)?;
        let reader = Reader { revision: self.revision, folding: &settings.folding };
        let lists = WordLists { sources: &sources.dictionaries, usual, lengths, min_score: settings.lowest_score() };
        // Glue only loosens the test for a usable word, so lists loaded without it serve with it too.
        let key = (files(&sources.dictionaries, settings), lengths, settings.min_score);
        cached(&mut self.lexicons, key, || {
            Ok(digested(reader.words(&lists, &blocks, &mut self.warnings)?, digests::words))
        })
    }

    fn crossword(
        &mut self,
        variant: &Variant,
        own: &CrosswordSettings,
        featured: Option<Arc<Featured>>,
        lexicon: &Arc<Lexicon>,
        inputs: &mut Provenance,
    ) -> Result<CrosswordKit> {
        let Variant { settings, sources, .. } = variant;
        if own.feature.is_none() && own.design.as_ref().is_some_and(|design| design.style == Style::Freeform) {
            return Err(Error::input(format!("`{}` is freeform, and has no words to be made of", settings.id))
                .help("name a word list or a clue file in `feature: {from: FILE}`"));
        }
        let (templates, grids) =
            if own.design.is_none() { self.templates(settings, sources)? } else { Default::default() };
        let (themes, themes_digest) =
            if sources.themes.is_empty() { Default::default() } else { self.themes(variant)? };
        let clues = self.clues(variant, featured.as_deref())?;
        let clues_digest = cached(&mut self.clue_digests, clue_files(variant), || Ok(digests::clues(&clues)))?;
        let key = (inputs.words.clone(), clues_digest.clone());
        let clue_index = cached(&mut self.clue_indexes, key, || Ok(Arc::new(ClueIndex::new(lexicon, &clues))))?;
        let required = own.require_clues.then(|| clues_digest.clone());
        let key = (inputs.words.clone(), required, settings.min_score, settings.lowest_score());
        let vocabulary = cached(&mut self.vocabularies, key, || {
            let all = Vocabulary::new(lexicon.clone(), settings.min_score).with_kinship(self.revision.kinship);
            let all = if own.max_glue > 0 { all.with_glue() } else { all };
            Ok(Arc::new(if own.require_clues { all.admitting(|word| clue_index.has_clue(word)) } else { all }))
        })?;
        inputs.grids = grids;
        inputs.clues = clues_digest;
        inputs.themes = themes_digest;
        inputs.featured = featured.as_ref().map(|featured| digests::featured(&featured.words)).unwrap_or_default();
        let featured = featured.map(|featured| featured.words.clone()).unwrap_or_default();
        let kit = CrosswordKit { settings: own.clone(), templates, vocabulary, clues, clue_index, themes, featured };
        self.warn_of_useless_themes(&kit, sources);
        Ok(kit)
    }

    /// The built-in themes have a test. A user's are looked at now.
    fn warn_of_useless_themes(&mut self, kit: &CrosswordKit, sources: &Sources) {
        let side = kit.side();
        for theme in kit.themes.iter() {
            let source = &sources.themes[theme.file];
            if !source.is_builtin() && theme.sets(side, |_| true).is_empty() {
                let id = &theme.id;
                self.warnings
                    .push(format!("{source}: the theme `{id}` has entries too long for a grid of {side} columns"));
            }
        }
    }

    fn templates(&mut self, settings: &Settings, sources: &Sources) -> Result<Digested<Vec<Template>>> {
        let options = TemplateOptions { folding: &settings.folding, keep_fill: sources.keep_fill };
        cached(&mut self.templates, (files(&sources.grids, settings), sources.keep_fill), || {
            let templates = load_templates(&sources.grids, self.revision, options, &mut self.warnings)?;
            Ok(digested(templates, |templates| digests::templates(templates)))
        })
    }

    fn themes(&mut self, Variant { settings, sources, .. }: &Variant) -> Result<Digested<Vec<Theme>>> {
        let blocks = self.blocks(settings)?;
        let reader = Reader { revision: self.revision, folding: &settings.folding };
        cached(&mut self.themes, files(&sources.themes, settings), || {
            let themes = load_themes(&sources.themes, reader, &blocks, &mut self.warnings)?;
            Ok(digested(themes, |themes| digests::themes(themes)))
        })
    }

    fn featured(&mut self, Variant { settings, sources, .. }: &Variant) -> Result<Option<Arc<Featured>>> {
        let Some(path) = &sources.featured else { return Ok(None) };
        let load = || load_featured(path, &settings.folding, &mut self.warnings).map(Arc::new);
        cached(&mut self.featured, (path.clone(), settings.folding.kept()), load).map(Some)
    }

    /// A variant's clues, without its other inputs.
    pub fn clue_bank(&mut self, variant: &Variant) -> Result<Arc<ClueBank>> {
        let featured = self.featured(variant)?;
        self.clues(variant, featured.as_deref())
    }

    fn clues(&mut self, variant: &Variant, featured: Option<&Featured>) -> Result<Arc<ClueBank>> {
        let Variant { settings, sources, .. } = variant;
        let blocks = self.blocks(settings)?;
        let reader = Reader { revision: self.revision, folding: &settings.folding };
        let load = || reader.clues(&sources.clues, featured, &blocks, &mut self.warnings).map(Arc::new);
        cached(&mut self.clues, clue_files(variant), load)
    }

    fn ladder(
        &mut self,
        variant: &Variant,
        own: &LadderSettings,
        lexicon: &Arc<Lexicon>,
        inputs: &mut Provenance,
    ) -> Result<LadderKit> {
        let min_score = variant.settings.min_score;
        let mut setters = BTreeMap::new();
        for letters in self.ladder_lengths(variant, own)? {
            let build = || Ok(Arc::new(Setter::new(lexicon.clone(), letters, min_score)));
            setters.insert(letters, cached(&mut self.setters, (inputs.words.clone(), letters, min_score), build)?);
        }
        let (pairs, digest) = self.pairs(variant)?;
        inputs.pairs = digest;
        let kit = LadderKit { settings: own.clone(), setters, pairs };
        // The built-in pairs have a test. A user's are looked at now, so that a useless one is named.
        for pair in kit.pairs.iter().filter(|pair| own.admits_letters(pair.start.chars().count())) {
            let source = &variant.sources.pairs[pair.file];
            if !source.is_builtin()
                && let Err(reason) = kit.ladder_of(pair)
            {
                self.warnings.push(format!("{source}: left out {} to {}: {reason}", pair.start, pair.end));
            }
        }
        Ok(kit)
    }

    /// The lengths of the words of a variant's ladders.
    fn ladder_lengths(&mut self, variant: &Variant, own: &LadderSettings) -> Result<BTreeSet<usize>> {
        match own.letters {
            Some(letters) => Ok(BTreeSet::from([letters])),
            None => Ok(self.pairs(variant)?.0.iter().map(|pair| pair.start.chars().count()).collect()),
        }
    }

    fn pairs(&mut self, Variant { settings, sources, .. }: &Variant) -> Result<Digested<Vec<Pair>>> {
        if sources.pairs.is_empty() {
            return Ok(Default::default());
        }
        let blocks = self.blocks(settings)?;
        let reader = Reader { revision: self.revision, folding: &settings.folding };
        let key = (files(&sources.pairs, settings), files(&sources.dictionaries, settings), settings.min_score);
        cached(&mut self.pairs, key, || {
            Ok(digested(load_pairs(&sources.pairs, reader, &blocks, &mut self.warnings)?, |pairs| {
                digests::pairs(pairs)
            }))
        })
    }
}
