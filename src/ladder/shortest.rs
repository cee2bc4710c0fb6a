//! All the shortest ladders between two words: counted, listed, or the one with the commonest words.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::{Neighbours, Node};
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

pub struct Shortest {
    from: Node,
    rungs: FxHashMap<Node, Rung>,
    /// The words on shortest ladders, the goal first and then ever further from it.
    order: Vec<Node>,
}

impl Shortest {
    /// `steps` is the distance between the two words, as a search found it.
    pub fn new(graph: &impl Neighbours, from: Node, to: Node, steps: usize) -> Self {
        let mut depths: FxHashMap<Node, usize> = [(from, 0)].into_iter().collect();
        let mut level = vec![from];
        for depth in 1..=steps {
            for node in std::mem::take(&mut level) {
                graph.each(node, |next| {
                    if depth + graph.hamming(next, to) as usize <= steps && !depths.contains_key(&next) {
                        depths.insert(next, depth);
                        level.push(next);
                    }
                });
            }
        }
        let mut rungs: FxHashMap<Node, Rung> =
            [(to, Rung { next: Vec::new(), ways: Some(1), rarest: Score::MAX })].into_iter().collect();
        let (mut order, mut at) = (vec![to], 0);
        while let Some(&node) = order.get(at) {
            let Rung { ways, rarest, .. } = rungs[&node];
            let rarest = if node == to { rarest } else { rarest.min(graph.shelf().scores()[node as usize]) };
            graph.each(node, |before| {
                if depths.get(&before).map(|depth| depth + 1) == depths.get(&node).copied() {
                    let rung = rungs.entry(before).or_insert_with(|| {
                        order.push(before);
                        Rung { next: Vec::new(), ways: Some(0), rarest: Score::MIN }
                    });
                    rung.next.push(node);
                    rung.ways = rung.ways.zip(ways).and_then(|(a, b)| a.checked_add(b));
                    rung.rarest = rung.rarest.max(rarest);
                }
            });
            at += 1;
        }
        rungs.values_mut().for_each(|rung| rung.next.sort_unstable());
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
        let mut best: FxHashMap<Node, (i64, Option<Reverse<Node>>)> =
            [(self.order[0], (0, None))].into_iter().collect();
        for &node in
            self.order[1..].iter().filter(|&&node| node == self.from || scores[node as usize] >= self.rarest_needed())
        {
            let via = |&next: &Node| {
                best.get(&next).map(|rest| (rest.0 + i64::from(scores[next as usize]), Some(Reverse(next))))
            };
            if let Some(choice) = self.rungs[&node].next.iter().filter_map(via).max() {
                best.insert(node, choice);
            }
        }
        std::iter::successors(Some(self.from), |node| best.get(node)?.1.map(|next| next.0)).collect()
    }

    /// Every ladder in alphabetical order, made one at a time.
    pub fn all(&self) -> impl Iterator<Item = Vec<Node>> {
        let complete = |mut path: Vec<Node>| {
            while let Some(&next) = path.last().and_then(|last| self.rungs[last].next.first()) {
                path.push(next);
            }
            path
        };
        std::iter::successors(Some(complete(vec![self.from])), move |path: &Vec<Node>| {
            let turn = |at: usize| {
                let other = self.rungs[&path[at - 1]].next.iter().find(|&&next| next > path[at])?;
                Some([&path[..at], &[*other]].concat())
            };
            (1..path.len()).rev().find_map(turn).map(complete)
        })
    }
}
