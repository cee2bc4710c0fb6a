//! Entries for weekdays and dates, and the rotation of templates.

use std::collections::BTreeSet;

use crate::common::Sandbox;
use crate::series::desk::{Desk, LADDER, MINI, RECIPE_FILE, changed, days, file, series, series_of, strings};

fn templates(desk: &Sandbox, days: impl Iterator<Item = usize>) -> Vec<String> {
    days.map(|day| desk.puzzle(day, "mini").template).collect()
}

#[track_caller]
fn assert_rotates(templates: &[String], count: usize) {
    assert!(templates.len() > count);
    assert!(templates.windows(count).all(|run| run.iter().collect::<BTreeSet<_>>().len() == count), "{templates:?}");
}

fn is_weekend(day: &usize) -> bool {
    matches!(day % 7, 2 | 3)
}

#[test]
fn every_template_has_its_turn_before_one_returns() {
    let desk = days(14);
    assert_rotates(&templates(&desk, 1..=14), 4);
    let later = series();
    later.ok("generate --start 2100-01-06 --days 3");
    assert_eq!(templates(&later, 6..=8), templates(&desk, 6..=8), "the turn needs no history");
}

#[test]
fn weekdays_with_their_own_templates_rotate_apart() {
    let desk = series_of(&[MINI, "  - {id: mini, kind: crossword, weekdays: [sat, sun], grids: weekend}\n"]);
    for (name, grid) in [("a", "...\n.##\n.##\n"), ("b", "...\n##.\n##.\n"), ("c", "...\n#.#\n#.#\n")] {
        desk.write(&format!("weekend/{name}.txt"), grid);
    }
    desk.ok("generate --days 35");
    let weekends = templates(&desk, (1..=35).filter(is_weekend));
    assert!(weekends.iter().all(|name| name.starts_with("weekend/")));
    assert_rotates(&weekends, 3);
    assert_rotates(&templates(&desk, (1..=35).filter(|day| !is_weekend(day))), 4);
}

#[test]
fn weekdays_that_keep_the_templates_keep_the_rotation() {
    let desk = series_of(&[MINI, "  - {id: mini, kind: crossword, weekdays: [sat, sun], min_score: 40}\n"]);
    desk.ok("generate --days 21");
    assert_rotates(&templates(&desk, 1..=21), 4);
}

#[test]
fn a_date_with_its_own_template_moves_no_other_day_s() {
    let desk = series_of(&[MINI, "  - {id: mini, kind: crossword, dates: 2100-01-03, grids: grids/ring.txt}\n"]);
    desk.ok("generate --days 9");
    let mut expected = templates(&days(9), 1..=9);
    expected[2] = "ring".into();
    assert_eq!(templates(&desk, 1..=9), expected);
}

#[test]
fn an_override_that_shifts_the_rotation_never_fails_a_published_day() {
    let desk = series_of(&[&MINI.replace(", fresh: {3: 3}", "")]);
    desk.ok("generate --days 28");
    desk.append(RECIPE_FILE, "  - {id: mini, kind: crossword, weekdays: sun, grids: grids/ring.txt}\n");
    let ran = desk
        .run("check --today 2100-01-28")
        .exits(0)
        .prints("kept: it is published, and since then the recipe changed")
        .ignoring_other_stdout();
    assert!(!ran.stdout.contains("no recorded input"));
    desk.run("check").exits(1).prints("drift: the recipe changed").says("drift in 22 places").ignoring_other_stdout();
}

#[test]
fn an_override_replaces_whole_keys_and_the_last_match_wins() {
    let desk = series_of(&[
        LADDER,
        "  - {id: ladder, kind: ladder, weekdays: [sat, sun], steps: 2}\n",
        "  - {id: ladder, kind: ladder, dates: [2100-01-03, 2100-01-05], steps: 1}\n",
    ]);
    desk.ok("generate --days 10");
    let steps: Vec<usize> = (1..=10).map(|day| desk.puzzle(day, "ladder").steps).collect();
    assert_eq!(steps, [3, 2, 1, 3, 1, 3, 3, 3, 2, 2]);
    desk.ok("verify");
    desk.ok("check --strict");
}

#[test]
fn a_day_on_which_no_puzzle_applies_has_no_pack() {
    let desk = series_of(&[&MINI.replace("id: mini,", "id: mini, weekdays: [fri, mon],")]);
    desk.ok("generate --days 8");
    let before = desk.files("packs");
    assert_eq!(before.keys().collect::<Vec<_>>(), ["2100-01-01.yaml", "2100-01-04.yaml", "2100-01-08.yaml"]);
    desk.ok("verify --today 2100-01-01 --ahead 9");
    desk.run("verify --today 2100-01-01 --ahead 10")
        .exits(1)
        .prints_only("2100-01-11: missing\n")
        .says("no pack for 1 day");

    desk.edit(RECIPE_FILE, "[fri, mon]", "[fri]");
    desk.run("check --accept --today 2100-01-01").exits(0).prints("removed 2100-01-04").ignoring_other_stdout();
    assert!(!desk.path(&file(4)).exists());
    assert!(!changed(&before, &desk.files("packs")).contains(&"2100-01-01.yaml".to_owned()));
}

#[test]
fn a_template_that_cannot_be_filled_gives_way_to_another() {
    let desk = series().with("grids/long.txt", ".......\n");
    desk.ok("generate --days 10");
    assert!(!templates(&desk, 1..=10).contains(&"grids/long".to_owned()));
    desk.ok("check --strict");
}

/// Seven-letter words that cross badly, so that an open 7x7 is neither filled nor refuted quickly.
fn with_a_hard_template(grids: &str) -> Sandbox {
    let desk = series_of(&[&MINI.replace("grids: grids,", &format!("grids: {grids}, budget: 5,"))]);
    let scattered = |&(at, _): &(usize, String)| blake3::hash(&(at as u64).to_le_bytes()).as_bytes()[0] == 0;
    let words: Vec<String> =
        strings("ABCD", 7).into_iter().enumerate().filter(scattered).map(|(_, word)| word).collect();
    desk.append("words.txt", &words.join("\n"));
    desk.with("hard.txt", ".......\n".repeat(7))
}

#[test]
fn a_day_whose_templates_all_give_up_exits_3() {
    let desk = with_a_hard_template("hard.txt");
    desk.run("generate --days 1").exits(3).says("2100-01-01: cannot make `mini`").says("template hard").says("help:");
}

#[test]
fn a_template_that_gives_up_gives_way_to_another() {
    let desk = with_a_hard_template("[hard.txt, grids/ring.txt]");
    desk.ok("generate --days 4");
    assert_eq!(templates(&desk, 1..=4), ["ring"; 4]);
    desk.ok("check --strict --jobs 1");
}
