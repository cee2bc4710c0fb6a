//! Shortest ladders by A*, with the Hamming distance as the estimate.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::{Found, Neighbours, Node};

/// One direction of the search.
struct Side {
    goal: Node,
    /// By least estimated length, then nearest to the goal.
    open: BinaryHeap<Reverse<(u32, u32, Node)>>,
    /// The steps to each word reached, and the word before it.
    best: FxHashMap<Node, (u32, Node)>,
}

impl Side {
    fn new(graph: &impl Neighbours, start: Node, goal: Node) -> Self {
        let estimate = graph.hamming(start, goal);
        Self {
            goal,
            open: [Reverse((estimate, estimate, start))].into(),
            best: [(start, (0, start))].into_iter().collect(),
        }
    }

    /// No ladder that this side has yet to find is shorter than this.
    fn floor(&self) -> u32 {
        self.open.peek().map_or(u32::MAX, |next| next.0.0)
    }

    fn back_from(&self, node: Node) -> impl Iterator<Item = Node> {
        std::iter::successors(Some(node), |node| self.best.get(node).filter(|step| step.0 > 0).map(|step| step.1))
    }
}

/// The estimate never overshoots, so the best meeting is shortest once either side's floor reaches it.
pub fn search(graph: &impl Neighbours, from: Node, to: Node, both_ends: bool) -> Found {
    let (mut forward, mut backward) = (Side::new(graph, from, to), Side::new(graph, to, from));
    let (mut shortest, mut meeting, mut visited) = (u32::MAX, None, 0);
    while forward.floor().max(backward.floor()) < shortest {
        let (side, other) = if both_ends && backward.open.len() < forward.open.len() {
            (&mut backward, &forward)
        } else {
            (&mut forward, &backward)
        };
        let Some(Reverse((length, remaining, node))) = side.open.pop() else { break };
        let steps = length - remaining + 1;
        if side.best[&node].0 + 1 < steps {
            continue;
        }
        visited += 1;
        graph.each(node, |next| {
            if side.best.get(&next).is_none_or(|known| steps < known.0) {
                side.best.insert(next, (steps, node));
                let remaining = graph.hamming(next, side.goal);
                side.open.push(Reverse((steps + remaining, remaining, next)));
                if let Some(rest) = other.best.get(&next).filter(|rest| steps + rest.0 < shortest) {
                    (shortest, meeting) = (steps + rest.0, Some(next));
                }
            }
        });
    }
    let path = meeting.map(|node| {
        let mut path: Vec<Node> = forward.back_from(node).collect();
        path.reverse();
        path.extend(backward.back_from(node).skip(1));
        path
    });
    Found { path, visited }
}
