//! Choosing a ladder puzzle of an exact length.
//!
//! Distances are measured over every accepted word, so no player can beat the par. A pair
//! qualifies only if one of its shortest ladders consists wholly of common words.

use std::ops::RangeInclusive;

use super::{Algorithm, Graph, Neighbours, Node, Searcher, Shortest};
use crate::difficulty::Difficulty;
use crate::error::{Error, Result};
use crate::lexicon::{Lexicon, Score, roots};
use crate::random::Random;
use crate::text::counted;

/// Start words that are tried for a pair without flaws, once some pair has been found.
const FUSSY_STARTS: usize = 40;

#[derive(Clone)]
pub struct Ladder {
    pub solution: Vec<String>,
    pub shortest_ladders: u64,
    pub difficulty: Difficulty,
}

/// What one puzzle must stay clear of.
#[derive(Default)]
pub struct Avoid {
    /// Words that may not be printed at all.
    pub banned: Vec<String>,
    pub ends: Vec<String>,
    /// Pairs of ends, in either order.
    pub pairs: Vec<[String; 2]>,
}

/// Makes puzzles from the words of one length.
pub struct Setter {
    lexicon: std::sync::Arc<Lexicon>,
    graph: Graph,
    min_score: Score,
    /// The common words that look like plurals or past tenses.
    inflected: Vec<bool>,
}

impl Setter {
    pub fn new(lexicon: std::sync::Arc<Lexicon>, letters: usize, min_score: Score) -> Self {
        let shelf = lexicon.shelf(letters);
        let is_inflected = |index: usize| {
            shelf.scores()[index] >= min_score
                && roots::is_inflected(&lexicon.alphabet().decode(shelf.word(index)), |stem| {
                    lexicon.find(stem).is_some()
                })
        };
        Self { graph: Graph::new(shelf), min_score, inflected: (0..shelf.count()).map(is_inflected).collect(), lexicon }
    }

    /// The word lengths that a setter needs: its own, and those of the stems of inflected words.
    pub fn lengths_needed(letters: usize) -> RangeInclusive<usize> {
        letters.saturating_sub(3)..=letters
    }

    /// A puzzle whose length is drawn from `steps`, among the lengths that exist.
    pub fn make(&self, steps: RangeInclusive<usize>, avoid: &Avoid, random: &mut Random) -> Result<Ladder> {
        let shelf = self.graph.shelf();
        let printable = self.printable(&avoid.banned);
        let mut may_end = printable.clone();
        for node in avoid.ends.iter().filter_map(|word| self.node(word)) {
            may_end[node as usize] = false;
        }
        let pairs = avoid.pairs.iter().filter_map(|[a, b]| Some([self.node(a)?, self.node(b)?])).collect();
        let mut starts: Vec<Node> = (0..shelf.count() as Node).filter(|&node| may_end[node as usize]).collect();
        random.shuffle(&mut starts);
        starts.sort_by_key(|&node| self.inflected[node as usize]);

        let mut hunt = Hunt {
            setter: self,
            printable,
            may_end,
            pairs,
            depths: vec![0; shelf.count()],
            clean: vec![false; shelf.count()],
        };
        let mut lengths: Vec<usize> = steps.clone().take_while(|&steps| steps < shelf.count()).collect();
        random.shuffle(&mut lengths);
        let mut longest = None;
        for steps in lengths {
            if longest.is_none_or(|(longest, _)| steps <= longest) {
                match hunt.pair(&starts, steps, random) {
                    Some(ladder) => return Ok(ladder),
                    None => longest = longest.or_else(|| Some(hunt.longest(&starts))),
                }
            }
        }
        Err(self.none_of_length(&steps, starts.len(), longest.unwrap_or_else(|| hunt.longest(&starts))))
    }

    /// The puzzle between two listed words, which may be rare. The error says why there is none.
    pub fn between(&self, ends: [&str; 2], banned: &[String]) -> std::result::Result<Ladder, String> {
        let [start, end] = ends.map(|word| self.node(word).ok_or_else(|| format!("{word} is not in the word lists")));
        let [start, end] = [start?, end?];
        let mut printable = self.printable(banned);
        printable[start as usize] = true;
        printable[end as usize] = true;
        let printed = Printed { graph: &self.graph, printable: &printable };
        let par = Searcher::new(&self.graph).search(Algorithm::Bidirectional, start, end).path;
        let par = par.ok_or("no ladder joins them")?.len() - 1;
        let common = Searcher::new(&printed).search(Algorithm::Bidirectional, start, end).path;
        if common.is_none_or(|path| path.len() - 1 > par) {
            return Err(format!("every shortest ladder has a word that scores under {}", self.min_score));
        }
        self.ladder(&printable, [start, end], par).ok_or_else(|| "their ladders are too many to count".to_owned())
    }

    fn node(&self, word: &str) -> Option<Node> {
        let word = self.lexicon.find(word).filter(|word| word.length == self.graph.shelf().length())?;
        Some(word.index as Node)
    }

    /// For each word, whether it is common and not banned.
    fn printable(&self, banned: &[String]) -> Vec<bool> {
        let mut printable: Vec<bool> =
            self.graph.shelf().scores().iter().map(|&score| score >= self.min_score).collect();
        for node in banned.iter().filter_map(|word| self.node(word)) {
            printable[node as usize] = false;
        }
        printable
    }

    /// The puzzle, if bidirectional search confirms its length and its ladders can be counted.
    fn ladder(&self, printable: &[bool], [start, end]: [Node; 2], steps: usize) -> Option<Ladder> {
        let graph = &self.graph;
        let confirmed = Searcher::new(graph).search(Algorithm::Bidirectional, start, end).path;
        confirmed.filter(|path| path.len() == steps + 1)?;
        let printed = Printed { graph, printable };
        let solution = Shortest::new(&printed, start, end, steps).commonest(graph.shelf().scores());
        let all = Shortest::new(graph, start, end, steps);
        let shortest_ladders = all.count()?;
        let detour = steps - graph.hamming(start, end) as usize;
        Some(Ladder {
            solution: solution.into_iter().map(|node| self.text(node)).collect(),
            shortest_ladders,
            difficulty: grade(detour, shortest_ladders, all.rarest_needed()),
        })
    }

    fn none_of_length(
        &self,
        steps: &RangeInclusive<usize>,
        common: usize,
        (longest, ends): (usize, [Node; 2]),
    ) -> Error {
        let wanted = if steps.start() == steps.end() {
            counted(*steps.end(), "step")
        } else {
            format!("{} to {} steps", steps.start(), steps.end())
        };
        let letters = self.graph.shelf().length();
        let longest = match longest {
            0 => "no two common words are joined by a ladder at all".to_owned(),
            _ => format!(
                "the longest that exists has {} ({} to {})",
                counted(longest, "step"),
                self.text(ends[0]),
                self.text(ends[1])
            ),
        };
        Error::impossible(format!("no {letters}-letter ladder of common words has exactly {wanted}; {longest}"))
            .note(format!("searched from {} that score {} or more", counted(common, "word"), self.min_score))
            .help("ask for fewer steps, add words, or lower the minimum score")
    }

    fn text(&self, node: Node) -> String {
        self.lexicon.alphabet().decode(self.graph.shelf().word(node as usize))
    }
}

/// The search for one puzzle's ends.
struct Hunt<'a> {
    setter: &'a Setter,
    printable: Vec<bool>,
    may_end: Vec<bool>,
    pairs: Vec<[Node; 2]>,
    /// During a spread, one more than each word's distance from the start; otherwise 0.
    depths: Vec<usize>,
    /// During a spread, whether some shortest way to the word is all printable.
    clean: Vec<bool>,
}

impl Hunt<'_> {
    fn pair(&mut self, starts: &[Node], steps: usize, random: &mut Random) -> Option<Ladder> {
        let (graph, inflected) = (&self.setter.graph, &self.setter.inflected);
        let mut best: Option<(usize, Ladder)> = None;
        for (tried, &start) in starts.iter().enumerate() {
            if best.as_ref().is_some_and(|(flaws, _)| *flaws == 0 || tried >= FUSSY_STARTS) {
                break;
            }
            // Ends that already share letters make a poor puzzle, but inflected ends a poorer one.
            let flaws = |&end: &Node| {
                let shared = steps.min(graph.shelf().length()) - graph.hamming(start, end) as usize;
                shared.saturating_sub(1)
                    + 100 * (usize::from(inflected[start as usize]) + usize::from(inflected[end as usize]))
            };
            let mut ends: Vec<Node> = self
                .spread(start, steps)
                .into_iter()
                .filter_map(|(depth, end)| (depth == steps).then_some(end))
                .collect();
            random.shuffle(&mut ends);
            let end = ends
                .into_iter()
                .min_by_key(flaws)
                .filter(|end| best.as_ref().is_none_or(|(least, _)| flaws(end) < *least));
            best = end
                .and_then(|end| Some((flaws(&end), self.setter.ladder(&self.printable, [start, end], steps)?)))
                .or(best);
        }
        best.map(|(_, ladder)| ladder)
    }

    fn longest(&mut self, starts: &[Node]) -> (usize, [Node; 2]) {
        let farthest = |&start: &Node| {
            self.spread(start, usize::MAX).pop().map(|(depth, end)| (depth, [start.min(end), start.max(end)]))
        };
        starts.iter().filter_map(farthest).max().unwrap_or_default()
    }

    /// The possible ends up to `limit` steps from `start`, each with its distance, the nearest first.
    fn spread(&mut self, start: Node, limit: usize) -> Vec<(usize, Node)> {
        let (mut reached, mut level) = (vec![start], 0..1);
        (self.depths[start as usize], self.clean[start as usize]) = (1, true);
        for depth in (1..=limit).map(|steps| steps + 1) {
            for at in level.clone() {
                let node = reached[at];
                for &next in self.setter.graph.neighbours(node) {
                    if self.depths[next as usize] == 0 {
                        (self.depths[next as usize], self.clean[next as usize]) = (depth, false);
                        reached.push(next);
                    }
                    self.clean[next as usize] |= self.depths[next as usize] == depth
                        && self.clean[node as usize]
                        && self.printable[next as usize];
                }
            }
            level = level.end..reached.len();
            if !reached[level.clone()].iter().any(|&node| self.clean[node as usize]) {
                break;
            }
        }
        let qualifies = |&&end: &&Node| {
            self.clean[end as usize]
                && self.may_end[end as usize]
                && !self.pairs.iter().any(|pair| *pair == [start, end] || *pair == [end, start])
        };
        let ends = reached[1..].iter().filter(qualifies).map(|&end| (self.depths[end as usize] - 1, end)).collect();
        reached.iter().for_each(|&node| self.depths[node as usize] = 0);
        ends
    }
}

/// The part of a graph that may be printed.
struct Printed<'a> {
    graph: &'a Graph,
    printable: &'a [bool],
}

impl Neighbours for Printed<'_> {
    fn shelf(&self) -> &crate::lexicon::Shelf {
        self.graph.shelf()
    }

    fn each(&self, node: Node, visit: impl FnMut(Node)) {
        self.graph.neighbours(node).iter().copied().filter(|&next| self.printable[next as usize]).for_each(visit);
    }
}

/// A heuristic: points for each step away from the goal, for few solutions, and for a rare word.
fn grade(detour: usize, shortest_ladders: u64, rarest_needed: Score) -> Difficulty {
    let scarcity = match shortest_ladders {
        ..=1 => 2,
        2..=4 => 1,
        _ => 0,
    };
    match 2 * detour + scarcity + usize::from(rarest_needed < 60) + usize::from(rarest_needed < 50) {
        ..=2 => Difficulty::Easy,
        3..=4 => Difficulty::Medium,
        _ => Difficulty::Hard,
    }
}
