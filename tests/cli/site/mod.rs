//! `export --format site`: the files that it writes. `tests/browser` plays them.

mod brand;
mod folder;

use crate::common::Sandbox;
use serde_json::{Value, json};

const RECIPE: &str = "timezone: Asia/Tokyo
blocklists: blocks.txt
puzzles:
  - {id: ladder, kind: ladder, letters: 3, steps: 2, dictionaries: words.txt}
";

const PUZZLES: &str = r#"title: "Morning Pack"
puzzles:
  - id: mini
    kind: crossword
    template: private-template
    difficulty: easy
    grid: [CAB, "O#E", WED]
    across: [{number: 1, answer: CAB, clue: "Taxi"}, {number: 3, answer: WED, clue: null}]
    down: [{number: 1, answer: COW, clue: "Dairy animal"}, {number: 2, answer: BED, clue: "Bunk"}]
    provenance: {generator: 1, take: 0, recipe: "0123456789"}
  - {id: ladder, kind: ladder, difficulty: easy, start: CAT, end: COG, steps: 2, solution: [CAT, COT, COG], shortest_ladders: 1}
"#;

const EXPORT: &str = "export --format site --to site --today 2027-01-02";

fn inputs() -> Sandbox {
    let words = "CAT\nCOT\nCOG\nCAG;5\nCUT\nCOAT\n";
    Sandbox::new().with("wordmill.yaml", RECIPE).with("words.txt", words).with("blocks.txt", "CUT\n")
}

/// Friday to Sunday, of which Sunday is queued.
fn series() -> Sandbox {
    ["2027-01-01", "2027-01-02", "2027-01-03"].iter().fold(inputs(), |sandbox, day| {
        sandbox.with(&format!("packs/{day}.yaml"), format!("format: 1\ndate: {day}\nseed: k3f9x2secret\n{PUZZLES}"))
    })
}

/// The value that a data script hands to the page.
fn data(sandbox: &Sandbox, name: &str) -> Value {
    let script = sandbox.read(&format!("site/data/{name}.js"));
    let json = script.strip_prefix(&format!("wordmill.receive(\"{name}\", ")).unwrap().strip_suffix(");\n").unwrap();
    serde_json::from_str(json).unwrap()
}

fn listed(sandbox: &Sandbox) -> Vec<String> {
    let name = |line: &Value| line.as_str().unwrap().split(' ').next().unwrap().to_owned();
    data(sandbox, "catalog")["packs"].as_array().unwrap().iter().map(name).collect()
}

fn word_list_name(sandbox: &Sandbox, pack: &str) -> String {
    data(sandbox, pack)["puzzles"][1]["words"].as_str().unwrap().to_owned()
}

fn accepted(sandbox: &Sandbox, pack: &str) -> Value {
    data(sandbox, &word_list_name(sandbox, pack))
}

fn all_text(sandbox: &Sandbox) -> String {
    sandbox.files("site").into_iter().map(|(name, bytes)| name + &String::from_utf8(bytes).unwrap()).collect()
}

#[test]
fn a_site_has_a_script_for_each_published_day_and_one_shared_word_list() {
    let sandbox = series();
    sandbox.run(EXPORT).exits(0).prints("wrote 9 files");
    let words = format!("data/{}.js", word_list_name(&sandbox, "2027-01-01"));
    let scripts = ["data/2027-01-01.js", "data/2027-01-02.js", "data/catalog.js", &words];
    let player = ["index.html", "site.css", "site.js", "wordmill-embed.js", "wordmill-worker.js"];
    let expected = [&scripts[..], &player].concat();
    assert_eq!(sandbox.files("site").into_keys().collect::<Vec<_>>(), expected);
    assert_eq!(data(&sandbox, "catalog")["zone"], "Asia/Tokyo");
    assert_eq!(
        data(&sandbox, "2027-01-01")["puzzles"][0]["entries"],
        json!([
            {"number": 1, "direction": "Across", "cells": [0, 1, 2], "clue": "Taxi"},
            {"number": 3, "direction": "Across", "cells": [6, 7, 8], "clue": null},
            {"number": 1, "direction": "Down", "cells": [0, 3, 6], "clue": "Dairy animal"},
            {"number": 2, "direction": "Down", "cells": [2, 5, 8], "clue": "Bunk"},
        ])
    );
}

#[test]
fn a_site_holds_no_seed_no_provenance_and_no_queued_day() {
    let sandbox = series();
    sandbox.ok(EXPORT);
    let text = all_text(&sandbox);
    for private in ["k3f9x2secret", "provenance", "0123456789", "private-template", "2027-01-03"] {
        assert!(!text.contains(private), "the site has {private}");
    }
}

#[test]
fn until_adds_queued_days_without_publishing_them() {
    let sandbox = series();
    sandbox.edit("packs/2027-01-03.yaml", "Morning Pack", "Surprise");
    sandbox.ok(&format!("{EXPORT} --from 2027-01-02 --until 2027-01-09"));
    assert_eq!(listed(&sandbox), ["2027-01-02", "2027-01-03"]);
    assert_eq!(data(&sandbox, "catalog")["published"], "2027-01-02");
    assert!(sandbox.read("site/index.html").contains("<title>Morning Pack</title>"));
}

#[test]
fn exporting_again_removes_withdrawn_days_and_nothing_else() {
    let sandbox = series().with("site/CNAME", "example.org").with("site/data/2020-01-01.js", "// Not an export.");
    sandbox.ok(&format!("{EXPORT} --until 2027-01-03"));
    assert!(sandbox.path("site/data/2027-01-03.js").exists());
    sandbox.ok(EXPORT);
    assert!(!all_text(&sandbox).contains("2027-01-03"));
    assert_eq!(sandbox.read("site/CNAME"), "example.org");
    assert_eq!(sandbox.read("site/data/2020-01-01.js"), "// Not an export.");
}

#[test]
fn a_series_that_has_not_begun_gives_an_empty_site_and_a_warning() {
    let sandbox = series();
    sandbox
        .run("export --format site --to site --today 2026-12-31")
        .exits(0)
        .says("the site has no puzzles")
        .prints("files to site");
    assert!(listed(&sandbox).is_empty());
    assert!(sandbox.path("site/index.html").exists());
}

#[test]
fn only_leaves_out_other_puzzles_and_the_days_that_have_none() {
    let sandbox = series();
    sandbox.edit("packs/2027-01-02.yaml", "id: mini", "id: extra");
    sandbox.ok(&format!("{EXPORT} --only extra"));
    assert_eq!(listed(&sandbox), ["2027-01-02"]);
    assert_eq!(data(&sandbox, "2027-01-02")["puzzles"].as_array().unwrap().len(), 1);
    assert!(!all_text(&sandbox).contains("COT"));
    sandbox.ok_saying(&format!("{EXPORT} --only extra --until 2027-01-01"), "no puzzle that --only names");
}

#[test]
fn a_seed_set_is_exported_whole_and_in_order() {
    let sandbox = inputs();
    for seed in ["10", "2"] {
        sandbox.write(&format!("packs/seed-{seed}.yaml"), format!("format: 1\nseed: {seed}\n{PUZZLES}"));
    }
    sandbox.ok(EXPORT);
    assert_eq!(listed(&sandbox), ["seed-2", "seed-10"]);
}

#[test]
fn a_ladder_accepts_that_days_words_at_any_score_less_the_blocked() {
    let saturday = "  - {id: ladder, kind: ladder, weekdays: sat, dictionaries: other.txt}\n";
    let sandbox = series().with("wordmill.yaml", format!("{RECIPE}{saturday}")).with("other.txt", "DOG\nDIG\n");
    sandbox.ok(EXPORT);
    assert_eq!(accepted(&sandbox, "2027-01-01"), json!({"familiar": "CAT COG COT", "rare": "CAG"}));
    assert_eq!(accepted(&sandbox, "2027-01-02"), json!({"familiar": "DIG DOG", "rare": ""}));
}

#[test]
fn a_banned_word_is_accepted_but_kept_from_the_hints_as_a_rare_one_is_under_any_min_score() {
    let sandbox = series().with("bans.txt", "cot\n");
    sandbox.edit("wordmill.yaml", "steps: 2", "steps: 2, min_score: 1");
    sandbox.run(EXPORT).prints("files to site").says("ladder: COT is banned");
    assert_eq!(accepted(&sandbox, "2027-01-01"), json!({"familiar": "CAT COG", "rare": "CAG COT"}));
}

#[test]
fn credits_circles_and_theme_entries_reach_the_page_but_not_the_themes_id() {
    let sandbox = series();
    let keys = "template: design/freeform-3\n    title: Farm\n    note: Moo\n    circles: [[2, 1]]
    theme: {id: secret-theme, entries: [COW]}";
    sandbox.edit("packs/2027-01-01.yaml", "format: 1", "format: 2");
    sandbox.edit("packs/2027-01-01.yaml", "template: private-template", keys);
    sandbox.ok(EXPORT);
    let mini = &data(&sandbox, "2027-01-01")["puzzles"][0];
    let shown = [&mini["title"], &mini["note"], &mini["circles"], &mini["freeform"], &mini["entries"][2]["theme"]];
    assert_eq!(json!(shown), json!(["Farm", "Moo", [7], true, "COW"]));
    assert!(!all_text(&sandbox).contains("secret-theme"));
}

#[test]
fn an_old_ladder_keeps_a_word_list_when_the_recipe_moves_on() {
    let sandbox = series().with("words.txt", "CAT\nCOT\nCUT\nCOASTLINE\n");
    sandbox.edit("wordmill.yaml", "letters: 3", "letters: 9");
    sandbox.ok(EXPORT);
    assert_eq!(accepted(&sandbox, "2027-01-01")["familiar"], "CAT COT");

    sandbox.write("clues.tsv", "CAT\tMouser\n");
    sandbox.write("wordmill.yaml", "puzzles: [{id: mini, kind: crossword, dictionaries: words.txt, clues: clues.tsv}]");
    sandbox.run(EXPORT).exits(0).says("2027-01-01 ladder: the recipe has no ladder").prints("files to site");
    assert!(accepted(&sandbox, "2027-01-01").to_string().contains("DOG"));
}

#[test]
fn markup_in_a_title_or_clue_stays_text() {
    let hostile = "</title></script><script>alert(1)</script> & \"a\" 'b' {{ 7 }}\n🙂 ../../x";
    let sandbox = series();
    for old in ["\"Morning Pack\"", "\"Taxi\""] {
        sandbox.edit("packs/2027-01-02.yaml", old, &json!(hostile).to_string());
    }
    sandbox.ok(EXPORT);
    let pack = data(&sandbox, "2027-01-02");
    assert_eq!([&pack["title"], &pack["puzzles"][0]["entries"][0]["clue"]], [hostile, hostile]);
    assert!(!all_text(&sandbox).contains("<script>alert"));
    assert!(sandbox.read("site/index.html").contains("&lt;script&gt;alert(1)"));
}

#[test]
fn the_same_packs_give_the_same_bytes_and_a_change_gives_a_new_version() {
    let (first, second) = (series(), series());
    first.ok(EXPORT);
    second.ok(&format!("{EXPORT} --jobs 1"));
    assert!(first.files("site") == second.files("site"));
    second.edit("packs/2027-01-01.yaml", "Taxi", "Hack");
    second.ok(EXPORT);
    assert_ne!(first.read("site/index.html"), second.read("site/index.html"));
}

#[test]
fn a_damaged_pack_is_named_and_leaves_the_old_site() {
    let sandbox = series();
    sandbox.ok(EXPORT);
    let before = sandbox.files("site");
    sandbox.edit("packs/2027-01-02.yaml", "answer: CAB", "answer: CAR");
    sandbox.run(EXPORT).exits(1).says("2027-01-02 mini");
    assert!(sandbox.files("site") == before);
}
