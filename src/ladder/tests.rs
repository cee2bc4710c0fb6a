//! The searches against each other and against comparing all pairs.

use std::sync::Arc;

use proptest::collection::vec;
use proptest::prelude::{prop_assert, prop_assert_eq, proptest};

use super::puzzle::{Avoid, Setter};
use super::{Algorithm, Graph, Neighbours, Node, OnDemand, Searcher, Shortest};
use crate::lexicon::Lexicon;
use crate::random::Random;

proptest! {
    #![proptest_config(crate::testing::seeded(150))]

    #[test]
    fn the_four_searches_agree(words in vec("[A-E]{4}", 2..160), from: usize, to: usize) {
        let lexicon = Lexicon::parse(&words.join("\n")).unwrap();
        let (graph, trie) = (Graph::new(lexicon.shelf(4)), OnDemand::new(lexicon.shelf(4)));
        let count = lexicon.shelf(4).count();
        let (from, to) = ((from % count) as Node, (to % count) as Node);

        // Counts the walks of each length by comparing all pairs, until one arrives.
        let mut walks: Vec<u64> = (0..count).map(|node| u64::from(node == from as usize)).collect();
        let mut expected = None;
        for steps in 0..count {
            if walks[to as usize] > 0 {
                expected = Some((steps, walks[to as usize]));
                break;
            }
            let arriving = |b: Node| (0..count).filter(|&a| walks[a] > 0 && graph.hamming(a as Node, b) == 1).fold(0_u64, |sum, a| sum.saturating_add(walks[a]));
            walks = (0..count as Node).map(arriving).collect();
        }

        let (mut on_graph, mut on_trie) = (Searcher::new(&graph), Searcher::new(&trie));
        for algorithm in Algorithm::ALL {
            for found in [on_graph.search(algorithm, from, to), on_trie.search(algorithm, from, to)] {
                prop_assert_eq!(found.path.as_ref().map(|path| path.len() - 1), expected.map(|(steps, _)| steps));
                let path = found.path.unwrap_or_default();
                prop_assert!(path.windows(2).all(|step| graph.hamming(step[0], step[1]) == 1));
                prop_assert!(path.is_empty() || (path[0], path[path.len() - 1]) == (from, to));
            }
        }
        if let Some((steps, ways)) = expected {
            let shortest = Shortest::new(&trie, from, to, steps);
            let all: Vec<_> = shortest.all().collect();
            prop_assert_eq!((shortest.count(), all.len() as u64), (Some(ways), ways));
            prop_assert!(all.is_sorted_by(|a, b| a < b) && all.contains(&shortest.commonest(graph.shelf().scores())));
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
            (word[at], word[at + 1]) = (word[at] + 1, word[at + 1] + 1);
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
