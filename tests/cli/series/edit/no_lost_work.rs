//! The editing commands and `make`, killed or run side by side.

use std::fs::File;

use super::desks;
use crate::common::{SIX, Sandbox};
use crate::series::desk::{Desk, date, file};
use crate::series::mishaps::{after_shell, run_together, survives_kills, survives_torn_writes};

const GUEST: &str = "Title: Guest\n\n\nCAB\nORE\nWED\n\n\nA1. Taxi ~ CAB\nA4. Rock ~ ORE\nA5. Marry ~ WED\n\n\
                     D1. Milker ~ COW\nD2. Exist ~ ARE\nD3. Cot ~ BED\n";
const LIST: &str = "comet\tIt has a tail\nplanet\tMars, say\norbit\tPath\n";
const MAKE: &str = "make list.txt --dict words.txt --to";

/// Five days under the latest revision, each with an edited clue and an approved ladder.
fn worked_on() -> Sandbox {
    let [_, desk] = desks();
    desk.ok("generate --days 5");
    (1..=5).for_each(|day| desk.edit_clue(day, "Mine"));
    desk.ok("approve 2100-01-01.. ladder");
    desk.with("guest.xd", GUEST)
}

fn survives(desk: &Sandbox, command: &str, files_written: usize) {
    assert_eq!(survives_kills(desk, command), files_written, "{command}");
    survives_torn_writes(desk, command);
}

/// The answer of a day's last Across entry, which does not cross the edited one.
fn bottom_row(desk: &Sandbox, day: usize) -> String {
    desk.puzzle(day, "mini").across.remove(2).answer
}

#[test]
fn a_change_of_one_puzzle_survives_a_kill() {
    let desk = worked_on();
    survives(&desk, &format!("refill 2100-01-02 mini {}", bottom_row(&desk, 2)), 1);
    survives(&desk, "clue 2100-01-02 mini 1d Other", 1);
    survives(&desk, "import guest.xd 2100-01-02 guest", 1);
}

#[test]
fn approving_a_range_survives_a_kill() {
    let desk = worked_on();
    survives(&desk, "approve 2100-01-02..", 4);
    survives(&desk, "approve ..2100-01-03 --undo", 3);
}

#[test]
fn a_repair_survives_a_kill() {
    let desk = worked_on();
    desk.ok("approve 2100-01-01.. --undo");
    let words = [1, 3, 5].map(|day| bottom_row(&desk, day)).join(" ");
    let command = format!("ban {words} --repair");
    assert!(survives_kills(&desk, &command) >= 4);
    survives_torn_writes(&desk, &command);
}

#[test]
fn accepting_a_part_survives_a_kill() {
    let desk = worked_on();
    desk.ok("generate --days 9");
    desk.ok("approve 2100-01-06.. ladder");
    desk.write("clues.tsv", desk.read("clues.tsv").replace("Hint", "Tip"));
    survives(&desk, "check --accept 2100-01-04..2100-01-08 mini", 3);
}

#[test]
fn make_survives_a_kill() {
    let desk = Sandbox::new().with("list.txt", LIST).with("words.txt", SIX).with("quiz.svg", "An older puzzle");
    let command = format!("{MAKE} quiz.svg");
    assert_eq!(survives_kills(&desk, &command), 2);
    assert_ne!(after_shell(&desk, "ulimit -f 1", &command).ignoring_status().code, Some(0));
    assert_eq!(desk.read("quiz.svg"), "An older puzzle");
    desk.ok(&command);
    assert_eq!(Vec::from_iter(desk.files("").into_keys()), ["list.txt", "quiz-solution.svg", "quiz.svg", "words.txt"]);
}

#[test]
fn make_leaves_alone_what_another_run_is_writing() {
    let desk = Sandbox::new().with("list.txt", LIST).with("words.txt", SIX);
    let unfinished = File::create(desk.path(".wordmill-tmp-other")).unwrap();
    unfinished.lock().unwrap();
    let commands = ["a.xd", "a.xd", "b.xd"].map(|name| format!("{MAKE} {name}"));
    run_together(&desk, &commands);
    assert_eq!(
        Vec::from_iter(desk.files("").into_keys()),
        [".wordmill-tmp-other", "a.xd", "b.xd", "list.txt", "words.txt"]
    );
    assert_eq!(desk.read("a.xd"), desk.read("b.xd"));
}

#[test]
fn edits_of_one_pack_side_by_side_all_last() {
    let desk = worked_on();
    let refilled = bottom_row(&desk, 2);
    let banned = bottom_row(&desk, 3);
    desk.ok("approve 2100-01-01.. --undo");
    run_together(
        &desk,
        &[
            &format!("refill 2100-01-02 mini {refilled}"),
            "clue 2100-01-02 mini 1a First",
            "import guest.xd 2100-01-02 guest",
            &format!("ban {banned} --repair"),
            "clue 2100-01-03 mini 1a Second",
            "approve 2100-01-04..",
            "check --accept 2100-01-02..2100-01-04 ladder",
        ],
    );
    let first_clue = |day| desk.puzzle(day, "mini").across.remove(0).clue.unwrap();
    assert_eq!([1, 2, 3, 4, 5].map(first_clue), ["Mine", "First", "Second", "Mine", "Mine"]);
    assert!(!desk.puzzle(2, "mini").words().contains(&refilled));
    assert!(!desk.puzzle(3, "mini").words().contains(&banned));
    assert_eq!(desk.puzzle(2, "guest").grid, ["CAB", "ORE", "WED"]);
    desk.ok_ignoring_stderr("verify --approved --today 2100-01-03");
}

#[test]
fn clues_and_approvals_side_by_side_end_as_one_after_another() {
    let desk = worked_on();
    let in_turn = desk.copy();
    desk.ok("approve 2100-01-01.. --undo");
    let clues = ["1a", "4a", "5a", "1d", "2d", "3d"].map(|entry| format!("clue 2100-01-02 mini {entry} Own-{entry}"));
    let approvals = [1, 2, 3].map(|day| format!("approve {}..{} ladder", date(day), date(day + 2)));
    run_together(&desk, &[&clues[..], &approvals].concat());
    clues.iter().for_each(|command| drop(in_turn.ok(command)));
    assert_eq!(desk.read(&file(2)), in_turn.read(&file(2)));
    assert_eq!(desk.files(""), in_turn.files(""));
}
