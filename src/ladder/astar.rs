//! Shortest ladders by A*, from one end or both, with the Hamming distance as the estimate.
//!
//! Invariant: a step changes the estimate by at most one, so the least estimated length on a side,
//! its floor, never falls. The best meeting is therefore shortest once either floor reaches it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::found::Found;
use super::graph::{Neighbours, Node};

/// Longer than any ladder.
const ENDLESS: u32 = u32::MAX;

/// A word that waits to be expanded. The order of the fields is their priority.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Open {
    /// The steps to the word, plus `remaining`.
    length: u32,
    /// The estimate of the steps from the word to the goal.
    remaining: u32,
    node: Node,
}

/// The shortest known way to a word.
struct Way {
    steps: u32,
    before: Node,
}

/// The shortest known ladder, by a word that both sides have reached.
struct Meeting {
    steps: u32,
    node: Option<Node>,
}

/// One direction of the search.
struct Side {
    goal: Node,
    open: BinaryHeap<Reverse<Open>>,
    ways: FxHashMap<Node, Way>,
}

impl Side {
    fn new(graph: &impl Neighbours, start: Node, goal: Node) -> Self {
        let remaining = graph.hamming(start, goal);
        let open = BinaryHeap::from([Reverse(Open { length: remaining, remaining, node: start })]);
        let ways = FxHashMap::from_iter([(start, Way { steps: 0, before: start })]);
        Self { goal, open, ways }
    }

    /// No ladder that this side has yet to find is shorter than this.
    fn floor(&self) -> u32 {
        self.open.peek().map_or(ENDLESS, |Reverse(open)| open.length)
    }

    /// Opens each neighbour to which `word` gives a shorter way, and notes any shorter meeting.
    fn expand(&mut self, graph: &impl Neighbours, word: &Open, other: &Self, meeting: &mut Meeting) {
        let steps = word.steps() + 1;
        graph.each(word.node, |next| {
            if self.ways.get(&next).is_some_and(|known| known.steps <= steps) {
                return;
            }
            self.ways.insert(next, Way { steps, before: word.node });
            let remaining = graph.hamming(next, self.goal);
            self.open.push(Reverse(Open { length: steps + remaining, remaining, node: next }));
            if let Some(rest) = other.ways.get(&next)
                && steps + rest.steps < meeting.steps
            {
                *meeting = Meeting { steps: steps + rest.steps, node: Some(next) };
            }
        });
        debug_assert!(self.floor() >= word.length);
    }

    /// The words from `node` to where this side began.
    fn back_from(&self, node: Node) -> impl Iterator<Item = Node> {
        let before = |node: &Node| self.ways.get(node).filter(|way| way.steps > 0).map(|way| way.before);
        std::iter::successors(Some(node), before)
    }
}

impl Open {
    fn steps(&self) -> u32 {
        self.length - self.remaining
    }
}

/// Searches between two different words.
pub fn search(graph: &impl Neighbours, from: Node, to: Node, both_ends: bool) -> Found {
    let mut forward = Side::new(graph, from, to);
    let mut backward = Side::new(graph, to, from);
    let mut meeting = Meeting { steps: ENDLESS, node: None };
    let mut visited = 0;
    while forward.floor().max(backward.floor()) < meeting.steps {
        let goes_backward = both_ends && backward.open.len() < forward.open.len();
        let (side, other) = if goes_backward { (&mut backward, &forward) } else { (&mut forward, &backward) };
        let Some(Reverse(word)) = side.open.pop() else { break };
        let is_outdated = side.ways[&word.node].steps < word.steps();
        if !is_outdated {
            visited += 1;
            side.expand(graph, &word, other, &mut meeting);
        }
    }
    let path = meeting.node.map(|node| {
        let mut path: Vec<Node> = forward.back_from(node).collect();
        path.reverse();
        path.extend(backward.back_from(node).skip(1));
        path
    });
    Found { path, visited }
}
