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

/// The side that has reached a word, as one bit for each.
type Marks = u8;
const UNSEEN: Marks = 0;

const fn mark_of(side: usize) -> Marks {
    side as Marks + 1
}

/// Words whose neighbours are gathered before any is looked at.
const BATCH: usize = 12;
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
    /// The neighbours of some words of a frontier.
    batch: Vec<Visit>,
}

impl BreadthFirst {
    pub fn new(words: usize) -> Self {
        // One place to spare, since a word is written before it is known to be new.
        let visits = || vec![Visit::default(); words + 1];
        Self { marks: vec![UNSEEN; words], visits: [visits(), visits()], batch: Vec::new() }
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
        for (visits, frontier) in self.visits.iter().zip(frontiers) {
            for visit in &visits[..frontier.end] {
                self.marks[visit.node as usize] = UNSEEN;
            }
        }
        found
    }

    /// Expands a side's frontier, up to the first word that has a neighbour on the other side.
    fn expand(&mut self, graph: &impl Neighbours, side: usize, frontier: Range<usize>) -> Level {
        let own = mark_of(side);
        let mut end = frontier.end;
        for first in frontier.clone().step_by(BATCH) {
            self.batch.clear();
            for at in first..frontier.end.min(first + BATCH) {
                graph.append(self.visits[side][at].node, &mut self.batch, |node| Visit { node, parent: at as u32 });
            }
            let marks = &mut self.marks[..];
            let visits = &mut self.visits[side][..];
            // Only the last test of this loop is ever mispredicted: each word is written, and only a new one stays.
            for &visit in &self.batch {
                let seen = marks[visit.node as usize];
                if seen & !own != UNSEEN {
                    return self.meet(side, frontier, end, visit);
                }
                marks[visit.node as usize] = own;
                visits[end] = visit;
                end += usize::from(seen == UNSEEN);
            }
        }
        Level { frontier: frontier.end..end, expanded: frontier.len(), meeting: None }
    }

    /// Ends a level in which `touch` reached the other side. They meet at the last such neighbour of its parent.
    fn meet(&mut self, side: usize, frontier: Range<usize>, end: usize, touch: Visit) -> Level {
        let is_on_other_side = |visit: &&Visit| self.marks[visit.node as usize] & !mark_of(side) != UNSEEN;
        let siblings = self.batch.iter().filter(|visit| visit.parent == touch.parent);
        let meeting = siblings.rev().find(is_on_other_side).copied().unwrap_or(touch);
        self.visits[side][end] = meeting;
        let expanded = touch.parent as usize + 1 - frontier.start;
        Level { frontier: frontier.end..end + 1, expanded, meeting: Some(meeting.node) }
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
