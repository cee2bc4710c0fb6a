//! What an editor writes in a pack stays there.

use crate::series::desk::{Desk, RECIPE_FILE, days, file};

const CLUE: &str = "Café “au lait”: #1, or not";

#[test]
fn an_edited_clue_survives_everything_but_force() {
    let desk = days(4);
    desk.edit_clue(2, CLUE);
    let edited = desk.puzzle(2, "mini");
    desk.run("check")
        .exits(0)
        .prints("2100-01-02 mini: kept: it was edited by hand")
        .prints("7 same, 1 kept, 0 drifted");
    desk.run("check --strict")
        .exits(1)
        .says("found 1 kept difference")
        .prints("mini: kept: it was edited by hand")
        .prints("7 same, 1 kept");
    desk.ok("verify");
    desk.ok("generate --days 6");
    desk.ok("reroll 2100-01-02 ladder");
    desk.edit(RECIPE_FILE, "steps: 3", "steps: 2");
    desk.write("grids/open.txt", "...\n.##\n.##\n");
    desk.run("check --accept").exits(0).prints("remade 2100-01-02").ignoring_other_stdout();
    desk.run("reroll 2100-01-02 mini").exits(2).says("`mini` of 2100-01-02 was edited by hand").says("--force");
    desk.run("reroll 2100-01-02").exits(2).says("was edited by hand");
    assert_eq!(desk.puzzle(2, "mini"), edited);
    assert_eq!(desk.puzzle(2, "ladder").steps, 2);
    desk.ok("reroll 2100-01-02 mini --force");
    assert!(!desk.read(&file(2)).contains(CLUE));
}

#[test]
fn a_ban_replaces_an_edited_puzzle_only_with_force() {
    let desk = days(3);
    desk.edit_clue(2, CLUE);
    let edited = desk.puzzle(2, "mini");
    let ban = format!("ban {}", edited.words()[0]);
    desk.run(&ban)
        .exits(2)
        .prints("not replaced")
        .says("was edited by hand")
        .prints("replaced 0 puzzles")
        .says("the bans are recorded");
    assert_eq!(desk.puzzle(2, "mini"), edited);
    desk.ok(&format!("{ban} --force"));
    desk.ok("verify");
}

#[test]
fn an_edited_puzzle_that_fails_verify_is_drift_but_needs_force() {
    let desk = days(1);
    desk.edit_clue(1, CLUE);
    let edited = desk.puzzle(1, "mini");
    desk.unlist(&edited.words()[0]);
    desk.run("check")
        .exits(1)
        .prints("mini: drift: it was edited by hand, and it fails `verify`")
        .says("drift in 2 places")
        .ignoring_other_stdout();
    desk.run("check --accept")
        .exits(1)
        .says("was edited by hand")
        .says("left 1 drifted puzzle")
        .ignoring_other_stdout();
    assert_eq!(desk.puzzle(1, "mini"), edited);
    desk.run("check --force").exits(2).says("--accept");
    desk.ok("check --accept --force");
    desk.ok("verify");
}

#[test]
fn an_edit_to_any_key_is_a_hand_edit() {
    let sound = days(1);
    let (mini, ladder) = (sound.puzzle(1, "mini"), sound.puzzle(1, "ladder"));
    for (id, old, new) in [
        ("mini", "number: 1", "number: 9"),
        ("mini", &format!("- \"{}\"", mini.grid[0]), "- \"XYZ\""),
        ("mini", "template: \"", "template: \"my-"),
        ("ladder", "steps: 3", "steps: 4"),
        ("ladder", &format!("end: \"{}\"", ladder.solution[3]), "end: \"XYZ\""),
        ("ladder", "shortest_ladders: ", "shortest_ladders: 1"),
    ] {
        let desk = sound.copy();
        desk.edit(&file(1), old, new);
        let before = desk.files("packs");
        desk.run("check --accept")
            .prints("it was edited by hand")
            .ignoring_status()
            .ignoring_other_stdout()
            .ignoring_other_stderr();
        desk.run(&format!("reroll 2100-01-01 {id}")).exits(2).says("edited by hand");
        assert_eq!(desk.files("packs"), before);
    }
}

#[test]
fn comments_and_spacing_survive_the_replacing_of_a_puzzle() {
    let desk = days(1);
    desk.write(&file(1), format!("# Top\n{}\n# End\n", desk.read(&file(1))));
    desk.edit(&file(1), "  - id: \"mini\"", "  # Above the mini\n\n  - id: mini   # Beside the mini");
    desk.edit(&file(1), "  - id: \"ladder\"", "\n  # Above the ladder\n  - id: \"ladder\"");
    let up_to_ladder = |text: String| text[..text.find("id: \"ladder\"").unwrap()].to_owned();
    let before = up_to_ladder(desk.read(&file(1)));
    desk.ok("reroll 2100-01-01 ladder");
    assert_eq!(up_to_ladder(desk.read(&file(1))), before);
    desk.ok("reroll 2100-01-01 mini");
    desk.edit(RECIPE_FILE, "title: Small", "title: Other");
    desk.ok("check --accept");
    let text = desk.read(&file(1));
    let comments: Vec<&str> = text.lines().map(str::trim).filter(|line| line.starts_with('#')).collect();
    assert_eq!(comments, ["# Top", "# Above the mini", "# Above the ladder", "# End"]);
    assert!(text.contains("title: \"Other\""));
}

#[test]
fn a_pack_that_another_program_laid_out_is_not_an_edit() {
    let desk = days(2);
    let document: serde_json::Value = serde_yaml::from_str(&desk.read(&file(1))).unwrap();
    desk.write(&file(1), serde_json::to_string_pretty(&document).unwrap());
    desk.write(&file(2), desk.read(&file(2)).replace('\n', "\r\n"));
    desk.run("check --strict").exits(0).prints("4 same");
    desk.edit_clue(1, CLUE);
    desk.ok("reroll 2100-01-01 ladder");
    assert!(desk.read(&file(1)).contains(CLUE));
}

#[test]
fn an_edited_title_is_kept() {
    let desk = days(1);
    desk.edit(&file(1), "title: \"Small\"", "title: \"New Year\"");
    desk.ok("reroll 2100-01-01");
    desk.run("check --accept")
        .exits(0)
        .prints("2100-01-01: kept: the title or author was edited by hand")
        .ignoring_other_stdout();
    assert!(desk.read(&file(1)).contains("New Year"));
}

#[test]
fn a_block_list_binds_generated_clues_and_only_warns_of_an_editor_s() {
    let desk = days(1);
    desk.edit_clue(1, "Sound of sleep, zzz");
    desk.run("verify").exits(0).says("has the blocked word ZZZ").prints("verified 1 pack");
    desk.write("blocks.txt", "hint\n");
    desk.run("verify").exits(1).prints("has the blocked word HINT").says("found 3 faults");
}
