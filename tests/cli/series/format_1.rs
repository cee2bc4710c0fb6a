//! Packs and recipes of format 1, which every later release must open. Never regenerate them.

use std::path::Path;

use crate::common::Sandbox;
use crate::series::desk::{Desk, RECIPE_FILE};

fn fixture() -> Sandbox {
    stored("format-1")
}

/// A copy of a folder of `tests/fixtures`.
pub fn stored(folder: &str) -> Sandbox {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(folder);
    let files =
        walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap).filter(|entry| entry.file_type().is_file());
    files.fold(Sandbox::new(), |desk, entry| {
        desk.with(entry.path().strip_prefix(&root).unwrap().to_str().unwrap(), std::fs::read(entry.path()).unwrap())
    })
}

#[test]
fn they_verify_as_queued_days() {
    let desk = fixture();
    desk.run("verify --today 2026-12-31 --ahead 3").exits(0).prints_only("verified 3 packs\n");
    desk.run("verify --recipe set.yaml --packs set").exits(0).prints("verified 1 pack");
}

#[test]
fn they_are_shown() {
    let desk = fixture();
    let ran = desk
        .run("show 2027-01-01")
        .exits(0)
        .prints("The Format 1 Pack, Friday 2027-01-01\nby The desk")
        .ignoring_other_stdout();
    ran.prints("│ A Ñ O │").prints("Twelve months, in Spain");
    desk.run("show set/seed-1.yaml").exits(0).prints("ladder from").ignoring_other_stdout();
}

#[test]
fn their_provenance_still_tells_hand_edits_from_generated_puzzles() {
    let desk = fixture();
    desk.edit(RECIPE_FILE, "generator: 1\n", "");
    let report = desk.run("check --today 2027-01-03").exits(0).into_stdout();
    let edited: Vec<&str> = report.lines().filter(|line| line.contains("by hand")).collect();
    assert_eq!(edited, ["2027-01-02 mini: kept: it was edited by hand"]);
    desk.ok_saying("generate --days 4", "uses revision 1");
    assert_eq!(desk.pack("packs/2027-01-04.yaml").seed, "18446744073709551557");
}

#[test]
fn they_export_as_json() {
    let desk = fixture();
    desk.ok("export --format json --to out");
    assert_eq!(desk.files("out").len(), 3);
    let text = desk.read("out/2027-01-02.json");
    let pack: serde_json::Value = serde_json::from_str(&text).unwrap();
    assert_eq!(pack["puzzles"][0]["grid"], serde_json::json!(["COW", "A#E", "BED"]));
    assert_eq!(pack["puzzles"][0]["down"][0]["clue"], "Yellow ride");
    assert_eq!(pack["puzzles"][1]["solution"], serde_json::json!(["LOG", "BOG", "BEG"]));
    assert!(!text.contains("18446744073709551557") && !text.contains("provenance"));
}
