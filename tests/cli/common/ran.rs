//! A finished command, whose status and output a test must account for in full.
//!
//! When a [`Ran`] is dropped, the test fails unless it has accounted for all three of these:
//!
//! | What | Is accounted for by | Otherwise |
//! |---|---|---|
//! | The status | `exits`, `ignoring_status` | It must be 0. |
//! | Each result on stdout | `prints`, `prints_only`, `json`, `into_stdout`, `ignoring_other_stdout` | It is stray. |
//! | Each message on stderr | `says`, `says_only`, `ignoring_other_stderr` | It is stray. |
//!
//! A result or a message is a line, with any indented lines or diff under it.
//! Reading a field accounts for nothing.

use std::cell::RefCell;
use std::ops::Range;
use std::panic::Location;
use std::process::Command;

pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
    unchecked: RefCell<Unchecked>,
}

impl Ran {
    #[track_caller]
    pub fn of(command: Command, stdin: impl Into<Vec<u8>>) -> Self {
        let arguments: Vec<_> = command.get_args().map(|argument| argument.to_string_lossy()).collect();
        let origin = format!("`{}` at {}", arguments.join(" "), Location::caller());
        let output = assert_cmd::Command::from_std(command).write_stdin(stdin).output().unwrap();
        let stdout = String::from_utf8(output.stdout).unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        let unchecked = Unchecked {
            origin,
            failure: (!output.status.success()).then(|| output.status.to_string()),
            stdout: Parts::split(&stdout, continues_a_result),
            stderr: Parts::split(&stderr, continues_a_message),
        };
        Self { code: output.status.code(), stdout, stderr, unchecked: RefCell::new(unchecked) }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "stdout:\n{}\nstderr:\n{}", self.stdout, self.stderr);
        self.ignoring_status()
    }

    /// Asserts that stdout has `text`, and accounts for the results that have it.
    #[track_caller]
    pub fn prints(mut self, text: &str) -> Self {
        assert!(self.stdout.contains(text), "stdout lacks {text:?}:\n{}\nstderr:\n{}", self.stdout, self.stderr);
        self.unchecked.get_mut().stdout.strike(&self.stdout, text);
        self
    }

    /// Asserts that stderr has `text`, and accounts for the messages that have it.
    #[track_caller]
    pub fn says(mut self, text: &str) -> Self {
        assert!(self.stderr.contains(text), "stderr lacks {text:?}:\n{}", self.stderr);
        self.unchecked.get_mut().stderr.strike(&self.stderr, text);
        self
    }

    /// Asserts that `text` is the whole of stdout.
    #[track_caller]
    pub fn prints_only(self, text: &str) -> Self {
        assert_eq!(self.stdout, text, "stderr:\n{}", self.stderr);
        self.ignoring_other_stdout()
    }

    /// Asserts that `text` is the whole of stderr.
    #[track_caller]
    pub fn says_only(self, text: &str) -> Self {
        assert_eq!(self.stderr, text);
        self.ignoring_other_stderr()
    }

    /// For a test whose point is not how the command ends.
    pub fn ignoring_status(mut self) -> Self {
        self.unchecked.get_mut().failure = None;
        self
    }

    /// For a test whose point is not what else the command prints.
    pub fn ignoring_other_stdout(mut self) -> Self {
        self.unchecked.get_mut().stdout.0.clear();
        self
    }

    /// For a test whose point is not what else the command says.
    pub fn ignoring_other_stderr(mut self) -> Self {
        self.unchecked.get_mut().stderr.0.clear();
        self
    }

    /// Stdout, which must be one JSON value.
    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        self.unchecked.borrow_mut().stdout.0.clear();
        serde_json::from_str(&self.stdout).unwrap()
    }

    /// Hands over stdout, for the test to check in its own way.
    pub fn into_stdout(self) -> String {
        self.ignoring_other_stdout().stdout
    }
}

/// Whether a line of stdout belongs to the result above it: a detail, or a diff.
fn continues_a_result(line: &str) -> bool {
    line.starts_with([' ', '+', '-', '@'])
}

/// Whether a line of stderr belongs to the message above it: a detail, or the end of a usage error.
fn continues_a_message(line: &str) -> bool {
    ["\n", " ", "Usage: ", "For more information, try"].iter().any(|start| line.starts_with(start))
}

/// The parts of a stream that no assertion has touched, each with its place in the stream.
struct Parts(Vec<(Range<usize>, String)>);

impl Parts {
    fn split(stream: &str, continues: fn(&str) -> bool) -> Self {
        let mut parts: Vec<(Range<usize>, String)> = Vec::new();
        let mut start = 0;
        for line in stream.split_inclusive('\n') {
            let end = start + line.len();
            match parts.last_mut() {
                Some((place, part)) if continues(line) => {
                    place.end = end;
                    part.push_str(line);
                }
                _ => parts.push((start..end, line.to_owned())),
            }
            start = end;
        }
        Self(parts)
    }

    /// Takes out the parts that `text` overlaps, wherever it occurs.
    fn strike(&mut self, stream: &str, text: &str) {
        for (start, _) in stream.match_indices(text) {
            let end = start + text.len();
            self.0.retain(|(place, _)| place.end <= start || end <= place.start);
        }
    }
}

/// What a test has yet to account for.
struct Unchecked {
    origin: String,
    failure: Option<String>,
    stdout: Parts,
    stderr: Parts,
}

impl Drop for Unchecked {
    fn drop(&mut self) {
        let mut stray: String = self.failure.iter().map(|status| format!("{status}\n")).collect();
        stray.extend(self.stdout.0.iter().map(|(_, result)| format!("stdout: {result}")));
        stray.extend(self.stderr.0.iter().map(|(_, message)| format!("stderr: {message}")));
        if !stray.is_empty() && !std::thread::panicking() {
            panic!("{} gave what the test does not account for (see common/ran.rs):\n{stray}", self.origin);
        }
    }
}

mod tests {
    use crate::common::Sandbox;

    /// `words` prints both of its words, and warns of the line that it skips.
    fn untidy_list() -> Sandbox {
        Sandbox::new().with("list.txt", "CAT;50\nDOG;50\nMP3;50\n")
    }

    #[test]
    #[should_panic(expected = "stderr: warning: list.txt: skipped 1 line")]
    fn a_stray_warning_fails_a_test() {
        untidy_list().ok("words --dict list.txt");
    }

    #[test]
    #[should_panic(expected = "stdout: DOG;50")]
    fn a_stray_result_fails_a_test() {
        untidy_list().run("words --dict list.txt").prints("CAT").says("skipped 1 line");
    }

    #[test]
    #[should_panic(expected = ": 2\n")]
    fn an_unexpected_status_fails_a_test() {
        untidy_list().run("words --dict absent.txt").says("cannot read");
    }
}
