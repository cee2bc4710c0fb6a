//! A one-off question about two words, answered from a trie without building the graph.

use super::graph::{Node, OnDemand};
use super::search::{Algorithm, Searcher};
use super::shortest::Shortest;
use crate::error::{Error, Result};
use crate::lexicon::{Lexicon, Word};

pub struct Query<'a> {
    lexicon: &'a Lexicon,
    ends: [Word; 2],
    /// `None` if no ladder joins the words.
    pub steps: Option<usize>,
    pub visited: usize,
    shortest: Option<Shortest>,
}

impl<'a> Query<'a> {
    /// Searches between two folded words, which must be listed and of one length.
    pub fn run(lexicon: &'a Lexicon, from: &str, to: &str, algorithm: Algorithm) -> Result<Self> {
        let letters = from.chars().count();
        let other_letters = to.chars().count();
        if letters != other_letters {
            return Err(Error::input(format!("{from} has {letters} letters and {to} has {other_letters}"))
                .help("a ladder changes one letter at a time, so its ends have the same length"));
        }
        let find = |word| lexicon.find(word).ok_or_else(|| Error::input(format!("{word} is not in the word list")));
        let ends = [find(from)?, find(to)?];
        let [from, to] = ends.map(|end| end.index as Node);
        let graph = OnDemand::new(lexicon.shelf(letters));
        let found = Searcher::new(&graph).search(algorithm, from, to);
        let steps = found.steps();
        let shortest = steps.map(|steps| Shortest::new(&graph, from, to, steps));
        Ok(Self { lexicon, ends, steps, visited: found.visited, shortest })
    }

    /// The number of shortest ladders; `None` if that is more than `u64::MAX`.
    pub fn count(&self) -> Option<u64> {
        self.shortest.as_ref().map_or(Some(0), Shortest::count)
    }

    /// The shortest ladder with the commonest words.
    pub fn commonest(&self) -> Option<Vec<String>> {
        let scores = self.lexicon.shelf(self.ends[0].length).scores();
        let path = self.shortest.as_ref()?.commonest(scores);
        Some(self.words(path))
    }

    /// Every shortest ladder, in alphabetical order.
    pub fn all(&self) -> impl Iterator<Item = Vec<String>> {
        self.shortest.iter().flat_map(Shortest::all).map(|path| self.words(path))
    }

    pub fn no_ladder(&self) -> Error {
        let [from, to] = self.ends.map(|end| self.lexicon.text(end));
        Error::impossible(format!("no ladder leads from {from} to {to}")).help("try other ends, or a larger word list")
    }

    fn words(&self, path: Vec<Node>) -> Vec<String> {
        path.into_iter().map(|node| self.lexicon.text(Word { index: node as usize, ..self.ends[0] })).collect()
    }
}
