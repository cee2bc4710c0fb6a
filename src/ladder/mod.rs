//! Word ladders: the word graph, shortest-path searches, and choosing a puzzle.

mod astar;
mod breadth_first;
mod found;
mod graph;
pub mod puzzle;
mod query;
mod search;
mod shortest;
#[cfg(test)]
mod tests;

pub use graph::Graph;
pub use query::Query;
pub use search::{Algorithm, Searcher};
pub use shortest::Shortest;
