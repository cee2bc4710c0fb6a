//! The fast filler against the reference filler and brute force, on small random cases.

use std::collections::BTreeSet;
use std::sync::Arc;

use proptest::collection::vec;
use proptest::prelude::{Strategy, any, prop_assert, prop_assert_eq, proptest};

use super::beliefs::Beliefs;
use super::census::Taste;
use super::kernels::Kernels;
use super::problem::Problem;
use super::reference::Reference;
use super::state::State;
use super::{Budget, Filler, Method, Rules, Stock, Vocabulary};
use crate::crossword::{Cell, Grid};
use crate::error::ErrorKind;
use crate::lexicon::Lexicon;
use crate::random::Random;

fn vocabulary(words: &[String]) -> Vocabulary {
    Vocabulary::new(Arc::new(Lexicon::parse(&words.join("\n")).unwrap()), 50)
}

fn methods() -> impl Strategy<Value = Method> {
    proptest::sample::select(vec![Method::Lookahead, Method::Beliefs])
}

/// Grids of up to ten cells, with blocks, prefilled letters and limited cells.
fn small_grids() -> impl Strategy<Value = Grid> {
    let cell = (0..12).prop_map(|kind| match kind {
        0 | 1 => Cell::Block,
        2 => Cell::Letter('A'),
        3 => Cell::OneOf(vec!['B', 'C']),
        _ => Cell::Empty,
    });
    let shapes = proptest::sample::select(vec![(2, 2), (3, 2), (3, 3), (4, 2), (2, 5)]);
    shapes.prop_flat_map(move |(width, height)| {
        vec(cell.clone(), width * height).prop_filter_map("no slot", move |cells| Grid::new(width, cells).ok())
    })
}

/// Tries every letter in every cell, and returns each fill's entries.
fn brute_force(grid: &Grid, is_word: impl Fn(&str) -> bool) -> Vec<Vec<String>> {
    let mut grids = vec![grid.clone()];
    for (at, cell) in grid.cells().iter().enumerate() {
        let letters = match cell {
            Cell::Empty => vec!['A', 'B', 'C'],
            Cell::OneOf(letters) => letters.clone(),
            _ => continue,
        };
        grids = grids
            .iter()
            .flat_map(|grid| letters.iter().map(move |&letter| grid.with_letters([(at, letter)])))
            .collect();
    }
    let is_fill = |answers: &Vec<String>| {
        answers.iter().collect::<BTreeSet<_>>().len() == answers.len()
            && grid.slots().iter().zip(answers).all(|(slot, answer)| is_word(answer) || grid.answer(slot).is_some())
    };
    grids.iter().map(Grid::answers).filter(is_fill).collect()
}

fn random_words(random: &mut Random, letters: &[char], length: usize, count: usize) -> Vec<String> {
    (0..count).map(|_| (0..length).map(|_| letters[random.below(letters.len())]).collect()).collect()
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn three_fillers_agree_on_the_number_of_fills(grid in small_grids(), words in vec("[ABC]{2,5}", 1..120), method in methods()) {
        let (vocabulary, rules) = (vocabulary(&words), Rules { method, ..Rules::default() });
        let expected = brute_force(&grid, |entry| words.iter().any(|word| word == entry));
        let filler = || Filler::new(&grid, &vocabulary, &rules, Budget::UNLIMITED);
        prop_assert_eq!(filler().count().unwrap_or(0), expected.len() as u64);
        prop_assert_eq!(Reference::new(&grid, vocabulary.lexicon(), 50, u64::MAX).count(u64::MAX), Some(expected.len() as u64));
        match filler().list(usize::MAX, 1, &mut Random::keyed(&[])) {
            Ok((grids, _)) => {
                let mut listed: Vec<_> = grids.iter().map(Grid::answers).collect();
                listed.sort();
                let mut expected = expected;
                expected.sort();
                prop_assert_eq!(listed, expected);
            }
            Err(error) => prop_assert!(expected.is_empty() && error.kind() == ErrorKind::Impossible),
        }
    }

    #[test]
    fn the_glue_limit_is_exact(grid in small_grids(), words in vec("[ABC]{2,4};[3456]0", 1..120), max_glue in 0..3_usize) {
        let vocabulary = vocabulary(&words).with_glue();
        let score = |entry: &str| vocabulary.lexicon().score_of(entry);
        let glue = |answers: &Vec<String>| answers.iter().filter(|a| score(a) == Some(40) && !grid.answers().contains(a)).count();
        let expected = brute_force(&grid, |entry| score(entry) >= Some(40)).iter().filter(|fill| glue(fill) <= max_glue).count();
        let rules = Rules { max_glue, ..Rules::default() };
        prop_assert_eq!(Filler::new(&grid, &vocabulary, &rules, Budget::UNLIMITED).count().unwrap_or(0), expected as u64);
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(40))]

    /// Widths and alphabets cover every kernel, and the lists are long enough to be bitsets.
    #[test]
    fn a_planted_fill_is_found_alike_by_every_kernel(width in 4..30_usize, large_alphabet: bool, seed in any::<u64>(), method in methods()) {
        let letters: Vec<char> = if large_alphabet { ('A'..='Z').chain('Б'..='П').filter(|&c| c != 'Й').collect() } else { ('A'..='P').collect() };
        let mut random = Random::keyed(&[&seed.to_string()]);
        let planted = Grid::from_rows(&random_words(&mut random, &letters, width, 4)).unwrap().answers();
        proptest::prop_assume!(planted.iter().collect::<BTreeSet<_>>().len() == planted.len());
        let words = [planted, random_words(&mut random, &letters, width, 700), random_words(&mut random, &letters, 4, 900)].concat();
        let (grid, vocabulary, rules) = (Grid::from_rows(&vec![".".repeat(width); 4]).unwrap(), vocabulary(&words), Rules { method, ..Rules::default() });
        let fill = |kernels| {
            let mut filler = Filler::new(&grid, &vocabulary, &rules, Budget::UNLIMITED);
            filler.problem.kernels = kernels;
            (filler.fill(1, &mut random.clone()).unwrap(), filler.decisions())
        };
        let portable = fill(Kernels::Portable);
        prop_assert!(portable.0.answers().iter().all(|answer| words.contains(answer)));
        prop_assert_eq!(portable, fill(Kernels::best()));
    }
}

#[test]
fn a_count_split_over_many_rounds_is_exact() {
    let mut random = Random::keyed(&["rounds"]);
    let vocabulary = vocabulary(&random_words(&mut random, &['A', 'B', 'C', 'D', 'E'], 4, 170));
    let (grid, rules) = (Grid::from_rows(&["...."; 4]).unwrap(), Rules::default());
    let expected = Reference::new(&grid, vocabulary.lexicon(), 50, u64::MAX).count(u64::MAX).unwrap();
    let mut filler = Filler::new(&grid, &vocabulary, &rules, Budget::UNLIMITED);
    assert_eq!(filler.count().unwrap(), expected);
    assert!(expected > 100 && filler.spent.dead_ends > 2_000, "{expected} fills, {:?}", filler.spent);
}

/// Where the slots form no loop, belief propagation is exact.
#[test]
fn beliefs_in_a_grid_without_loops_are_the_shares_of_its_fills() {
    let mut random = Random::keyed(&["beliefs"]);
    let words =
        [(2, 8), (3, 15), (4, 30)].map(|(length, count)| random_words(&mut random, &['A', 'B', 'C'], length, count));
    let words = words.concat();
    let grid = Grid::from_rows(&["....", ".##.", ".###"]).unwrap();
    let (vocabulary, rules) = (vocabulary(&words), Rules::default());
    let stock = Stock::new(&vocabulary, &[]);
    let problem = Problem::new(&grid, &stock, &rules);
    let mut state = State::new(&problem).unwrap();
    let mut beliefs = Beliefs::new(&state, Taste::ANY);
    beliefs.settle(&mut state, &problem.slots.ids().collect::<Vec<_>>());

    let fills = brute_force(&grid, |entry| words.iter().any(|word| word == entry));
    let believed = [0, 1, 2].map(|letter| beliefs.of_letter(&state, problem.cells[0].0, letter));
    for (letter, belief) in ['A', 'B', 'C'].into_iter().zip(believed) {
        let share = fills.iter().filter(|answers| answers[0].starts_with(letter)).count() as f32 / fills.len() as f32;
        assert!((belief / believed.iter().sum::<f32>() - share).abs() < 0.02, "{letter}: {believed:?}, {share}");
    }
}
