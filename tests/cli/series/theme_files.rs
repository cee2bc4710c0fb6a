//! `design`, `themes` and `feature` in a series.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::newspaper::{assert_fault, crossword, second};
use crate::common::Sandbox;
use crate::series::desk::{Desk, RECIPE_FILE, file};

const TREES: &str = r#"
- id: trees
  title: Branching Out
  revealer: {answer: FAMILY TREE, clue: "Genealogist's chart, and a hint to {entries}"}
  entries:
    - {answer: SOAK UP THE SUN, clue: Bask on the beach, mark: OAK}
    - {answer: CLOAK ROOMS, clue: Places to leave coats, mark: OAK}
    - {answer: HOTEL MAID, clue: Room cleaner, mark: ELM}
    - {answer: FIRST LADY, clue: "White House figure, often", mark: FIR}
"#;

fn designed(keys: &str) -> Sandbox {
    let puzzle = format!("{{id: daily, kind: crossword, max_glue: 4, effort: 0, require_clues: true, {keys}}}");
    Sandbox::new().with(RECIPE_FILE, format!("generator: 2\nstart: 2100-01-01\npuzzles:\n  - {puzzle}\n"))
}

fn first_puzzle(desk: &Sandbox, day: usize) -> Value {
    serde_yaml::from_str::<Value>(&desk.read(&file(day))).unwrap()["puzzles"][0].take()
}

/// Three themes for any day, and two for January 2, in a 3x3.
fn small_themes() -> Sandbox {
    let theme = |(id, first, last): (&str, &str, &str)| {
        let dates = if id.starts_with("day") { "dates: [01-02], " } else { "" };
        format!("- {{id: {id}, {dates}entries: [{{answer: {first}, clue: Top {id}}}, {{answer: {last}}}]}}\n")
    };
    let themes =
        [("x", "AAA", "DDD"), ("y", "CCC", "EEE"), ("z", "ABC", "CDE"), ("day1", "BAD", "DAB"), ("day2", "CAB", "BEE")];
    second(&[&crossword("a", "themes: themes.yaml")]).with("themes.yaml", themes.map(theme).concat())
}

fn theme_id(desk: &Sandbox, day: usize) -> String {
    first_puzzle(desk, day)["theme"]["id"].as_str().unwrap().to_owned()
}

#[test]
fn a_theme_gets_its_title_circles_and_cross_references() {
    let desk = designed("design: {size: 15}, themes: trees.yaml").with("trees.yaml", TREES);
    desk.ok("generate --days 1");
    let puzzle = first_puzzle(&desk, 1);
    assert_eq!(puzzle["title"], "Branching Out");
    assert_eq!(
        puzzle["theme"],
        json!({"id": "trees", "entries": ["CLOAKROOMS", "HOTELMAID", "FIRSTLADY", "FAMILYTREE"]})
    );
    let letter = |place: &Value| {
        let [row, column] = [0, 1].map(|axis| place[axis].as_u64().unwrap() as usize);
        puzzle["grid"][row].as_str().unwrap().as_bytes()[column] as char
    };
    assert_eq!(puzzle["circles"].as_array().unwrap().iter().map(letter).collect::<String>(), "OAKELMFIR");
    let entry =
        |answer: &str| puzzle["across"].as_array().unwrap().iter().find(|entry| entry["answer"] == answer).unwrap();
    let [a, b, c] = ["CLOAKROOMS", "HOTELMAID", "FIRSTLADY"].map(|answer| &entry(answer)["number"]);
    assert_eq!(entry("FAMILYTREE")["clue"], format!("Genealogist's chart, and a hint to {a}-, {b}- and {c}-Across"));
    assert_eq!(entry("HOTELMAID")["display"], "HOTEL MAID");
    assert_eq!(desk.ok("verify"), "verified 1 pack\n");

    desk.edit(RECIPE_FILE, "size: 15", "size: 15, words: 60..62");
    assert_fault(&desk, "against `design`");
    desk.edit(&file(1), "circles: [[", "circles: [[99, 0], [");
    assert_fault(&desk, "the circle at [99, 0] is not on an open cell");
}

#[test]
fn a_clue_that_will_not_print_as_it_was_meant_is_named() {
    let desk = small_themes();
    desk.append(
        "themes.yaml",
        "- id: hit\n  title: <i>Hits</i>\n  entries:\n    - answer: BED\n      clue: Their #1 hit\n",
    );
    let ran = desk.run("generate --days 1").prints("wrote 1 pack");
    ran.says("line 10: `#` starts a comment").says("in the theme `hit`, `<i>Hits</i>` has markup");
}

#[test]
fn themes_take_turns_and_a_dated_one_keeps_to_its_date() {
    let desk = small_themes();
    desk.ok("generate --days 368");
    let ids: Vec<String> = [1, 3, 4, 5, 6, 7].map(|day| theme_id(&desk, day)).into();
    assert_eq!(ids[..3].iter().map(String::as_str).collect::<BTreeSet<_>>(), BTreeSet::from(["x", "y", "z"]));
    assert_eq!(ids[..3], ids[3..]);
    assert_eq!(
        BTreeSet::from([2, 367].map(|day| theme_id(&desk, day))),
        BTreeSet::from(["day1", "day2"].map(String::from))
    );
    assert_eq!(desk.ok("verify"), "verified 368 packs\n");
    desk.write(&file(3), desk.read(&file(2)).replace("2100-01-02", "2100-01-03"));
    desk.run("verify").exits(1).prints("is for other dates").says("it is not its turn").says("found 1 fault");
}

#[test]
fn themes_that_cannot_be_placed_neither_bring_one_back_early_nor_fail_a_day() {
    let desk = small_themes();
    let add_hopeless = |numbers: std::ops::Range<usize>| {
        for number in numbers {
            desk.append("themes.yaml", &format!("- {{id: no{number}, entries: [{{answer: QQQ}}, {{answer: XQX}}]}}\n"));
        }
    };
    add_hopeless(0..6);
    desk.ok("generate --days 4");
    assert_eq!(BTreeSet::from([1, 3, 4].map(|day| theme_id(&desk, day))), ["x", "y", "z"].map(String::from).into());
    add_hopeless(6..40);
    desk.ok("generate --days 5");
    assert_eq!(theme_id(&desk, 5), theme_id(&desk, 1));
}

#[test]
fn a_reroll_takes_another_theme_and_a_deleted_day_its_own() {
    let desk = small_themes();
    desk.ok("generate --days 9");
    let before = desk.files("packs");
    desk.remove(&file(5));
    desk.ok("generate --days 9");
    assert_eq!(desk.files("packs"), before);
    let old = theme_id(&desk, 9);
    desk.ok("reroll 2100-01-09");
    assert_ne!(theme_id(&desk, 9), old);
}

#[test]
fn a_theme_that_cannot_run_is_named() {
    let desk = small_themes();
    desk.append("themes.yaml", "- {id: long, dates: [01-01], entries: [{answer: ABCDE}]}\n");
    let ran = desk.run("generate --days 1").prints("wrote").says("the theme `long` has entries too long");
    ran.says("2100-01-01 a: it has none of the themes for its date: long");
}

#[test]
fn a_fault_in_a_theme_file_names_its_line() {
    for (old, new, fault) in [
        ("mark: ELM", "mark: ASH", "line 8: the mark `ASH` is not in HOTEL MAID"),
        (
            "FIRST LADY, clue: \"White House figure, often\", mark: FIR",
            "Hotel maid",
            "line 9: the theme has HOTELMAID twice",
        ),
        ("HOTEL MAID", "ROOM 101", "line 8: `ROOM 101` has a digit"),
        ("Room cleaner", "Room cleaner, at times", "put a clue that has a comma in double quotes"),
    ] {
        let desk = designed("design: {size: 15}, themes: trees.yaml").with("trees.yaml", TREES.replace(old, new));
        desk.run("generate").exits(2).says("trees.yaml: line").says(fault);
    }
}

#[test]
fn featured_words_are_worked_in_with_their_clues_and_shared_out_over_the_days() {
    let local = ["ELMTON", "ASHBY", "OAKDALE", "TREEVO", "SORREN", "LANTRY", "MERTA", "DENLO"];
    let rows = local.map(|word| format!("{word}\tA place near us\n")).concat();
    let desk = designed("design: {size: 9}, feature: {from: local.tsv, fresh: 3}").with("local.tsv", rows);
    desk.ok("generate --days 10");
    let featured = |day: usize| -> Vec<String> {
        let puzzle = desk.puzzle(day, "daily");
        let entries = puzzle.entries().filter(|entry| entry.clue.as_deref() == Some("A place near us"));
        entries.map(|entry| entry.answer.clone()).collect()
    };
    for first in 1..=7 {
        let window: Vec<String> =
            (first..first + 4).inspect(|&day| assert!(!featured(day).is_empty())).flat_map(featured).collect();
        assert_eq!(window.iter().collect::<BTreeSet<_>>().len(), window.len());
    }
    assert_eq!(desk.ok("verify"), "verified 10 packs\n");
    desk.edit(RECIPE_FILE, "fresh: 3", "fresh: 9, at_least: 3");
    assert_fault(&desk, "and `feature` asks for 3");
    assert_fault(&desk, "against the rule `feature`");
}

#[test]
fn a_freeform_series_needs_words_and_a_lattice_does_not() {
    designed("design: {style: freeform}").run("generate").exits(2).says("is freeform, and has no words").says("help:");
    let desk = designed("design: {size: 11, style: lattice}");
    desk.ok("generate --days 2");
    assert_eq!(desk.puzzle(1, "daily").template, "design/lattice-11x11");
    assert_eq!(desk.ok("verify"), "verified 2 packs\n");
}
