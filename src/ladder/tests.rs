//! The searches against each other and against comparing all pairs.

use std::sync::Arc;

use proptest::collection::vec;
use proptest::prelude::{prop_assert, prop_assert_eq, proptest};

use super::graph::{Neighbours, Node, OnDemand};
use super::puzzle::{Avoid, Setter};
use super::{Algorithm, Graph, Searcher, Shortest};
use crate::lexicon::Lexicon;
use crate::random::Random;

/// Counts the walks of each length by comparing all pairs of words, until one arrives.
fn steps_and_ways(graph: &Graph, from: Node, to: Node) -> Option<(usize, u64)> {
    let nodes = 0..graph.shelf().count() as Node;
    let mut walks: Vec<u64> = nodes.clone().map(|node| u64::from(node == from)).collect();
    for steps in 0..nodes.len() {
        if walks[to as usize] > 0 {
            return Some((steps, walks[to as usize]));
        }
        let arriving = |b: Node| {
            let before = nodes.clone().filter(|&a| walks[a as usize] > 0 && graph.hamming(a, b) == 1);
            before.map(|a| walks[a as usize]).fold(0, u64::saturating_add)
        };
        walks = nodes.clone().map(arriving).collect();
    }
    None
}

proptest! {
    #![proptest_config(crate::testing::seeded(150))]

    #[test]
    fn the_four_searches_agree(words in vec("[A-E]{4}", 2..160), from: usize, to: usize) {
        let lexicon = Lexicon::parse(&words.join("\n")).unwrap();
        let shelf = lexicon.shelf(4);
        let graph = Graph::new(shelf);
        let trie = OnDemand::new(shelf);
        let [from, to] = [from, to].map(|number| (number % shelf.count()) as Node);
        let expected = steps_and_ways(&graph, from, to);

        let mut on_graph = Searcher::new(&graph);
        let mut on_trie = Searcher::new(&trie);
        for algorithm in Algorithm::ALL {
            for found in [on_graph.search(algorithm, from, to), on_trie.search(algorithm, from, to)] {
                prop_assert_eq!(found.steps(), expected.map(|(steps, _)| steps));
                prop_assert!(found.is_sound(&graph, from, to));
            }
        }
        if let Some((steps, ways)) = expected {
            let shortest = Shortest::new(&trie, from, to, steps);
            let all: Vec<_> = shortest.all().collect();
            prop_assert_eq!((shortest.count(), all.len() as u64), (Some(ways), ways));
            prop_assert!(all.is_sorted_by(|a, b| a < b));
            prop_assert!(all.contains(&shortest.commonest(shelf.scores())));
        }
    }
}

#[test]
fn a_count_beyond_64_bits_is_not_wrapped() {
    // A chain of diamonds: each pair of letters can change in either order, but only in turn.
    let diamonds = |count: usize| {
        let letter = |step: usize| (b'A' + step as u8) as char;
        let mut word = vec![0; 64];
        let mut words = vec![word.clone()];
        for diamond in 0..count {
            let at = diamond % 32 * 2;
            for side in [at, at + 1] {
                words.push(word.iter().enumerate().map(|(i, &step)| step + usize::from(i == side)).collect());
            }
            word[at] += 1;
            word[at + 1] += 1;
            words.push(word.clone());
        }
        let text: Vec<String> = words.iter().map(|word| word.iter().map(|&step| letter(step)).collect()).collect();
        let lexicon = Lexicon::parse(&text.join("\n")).unwrap();
        let last = lexicon.find(&text[text.len() - 1]).unwrap().index as Node;
        Shortest::new(&Graph::new(lexicon.shelf(64)), 0, last, 2 * count).count()
    };
    assert_eq!((diamonds(63), diamonds(64)), (Some(1 << 63), None));
}

#[test]
fn plain_ends_are_preferred_and_bans_are_not_printed() {
    let lexicon = Arc::new(Lexicon::parse("CAT\nCOT\nCATS\nCOTS\nCOTE\nCODE\nCORE\nMODE\nMORE\nMOTE").unwrap());
    let setter = Setter::new(lexicon, 4, 50);
    for seed in 0..20 {
        let avoid = Avoid { banned: vec!["CODE".into()], ..Avoid::default() };
        let ladder = setter.make(2..=2, &avoid, &mut Random::keyed(&[&seed.to_string()])).unwrap();
        assert!(!ladder.solution.iter().any(|word| word.ends_with('S') || word == "CODE"), "{:?}", ladder.solution);
    }
}
