//! Shortest ladders by breadth-first search, from one end or both.
//!
//! Invariant: a side finishes its level before the other moves, and the search ends when they first
//! touch. So the word where they meet lies on the other side's frontier, and the ladder is shortest.

use std::ops::Range;

use super::found::Found;
use super::graph::{Neighbours, Node};

/// The two sides, as indices.
const FORWARD: usize = 0;
const BACKWARD: usize = 1;

/// The sides that have reached a word, with one bit for each.
type Marks = u8;
const UNSEEN: Marks = 0;
const MET: Marks = mark_of(FORWARD) | mark_of(BACKWARD);

const fn mark_of(side: usize) -> Marks {
    side as Marks + 1
}

/// Room for most ladders, so that a path is allocated once.
const USUAL_RUNGS: usize = 16;

#[derive(Clone, Copy, Default)]
struct Visit {
    node: Node,
    /// Where the word before it stands among its side's visits.
    parent: u32,
}

/// What came of expanding one frontier.
struct Level {
    frontier: Range<usize>,
    expanded: usize,
    meeting: Option<Node>,
}

/// The memory of a search, kept from one query to the next.
pub struct BreadthFirst {
    /// For each word. All are `UNSEEN` between queries.
    marks: Vec<Marks>,
    /// For each side, the words reached, in order. A frontier is the last range of them in use.
    visits: [Vec<Visit>; 2],
}

impl BreadthFirst {
    pub fn new(words: usize) -> Self {
        // One place to spare, since a word is written before it is known to be new.
        let visits = || vec![Visit::default(); words + 1];
        Self { marks: vec![UNSEEN; words], visits: [visits(), visits()] }
    }

    /// Searches between two different words.
    pub fn search(&mut self, graph: &impl Neighbours, from: Node, to: Node, both_ends: bool) -> Found {
        debug_assert!(self.marks.iter().all(|&marks| marks == UNSEEN));
        for (side, node) in [(FORWARD, from), (BACKWARD, to)] {
            self.marks[node as usize] = mark_of(side);
            self.visits[side][0] = Visit { node, parent: 0 };
        }
        let mut frontiers = [0..1, 0..1];
        let mut found = Found::default();
        while found.path.is_none() && !frontiers.iter().any(Range::is_empty) {
            let backward_is_smaller = frontiers[BACKWARD].len() < frontiers[FORWARD].len();
            let side = if both_ends && backward_is_smaller { BACKWARD } else { FORWARD };
            let level = self.expand(graph, side, frontiers[side].clone());
            frontiers[side] = level.frontier;
            found.visited += level.expanded;
            found.path = level.meeting.map(|meeting| self.path_through(meeting, &frontiers));
        }
        self.marks.fill(UNSEEN);
        found
    }

    /// Expands a side's frontier, up to the first word that has a neighbour on the other side.
    fn expand(&mut self, graph: &impl Neighbours, side: usize, frontier: Range<usize>) -> Level {
        let own = mark_of(side);
        let marks = &mut self.marks[..];
        let visits = &mut self.visits[side][..];
        let mut end = frontier.end;
        for at in frontier.clone() {
            let mut touched = UNSEEN;
            // This loop has no branch to mispredict: each neighbour is written, and only a new one stays.
            graph.each(visits[at].node, |next| {
                let seen = marks[next as usize];
                marks[next as usize] = seen | own;
                visits[end] = Visit { node: next, parent: at as u32 };
                end += usize::from(seen & own == UNSEEN);
                touched |= seen;
            });
            if touched & !own != UNSEEN {
                let mut reached = visits[frontier.end..end].iter().map(|visit| visit.node);
                let meeting = reached.rfind(|&node| marks[node as usize] == MET);
                return Level { frontier: frontier.end..end, expanded: at + 1 - frontier.start, meeting };
            }
        }
        Level { frontier: frontier.end..end, expanded: frontier.len(), meeting: None }
    }

    fn path_through(&self, meeting: Node, frontiers: &[Range<usize>; 2]) -> Vec<Node> {
        let mut path = Vec::with_capacity(USUAL_RUNGS);
        path.extend(self.back_from(meeting, FORWARD, &frontiers[FORWARD]));
        path.reverse();
        path.extend(self.back_from(meeting, BACKWARD, &frontiers[BACKWARD]).skip(1));
        path
    }

    /// The words from the meeting to where a side began.
    fn back_from(&self, meeting: Node, side: usize, frontier: &Range<usize>) -> impl Iterator<Item = Node> {
        let visits = &self.visits[side][..frontier.end];
        let place = visits.iter().rposition(|visit| visit.node == meeting);
        debug_assert!(place.is_some_and(|place| frontier.contains(&place)));
        let parent = move |&at: &usize| (at > 0).then(|| visits[at].parent as usize);
        std::iter::successors(place, parent).map(move |at| visits[at].node)
    }
}
