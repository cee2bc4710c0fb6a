//! American and lattice grids, and where a theme goes in them.

use super::{Case, TOWN, VOCABULARY, spelled};
use crate::crossword::Direction;
use crate::crossword::design::Style;
use crate::lexicon::Spelling;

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
