//! From two ends to a whole puzzle: the ladder to print, the number of solutions, and a grade.

use super::grade::grade;
use super::words::{Subgraph, Words};
use crate::difficulty::Difficulty;
use crate::ladder::graph::{Neighbours, Node};
use crate::ladder::search::{Algorithm, Searcher};
use crate::ladder::shortest::Shortest;

#[derive(Clone)]
pub struct Ladder {
    pub solution: Vec<String>,
    pub shortest_ladders: u64,
    pub difficulty: Difficulty,
}

/// The fewest steps between two words, if a ladder joins them.
pub fn distance(graph: &impl Neighbours, [start, end]: [Node; 2]) -> Option<usize> {
    Searcher::new(graph).search(Algorithm::Bidirectional, start, end).steps()
}

/// The puzzle, if a search confirms its length and its ladders can be counted.
///
/// A printable ladder of `steps` must join the ends.
pub fn solve(words: &Words, printable: &Subgraph, ends: [Node; 2], steps: usize) -> Option<Ladder> {
    let graph = &words.graph;
    if distance(graph, ends) != Some(steps) {
        return None;
    }
    let [start, end] = ends;
    let rungs = Shortest::new(printable, start, end, steps).commonest(graph.shelf().scores());
    debug_assert!(rungs.len() == steps + 1 && rungs.iter().all(|&rung| printable.has(rung)));
    let all = Shortest::new(graph, start, end, steps);
    let shortest_ladders = all.count()?;
    let detours = steps - graph.hamming(start, end) as usize;
    Some(Ladder {
        solution: rungs.into_iter().map(|rung| words.text(rung)).collect(),
        shortest_ladders,
        difficulty: grade(detours, shortest_ladders, all.rarest_needed()),
    })
}
