//! Featured words, and freeform grids.

use proptest::collection::vec;
use proptest::prelude::{any, prop_assert_eq, proptest};

use super::{Case, TOWN, VOCABULARY, assert_follows_rules, spelled};
use crate::crossword::Grid;
use crate::crossword::design::{Style, feature_in};
use crate::crossword::fill::Budget;
use crate::error::ErrorKind;
use crate::random::Random;

#[test]
fn featured_words_are_worked_in_and_the_rest_named() {
    let featured = spelled(&format!("{TOWN},HAWKS,A WORD FAR TOO LONG FOR THIS GRID"));
    let designed = Case { featured, at_least: 4, ..Case::themed("") }.sound();
    assert!(
        designed.featured.len() >= 4 && designed.featured.iter().all(|word| designed.grid.answers().contains(word))
    );
    assert_eq!(designed.featured.len() + designed.left_out.len(), 11);
    assert_eq!(designed.left_out.last().unwrap(), "AWORDFARTOOLONGFORTHISGRID");
}

#[test]
fn a_template_takes_featured_words_round_its_prefilled_letters() {
    let rules = Case::themed("").rules;
    let feature = |rows: &[&str], words: &str, at_least| {
        let template = Grid::from_rows(rows).unwrap();
        feature_in(
            &template,
            &spelled(words),
            at_least,
            &VOCABULARY,
            &rules,
            1,
            Budget::DEFAULT,
            &mut Random::keyed(&[]),
        )
    };
    let rows = ["##...", "#....", "..R..", "....#", "...##"];
    let designed = feature(&rows, "WEXLEY,ZZZZZ,TARLO", 1).unwrap();
    assert_eq!(
        (designed.featured, designed.left_out),
        (vec!["TARLO".to_owned()], vec!["WEXLEY".to_owned(), "ZZZZZ".to_owned()])
    );
    assert_follows_rules(&designed.grid, &spelled("TARLO"), &rules);

    assert_eq!(feature(&rows, "ZZZZZ", 0).unwrap().left_out, ["ZZZZZ"]);
    assert_eq!(feature(&rows, "ZZZZZ", 1).unwrap_err().kind(), ErrorKind::GaveUp);
    assert_eq!(feature(&rows, "WEXLEY", 1).unwrap_err().kind(), ErrorKind::Impossible);
    let unfillable = feature(&["QXZ..", ".....", ".....", ".....", "....."], "TARLO", 1).unwrap_err();
    assert_eq!(unfillable.message(), "no word fits 1-Across (QXZ..)");
}

#[test]
fn freeform_places_a_short_list_whole() {
    let designed = Case::freeform(&format!("{TOWN},ZZZ")).sound();
    assert_eq!((designed.grid.slots().len(), designed.left_out), (10, vec!["ZZZ".to_owned()]));
}

proptest! {
    #![proptest_config(crate::testing::seeded(16))]

    /// So few letters make words touch and overlap in every way.
    #[test]
    fn freeform_has_each_placed_word_once_and_no_other_entry(words in vec("A[ABC]{1,5}", 3..12), size in 6..12_usize, seed in any::<u64>()) {
        let case = Case { design: Case::new(Style::Freeform, size).design, seed, ..Case::freeform(&words.join(",")) };
        let designed = case.sound();
        let mut answers = designed.grid.answers();
        let mut featured = designed.featured;
        answers.sort();
        featured.sort();
        prop_assert_eq!(answers, featured);
    }
}
