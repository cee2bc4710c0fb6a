//! One way in to the four searches for a shortest ladder.
//!
//! Invariant: whichever algorithm runs, a path that it finds is a ladder between the two words.

use super::astar;
use super::breadth_first::BreadthFirst;
use super::found::Found;
use super::graph::{Neighbours, Node};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Algorithm {
    /// Breadth-first from both ends, a whole level at a time, the smaller side first
    #[default]
    Bidirectional,
    /// Breadth-first from the start
    Bfs,
    /// A* with the Hamming distance
    Astar,
    /// A* from both ends
    BidirectionalAstar,
}

impl Algorithm {
    pub const ALL: [Self; 4] = [Self::Bidirectional, Self::Bfs, Self::Astar, Self::BidirectionalAstar];
}

/// Runs searches on one graph, reusing its memory.
pub struct Searcher<'a, G> {
    graph: &'a G,
    breadth_first: BreadthFirst,
}

impl<'a, G: Neighbours> Searcher<'a, G> {
    pub fn new(graph: &'a G) -> Self {
        Self { graph, breadth_first: BreadthFirst::new(graph.shelf().count()) }
    }

    pub fn search(&mut self, algorithm: Algorithm, from: Node, to: Node) -> Found {
        let both_ends = matches!(algorithm, Algorithm::Bidirectional | Algorithm::BidirectionalAstar);
        let found = match algorithm {
            _ if from == to => Found { path: Some(vec![from]), visited: 0 },
            Algorithm::Bidirectional | Algorithm::Bfs => self.breadth_first.search(self.graph, from, to, both_ends),
            Algorithm::Astar | Algorithm::BidirectionalAstar => astar::search(self.graph, from, to, both_ends),
        };
        debug_assert!(found.is_sound(self.graph, from, to));
        found
    }
}
