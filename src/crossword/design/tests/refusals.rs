//! Requests that have no grid.

use proptest::prelude::{prop_assert, prop_assert_eq, proptest};

use super::{Case, spelled};
use crate::crossword::design::{Design, Style};
use crate::crossword::fill::Budget;
use crate::error::ErrorKind;

#[test]
fn what_no_grid_can_meet_is_refused_with_its_cause() {
    let impossible =
        |case: Case, message: &str| assert_eq!(case.refusal(), (ErrorKind::Impossible, message.to_owned()));
    impossible(
        Case::themed("ONCE IN A BLUE MOONS"),
        "the theme entry ONCEINABLUEMOONS (16 letters) is longer than the grid's 15 columns",
    );
    impossible(Case::themed("ICE CREAM,ICECREAM"), "the theme has ICECREAM twice");
    impossible(Case::themed("OX"), "the theme entry OX (2 letters) is shorter than the shortest slot, which has 3");
    impossible(
        Case::themed("ДОМ"),
        "the theme entry ДОМ (3 letters) cannot be crossed, since no listed word has the letter Д",
    );
    impossible(
        Case { theme: spelled("ONE,TWO,SIX,TEN,FOUR"), ..Case::new(Style::American, 4) },
        "16 theme squares in 5 entries are more than this 4x4 american grid can hold",
    );
    impossible(Case::freeform("CAT,DOG,XYZ"), "no two words of the list cross");
    impossible(
        Case { at_least: 3, ..Case::freeform("CAT,TOE,XYZ") },
        "the grid is to have at least 3 featured words, and only 2 of the list can go in it",
    );
}

#[test]
fn a_design_is_checked_on_its_own() {
    let check = |size, words, max_blocks| {
        Design { size, style: Style::American, words, max_blocks }.check().map_err(|error| error.message().to_owned())
    };
    assert_eq!(check(15, Some(71..=72), Some(30)), Ok(()));
    assert_eq!(check(26, None, None).unwrap_err(), "the size must be 4 to 25 in the american style, not 26");
    assert_eq!(check(15, Some(71..=71), None).unwrap_err(), "no 15x15 american grid has 71 words");
    assert_eq!(check(15, Some(200..=usize::MAX), None).map_err(drop), Err(()));
    assert_eq!(
        check(15, Some(72..=78), Some(9)).unwrap_err(),
        "no 15x15 american grid of 72 words or more has only 9 blocks"
    );
    assert_eq!("Lattice".parse::<Style>().unwrap().to_string(), "lattice");
    assert!("british".parse::<Style>().unwrap_err().message().ends_with("american, lattice and freeform"));
}

#[test]
fn a_spent_budget_is_giving_up() {
    let case = Case { budget: Budget::of(20_000), ..Case::themed("QQQQQQQQQQQ,XXXXXXXXXXX,JJJJJJJJJJJ") };
    assert_eq!(
        case.refusal(),
        (ErrorKind::GaveUp, "found no 15x15 american grid that can be filled, in 2 attempts".to_owned())
    );
}

proptest! {
    #![proptest_config(crate::testing::seeded(16))]

    #[test]
    fn any_design_is_met_or_refused(
        size in 4..10_usize,
        is_lattice: bool,
        words in proptest::option::of((6..34_usize, 0..6_usize)),
        max_blocks in proptest::option::of(0..30_usize),
        theme in proptest::sample::subsequence(spelled("ERA,TEN,SEAT,LANE,STORE,RESIST,LATERAL"), 0..4),
    ) {
        let style = if is_lattice { Style::Lattice } else { Style::American };
        let design = Design { size, style, words: words.map(|(fewest, more)| fewest..=fewest + more), max_blocks };
        let case = Case { design, theme, budget: Budget::of(30_000), ..Case::new(style, size) };
        match case.run() {
            Ok(designed) => prop_assert_eq!(designed, case.sound()),
            Err(error) => prop_assert!(error.kind() != ErrorKind::Input && error.to_string().contains("help: ")),
        }
    }
}
