//! The designer against `faults`, which shares no code with it, on the built-in list.

use std::sync::{Arc, LazyLock};

use proptest::collection::vec;
use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};

use super::{Brief, Design, Designed, Style, design, faults, feature_in};
use crate::crossword::fill::{Budget, Rules, Vocabulary};
use crate::crossword::{Direction, Grid};
use crate::error::{ErrorKind, Result};
use crate::inputs::builtin;
use crate::lexicon::{Folding, Kinship, Lexicon, Spelling};
use crate::random::Random;

static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| {
    let rows: Vec<String> = builtin::crossword_entries(crate::generator::Revision::FIRST)
        .into_iter()
        .map(|entry| format!("{};{}", entry.text, entry.score))
        .collect();
    Vocabulary::new(Arc::new(Lexicon::parse(&rows.join("\n")).unwrap()), 50).with_glue()
});

const TOWN: &str = "ASHCOMBE,MILL POND,HAWKS,WEXLEY,KESTREL,DUNMORE,MARLOW,PIPPIN,ELMS,BRAMLEY";

fn spelled(words: &str) -> Vec<Spelling> {
    words.split_terminator(',').map(|word| Folding::default().spell(word).unwrap()).collect()
}

/// A request, with the defaults of the built-in daily.
#[derive(Clone)]
struct Case {
    design: Design,
    theme: Vec<Spelling>,
    has_revealer: bool,
    featured: Vec<Spelling>,
    at_least: usize,
    avoided_patterns: Vec<Vec<String>>,
    rules: Rules,
    budget: Budget,
    seed: u64,
}

impl Case {
    fn new(style: Style, size: usize) -> Self {
        Self {
            design: Design { size, style, words: None, max_blocks: None },
            theme: Vec::new(),
            has_revealer: false,
            featured: Vec::new(),
            at_least: 0,
            avoided_patterns: Vec::new(),
            rules: Rules { max_glue: 4, avoid_related: true, ..Rules::default() },
            budget: Budget::DEFAULT,
            seed: 1,
        }
    }

    fn themed(theme: &str) -> Self {
        Self { theme: spelled(theme), ..Self::new(Style::American, 15) }
    }

    fn freeform(words: &str) -> Self {
        Self { featured: spelled(words), ..Self::new(Style::Freeform, 40) }
    }

    fn run(&self) -> Result<Designed> {
        let Self { design: shape, theme, featured, avoided_patterns, .. } = self;
        let brief = Brief {
            design: shape,
            theme,
            has_revealer: self.has_revealer,
            featured,
            at_least: self.at_least,
            avoided_patterns,
        };
        design(&brief, &VOCABULARY, &self.rules, 0, self.budget, &mut Random::keyed(&[&self.seed.to_string()]))
    }

    /// The result, once it is seen to meet its design and the rules of a fill.
    fn sound(&self) -> Designed {
        let designed = self.run().unwrap();
        let theme: Vec<String> = self.theme.iter().map(|entry| entry.letters.clone()).collect();
        assert_eq!(faults(&designed.grid, &self.design, &theme), [""; 0], "{:#?}", designed.grid.rows());
        assert_follows_rules(&designed.grid, &[&self.theme[..], &self.featured].concat(), &self.rules);
        designed
    }

    fn refusal(&self) -> (ErrorKind, String) {
        let error = self.run().unwrap_err();
        (error.kind(), error.message().to_owned())
    }
}

fn assert_follows_rules(grid: &Grid, given: &[Spelling], rules: &Rules) {
    let lexicon = VOCABULARY.lexicon();
    let answers = grid.answers();
    assert_eq!(answers.len(), grid.slots().len());
    let (placed, ordinary): (Vec<_>, Vec<_>) =
        answers.iter().partition(|&answer| given.iter().any(|word| word.letters == *answer));
    let mut marks: Vec<String> = given
        .iter()
        .filter(|word| placed.contains(&&word.letters))
        .flat_map(|word| Kinship::Roots.marks(word))
        .collect();
    let mut glue = 0;
    for answer in ordinary {
        let word = lexicon.find(answer).unwrap_or_else(|| panic!("{answer} is not listed"));
        let own = Kinship::Roots.marks(&lexicon.spelling(word));
        assert!(!rules.excluded.contains(&word) && !own.iter().any(|mark| marks.contains(mark)), "{answer}");
        marks.extend(own);
        glue += usize::from(lexicon.score(word) < 50);
    }
    assert!(glue <= rules.max_glue);
}

/// The row of each theme entry.
fn rows_of(case: &Case) -> Vec<usize> {
    let grid = case.sound().grid;
    let holds = |slot: &&crate::crossword::Slot, entry: &Spelling| {
        slot.direction == Direction::Across && grid.answer(slot).as_ref() == Some(&entry.letters)
    };
    case.theme
        .iter()
        .map(|entry| grid.slots().iter().find(|slot| holds(slot, entry)).unwrap().cells[0] / grid.width())
        .collect()
}

#[test]
fn small_and_usual_sizes_work_in_both_symmetric_styles() {
    for size in [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 16] {
        Case::new(Style::American, size).sound();
        Case::new(Style::Lattice, size).sound();
    }
    Case::new(Style::Lattice, 25).sound();
}

#[test]
fn a_theme_keeps_its_order_on_rows_apart() {
    let rows = rows_of(&Case::themed("WATER TOWER,SHOOTING STAR,TENNIS RACKET,PAPER TIGER"));
    assert!(rows[0] >= 2 && rows.windows(2).all(|pair| pair[1] >= pair[0] + 2), "{rows:?}");
}

#[test]
fn an_entry_with_no_partner_takes_the_centre_or_faces_an_ordinary_entry() {
    assert_eq!(rows_of(&Case::themed("SECOND GUESS")), [7]);
    assert!(rows_of(&Case::themed("WATER TOWER"))[0] < 7);
    assert!(rows_of(&Case::themed("WATER TOWER,CHOP HOUSE,SHOOTING STAR")).is_sorted());
}

#[test]
fn a_revealer_is_last_or_central() {
    let with_revealer = |theme| rows_of(&Case { has_revealer: true, ..Case::themed(theme) });
    let rows = with_revealer("WATER TOWER,PAPER TIGER,FIRE DRILL,CHOP HOUSE");
    assert_eq!(rows.iter().max(), rows.last());
    assert_eq!(with_revealer("WATER TOWER,PAPER TIGER,SECOND GUESS")[2], 7);
}

#[test]
fn a_lattice_takes_a_theme() {
    Case { theme: spelled("BANANA SPLIT,QUARTER POUNDER,JUNGLE GYMS,KITCHEN SINK"), ..Case::new(Style::Lattice, 15) }
        .sound();
}

#[test]
fn a_themeless_is_open_and_has_long_entries() {
    let mut case = Case::themed("");
    case.design.words = Some(68..=72);
    let grid = case.sound().grid;
    let count = |lengths: std::ops::RangeInclusive<usize>| {
        grid.slots().iter().filter(|slot| lengths.contains(&slot.cells.len())).count()
    };
    assert!(grid.block_count() <= 34 && count(3..=3) <= 16 && count(9..=15) >= 8, "{:#?}", grid.rows());
}

#[test]
fn excluded_words_stay_out() {
    let mut case = Case::themed("WATER TOWER,SECOND GUESS,PAPER TIGER");
    case.rules.excluded = VOCABULARY.lexicon().words().step_by(4).collect();
    case.sound();
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let dense = Case::themed("PUNCH LINE,JUNGLE GYMS,BLACK SWAN,QUICK STUDY,BRAIN WAVE");
    for case in [dense, Case::freeform(TOWN)] {
        let on =
            |threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| case.sound());
        assert_eq!(on(1), on(3));
    }
}

#[test]
fn a_pattern_does_not_return() {
    let mut case = Case::new(Style::American, 9);
    let blocks = |rows: &[String]| rows.concat().replace(char::is_alphabetic, ".");
    for _ in 0..4 {
        let rows = case.sound().grid.rows();
        assert!(case.avoided_patterns.iter().all(|earlier| blocks(earlier) != blocks(&rows)));
        case.avoided_patterns.push(rows);
    }
}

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
