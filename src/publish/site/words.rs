//! The words that a site's ladders accept. Ladders with the same words share one list.

use std::collections::{BTreeMap, HashMap};

use serde_json::{Value, json};

use crate::digest::Digest;
use crate::error::Result;
use crate::generator::Revision;
use crate::inputs::{Reader, Source, WordLists};
use crate::lexicon::{DEFAULT_SCORE, Folding, Lengths, Lexicon, Score, Word};
use crate::pack::{Pack, Puzzle};
use crate::series::Observer;
use crate::series::recipe::VariantId;
use crate::series::supplies::{Job, Supplies};

pub struct WordShelves<'a> {
    supplies: &'a Supplies<'a>,
    observer: &'a dyn Observer,
    /// The list's name for a variant, a revision and a word length.
    names: HashMap<(Option<VariantId>, u32, usize), String>,
    lists: BTreeMap<String, Value>,
}

impl<'a> WordShelves<'a> {
    pub fn new(supplies: &'a Supplies<'a>, observer: &'a dyn Observer) -> Self {
        Self { supplies, observer, names: HashMap::new(), lists: BTreeMap::new() }
    }

    /// The name of the list for a pack's ladder. An old pack stays playable when the recipe has
    /// since changed that ladder's length or days, or has dropped it.
    pub fn list_for(&mut self, pack: &Pack, puzzle: &Puzzle, length: usize) -> Result<String> {
        let candidates = self.supplies.on(&pack.name()).into_iter().chain(&self.supplies.jobs);
        let mut ladders = candidates.filter(|job| job.kit.settings.crossword().is_none());
        let job: Option<&Job> = ladders.clone().find(|job| job.id() == puzzle.id).or_else(|| ladders.next());
        let revision = self.supplies.revision_of(puzzle);
        let key = (job.map(|job| job.variant.id), revision.number, length);
        if let Some(name) = self.names.get(&key) {
            return Ok(name.clone());
        }
        let list = match job.map(|job| (job.variant, self.supplies.words_of(job, puzzle))) {
            Some((variant, words)) if words.shelf(length).count() > 0 => {
                self.list_of(&words, &variant.settings.folding, length, variant.settings.min_score)
            }
            Some((variant, _)) => {
                let settings = &variant.settings;
                self.load(&variant.sources.dictionaries, revision, &settings.folding, length, settings.min_score)?
            }
            None => {
                let place = format!("{} {}", pack.name(), puzzle.id);
                self.observer.warn(&format!("{place}: the recipe has no ladder, so the built-in words are accepted"));
                self.load(&[Source::builtin("ladder")], revision, &Folding::default(), length, DEFAULT_SCORE)?
            }
        };
        let name = format!("words-{}", Digest::of([list.to_string()]).short());
        self.names.insert(key, name.clone());
        self.lists.insert(name.clone(), list);
        Ok(name)
    }

    /// Every list that was asked for, by its name.
    pub fn lists(&self) -> &BTreeMap<String, Value> {
        &self.lists
    }

    /// All the words of the list with this name.
    pub fn words_in(&self, name: &str) -> impl Iterator<Item = &str> + use<'_> {
        let list = &self.lists[name];
        [&list["familiar"], &list["rare"]].into_iter().filter_map(Value::as_str).flat_map(str::split_whitespace)
    }

    /// Reads words of a length that no job has loaded. Loading the jobs has already warned of the files' faults.
    fn load(
        &self,
        sources: &[Source],
        revision: &Revision,
        folding: &Folding,
        length: usize,
        min_score: Score,
    ) -> Result<Value> {
        let reader = Reader { revision, folding };
        let blocks = reader.blocks(&self.supplies.recipe.blocklists, &mut Vec::new())?;
        let lists = WordLists { sources, usual: "ladder", lengths: Lengths::ALL, min_score };
        Ok(self.list_of(&reader.words(&lists, &blocks, &mut Vec::new())?, folding, length, min_score))
    }

    /// The words of one length, with those that a hint may give apart: the familiar ones that are not banned.
    fn list_of(&self, lexicon: &Lexicon, folding: &Folding, length: usize, min_score: Score) -> Value {
        let banned = self.supplies.bans.all(folding);
        let mut familiar = Vec::new();
        let mut rare = Vec::new();
        for word in (0..lexicon.shelf(length).count()).map(|index| Word { length, index }) {
            let text = lexicon.text(word);
            if lexicon.score(word) >= min_score.max(DEFAULT_SCORE) && !banned.contains(&text) {
                familiar.push(text);
            } else {
                rare.push(text);
            }
        }
        json!({"familiar": familiar.join(" "), "rare": rare.join(" ")})
    }
}
