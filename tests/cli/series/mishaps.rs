//! Ways to kill a real process, to tear its writes, and to run it beside others.

use std::fs;
use std::process::{Child, Command, Stdio};

use crate::common::{Ran, Sandbox};
use crate::series::desk::{Desk, Files, changed};

pub const BINARY: &str = env!("CARGO_BIN_EXE_wordmill");
/// In the names of the files that a run has only while it writes.
const HIDDEN: &str = ".wordmill-";

pub fn start(mut command: Command) -> Child {
    command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
}

/// Returns as soon as `is_due` holds or the process has ended.
pub fn watch(child: &mut Child, is_due: impl Fn() -> bool) {
    while !is_due() && child.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
}

/// The binary, run by a shell after `setup`.
pub fn after_shell(desk: &Sandbox, setup: &str, arguments: &str) -> Ran {
    let mut command = Command::new("sh");
    command.current_dir(desk.path("")).args(["-c", &format!("ulimit -c 0; {setup}; exec \"$0\" {arguments}"), BINARY]);
    Ran::of(command, "").ignoring_other_stdout()
}

/// Starts all the commands at once. Each must succeed.
#[track_caller]
pub fn run_together(desk: &Sandbox, commands: &[impl AsRef<str>]) {
    let children: Vec<Child> = commands.iter().map(|command| start(desk.command(command.as_ref()))).collect();
    for (mut child, command) in children.into_iter().zip(commands) {
        assert!(child.wait().unwrap().success(), "`{}` failed", command.as_ref());
    }
}

/// Each visible file is whole: as it was, or as it is to be.
#[track_caller]
pub fn assert_whole(desk: &Sandbox, before: &Files, after: &Files) {
    let now = desk.files("");
    for name in changed(before, &now).iter().filter(|name| !name.contains(HIDDEN)) {
        assert_eq!(now.get(name), after.get(name), "{name}");
    }
}

/// When a process is killed.
#[derive(Debug)]
enum Moment<'a> {
    Start,
    /// It has begun to write its first file.
    Writing,
    /// This file is as it is to be.
    Written(&'a String),
}

impl Moment<'_> {
    fn has_come(&self, desk: &Sandbox, after: &Files) -> bool {
        match self {
            Self::Start => true,
            Self::Writing => {
                let mut entries = walkdir::WalkDir::new(desk.path("")).into_iter().flatten();
                entries.any(|entry| entry.file_name().to_string_lossy().starts_with(HIDDEN))
            }
            Self::Written(name) => fs::read(desk.path(name)).ok().as_ref() == after.get(*name),
        }
    }
}

/// Kills `command` at its start, in its first write and right after each write, and then runs it again.
/// Returns how many files it writes.
pub fn survives_kills(desk: &Sandbox, command: &str) -> usize {
    let before = desk.files("");
    let undisturbed = desk.copy();
    undisturbed.ok_ignoring_stderr(command);
    let after = undisturbed.files("");
    let written = changed(&before, &after);
    assert!(!written.is_empty(), "`{command}` writes nothing");
    for moment in [Moment::Start, Moment::Writing].into_iter().chain(written.iter().map(Moment::Written)) {
        let desk = desk.copy();
        let mut child = start(desk.command(command));
        watch(&mut child, || moment.has_come(&desk, &after));
        child.kill().unwrap();
        child.wait().unwrap();
        assert_whole(&desk, &before, &after);
        // A command that had finished may refuse to do the same again.
        let had_finished = desk.files("") == after;
        let again = desk.run(command).ignoring_other_stdout().ignoring_other_stderr();
        drop(if had_finished { again.ignoring_status() } else { again });
        assert_eq!(changed(&desk.files(""), &after), [""; 0], "`{command}` was killed at {moment:?}");
    }
    written.len()
}

/// Ends `command` in the very middle of writing each pack in turn, and then runs it again. That
/// pack is padded past a limit on file size, at which the system kills the writer.
pub fn survives_torn_writes(desk: &Sandbox, command: &str) {
    let undisturbed = desk.copy();
    undisturbed.ok_ignoring_stderr(command);
    let padding = format!("# {}\n", "-".repeat(20_000));
    for name in changed(&desk.files(""), &undisturbed.files("")).iter().filter(|name| name.ends_with(".yaml")) {
        let desk = desk.copy();
        desk.append(name, &padding);
        let before = desk.files("");
        let mut after = undisturbed.files("");
        after.get_mut(name).unwrap().extend(padding.bytes());
        let torn = after_shell(&desk, "ulimit -f 16", command).ignoring_other_stderr();
        assert_ne!(torn.ignoring_status().code, Some(0));
        assert_eq!(desk.files("")[name], before[name]);
        assert_whole(&desk, &before, &after);
        desk.ok_ignoring_stderr(command);
        assert_eq!(changed(&desk.files(""), &after), [""; 0], "`{command}` was torn in {name}");
    }
}
