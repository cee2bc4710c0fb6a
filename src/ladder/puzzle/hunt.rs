//! The search for one puzzle's ends.
//!
//! Invariant: both ends of whatever it finds may be used, and no start is left untried while there
//! is no pair. So it finds nothing only where there is no puzzle of that length.

use super::solution::{Ladder, solve};
use super::spread::{Reach, Spread};
use super::words::{Subgraph, Words};
use crate::ladder::graph::{Neighbours, Node};
use crate::random::Random;

/// Start words that are tried for a pair without flaws, once some pair has been found.
const FUSSY_STARTS: usize = 40;
/// The letters that two ends may share, beyond those that they must, before each counts as a flaw.
const FREE_SHARED_LETTERS: usize = 1;
/// A plural or a past tense as an end is worse than any number of shared letters.
const FLAWS_PER_INFLECTED_END: usize = 100;

/// What one puzzle must stay clear of.
#[derive(Default)]
pub struct Avoid {
    /// Words that may not be printed at all.
    pub banned: Vec<String>,
    pub ends: Vec<String>,
    /// Pairs of ends, in either order.
    pub pairs: Vec<[String; 2]>,
}

/// Two ends that qualify. The greater is the longer. The default, of no steps, stands for none.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub steps: usize,
    pub ends: [Node; 2],
}

pub struct Hunt<'a> {
    words: &'a Words,
    printable: Subgraph<'a>,
    may_end: Subgraph<'a>,
    /// Each in alphabetical order.
    avoided_pairs: Vec<[Node; 2]>,
    /// The words that may be an end, shuffled, with the inflected ones last.
    starts: Vec<Node>,
}

impl<'a> Hunt<'a> {
    pub fn new(words: &'a Words, avoid: &Avoid, random: &mut Random) -> Self {
        let printable = words.printable(&avoid.banned);
        let may_end = printable.clone().without(&avoid.ends);
        let nodes = |[a, b]: &[String; 2]| Some(in_order(words.node(a)?, words.node(b)?));
        let avoided_pairs = avoid.pairs.iter().filter_map(nodes).collect();
        let mut starts: Vec<Node> = (0..words.count() as Node).filter(|&node| may_end.has(node)).collect();
        random.shuffle(&mut starts);
        starts.sort_by_key(|&node| words.is_inflected(node));
        Self { words, printable, may_end, avoided_pairs, starts }
    }

    pub fn start_count(&self) -> usize {
        self.starts.len()
    }

    /// A puzzle of exactly `steps`, with the fewest flaws among those that are tried.
    pub fn ladder(&self, steps: usize, random: &mut Random) -> Option<Ladder> {
        let mut spread = Spread::new(self.words.count());
        let mut best = None;
        let mut fewest_flaws = usize::MAX;
        for (tried, &start) in self.starts.iter().enumerate() {
            if best.is_some() && (fewest_flaws == 0 || tried >= FUSSY_STARTS) {
                break;
            }
            let Some(end) = self.best_end(&mut spread, start, steps, random) else { continue };
            debug_assert!(self.may_end.has(start) && self.may_end.has(end));
            let flaws = self.flaws(start, end, steps);
            if flaws < fewest_flaws
                && let Some(ladder) = solve(self.words, &self.printable, [start, end], steps)
            {
                best = Some(ladder);
                fewest_flaws = flaws;
            }
        }
        best
    }

    /// The ends of the longest puzzle that exists.
    pub fn longest(&self) -> Span {
        let mut spread = Spread::new(self.words.count());
        let mut longest = Span::default();
        for &start in &self.starts {
            if let Some(farthest) = self.ends(&mut spread, start, usize::MAX).pop() {
                longest = longest.max(Span { steps: farthest.steps, ends: in_order(start, farthest.node) });
            }
        }
        longest
    }

    /// The end with the fewest flaws at exactly `steps` from `start`. Chance breaks a tie.
    fn best_end(&self, spread: &mut Spread, start: Node, steps: usize, random: &mut Random) -> Option<Node> {
        let mut ends = self.ends(spread, start, steps);
        ends.retain(|end| end.steps == steps);
        random.shuffle(&mut ends);
        ends.into_iter().map(|end| end.node).min_by_key(|&end| self.flaws(start, end, steps))
    }

    /// The words up to `limit` steps away that make a pair with `start`, the nearest first.
    fn ends(&self, spread: &mut Spread, start: Node, limit: usize) -> Vec<Reach> {
        let mut ends = spread.run(&self.words.graph, &self.printable, start, limit);
        ends.retain(|end| self.may_end.has(end.node) && !self.avoided_pairs.contains(&in_order(start, end.node)));
        ends
    }

    /// How poor a puzzle two ends make.
    fn flaws(&self, start: Node, end: Node, steps: usize) -> usize {
        let could_differ = steps.min(self.words.letters());
        let shared_letters = could_differ - self.words.graph.hamming(start, end) as usize;
        let inflected_ends = [start, end].into_iter().filter(|&node| self.words.is_inflected(node)).count();
        shared_letters.saturating_sub(FREE_SHARED_LETTERS) + FLAWS_PER_INFLECTED_END * inflected_ends
    }
}

fn in_order(a: Node, b: Node) -> [Node; 2] {
    [a.min(b), a.max(b)]
}
