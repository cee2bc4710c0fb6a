//! A pack that cannot be read is named, and left untouched.

use crate::series::desk::{Desk, RECIPE_FILE, changed, days, file, series};

#[test]
fn no_command_touches_an_unreadable_pack() {
    let sound = days(4);
    let text = sound.read(&file(3));
    let cases = [
        (Vec::new(), "2100-01-03.yaml"),
        (text[..text.len() / 2].into(), "2100-01-03.yaml"),
        (vec![0, 159, 146, 0, 0, 0, 7], "2100-01-03.yaml"),
        (format!("<<<<<<< HEAD\n{text}=======\n").into(), "2100-01-03.yaml: line"),
        (text.replace("    steps:", "    setps:").into(), "unknown key `setps`"),
        (text.replace("id: \"mini\"", "id: \"../mini\"").into(), "becomes a file name"),
        (text.replace("id: \"mini\"", "id: \"ladder\"").into(), "two puzzles have the id"),
        (sound.read(&file(2)).into(), "it holds the pack for"),
        (text.replace("format: 1", "format: 3").into(), "the newer format 3"),
        ("format: 7\nshape: unknown\n".into(), "the newer format 7"),
    ];
    for (bytes, cause) in cases {
        let desk = sound.copy().with(&file(3), bytes);
        let before = desk.files("packs");
        desk.run("verify").exits(1).prints("2100-01-03.yaml").prints(cause).says("found 1 fault");
        desk.run("verify --today 2100-02-01").exits(1).prints(cause).says("found 1 fault");
        desk.run("check").exits(1).prints(cause).says("1 pack cannot be read").ignoring_other_stdout();
        desk.run("check --accept --force").exits(1).prints(cause).says("1 pack cannot be read").ignoring_other_stdout();
        desk.run("generate --days 4").exits(0).says(cause).says("left untouched").prints("no pack is missing");
        desk.run("generate --days 5").exits(2).says(cause).says("in the freshness window of 2100-01-05");
        desk.run("reroll 2100-01-03 --force").exits(2).says(cause);
        desk.run("reroll 2100-01-04").exits(2).says(cause);
        desk.run("show 2100-01-03").exits(2).says(cause);
        desk.run("ban xyz").exits(2).says(cause).prints("replaced 0 puzzles").says("the bans are recorded");
        desk.run("ban xyz --today 2100-01-03").exits(0).says(cause).prints("replaced 0 puzzles");
        assert_eq!(desk.files("packs"), before);
    }
}

#[test]
fn accept_remakes_nothing_beside_a_damaged_pack() {
    let desk = days(3).with(&file(3), "puzzles: [");
    desk.unlist(&desk.puzzle(1, "mini").words()[0]);
    let before = desk.files("packs");
    desk.run("check --accept")
        .exits(1)
        .says("in the freshness window of 2100-01-01")
        .says("1 pack cannot be read")
        .ignoring_other_stdout();
    assert_eq!(desk.files("packs"), before);
}

#[test]
fn a_damaged_pack_of_a_set_is_named_while_the_others_are_made() {
    let desk = series().with("packs/seed-1.yaml", "puzzles: [");
    desk.run("generate --seeds 1..2").exits(0).says("seed-1.yaml").prints("(seed-2)").says("ignores `fresh`");
    assert_eq!(desk.read("packs/seed-1.yaml"), "puzzles: [");
}

#[test]
fn a_folder_with_a_pack_s_name_is_damage_and_other_files_are_not() {
    let desk =
        days(1).with("packs/README.md", "Ours").with("packs/2100-01-01.yaml.bak", "[").with("packs/old/x.yaml", "[");
    desk.run("verify").exits(0).prints("verified 1 pack");
    desk.write("packs/2100-01-02.yaml/inside", "");
    desk.run("verify").exits(1).prints("2100-01-02.yaml: it is not a file").says("found 1 fault");
}

#[test]
fn the_seed_is_not_guessed_when_no_pack_can_be_read() {
    let desk = series().with(&file(1), "[");
    desk.edit(RECIPE_FILE, "seed: s1\n", "");
    desk.run("generate --start 2100-06-01").exits(2).says("the series' seed is unknown").says("left untouched");
}

#[test]
fn adding_a_day_needs_nothing_outside_its_window() {
    let desk = days(30);
    (1..=23).for_each(|day| desk.write(&file(day), "["));
    let before = desk.files("packs");
    desk.ok("generate --days 31");
    assert_eq!(changed(&before, &desk.files("packs")), ["2100-01-31.yaml"]);
    assert_eq!(desk.read(&file(31)), days(31).read(&file(31)));
}
