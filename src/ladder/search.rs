//! Shortest ladders by breadth-first search, from one end or both.

use super::{Neighbours, Node, astar};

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

#[derive(Clone, Debug)]
pub struct Found {
    /// A shortest ladder, with both its ends.
    pub path: Option<Vec<Node>>,
    /// The words that the search expanded.
    pub visited: usize,
}

const UNSEEN: u8 = 0;

/// Runs searches on one graph, reusing its memory so that a query costs only what it touches.
pub struct Searcher<'a, G> {
    graph: &'a G,
    /// Which side has reached each word: 1 from the start, 2 from the goal. All `UNSEEN` between queries.
    sides: Vec<u8>,
    /// For each side, the words reached in order, each with its parent's position. One longer than
    /// the graph, so a word can be written before it is known to be new.
    reached: [Vec<(Node, u32)>; 2],
}

impl<'a, G: Neighbours> Searcher<'a, G> {
    pub fn new(graph: &'a G) -> Self {
        let count = graph.shelf().count();
        Self { graph, sides: vec![UNSEEN; count], reached: [vec![(0, 0); count + 1], vec![(0, 0); count + 1]] }
    }

    pub fn search(&mut self, algorithm: Algorithm, from: Node, to: Node) -> Found {
        match algorithm {
            _ if from == to => Found { path: Some(vec![from]), visited: 0 },
            Algorithm::Bidirectional => self.breadth_first(from, to, true),
            Algorithm::Bfs => self.breadth_first(from, to, false),
            Algorithm::Astar => astar::search(self.graph, from, to, false),
            Algorithm::BidirectionalAstar => astar::search(self.graph, from, to, true),
        }
    }

    /// A side finishes its level before the other moves, and the sides have not touched before.
    /// So whatever this level touches lies on the other's frontier, and the first touch is shortest.
    fn breadth_first(&mut self, from: Node, to: Node, both_ends: bool) -> Found {
        for (side, node) in [from, to].into_iter().enumerate() {
            self.sides[node as usize] = side as u8 + 1;
            self.reached[side][0] = (node, 0);
        }
        let (mut frontiers, mut found) = ([0..1, 0..1], Found { path: None, visited: 0 });
        while found.path.is_none() && !frontiers.iter().any(std::ops::Range::is_empty) {
            let side = usize::from(both_ends && frontiers[1].len() < frontiers[0].len());
            let (own, mut end) = (side as u8 + 1, frontiers[side].end);
            let (sides, reached) = (&mut self.sides[..], &mut self.reached[side][..]);
            let mut meeting = None;
            for at in frontiers[side].clone() {
                let mut touched = 0;
                found.visited += 1;
                self.graph.each(reached[at].0, |next| {
                    let seen = sides[next as usize];
                    sides[next as usize] = seen | own;
                    reached[end] = (next, at as u32);
                    end += usize::from(seen & own == 0);
                    touched |= seen;
                });
                if touched & !own != 0 {
                    meeting = reached[frontiers[side].end..end]
                        .iter()
                        .rev()
                        .map(|step| step.0)
                        .find(|&node| sides[node as usize] == 3);
                    break;
                }
            }
            frontiers[side] = frontiers[side].end..end;
            found.path = meeting.map(|node| self.path_through(node, [frontiers[0].end, frontiers[1].end]));
        }
        for (reached, frontier) in self.reached.iter().zip(frontiers) {
            reached[..frontier.end].iter().for_each(|step| self.sides[step.0 as usize] = UNSEEN);
        }
        found
    }

    fn path_through(&self, meeting: Node, ends: [usize; 2]) -> Vec<Node> {
        let back = |side: usize| {
            let reached = &self.reached[side][..ends[side]];
            let start = reached.iter().rposition(|step| step.0 == meeting);
            std::iter::successors(start, move |&at| (at > 0).then(|| reached[at].1 as usize))
                .map(move |at| reached[at].0)
        };
        let mut path = Vec::with_capacity(16);
        path.extend(back(0));
        path.reverse();
        path.extend(back(1).skip(1));
        path
    }
}
