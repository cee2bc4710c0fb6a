//! The words that a site's ladders accept. Ladders with the same words share one list.

use std::collections::{BTreeMap, HashMap};

use serde_json::{Value, json};

use crate::digest::Digest;
use crate::error::Result;
use crate::inputs::{Source, WordLists, load_blocks};
use crate::lexicon::{DEFAULT_SCORE, Folding, Lengths, Lexicon, Score, Word};
use crate::pack::Pack;
use crate::series::Observer;
use crate::series::supplies::{Job, Kit, Supplies};

pub struct WordShelves<'a> {
    supplies: &'a Supplies<'a>,
    observer: &'a dyn Observer,
    /// The list's name for a job's place among the supplies and a word length.
    names: HashMap<(Option<usize>, usize), String>,
    lists: BTreeMap<String, Value>,
}

impl<'a> WordShelves<'a> {
    pub fn new(supplies: &'a Supplies<'a>, observer: &'a dyn Observer) -> Self {
        Self { supplies, observer, names: HashMap::new(), lists: BTreeMap::new() }
    }

    /// The name of the list for a pack's ladder. An old pack stays playable when the recipe has
    /// since changed that ladder's length or days, or has dropped it.
    pub fn list_for(&mut self, pack: &Pack, id: &str, length: usize) -> Result<String> {
        let jobs = &self.supplies.jobs;
        let of_the_day = self.supplies.recipe.calendar.on(pack.date).iter().copied();
        let mut ladders = of_the_day.chain(0..jobs.len()).filter(|&at| matches!(jobs[at].kit, Kit::Ladder(..)));
        let place = ladders.clone().find(|&at| jobs[at].settings.id == id).or_else(|| ladders.next());
        if let Some(name) = self.names.get(&(place, length)) {
            return Ok(name.clone());
        }
        let list = match place.map(|at| &jobs[at]) {
            Some(job @ Job { kit: Kit::Ladder(ladder, _), .. }) if ladder.letters == length => {
                list_of(&job.lexicon, length, job.settings.min_score)
            }
            Some(Job { settings, .. }) => {
                self.load(&settings.dictionaries, &settings.folding, length, settings.min_score)?
            }
            None => {
                let name = pack.name();
                self.observer
                    .warn(&format!("{name} {id}: the recipe has no ladder, so the built-in words are accepted"));
                self.load(&[Source::builtin("ladder")], &Folding::default(), length, DEFAULT_SCORE)?
            }
        };
        let name = format!("words-{}", Digest::of([list.to_string()]).short());
        self.names.insert((place, length), name.clone());
        self.lists.insert(name.clone(), list);
        Ok(name)
    }

    /// Every list that was asked for, by its name.
    pub fn lists(&self) -> &BTreeMap<String, Value> {
        &self.lists
    }

    /// Reads words of a length that no job has loaded. Loading the jobs has already warned of the files' faults.
    fn load(&self, sources: &[Source], folding: &Folding, length: usize, min_score: Score) -> Result<Value> {
        let blocks = load_blocks(&self.supplies.recipe.blocklists, folding, &mut Vec::new())?;
        let lists = WordLists { sources, usual: "ladder", lengths: Lengths::ALL, min_score };
        Ok(list_of(&lists.load(folding, &blocks, &mut Vec::new())?, length, min_score))
    }
}

/// The words of one length, with the familiar ones apart so that hints can prefer them.
fn list_of(lexicon: &Lexicon, length: usize, min_score: Score) -> Value {
    let joined = |familiar: bool| {
        let words = (0..lexicon.shelf(length).count()).map(|index| Word { length, index });
        let chosen = words.filter(|&word| (lexicon.score(word) >= min_score) == familiar);
        chosen.map(|word| lexicon.text(word)).collect::<Vec<_>>().join(" ")
    };
    json!({"familiar": joined(true), "rare": joined(false)})
}
