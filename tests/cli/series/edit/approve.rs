//! `approve`, and what heeds an approval.

use super::desks;
use crate::series::desk::{Desk, RECIPE_FILE, changed, file, series};

#[test]
fn verify_and_export_can_insist_on_approval() {
    for desk in desks() {
        desk.ok("approve 2100-01-01..2100-01-02");
        desk.run("approve 2100-01-03 mini").prints_only("2100-01-03 mini: approved\n");
        let unread = "2100-01-03 ladder: it is not approved";
        desk.run("verify --approved").exits(1).prints(unread).says("1 unapproved puzzle");
        desk.ok("verify --approved --today 2100-01-03");
        desk.run("export --format json --to out --approved").exits(1).says(unread);
        assert!(!desk.path("out").exists());
        desk.ok("export --format json --to out --approved --until 2100-01-02");
    }
}

#[test]
fn undoing_an_approval_restores_the_bytes_and_a_change_takes_it_away() {
    for desk in desks() {
        let before = desk.files("packs");
        desk.ok("approve 2100-01-01..");
        desk.run("reroll 2100-01-01 mini").exits(2).says("is approved");
        desk.ok("approve ..2100-01-03 --undo");
        assert_eq!(desk.files("packs"), before);
        desk.ok("approve 2100-01-02");
        desk.ok_saying("clue 2100-01-02 mini 1a Other", "no longer approved");
    }
}

#[test]
fn a_wrong_range_or_id_is_refused() {
    let [desk, _] = desks();
    desk.run("approve 2101-01-01").exits(2).says("has no pack for 2101-01-01");
    desk.run("approve 2100-01-03..2100-01-01").exits(2).says("comes after");
    desk.run("approve 2100-01-01 maxi").exits(2).says("has no puzzle `maxi`");
}

#[test]
fn strict_names_the_command_that_lets_a_reroll_pass_and_an_unlisted_seed_is_named() {
    let desk = series();
    desk.edit(RECIPE_FILE, "seed: s1\nstart: 2100-01-01\n", "seeds: 1..3\n");
    desk.ok_ignoring_stderr("generate");
    desk.ok_ignoring_stderr("reroll seed-2 mini");
    let strict = desk.run("check --strict").exits(1).ignoring_other_stdout();
    strict.says("`wordmill approve seed-2 mini`").ignoring_other_stderr();
    desk.ok("approve seed-2 mini");
    desk.ok_ignoring_stderr("check --strict");
    desk.edit(RECIPE_FILE, "1..3", "1..2");
    for command in ["check", "export --format json --to out"] {
        desk.run(command).says("seed-3 is not in the recipe's `seeds`").ignoring_other_stdout().ignoring_other_stderr();
    }
}

#[test]
fn accept_takes_packs_and_an_id() {
    let [desk, _] = desks();
    desk.write("clues.tsv", desk.read("clues.tsv").replace("Hint", "Tip"));
    let before = desk.files("");
    desk.ok("check --accept 2100-01-03 ladder");
    assert_eq!(desk.files(""), before);
    desk.ok("check --accept 2100-01-03 mini");
    assert_eq!(changed(&before, &desk.files("")), [file(3)]);
    assert!(desk.puzzle(3, "mini").entries().all(|entry| entry.clue.as_ref().unwrap().starts_with("Tip")));
    desk.run("check --accept 2100-01-03 maxi").exits(2).says("`maxi`");
}

#[test]
fn approving_a_puzzle_that_fails_draws_a_warning() {
    let [_, desk] = desks();
    let word = desk.puzzle(2, "mini").words().remove(0);
    desk.write("bans.txt", &word);
    desk.ok_saying("approve 2100-01-02 mini", &format!("mini is approved, but fails `verify`: {word} is banned"));
    desk.run("verify").exits(1).prints("is banned").says(&format!("`wordmill ban {word} --repair`")).says("--force");
    desk.ok("approve 2100-01-02 mini --today 2100-01-02");
    desk.ok("approve 2100-01-02 mini --undo");
}

#[test]
fn the_diff_of_a_puzzle_with_a_banned_word_is_to_what_accept_writes() {
    for desk in desks() {
        desk.ok("clue 2100-01-02 mini 1a Mine");
        desk.write("bans.txt", &desk.puzzle(2, "mini").words()[1]);
        let checked = desk.run("check 2100-01-02 mini").exits(1).says("drift in 1 place").into_stdout();
        desk.ok_ignoring_stderr("check --accept --force 2100-01-02 mini");
        let written = desk.read(&file(2));
        let added: Vec<&str> = checked.lines().filter_map(|line| line.strip_prefix("+ ")).collect();
        assert!(added.len() > 1 && added.iter().all(|line| written.contains(line.trim())), "{checked}\n{written}");
    }
}
