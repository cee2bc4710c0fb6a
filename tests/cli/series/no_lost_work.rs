//! Real processes that are killed, interrupted, starved of disk or run side by side.

use std::fs::{self, File, Permissions};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, Stdio};

use crate::common::{Ran, Sandbox};
use crate::series::desk::{Desk, RECIPE_FILE, date, days, file, series, words};
use crate::series::mishaps::{BINARY, after_shell, run_together, start, survives_kills, survives_torn_writes, watch};

fn many_bans() -> String {
    format!("ban {}", words().into_iter().step_by(5).collect::<Vec<_>>().join(" "))
}

/// Days that drift for a changed list, around rerolled and edited ones that stay.
fn drifted(seed: usize) -> Sandbox {
    let desk = series();
    desk.edit(RECIPE_FILE, "seed: s1", &format!("seed: {seed}"));
    desk.ok("generate --days 16");
    desk.edit_clue(6, "Mine");
    desk.edit_clue(11, "Mine too");
    desk.ok(&format!("reroll {} mini", date(16)));
    desk.append("words.txt", "AAD\nACA\nADC\nAEE\n");
    desk
}

#[test]
fn generate_survives_a_kill_at_any_moment() {
    survives_kills(&series(), "generate --days 20");
}

#[test]
fn generate_survives_a_kill_while_it_fills_gaps() {
    let desk = days(20);
    (1..=20).filter(|day| day % 5 == 0).for_each(|day| drop(desk.ok(&format!("reroll {}", date(day)))));
    (1..=20).filter(|day| day % 5 > 1).for_each(|day| desk.remove(&file(day)));
    survives_kills(&desk, "generate --days 20");
}

#[test]
fn a_seed_set_survives_a_kill() {
    survives_kills(&series(), "generate --seeds 1..10");
}

#[test]
fn ban_survives_a_kill_at_any_moment() {
    let desk = days(14);
    survives_kills(&desk, &many_bans());
    survives_torn_writes(&desk, &many_bans());
}

#[test]
fn accept_survives_a_kill_at_any_moment() {
    survives_kills(&drifted(0), "check --accept");
    (0..6).for_each(|seed| survives_torn_writes(&drifted(seed), "check --accept"));
}

#[test]
fn accept_survives_a_kill_when_later_days_have_the_new_inputs() {
    for desk in (0..4).map(drifted) {
        desk.ok("generate --days 22");
        survives_kills(&desk, "check --accept");
    }
}

#[test]
fn accept_survives_a_kill_after_the_window_grew() {
    let desk = days(24);
    (1..=24).step_by(2).for_each(|day| drop(desk.ok(&format!("reroll {} mini", date(day)))));
    desk.edit(RECIPE_FILE, "{3: 3}", "{3: 5}");
    survives_torn_writes(&desk, "check --accept");
}

#[test]
fn a_full_disk_is_an_error_that_leaves_every_file_as_it_was() {
    let desk = days(3);
    desk.edit(RECIPE_FILE, "steps: 3", "steps: 2");
    let before = desk.files("");
    for command in ["generate", "reroll 2100-01-02", "ban aaa", "check --accept", "init other"] {
        after_shell(&desk, "trap '' XFSZ; ulimit -f 0", command).exits(2).says("cannot write");
        assert_eq!(desk.files(""), before);
    }
}

#[test]
fn a_half_written_bans_file_is_cleared_away() {
    let (desk, undisturbed) = (days(3), days(3));
    assert_ne!(after_shell(&desk, "ulimit -f 0", "ban aaa").ignoring_status().code, Some(0));
    [&desk, &undisturbed].iter().for_each(|desk| drop(desk.ok("ban aaa")));
    assert_eq!(desk.files(""), undisturbed.files(""));
}

#[test]
fn a_read_only_folder_is_an_error_only_for_writing() {
    let desk = days(3);
    // Root may write anywhere, so it runs a copy of the binary as nobody.
    let is_root = desk.path("").metadata().unwrap().uid() == 0;
    assert!(Command::new("cp").arg(BINARY).arg(desk.path("wordmill")).status().unwrap().success());
    let chmod =
        |mode: &str| assert!(Command::new("chmod").args(["-R", mode]).arg(desk.path("")).status().unwrap().success());
    chmod("a+rX,a-w");
    let run = |arguments: &str| {
        let mut command = Command::new(desk.path("wordmill"));
        command.current_dir(desk.path("")).args(arguments.split(' '));
        if is_root {
            command.uid(65_534).gid(65_534);
        }
        Ran::of(command, "").ignoring_other_stdout()
    };
    for command in ["generate", "reroll 2100-01-02", "ban aaa"] {
        run(command).exits(2).says("cannot write").says("Permission denied");
    }
    run("generate --packs new").exits(2).says("cannot create new");
    for command in ["generate --days 3", "verify", "check", "show 2100-01-01"] {
        run(command).exits(0);
    }
    chmod("u+w");
    desk.ok("generate");
    assert_eq!(desk.files("packs"), days(7).files("packs"));
}

#[test]
fn a_replaced_pack_keeps_its_permissions() {
    let desk = days(1);
    fs::set_permissions(desk.path(&file(1)), Permissions::from_mode(0o600)).unwrap();
    desk.ok("reroll 2100-01-01");
    assert_eq!(desk.path(&file(1)).metadata().unwrap().mode() & 0o777, 0o600);
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_stops_a_long_run() {
    let desk = series();
    // A test run in a shell's background inherits an ignored SIGINT, which `env` undoes.
    let mut command = Command::new("env");
    command.current_dir(desk.path("")).args(["--default-signal=INT", BINARY, "generate", "--days", "36000"]);
    let mut child = start(command);
    watch(&mut child, || desk.path(&file(5)).exists());
    assert!(Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success());
    assert_eq!(child.wait().unwrap().signal(), Some(2));
    let count = desk.files("packs").len() + 2;
    desk.ok(&format!("generate --days {count}"));
    assert_eq!(desk.files("packs"), days(count).files("packs"));
}

#[test]
fn a_writer_waits_for_the_folder() {
    for command in ["generate --days 4", "reroll 2100-01-02", &many_bans(), "check --accept"] {
        let desk = days(3);
        desk.edit(RECIPE_FILE, "title: Small", "title: Other");
        let (before, other_run) = (desk.files("packs"), File::open(desk.path("packs")).unwrap());
        other_run.lock().unwrap();
        let mut child = desk.command(command).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut messages = BufReader::new(child.stderr.take().unwrap()).lines();
        assert!(messages.next().unwrap().unwrap().contains("waiting for another run"));
        desk.ok_ignoring_stderr("verify --today 2100-01-03");
        assert_eq!(desk.files("packs"), before);
        other_run.unlock().unwrap();
        assert!(child.wait().unwrap().success());
        assert_ne!(desk.files("packs"), before);
    }
}

#[test]
fn runs_side_by_side_end_as_runs_one_after_another() {
    let desk = series();
    run_together(&desk, &["generate --days 40", "generate --days 25", "generate --days 40"]);
    assert_eq!(desk.files("packs"), days(40).files("packs"));
    run_together(&desk, &["reroll 2100-01-05 mini"; 4]);
    assert_eq!(desk.puzzle(5, "mini").provenance["take"], 4);
    run_together(&desk, &["ban aaa", "ban bbb", "ban ccc", "generate --days 60"]);
    assert_eq!(desk.read("bans.txt").lines().count(), 3);
    desk.run("verify").exits(0).prints("verified 60 packs");
}
