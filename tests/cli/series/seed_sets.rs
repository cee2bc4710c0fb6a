//! Fixed-seed sets.

use crate::common::Sandbox;
use crate::series::desk::{Desk, LADDER, MINI, RECIPE_FILE, changed, days, series, series_of};

fn set(seeds: &str) -> Sandbox {
    let desk = series();
    desk.edit(RECIPE_FILE, "seed: s1\nstart: 2100-01-01", &format!("seeds: {seeds}"));
    desk.ok_saying("generate", "ignores `fresh`");
    desk
}

#[test]
fn each_seed_has_an_undated_pack_that_depends_on_no_other() {
    let desk = series();
    desk.run("generate --seeds 8..11 --jobs 4")
        .exits(0)
        .prints("wrote 4 packs to packs (seed-8 to seed-11)")
        .says("ignores `fresh`");
    assert_eq!(desk.files("packs"), set("8..11").files("packs"));
    desk.ok_saying("generate --seeds b,10,a --packs other --jobs 1", "ignores `fresh`");
    assert_eq!(desk.files("other").into_keys().collect::<Vec<_>>(), ["seed-10.yaml", "seed-a.yaml", "seed-b.yaml"]);
    assert_eq!(desk.read("other/seed-10.yaml"), desk.read("packs/seed-10.yaml"));
    let pack = desk.pack("other/seed-a.yaml");
    assert_eq!((pack.date, pack.seed.as_str()), (None, "a"));
    desk.run("verify").exits(0).prints("verified 4 packs");
    desk.run("check --strict").exits(0).prints("8 same");
    desk.run("verify --ahead 1").exits(2).says("seed set");
}

#[test]
fn a_set_ignores_fresh_and_entries_for_some_days() {
    let (mini, ladder) = (MINI.replace(", fresh: {3: 3}", ""), LADDER.replace("fresh: 5", "fresh: 50"));
    let every_day = "  - {id: ladder, kind: ladder, weekdays: [mon, tue, wed, thu, fri, sat, sun], steps: 2}\n";
    let desk = series_of(&[&mini, &ladder, every_day]);
    desk.ok_saying("generate --seeds 1..4", "ignores `fresh`");
    assert_eq!(desk.files("packs"), set("1..4").files("packs"));
    series_of(&[every_day]).run("generate --seeds 1").exits(2).says("which a seed set ignores");
}

#[test]
fn a_folder_holds_a_series_or_a_set() {
    days(1).run("generate --seeds 1").exits(2).says("holds a dated series");
    let desk = set("1");
    desk.run("generate --start 2100-01-01").exits(2).says("holds a seed set");
    let mixed = days(1).with("packs/seed-1.yaml", desk.read("packs/seed-1.yaml"));
    mixed.run("verify").exits(1).prints("seed-1: it is not of the same series").says("found 1 fault");
}

#[test]
fn a_missing_pack_of_the_recipe_s_seeds_is_drift() {
    let desk = set("1..4");
    let before = desk.files("packs");
    desk.remove("packs/seed-3.yaml");
    desk.run("check").exits(1).prints("seed-3: drift: it is missing").prints("1 drifted").says("drift in 1 place");
    desk.run("check --accept").exits(0).prints("remade seed-3").prints("seed-3: drift").prints("1 drifted");
    assert_eq!(desk.files("packs"), before);
}

#[test]
fn a_set_is_never_published() {
    let desk = set("1..4");
    let word = desk.pack("packs/seed-2.yaml").puzzles[0].words().remove(0);
    desk.unlist(&word);
    desk.run("verify --today 9999-01-01").exits(1).prints("seed-2 mini").says("found 1 fault");
    desk.run("check --today 9999-01-01")
        .exits(1)
        .prints("seed-2 mini: drift: a word list")
        .says("drift in 6 places")
        .ignoring_other_stdout();
    desk.ok("check --accept --today 9999-01-01");
    desk.run("check --strict").exits(0).prints("8 same");

    let before = desk.files("packs");
    desk.ok("reroll seed-3 ladder --today 9999-01-01");
    assert_eq!(changed(&before, &desk.files("packs")), ["seed-3.yaml"]);
    let word = desk.pack("packs/seed-4.yaml").puzzles[0].words().remove(0);
    desk.run(&format!("ban {word} --today 9999-01-01"))
        .exits(0)
        .prints(&format!("seed-4 mini shows {word}: replaced"))
        .prints("replaced 1 puzzle");
    desk.ok("verify");
}
