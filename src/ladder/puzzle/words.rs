//! The words of one length, with what a setter needs to know of each.

use std::sync::Arc;

use crate::ladder::graph::{Graph, Neighbours, Node};
use crate::lexicon::{Lexicon, Score, Shelf, roots};

pub struct Words {
    lexicon: Arc<Lexicon>,
    pub graph: Graph,
    /// What a common word scores at least.
    pub min_score: Score,
    /// For each word, whether it is common and looks like a plural or a past tense.
    inflected: Vec<bool>,
}

impl Words {
    pub fn new(lexicon: Arc<Lexicon>, letters: usize, min_score: Score) -> Self {
        let shelf = lexicon.shelf(letters);
        let is_listed = |stem: &str| lexicon.find(stem).is_some();
        let is_inflected = |index: usize| {
            let is_common = shelf.scores()[index] >= min_score;
            is_common && roots::is_inflected(&lexicon.alphabet().decode(shelf.word(index)), is_listed)
        };
        let inflected = (0..shelf.count()).map(is_inflected).collect();
        let graph = Graph::new(shelf);
        Self { lexicon, graph, min_score, inflected }
    }

    pub fn count(&self) -> usize {
        self.graph.shelf().count()
    }

    pub fn letters(&self) -> usize {
        self.graph.shelf().length()
    }

    pub fn node(&self, text: &str) -> Option<Node> {
        let word = self.lexicon.find(text)?;
        (word.length == self.letters()).then_some(word.index as Node)
    }

    pub fn text(&self, node: Node) -> String {
        self.lexicon.alphabet().decode(self.graph.shelf().word(node as usize))
    }

    pub fn is_inflected(&self, node: Node) -> bool {
        self.inflected[node as usize]
    }

    /// The words that are common and not banned.
    pub fn printable(&self, banned: &[String]) -> Subgraph<'_> {
        let members = self.graph.shelf().scores().iter().map(|&score| score >= self.min_score).collect();
        Subgraph { words: self, members }.without(banned)
    }
}

/// Some of the words, and the steps between them.
#[derive(Clone)]
pub struct Subgraph<'a> {
    words: &'a Words,
    members: Vec<bool>,
}

impl Subgraph<'_> {
    pub fn has(&self, node: Node) -> bool {
        self.members[node as usize]
    }

    pub fn with(mut self, nodes: [Node; 2]) -> Self {
        for node in nodes {
            self.members[node as usize] = true;
        }
        self
    }

    pub fn without(mut self, texts: &[String]) -> Self {
        for node in texts.iter().filter_map(|text| self.words.node(text)) {
            self.members[node as usize] = false;
        }
        self
    }
}

impl Neighbours for Subgraph<'_> {
    fn shelf(&self) -> &Shelf {
        self.words.graph.shelf()
    }

    fn each(&self, node: Node, visit: impl FnMut(Node)) {
        self.words.graph.neighbours(node).iter().copied().filter(|&next| self.has(next)).for_each(visit);
    }
}
