//! A pack, a recipe and a theme file of format 2, which every later release must open. Never regenerate them.

use super::format_1::stored;

#[test]
fn they_verify_as_approved_and_export_whole() {
    let desk = stored("format-2");
    assert_eq!(desk.ok("verify --approved --today 2027-01-01"), "verified 1 pack\n");
    desk.ok("export --format json --approved --to out --today 2027-01-01");
    let text = desk.read("out/2027-01-04.json");
    for kept in ["A clue of our own", "Branching Out", "Mind the circles.", "Example Herald", "Room cleaner (5,4)"] {
        assert!(text.contains(kept), "{kept}");
    }
    let pack: serde_json::Value = serde_json::from_str(&text).unwrap();
    assert_eq!(pack["puzzles"][1]["circles"].as_array().unwrap().len(), 9);
}
