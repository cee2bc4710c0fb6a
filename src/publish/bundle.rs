//! Many packs in one JSON file for an app, which `docs/schemas/bundle.json` describes.
//!
//! An id has one list of words for all its ladders. Every printed solution can be played with it,
//! and it has no other word that one of those ladders would refuse.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::json::{self as public, Positions};
use super::site::WordShelves;
use crate::error::Result;
use crate::pack::{Content, Pack};
use crate::series::Observer;
use crate::series::supplies::Supplies;

const FORMAT: u32 = 2;

pub struct Bundle<'a> {
    shelves: WordShelves<'a>,
    observer: &'a dyn Observer,
    packs: Vec<Value>,
    /// By id, and then by the length of their words.
    ladders: BTreeMap<String, BTreeMap<usize, Ladders>>,
}

#[derive(Default)]
struct Ladders {
    /// The names of the lists that they accept. There are several if the recipe or its revision has changed.
    lists: BTreeSet<String>,
    rungs: BTreeSet<String>,
}

impl<'a> Bundle<'a> {
    pub fn new(supplies: &'a Supplies<'a>, observer: &'a dyn Observer) -> Self {
        Self { shelves: WordShelves::new(supplies, observer), observer, packs: Vec::new(), ladders: BTreeMap::new() }
    }

    pub fn add(&mut self, pack: &Pack) -> Result<()> {
        for puzzle in &pack.puzzles {
            let Content::Ladder(ladder) = &puzzle.content else { continue };
            let length = ladder.start.chars().count();
            let ladders = self.ladders.entry(puzzle.id.clone()).or_default().entry(length).or_default();
            ladders.lists.insert(self.shelves.list_for(pack, puzzle, length)?);
            ladders.rungs.extend(ladder.solution.iter().cloned());
        }
        self.packs.push(public::public_pack(pack, Positions::Given));
        Ok(())
    }

    pub fn finish(&self) -> Result<Vec<u8>> {
        let mut words: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
        for (id, by_length) in &self.ladders {
            for (length, ladders) in by_length {
                let mut lists = ladders.lists.iter().map(|name| self.shelves.words_in(name).collect::<BTreeSet<_>>());
                let first = lists.next().unwrap_or_default();
                if lists.clone().any(|list| list != first) {
                    let ladders = format!("the ladders `{id}` of {length} letters were made from different lists");
                    self.observer.warn(&format!("{ladders}, so the bundle has only the words that all of them accept"));
                }
                let accepted = words.entry(id).or_default();
                accepted.extend(lists.fold(first, |shared, list| &shared & &list));
                accepted.extend(ladders.rungs.iter().map(String::as_str));
            }
        }
        public::to_bytes(serde_json::to_string(&json!({"format": FORMAT, "packs": self.packs, "words": words})))
    }
}
