//! Spellings of a recipe that must agree, and slips that must not pass.

use std::path::Path;

use proptest::prelude::{prop, prop_assert, prop_assert_eq, proptest};

use super::Recipe;
use crate::day::Day;
use crate::generator::KindSettings;
use crate::pack::PackName;

fn parse(text: &str) -> crate::error::Result<Recipe> {
    Recipe::parse(text, Path::new(""))
}

/// The seed, and the ladder's settings on each day of the first week.
fn week(text: &str) -> Vec<String> {
    let recipe = parse(text).unwrap();
    let start = recipe.start.unwrap();
    let settings = |day: Day| {
        let variant = recipe.calendar.on(&PackName::Day(day)).next().unwrap();
        let settings = &variant.settings;
        let KindSettings::Ladder(ladder) = &settings.kind else { unreachable!() };
        format!("{day} {} {:?} {:?}", settings.min_score, ladder.steps.clone().unwrap(), variant.sources.dictionaries)
    };
    recipe.seed.clone().into_iter().chain(start.through(start.plus(6)).map(settings)).collect()
}

#[test]
fn a_seed_is_the_text_as_typed() {
    for seed in ["42", "042", "0x2A", "1e3", "4.50", "true", "2027-01-05", "18446744073709551557"] {
        let recipe = parse(&format!("seed: {seed}\npuzzles: {{id: a, kind: ladder}}")).unwrap();
        assert_eq!(recipe.seed.as_deref(), Some(seed));
    }
}

#[test]
fn every_key_takes_every_spelling_of_a_number() {
    let recipe = |n: &str| {
        format!(
            "start: 2027-01-04\npuzzles: {{id: a, kind: ladder, letters: {n}, steps: {n}, min_score: {n}, fresh: {n}}}"
        )
    };
    for number in ["'10'", "10.0", "10.00", "1_0", "+10", "0xA", "1e1"] {
        assert_eq!(week(&recipe(number)), week(&recipe("10")), "{number}");
    }
    for number in ["10.5", ".inf", ".nan", "1e99", "ten"] {
        assert!(parse(&recipe(number)).is_err(), "{number}");
    }
}

#[test]
fn a_lone_seed_of_a_set_is_a_number_and_a_listed_one_is_text() {
    let seeds = |text: &str| parse(&format!("seeds: {text}\npuzzles: {{id: a, kind: ladder}}")).unwrap().seeds.unwrap();
    assert_eq!([seeds("0x10"), seeds("[0x10]"), seeds("'0x10'")], [["16"], ["0x10"], ["0x10"]]);
}

#[test]
fn later_entries_replace_whole_keys_and_the_last_match_wins() {
    let days = week(
        "seed: s\nstart: 2027-01-04\npuzzles:
  - {id: a, kind: ladder, steps: 3, min_score: 10}
  - {id: a, kind: ladder, weekdays: [tue, wed], steps: 4, min_score: 20}
  - {id: a, kind: ladder, dates: 2027-01-06, weekdays: thu, steps: 5}",
    );
    for (day, expected) in days[1..].iter().zip(["10 3..=3", "20 4..=4", "20 5..=5", "10 5..=5", "10 3..=3"]) {
        assert!(day.contains(expected), "{day}");
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn spellings_agree(
        seed in "42|\"42\"|'42'",
        start in "2027-01-05|2027/01/05|'2027-1-5'|2027\\.01\\.05",
        kind in "ladder|Ladder|LADDER",
        score in "60|\"60\"|60\\.0",
        steps in "4\\.\\.6|4-6|\"4 \\.\\. 6\"|4\\.\\.=6",
        lists in "w\\.txt|\\[w\\.txt\\]|\n      - w\\.txt",
        days in "\\[mon, sat\\]|\\[Saturday, MONDAY\\]|Mon, Sat",
    ) {
        let text = format!(
            "seed: {seed}\nstart: {start}\npuzzles:\n  - id: a\n    kind: {kind}\n    dictionaries: {lists}
  - id: a\n    kind: ladder\n    weekdays: {days}\n    steps: {steps}\n    min_score: {score}"
        );
        let plain = "seed: '42'\nstart: '2027-01-05'\npuzzles:\n  - {id: a, kind: ladder, dictionaries: [w.txt]}
  - {id: a, kind: ladder, weekdays: [mon, sat], steps: 4..6, min_score: 60}";
        prop_assert_eq!(week(&text), week(plain));
    }

    #[test]
    fn any_keys_are_read_or_refused_at_their_line(
        keys in prop::collection::vec(
            ("weekdays|dates|fresh|steps|letters|theme|grids|min_score|keep_letters|stpes", "-?[0-9]{1,22}|mon|2027-02-2[89]|\\[\\]|\\{3: 7\\}|é|~|1\\.\\.0"),
            0..4,
        ),
        kind in "ladder|crossword",
    ) {
        let keys: String = keys.iter().map(|(key, value)| format!("    {key}: {value}\n")).collect();
        if let Err(error) = parse(&format!("puzzles:\n  - id: a\n    kind: {kind}\n{keys}")) {
            prop_assert!((4..7).any(|line| error.message().starts_with(&format!("line {line}: "))), "{}\n{}", keys, error);
        }
    }
}
