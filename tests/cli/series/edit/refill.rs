//! `refill` and `ban --repair`.

use super::desks;
use crate::common::Sandbox;
use crate::series::desk::{Desk, MINI, changed, file, series_of, six};

/// CAB ORE WED, in which CAB can become TAB only if COW becomes TOW.
fn with_one_way_out() -> Sandbox {
    let desk = six("");
    desk.ok_ignoring_stderr("generate --days 1");
    desk.append("words.txt", "TAB\nTOW\n");
    desk
}

#[test]
fn the_rest_of_the_puzzle_stays_and_the_rules_hold() {
    for desk in desks() {
        desk.edit(&file(2), "    down:\n", "    down: # checked\n");
        let before = desk.files("");
        let old = desk.puzzle(2, "mini");
        desk.run("refill 2100-01-02 mini 1a").prints("2100-01-02 mini: changed 2 entries");
        let new = desk.puzzle(2, "mini");
        assert!(!new.words().contains(&old.across[0].answer));
        assert_eq!(old.entries().zip(new.entries()).filter(|(old, new)| old != new).count(), 2);
        assert!(new.entries().all(|entry| entry.clue.is_some()) && desk.read(&file(2)).contains("# checked"));
        assert_eq!(changed(&before, &desk.files("")), [file(2)]);
        desk.ok("verify");
        assert!(desk.ok("check").contains("2100-01-02 mini: kept"));
    }
}

#[test]
fn a_listed_choice_is_the_one_that_is_picked() {
    let [_, desk] = desks();
    let before = desk.files("");
    let listed = desk.ok("refill 2100-01-02 mini 1a 3d --list 3");
    assert_eq!(desk.files(""), before);
    let picked = desk.ok("refill 2100-01-02 mini 1a 3d --pick 3");
    let swaps: Vec<&str> = picked.lines().skip(1).map(|line| line.split(':').next().unwrap()).collect();
    assert_eq!(listed.split_once("3. changes").unwrap().1.lines().skip(1).collect::<Vec<_>>(), swaps);
}

#[test]
fn the_editors_own_word_need_not_be_listed() {
    let desk = with_one_way_out();
    desk.unlist("TAB");
    desk.run("refill 2100-01-01 mini cab --with taxi").exits(2).says("TAXI has 4 letters");
    desk.run("refill 2100-01-01 mini cab --with ore").exits(2).says("ORE is already at");
    desk.run("refill 2100-01-01 mini cab --with zzz").exits(1).says("blocked");
    desk.run("refill 2100-01-01 mini cab --with qab").exits(1).says("no usable word fits 1-");
    desk.run("refill 2100-01-01 mini cab --with t-ab").prints("COW (50) -> TOW (50)").says("TAB has no clue");
    assert!(desk.read(&file(1)).contains("display: \"T AB\""));
    desk.ok_ignoring_stderr("verify");
}

#[test]
fn a_failure_names_the_crossing_through_which_it_came() {
    let desk = six("");
    desk.ok_ignoring_stderr("generate --days 1");
    let mini = desk.puzzle(1, "mini");
    let (cow, wed) = if mini.across[0].answer == "CAB" { ("1-Down", "5-Across") } else { ("1-Across", "3-Down") };
    // TOP fits under TAB, but then needs a word that starts with P.
    desk.append("words.txt", "TOP\n");
    desk.run("refill 2100-01-01 mini cab --with tab")
        .exits(1)
        .says(&format!("with TAB: the crossing {cow} COW blocks it"))
        .says(&format!("no usable word fits {wed} (P"))
        .says("--list without --with");
    desk.ok("clue 2100-01-01 mini cow Milker");
    desk.ok("clue 2100-01-01 mini are Exist");
    desk.ok("clue 2100-01-01 mini bed Cot");
    desk.run("refill 2100-01-01 mini cab").exits(1).says("CAB is free to change").says("BED, which have edited clues");
}

#[test]
fn an_edited_clue_goes_only_by_force_and_is_printed() {
    let desk = with_one_way_out();
    desk.ok("clue 2100-01-01 mini cow Milker");
    let before = desk.files("");
    desk.run("refill 2100-01-01 mini cab").exits(1).says("COW, which has an edited clue").says("--force");
    assert_eq!(desk.files(""), before);
    desk.run("refill 2100-01-01 mini cab --force").prints("CAB (50) -> TAB (50)").prints("COW: Milker");
}

#[test]
fn a_theme_entry_stays() {
    let desk = with_one_way_out();
    desk.edit(&file(1), "    grid:", "    theme: {entries: [COW]}\n    grid:");
    desk.run("refill 2100-01-01 mini cow --force").exits(2).says("is a theme entry");
    desk.run("refill 2100-01-01 mini cab --force").exits(1).says("COW, which is a theme entry");
}

#[test]
fn a_ban_can_repair_an_edited_puzzle() {
    let desk = with_one_way_out();
    desk.ok("clue 2100-01-01 mini wed Marry");
    desk.run("ban cab --repair").prints("shows CAB: repaired").prints("repaired 1 puzzle");
    let mini = desk.puzzle(1, "mini");
    assert!(mini.words().contains(&"TAB".to_owned()));
    assert!(mini.entries().any(|entry| entry.clue.as_deref() == Some("Marry")));
    desk.run("ban tab --repair").exits(1).prints("not replaced").prints("banned").says("error");
    assert_eq!(desk.puzzle(1, "mini"), mini);
}

#[test]
fn any_entry_of_a_real_grid_is_refilled_soundly_or_refused_with_its_cause() {
    let recipe = "generator: 2\nseed: s\nstart: 2100-01-01\npuzzles:\n  \
                  - {id: midi, kind: crossword, design: {size: 9}, require_clues: true, max_glue: 1, effort: 0}\n";
    let desk = Sandbox::new().with("wordmill.yaml", recipe);
    desk.ok("generate --days 1");
    let before = desk.files("packs");
    for word in desk.puzzle(1, "midi").words().iter().step_by(7) {
        let ran = desk.run(&format!("refill 2100-01-01 midi {word} --pick 2")).ignoring_status();
        let ran = ran.ignoring_other_stdout().ignoring_other_stderr();
        let is_explained = ["no usable word fits", "is free to change", "found only", "has no entry"]
            .iter()
            .any(|cause| ran.stderr.contains(cause));
        assert!(ran.code == Some(0) || is_explained, "{}", ran.stderr);
    }
    assert_ne!(desk.files("packs"), before);
    desk.ok("verify");
}

#[test]
fn a_weak_entry_gives_way_to_sound_ones_or_the_refill_is_called_no_better() {
    let desk = six(", min_score: 50, max_glue: 2");
    desk.ok_ignoring_stderr("generate --days 1");
    desk.edit("words.txt", "CAB", "CAB;40");
    // TAB costs two changes and is weak; JAM costs four, and the transposed grid six.
    desk.append("words.txt", "TAB;40\nTOW\nJAM\nJOW\nMEN\nWEN\n");
    let listed = desk.ok("refill 2100-01-01 mini cab --list 3");
    let ranks: Vec<&str> = listed.lines().filter(|line| line.contains("changes")).collect();
    assert_eq!(ranks, ["1. changes 4 entries", "2. changes 6 entries", "3. changes 2 entries, and is no better"]);
    let second = desk.copy().run("refill 2100-01-01 mini cab --pick 3").prints("-> TAB (40)");
    second.says("no better, as it brings in the weak TAB").ignoring_other_stderr();
    let first = desk.run("refill 2100-01-01 mini cab").prints("-> JAM (50)").ignoring_other_stderr();
    assert!(!first.stderr.contains("no better"));
}

#[test]
fn a_refill_that_rewrites_much_says_so_and_a_lost_grid_is_named_briefly() {
    let desk = series_of(&[&MINI.replace("grids: grids,", "grids: rooms.txt,")]);
    desk.write("rooms.txt", "...#...#...#...\n".repeat(3));
    desk.ok("generate --days 1");
    let across: Vec<String> = desk.puzzle(1, "mini").across.into_iter().map(|entry| entry.answer).collect();
    let down: Vec<String> = desk.puzzle(1, "mini").down.into_iter().map(|entry| entry.answer).collect();
    desk.run(&format!("refill 2100-01-01 mini {} {}", across.join(" "), down.join(" ")))
        .prints("changed 24 entries")
        .says("rewrote 24 of its 24 entries");
    desk.run("reroll 2100-01-01 mini --force").prints("the grid of 24 words").ignoring_other_stdout();
}

#[test]
fn a_repair_that_fails_names_its_puzzle_once() {
    let desk = six("");
    desk.ok_ignoring_stderr("generate --days 1");
    let ran = desk.run("ban cab --repair").exits(1).says("mini, as it cannot be repaired: cannot refill");
    ran.ignoring_other_stdout().ignoring_other_stderr();
}
