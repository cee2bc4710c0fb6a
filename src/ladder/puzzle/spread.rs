//! A breadth-first spread from one word, to those that a printable shortest ladder reaches.
//!
//! Invariant: the spread passes through every word, so its distances are the true ones. A word is
//! clean only if it is printable and a clean word is one step nearer to the start.

use super::words::Subgraph;
use crate::ladder::graph::{Graph, Node};

const UNSEEN: usize = usize::MAX;

/// A word, and its distance from the start.
#[derive(Clone, Copy)]
pub struct Reach {
    pub node: Node,
    pub steps: usize,
}

/// The memory of a spread, kept from one start to the next.
pub struct Spread {
    /// Each word's distance from the start. All are `UNSEEN` between spreads.
    steps: Vec<usize>,
    /// For each word that has been seen, whether some shortest way to it is all printable.
    clean: Vec<bool>,
}

impl Spread {
    pub fn new(words: usize) -> Self {
        Self { steps: vec![UNSEEN; words], clean: vec![false; words] }
    }

    /// The clean words from 1 to `limit` steps away from `start`, the nearest first.
    pub fn run(&mut self, graph: &Graph, printable: &Subgraph, start: Node, limit: usize) -> Vec<Reach> {
        self.steps[start as usize] = 0;
        self.clean[start as usize] = true;
        let mut seen = vec![start];
        let mut level = 0..1;
        for _ in 0..limit {
            for at in level.clone() {
                self.expand(graph, printable, seen[at], &mut seen);
            }
            level = level.end..seen.len();
            if !seen[level.clone()].iter().any(|&node| self.clean[node as usize]) {
                break;
            }
        }
        let clean = seen[1..].iter().filter(|&&node| self.clean[node as usize]);
        let reached: Vec<Reach> = clean.map(|&node| Reach { node, steps: self.steps[node as usize] }).collect();
        debug_assert!(reached.is_sorted_by_key(|reach| reach.steps));
        debug_assert!(reached.iter().all(|reach| printable.has(reach.node)));
        for node in seen {
            self.steps[node as usize] = UNSEEN;
        }
        reached
    }

    fn expand(&mut self, graph: &Graph, printable: &Subgraph, node: Node, seen: &mut Vec<Node>) {
        let steps = self.steps[node as usize] + 1;
        let is_clean = self.clean[node as usize];
        for &next in graph.neighbours(node) {
            if self.steps[next as usize] == UNSEEN {
                self.steps[next as usize] = steps;
                self.clean[next as usize] = false;
                seen.push(next);
            }
            let is_onward = self.steps[next as usize] == steps;
            self.clean[next as usize] |= is_onward && is_clean && printable.has(next);
        }
    }
}
