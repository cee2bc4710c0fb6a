//! Which words of one length differ in exactly one letter.
//!
//! Invariant: each word is a neighbour of its neighbours, and never of itself.

use std::ops::Range;

use crate::lexicon::{Shelf, Trie};

/// A word's index on its shelf.
pub type Node = u32;

pub trait Neighbours {
    fn shelf(&self) -> &Shelf;

    /// Visits each neighbour of a word.
    fn each(&self, node: Node, visit: impl FnMut(Node));

    /// The letters in which two words differ, which no ladder between them can beat.
    fn hamming(&self, a: Node, b: Node) -> u32 {
        let a = self.shelf().word(a as usize);
        let b = self.shelf().word(b as usize);
        a.iter().zip(b).map(|(a, b)| u32::from(a != b)).sum()
    }
}

/// The whole graph in two flat arrays, for many searches.
pub struct Graph {
    shelf: Shelf,
    /// Node `n` has the neighbours `targets[starts[n]..starts[n + 1]]`.
    starts: Vec<usize>,
    targets: Vec<Node>,
}

impl Graph {
    pub fn new(shelf: &Shelf) -> Self {
        let buckets = Buckets::new(shelf);
        let mut starts = vec![0; shelf.count() + 1];
        for bucket in buckets.iter() {
            for &node in bucket {
                starts[node as usize + 1] += bucket.len() - 1;
            }
        }
        for node in 1..starts.len() {
            starts[node] += starts[node - 1];
        }
        let mut targets = vec![0; starts[shelf.count()]];
        let mut next_free = starts.clone();
        for bucket in buckets.iter() {
            for &node in bucket {
                for &other in bucket.iter().filter(|&&other| other != node) {
                    targets[next_free[node as usize]] = other;
                    next_free[node as usize] += 1;
                }
            }
        }
        debug_assert_eq!(next_free[..shelf.count()], starts[1..]);
        Self { shelf: shelf.clone(), starts, targets }
    }

    #[inline]
    pub fn neighbours(&self, node: Node) -> &[Node] {
        &self.targets[self.starts[node as usize]..self.starts[node as usize + 1]]
    }
}

impl Neighbours for Graph {
    fn shelf(&self) -> &Shelf {
        &self.shelf
    }

    #[inline]
    fn each(&self, node: Node, visit: impl FnMut(Node)) {
        self.neighbours(node).iter().copied().for_each(visit);
    }
}

/// The groups of words that match one pattern with a wildcard, such as `C_T`. Each is a clique.
struct Buckets {
    members: Vec<Node>,
    ranges: Vec<Range<usize>>,
}

impl Buckets {
    fn new(shelf: &Shelf) -> Self {
        let mut members: Vec<Node> = Vec::new();
        let mut ranges = Vec::new();
        for wild in 0..shelf.length() {
            // The first eight letters are compared as one number, and any others only where those agree.
            let head = |node: Node| {
                let mut letters = shelf.chunk(node as usize, 0);
                letters.get_mut(wild).into_iter().for_each(|letter| *letter = 0);
                u64::from_be_bytes(letters)
            };
            let tail = |node: Node| {
                let letters = shelf.word(node as usize).iter().enumerate().skip(8);
                letters.filter(move |&(at, _)| at != wild)
            };
            let by_pattern = |a: &(u64, Node), b: &(u64, Node)| a.0.cmp(&b.0).then_with(|| tail(a.1).cmp(tail(b.1)));
            let mut order: Vec<(u64, Node)> = (0..shelf.count() as Node).map(|node| (head(node), node)).collect();
            order.sort_by(by_pattern);
            for bucket in order.chunk_by(|a, b| by_pattern(a, b).is_eq()).filter(|bucket| bucket.len() > 1) {
                ranges.push(members.len()..members.len() + bucket.len());
                members.extend(bucket.iter().map(|&(_, node)| node));
            }
        }
        Self { members, ranges }
    }

    fn iter(&self) -> impl Iterator<Item = &[Node]> {
        self.ranges.iter().map(|range| &self.members[range.clone()])
    }
}

/// Neighbours found in a trie when asked for, which is cheaper than a graph for one query.
pub struct OnDemand<'a> {
    shelf: &'a Shelf,
    trie: Trie,
}

impl<'a> OnDemand<'a> {
    pub fn new(shelf: &'a Shelf) -> Self {
        Self { shelf, trie: Trie::new(shelf) }
    }
}

impl Neighbours for OnDemand<'_> {
    fn shelf(&self) -> &Shelf {
        self.shelf
    }

    fn each(&self, node: Node, mut visit: impl FnMut(Node)) {
        self.trie.neighbours(self.shelf.word(node as usize), |index| visit(index as Node));
    }
}
