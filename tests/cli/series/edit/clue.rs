//! `clue`, and what `verify` says of edited clues.

use std::collections::BTreeSet;

use super::desks;
use crate::series::desk::{Desk, file, six};

#[test]
fn a_clue_changes_one_line_and_needs_no_word_list() {
    for desk in desks() {
        desk.edit(&file(2), "    across:\n", "    across: # checked\n");
        desk.remove("words.txt");
        let before = desk.read(&file(2));
        let old = desk.puzzle(2, "mini").down.remove(0).clue.unwrap();
        desk.run("clue 2100-01-02 mini 1-Down Mine").prints(": Mine").prints(&old);
        assert_eq!(desk.read(&file(2)), before.replace(&old, "Mine"));
    }
}

#[test]
fn next_goes_round_the_listed_clues() {
    for desk in desks() {
        let before = desk.files("packs");
        let listed = desk.ok("clue 2100-01-02 mini 1a --list");
        let mut seen = BTreeSet::new();
        for _ in 0..3 {
            desk.ok("clue 2100-01-02 mini 1a --next");
            seen.insert(desk.puzzle(2, "mini").across.remove(0).clue.unwrap());
        }
        assert!(seen.len() == 3 && seen.iter().all(|clue| listed.contains(clue)), "{listed}");
        assert_eq!(desk.files("packs"), before);
    }
}

#[test]
fn doubtful_clues_draw_a_warning_from_clue_and_from_verify() {
    let desk = six("");
    desk.ok_ignoring_stderr("generate --days 1");
    let doubts =
        [("See_17-Across", "refers to 17-Across"), ("Taxi(7)", "enumeration (7)"), ("Yellow-cab", "its answer")];
    for (clue, doubt) in doubts {
        desk.ok_saying(&format!("clue 2100-01-01 mini cab {clue}"), doubt);
        desk.run("verify").prints("verified").says(doubt).says("no clue for 5");
    }
    desk.run("clue 2100-01-01 mini 9d Taxi").exits(2).says("has no 9-Down");
    desk.run("clue 2100-01-01 mini cab Taxi --today 2100-01-01").exits(2).says("is published");
}

#[test]
fn a_clue_that_was_for_another_answer_draws_a_warning() {
    let desk = six("");
    desk.ok_ignoring_stderr("generate --days 1");
    desk.append("words.txt", "TAB\nTOW\n");
    desk.write(&file(1), desk.read(&file(1)).replace("CAB", "TAB").replace("COW", "TOW"));
    desk.run("verify").prints("verified").says("TAB was for another answer, CAB").says("no clue for 5");
}

#[test]
fn a_forced_reroll_prints_the_edit_that_it_loses() {
    let [desk, _] = desks();
    desk.ok("clue 2100-01-02 mini 1a Mine");
    desk.run("reroll 2100-01-02 mini --force").prints("lost the clue of 1-Across").prints("rerolled");
}
