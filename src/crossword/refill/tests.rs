//! The search against trying every square of three words.

use std::collections::HashSet;
use std::sync::Arc;

use super::frame::Frame;
use super::{Refill, area, trim};
use crate::crossword::fill::{Rules, Vocabulary};
use crate::crossword::{Cell, Grid};
use crate::lexicon::Lexicon;
use crate::random::Random;

/// Every 3x3 grid of six different words.
fn squares(words: &[String]) -> Vec<Grid> {
    let mut squares = Vec::new();
    for at in 0..words.len().pow(3) {
        let rows = [at, at / words.len(), at / words.len().pow(2)].map(|at| &words[at % words.len()]);
        let grid = Grid::from_rows(&rows).unwrap();
        let answers: HashSet<String> = grid.answers().into_iter().filter(|answer| words.contains(answer)).collect();
        squares.extend((answers.len() == 6).then_some(grid));
    }
    squares
}

fn changed(old: &Grid, new: &Grid) -> usize {
    old.answers().iter().zip(new.answers()).filter(|(old, new)| *old != new).count()
}

/// Whether changed squares join every changed entry to `slot`.
fn is_joined(old: &Grid, new: &Grid, slot: usize) -> bool {
    let mut reached = vec![&old.slots()[slot]];
    let mut at = 0;
    while let Some(&from) = reached.get(at) {
        for cell in from.cells.iter().filter(|&&cell| old.cells()[cell] != new.cells()[cell]) {
            let next = old.slots().iter().find(|other| other.cells.contains(cell) && !reached.contains(other));
            reached.extend(next);
        }
        at += 1;
    }
    reached.len() == changed(old, new)
}

#[test]
fn the_first_choice_is_a_smallest_and_none_is_missed() {
    let mut outcomes = HashSet::new();
    for seed in 0..40 {
        let spell = |at: usize| [at, at / 4, at / 16].map(|at| ["A", "B", "C", "D"][at % 4]).concat();
        let mut words: Vec<String> = (0..64).map(spell).collect();
        Random::keyed(&[&seed.to_string()]).shuffle(&mut words);
        words.truncate(10 + seed / 4);
        let squares = squares(&words);
        let Some(grid) = squares.first() else { continue };
        let vocabulary = Vocabulary::new(Arc::new(Lexicon::parse(&words.join("\n")).unwrap()), 50);
        for (slot, word) in grid.answers().iter().enumerate() {
            // An entry whose spelling is given must still be free to stay in an area that is cleared.
            let rules = Rules {
                excluded: Vec::from_iter(vocabulary.lexicon().find(word)),
                avoid_related: true,
                theme: grid.answers().iter().map(|answer| vocabulary.lexicon().spelling_of(answer)).collect(),
                ..Rules::default()
            };
            let refill = Refill {
                grid,
                vocabulary: &vocabulary,
                rules: &rules,
                open: &[slot],
                limits: &vec![Cell::Empty; 9],
                glue: &[],
                weak_below: 0,
                spoiled: &HashSet::new(),
                distinct_in: &[slot],
            };
            let lawful: Vec<&Grid> = squares.iter().filter(|other| !other.answers().contains(word)).collect();
            let least =
                lawful.iter().filter(|other| is_joined(grid, other, slot)).map(|other| changed(grid, other)).min();
            match refill.choices(5) {
                Ok(choices) => {
                    assert!(choices.iter().all(|choice| lawful.contains(&choice)));
                    assert!(least.is_none_or(|least| changed(grid, &choices[0]) == least));
                    assert_eq!(refill.choices(1).unwrap(), choices[..1]);
                }
                Err(blocked) => assert!(least.is_none() && (lawful.is_empty() || !blocked.is_proved)),
            }
            let widened = area::refills(&Frame::new(&refill), area::Extent::WholeGrid).unwrap_or_default();
            assert!(widened.is_empty() == lawful.is_empty() && widened.iter().all(|grid| lawful.contains(&grid)));
            outcomes.insert(least);
        }
    }
    assert!(outcomes.contains(&None) && outcomes.len() > 3, "{outcomes:?}");
}

#[test]
fn trimming_takes_back_a_needless_change_and_keeps_the_needed_one() {
    let grid = Grid::from_rows(&["AB#CD#EF", "GH#IJ#KL"]).unwrap();
    let rewritten = Grid::from_rows(&["MN#OP#QR", "ST#UV#WX"]).unwrap();
    let words = [grid.answers(), rewritten.answers()].concat().join("\n");
    let vocabulary = Vocabulary::new(Arc::new(Lexicon::parse(&words).unwrap()), 50);
    let refill = Refill {
        grid: &grid,
        vocabulary: &vocabulary,
        rules: &Rules { excluded: Vec::from_iter(vocabulary.lexicon().find("AB")), ..Rules::default() },
        open: &[0],
        limits: &vec![Cell::Empty; 16],
        glue: &[],
        weak_below: 0,
        spoiled: &HashSet::new(),
        distinct_in: &[0],
    };
    let found = trim::with_trimmed(&Frame::new(&refill), vec![rewritten]);
    assert_eq!(found[1].rows(), ["MN#CD#EF", "ST#IJ#KL"]);
}
