//! The `fresh` windows, and the rotation of clues within them.

use std::collections::HashMap;

use crate::common::Sandbox;
use crate::series::desk::{Desk, LADDER, MINI, RECIPE_FILE, date, days, file, series, series_of, six, strings, words};

/// The least distance at which two of the first `count` days share a word that `counts`.
fn closest_repeat(desk: &Sandbox, id: &str, count: usize, counts: impl Fn(usize, usize, &str) -> bool) -> usize {
    let puzzles: Vec<_> = (1..=count).map(|day| desk.puzzle(day, id)).collect();
    let pairs = (1..=count).flat_map(|late| (1..late).map(move |early| (early, late)));
    let repeats = |&(early, late): &(usize, usize)| {
        puzzles[early - 1].shared_with(&puzzles[late - 1]).iter().any(|word| counts(early, late, word))
    };
    pairs.filter(repeats).map(|(early, late)| late - early).min().unwrap()
}

#[test]
fn a_word_stays_away_for_exactly_its_window() {
    let desk = days(300);
    assert_eq!(closest_repeat(&desk, "mini", 300, |_, _, _| true), 4);
    assert_eq!(closest_repeat(&desk, "ladder", 300, |_, _, _| true), 6);
    desk.run("verify").exits(0).prints("verified 300 packs");
    desk.run("check --strict").exits(0).prints("600 same");
}

#[test]
fn longer_entries_have_their_own_window() {
    let desk = series_of(&[&MINI.replace("grids: grids", "grids: wide.txt").replace("{3: 3}", "{3: 1, 4: 5}")]);
    desk.write("wide.txt", "....\n.##.\n....\n");
    desk.append("words.txt", &strings("ABC", 4).join("\n"));
    desk.ok("generate --days 200");
    assert_eq!(closest_repeat(&desk, "mini", 200, |_, _, word| word.len() == 3), 2);
    assert_eq!(closest_repeat(&desk, "mini", 200, |_, _, word| word.len() == 4), 6);
    desk.ok_saying("verify", "no clue for 2 entries");
}

#[test]
fn the_longer_of_two_days_windows_holds_on_both_sides() {
    let desk = series_of(&[
        &MINI.replace("{3: 3}", "{3: 1}"),
        "  - {id: mini, kind: crossword, weekdays: fri, fresh: {3: 4}}\n",
    ]);
    desk.ok("generate --days 400");
    let is_friday = |day: usize| day % 7 == 1;
    assert_eq!(closest_repeat(&desk, "mini", 400, |early, _, _| is_friday(early)), 5);
    assert_eq!(closest_repeat(&desk, "mini", 400, |_, late, _| is_friday(late)), 5);
    assert_eq!(closest_repeat(&desk, "mini", 400, |_, _, _| true), 2);
    desk.ok("verify");
}

#[test]
fn a_day_made_late_avoids_the_days_after_it() {
    let desk = series();
    for day in (1..=40).rev() {
        desk.ok(&format!("generate --start {} --days 1", date(day)));
    }
    assert!(closest_repeat(&desk, "mini", 40, |_, _, _| true) > 3);
    assert!(closest_repeat(&desk, "ladder", 40, |_, _, _| true) > 5);
    desk.ok("verify");
    desk.run("check").exits(0).prints("kept: it was replaced").ignoring_other_stdout();
}

#[test]
fn freshness_is_kept_for_each_id() {
    let desk = six(", fresh: {3: 7}");
    desk.append(RECIPE_FILE, &desk.read(RECIPE_FILE).lines().last().unwrap().replace("id: mini", "id: twin"));
    desk.edit(RECIPE_FILE, "id: mini,", "id: mini, weekdays: fri,");
    desk.edit(RECIPE_FILE, "id: twin,", "id: twin, weekdays: sat,");
    desk.ok("generate --days 2");
    assert_eq!(desk.puzzle(1, "mini").shared_with(&desk.puzzle(2, "twin")).len(), 6);
    desk.ok_saying("verify", "no clue for 5 entries");
}

#[test]
fn a_rule_that_cannot_be_met_is_named_and_the_days_before_stay() {
    let desk = six(", fresh: {3: 7}");
    let ran =
        desk.run("generate --days 2").exits(1).says("2100-01-02: cannot make `mini` under the rule `fresh: {3: 7}`");
    ran.says("wrote 1 pack before this day").says("help: shorten `fresh`");
    assert_eq!(desk.files("packs").into_keys().collect::<Vec<_>>(), ["2100-01-01.yaml"]);
    desk.ok("generate --start 2100-01-09 --days 1");
}

#[test]
fn neither_a_grid_nor_its_transpose_returns_within_the_longest_window() {
    // No entry has nine letters, so only the grid itself is kept away.
    let desk = six(", fresh: {9: 2}");
    desk.run("generate --days 2").exits(1).says("2100-01-02: cannot make `mini` under the rule `fresh: {9: 2}`");
    desk.run("generate --start 2100-01-03 --days 1").exits(1).says("no fill is left");
    desk.ok("generate --start 2100-01-04 --days 1");

    let swaps = [("CAB", "COW"), ("ORE", "ARE"), ("WED", "BED")];
    let swap = |word: &str| swaps.iter().find_map(|&(a, b)| (word == a).then_some(b).or((word == b).then_some(a)));
    let first = desk.read(&file(1)).replace("2100-01-01", "2100-01-02");
    desk.write(&file(2), first.split('"').map(|part| swap(part).unwrap_or(part)).collect::<Vec<_>>().join("\""));
    desk.run("verify")
        .exits(1)
        .prints("2100-01-02 mini: it shares its grid with 2100-01-01")
        .says("no clue for 5 entries")
        .says("was for another answer")
        .says("found 4 faults")
        .prints("against the rule `fresh`");
}

#[test]
fn a_ladder_s_pair_does_not_return_in_either_order() {
    let desk = series_of(&[LADDER]).with("words.txt", "CAT\nCOT\nCOG\nDOG\n");
    desk.run("generate --days 2").exits(1).says("2100-01-02: cannot make `ladder` under the rule `fresh: 5`");
    desk.run("reroll 2100-01-01").exits(1).says("cannot make `ladder`");
}

/// A series in which answers return freely, within a window that is only for longer ones.
fn with_returning_answers() -> Sandbox {
    series_of(&[&MINI.replace("{3: 3}", "{9: 40}")])
}

/// How often the commonest answer stands in the first forty days.
fn most_runs(desk: &Sandbox) -> usize {
    desk.ok("generate --days 40");
    desk.run("check --strict").exits(0).prints("40 same");
    let answers: Vec<String> = (1..=40).flat_map(|day| desk.puzzle(day, "mini").words()).collect();
    answers.iter().map(|answer| answers.iter().filter(|other| *other == answer).count()).max().unwrap()
}

#[test]
fn a_favourite_that_has_run_often_is_passed_over() {
    let score = |word: &String| format!("{word};{}\n", if word.contains(['D', 'E']) { 50 } else { 90 });
    let with_favourites = |fresh: &str| {
        series_of(&[&MINI.replace("effort: 0, fresh: {3: 3}", fresh)])
            .with("words.txt", words().iter().map(score).collect::<String>())
    };
    assert_eq!(most_runs(&with_favourites("fresh: {9: 40}")), 4);
    assert!(most_runs(&with_favourites("fresh: 0")) > 6);
}

#[test]
fn a_worn_answer_returns_when_the_grid_needs_it() {
    assert!(most_runs(&with_returning_answers().with("words.txt", strings("ABC", 3).join("\n"))) > 4);
}

#[test]
fn an_answer_that_returns_within_the_window_gets_each_clue_in_turn() {
    let desk = with_returning_answers();
    desk.ok("generate --days 40");
    let mut clues: HashMap<String, Vec<String>> = HashMap::new();
    for entry in (1..=40).flat_map(|day| desk.puzzle(day, "mini").entries().cloned().collect::<Vec<_>>()) {
        clues.entry(entry.answer).or_default().push(entry.clue.unwrap());
    }
    assert!(clues.values().any(|run| run.len() >= 3));
    for run in clues.values() {
        assert!((1..run.len()).all(|at| !run[at.saturating_sub(2)..at].contains(&run[at])), "{run:?}");
    }
}

#[test]
fn an_edited_clue_does_not_move_later_days_clues() {
    let (plain, edited) = (with_returning_answers(), with_returning_answers());
    plain.ok("generate --days 40");
    edited.ok("generate --days 15");
    (1..=15).for_each(|day| edited.edit_clue(day, "Mine"));
    edited.ok("generate --days 40");
    (16..=40).for_each(|day| assert_eq!(edited.read(&file(day)), plain.read(&file(day))));
}

#[test]
fn ladders_that_run_out_blame_the_window_only_if_it_is_the_cause() {
    let desk = series().with("words.txt", "CAT\nBAT\nBAG\nBOG\nDOG\n");
    let recipe = "generator: 1\nstart: 2100-01-01\npuzzles: [{id: a, kind: ladder, dictionaries: words.txt, letters: 3, steps: 4, fresh: 90}]";
    desk.write("wordmill.yaml", recipe);
    let ran = desk.run("generate --days 2").exits(1);
    ran.says("under the rule `fresh: 90`: no 3-letter ladder of exactly 4 steps is left").says("shorten `fresh`");
    desk.edit("wordmill.yaml", "steps: 4", "steps: 5");
    desk.run("generate --days 2")
        .exits(1)
        .says("cannot make `a`: no 3-letter")
        .says("the longest that exists has 4 steps");
}
