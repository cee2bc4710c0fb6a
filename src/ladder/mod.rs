//! Word ladders: the word graph, shortest-path searches, and choosing a puzzle.

mod astar;
mod graph;
pub mod puzzle;
mod query;
mod search;
mod shortest;
#[cfg(test)]
mod tests;

pub use graph::{Graph, Neighbours, Node, OnDemand};
pub use query::Query;
pub use search::{Algorithm, Found, Searcher};
pub use shortest::Shortest;
