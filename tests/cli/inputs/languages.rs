//! Other languages fill grids, make ladders, and come out right in packs and exports.

use std::collections::BTreeSet;

use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use crate::common::Sandbox;

/// Makes a pack from `list`, in which `fold` is this test's own idea of a word's letters. The grid
/// has a prefilled letter of the language, which every output must keep.
fn check_language(list: &str, keep: &str, grid: &str, ladder: &str, fold: fn(&str) -> String) {
    let shared = format!("dictionaries: words.txt, keep_letters: \"{keep}\"");
    let recipe = format!(
        "generator: 1\nseed: s\nstart: 2027-01-05\nblocklists: []\npuzzles:
  - {{id: mini, kind: crossword, grids: grid.txt, clues: [], related_words: allow, effort: 0, {shared}}}
  - {{id: steps, kind: ladder, {ladder}, {shared}}}"
    );
    let sandbox = Sandbox::new().with("wordmill.yaml", recipe).with("words.txt", list).with("grid.txt", grid);
    let known: BTreeSet<String> = list.lines().filter(|word| word.chars().count() <= 8).map(fold).collect();
    sandbox.ok_ignoring_stderr("generate --days 1");
    let yaml = sandbox.read("packs/2027-01-05.yaml");
    assert!(!yaml.contains('\\'), "{yaml}");
    let pack: Value = serde_yaml::from_str(&yaml).unwrap();
    let texts = |list: &Value| -> Vec<String> { serde_json::from_value(list.clone()).unwrap() };
    let (rows, rungs) = (texts(&pack["puzzles"][0]["grid"]), texts(&pack["puzzles"][1]["solution"]));
    let column = |at| rows.iter().filter_map(|row| row.chars().nth(at)).collect::<String>();
    for word in rows.iter().chain(&rungs).cloned().chain((0..rows.len()).map(column)) {
        assert!(known.contains(&word), "{word} is not in the list");
    }
    for (given, filled) in fold(&grid.replace('.', "X")).chars().zip(rows.concat().chars()) {
        assert!(given == 'X' || given == filled, "{rows:?}");
    }

    sandbox.ok_ignoring_stderr("verify");
    sandbox.ok_saying("export --format ipuz --to out --until 2027-01-05", "wrote `(no clue)`");
    let ipuz: Value = serde_json::from_str(&sandbox.read("out/2027-01-05-mini.ipuz")).unwrap();
    let solution: Vec<String> = ipuz["solution"].as_array().unwrap().iter().map(|row| texts(row).concat()).collect();
    assert_eq!(solution, rows);

    sandbox.ok_ignoring_stderr("export --format site --to site --until 2027-01-05");
    let day = sandbox.read("site/data/2027-01-05.js");
    let lists = sandbox.files("site/data").into_iter().filter(|(name, _)| name.starts_with("words-"));
    let accepted: String = lists.map(|(_, script)| String::from_utf8(script).unwrap()).collect();
    assert!(rows.iter().chain([&rungs[0]]).all(|word| day.contains(word)), "{day}");
    assert!(rungs.iter().all(|rung| accepted.contains(rung)));
}

fn capitals(word: &str) -> String {
    word.to_uppercase().chars().filter(|&c| c.is_alphabetic() && c != 'ʼ').collect()
}

fn unaccented(word: &str) -> String {
    capitals(&word.replace('œ', "oe").nfd().collect::<String>())
}

fn spanish(word: &str) -> String {
    word.to_lowercase().split('ñ').map(unaccented).collect::<Vec<_>>().join("Ñ")
}

fn german(word: &str) -> String {
    let letter =
        |c: char| if "äöüÄÖÜ".contains(c) { capitals(&c.to_string()) } else { unaccented(&c.to_string()) };
    word.chars().map(letter).collect()
}

#[test]
fn small_lists_of_four_languages() {
    let ladder = "letters: 4, steps: 2";
    check_language("ña\nus\nñu\nás\nniño\nniña\npiña\n", "Ñ", "ña\n..\n", ladder, spanish);
    check_language("öl\nda\nöd\nla\nmaß\nmuß\nnuß\n", "ÄÖÜ", "öl\n..\n", ladder, german);
    check_language("çà\net\nce\nât\nvœu\ncôté\ncôme\ndôme\n", "", "ç.\n..\n", ladder, unaccented);
    check_language("їж\nми\nїм\nжи\nрік\nсік\nрука\nріка\nріпа\n", "", "їж\n..\n", ladder, capitals);
}

fn check_debian_list(name: &str, keep: &str, grid: &str, fold: fn(&str) -> String) {
    let list = std::fs::read_to_string(format!("/usr/share/dict/{name}")).unwrap();
    check_language(&list, keep, grid, "letters: 5, steps: 5", fold);
}

#[test]
#[ignore = "needs Debian's wspanish"]
fn debian_spanish() {
    check_debian_list("spanish", "Ñ", "....\n....\n..ñ.\n....\n", spanish);
}

#[test]
#[ignore = "needs Debian's wngerman"]
fn debian_german() {
    check_debian_list("ngerman", "ÄÖÜ", ".ü..\n....\n....\n....\n", german);
}

#[test]
#[ignore = "needs Debian's wfrench"]
fn debian_french() {
    check_debian_list("french", "", "é....\n.....\n.....\n.....\n.....\n", unaccented);
}

#[test]
#[ignore = "needs Debian's wukrainian"]
fn debian_ukrainian() {
    check_debian_list("ukrainian", "", "....\n....\n..ї.\n....\n", capitals);
}
