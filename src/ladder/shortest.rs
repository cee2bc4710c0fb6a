//! All the shortest ladders between two words: counted, listed, or the one with the commonest words.
//!
//! Invariant: a word has a [`Rung`] only if it lies on a shortest ladder. So every walk along `next`
//! from the start reaches the goal, in exactly the distance between them.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::graph::{Neighbours, Node};
use crate::lexicon::Score;

/// A word on some shortest ladder, with what lies between it and the goal.
struct Rung {
    /// The words that come next, in alphabetical order.
    next: Vec<Node>,
    /// The ways to the goal; `None` beyond `u64::MAX`.
    ways: Option<u64>,
    /// The best that the rarest word on the way can score.
    rarest: Score,
}

impl Rung {
    const GOAL: Self = Self { next: Vec::new(), ways: Some(1), rarest: Score::MAX };
    const UNLINKED: Self = Self { next: Vec::new(), ways: Some(0), rarest: Score::MIN };

    /// Adds the ways to the goal that lead through `next`.
    fn link(&mut self, next: Node, ways: Option<u64>, rarest: Score) {
        self.next.push(next);
        self.ways = self.ways.zip(ways).and_then(|(known, more)| known.checked_add(more));
        self.rarest = self.rarest.max(rarest);
    }
}

/// A way from a word to the goal. The greater is the better: by total score, then by the alphabet.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Choice {
    total: i64,
    next: Reverse<Option<Node>>,
}

pub struct Shortest {
    from: Node,
    rungs: FxHashMap<Node, Rung>,
    /// The words on shortest ladders, the goal first and then ever further from it.
    order: Vec<Node>,
}

impl Shortest {
    /// `steps` is the distance between the two words, as a search found it.
    pub fn new(graph: &impl Neighbours, from: Node, to: Node, steps: usize) -> Self {
        let depths = depths_within_reach(graph, from, to, steps);
        debug_assert_eq!(depths.get(&to), Some(&steps));
        let mut rungs = FxHashMap::from_iter([(to, Rung::GOAL)]);
        let mut order = vec![to];
        let mut linked = 0;
        while let Some(&node) = order.get(linked) {
            let Rung { ways, mut rarest, .. } = rungs[&node];
            if node != to {
                rarest = rarest.min(graph.shelf().scores()[node as usize]);
            }
            let depth = depths.get(&node).copied();
            graph.each(node, |before| {
                if depths.get(&before).map(|depth| depth + 1) == depth {
                    let rung = rungs.entry(before).or_insert_with(|| {
                        order.push(before);
                        Rung::UNLINKED
                    });
                    rung.link(node, ways, rarest);
                }
            });
            linked += 1;
        }
        debug_assert_eq!(order.last(), Some(&from));
        for rung in rungs.values_mut() {
            rung.next.sort_unstable();
        }
        Self { from, rungs, order }
    }

    /// How many there are; `None` if that is more than `u64::MAX`.
    pub fn count(&self) -> Option<u64> {
        self.rungs[&self.from].ways
    }

    /// The score of the rarest word that a solver cannot avoid; `Score::MAX` if there is no middle word.
    pub fn rarest_needed(&self) -> Score {
        self.rungs[&self.from].rarest
    }

    /// Of the ladders with no word rarer than needed, the one with the top total score.
    pub fn commonest(&self, scores: &[Score]) -> Vec<Node> {
        let goal = self.order[0];
        let rarest_needed = self.rarest_needed();
        let is_common_enough = |node: Node| node == self.from || scores[node as usize] >= rarest_needed;
        let mut best = FxHashMap::from_iter([(goal, Choice::default())]);
        for &node in self.order[1..].iter().filter(|&&node| is_common_enough(node)) {
            let through = |&next: &Node| {
                let total = best.get(&next)?.total + i64::from(scores[next as usize]);
                Some(Choice { total, next: Reverse(Some(next)) })
            };
            if let Some(choice) = self.rungs[&node].next.iter().filter_map(through).max() {
                best.insert(node, choice);
            }
        }
        std::iter::successors(Some(self.from), |node| best.get(node)?.next.0).collect()
    }

    /// Every ladder in alphabetical order, made one at a time.
    pub fn all(&self) -> impl Iterator<Item = Vec<Node>> {
        let first = self.completed(vec![self.from]);
        std::iter::successors(Some(first), |ladder| self.ladder_after(ladder))
    }

    /// The next in alphabetical order, which leaves `ladder` as late as it can.
    fn ladder_after(&self, ladder: &[Node]) -> Option<Vec<Node>> {
        (1..ladder.len()).rev().find_map(|at| {
            let choices = &self.rungs[&ladder[at - 1]].next;
            let &later = choices.iter().find(|&&next| next > ladder[at])?;
            Some(self.completed([&ladder[..at], &[later]].concat()))
        })
    }

    /// The first ladder in alphabetical order that begins with `path`.
    fn completed(&self, mut path: Vec<Node>) -> Vec<Node> {
        while let Some(&next) = path.last().and_then(|last| self.rungs[last].next.first()) {
            path.push(next);
        }
        path
    }
}

/// The distance from `from` of each word from which `to` may still be reached in `steps` in all.
fn depths_within_reach(graph: &impl Neighbours, from: Node, to: Node, steps: usize) -> FxHashMap<Node, usize> {
    let mut depths = FxHashMap::from_iter([(from, 0)]);
    let mut level = vec![from];
    for depth in 1..=steps {
        for node in std::mem::take(&mut level) {
            graph.each(node, |next| {
                let is_within_reach = depth + graph.hamming(next, to) as usize <= steps;
                if is_within_reach && !depths.contains_key(&next) {
                    depths.insert(next, depth);
                    level.push(next);
                }
            });
        }
    }
    depths
}
