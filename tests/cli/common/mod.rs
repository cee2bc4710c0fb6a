//! A scratch folder in which the real binary is run.

mod ran;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub use ran::Ran;

pub const SIX: &str = "CAB\nORE\nWED\nCOW\nARE\nBED\n";
pub const OPEN_3X3: &str = "...\n...\n...\n";

/// A pack of [`SIX`] and a ladder.
pub const PACK: &str = r#"format: 1
date: "2100-01-01"
seed: "s1"
title: "Small"
puzzles:
  - id: "mini"
    kind: "crossword"
    template: "open"
    difficulty: "easy"
    grid:
      - "CAB"
      - "ORE"
      - "WED"
    across:
      - {number: 1, answer: "CAB", clue: "Taxi"}
      - {number: 4, answer: "ORE", clue: "Rock with metal"}
      - {number: 5, answer: "WED", clue: "Marry"}
    down:
      - {number: 1, answer: "COW", clue: "Dairy animal"}
      - {number: 2, answer: "ARE", clue: "Exist"}
      - {number: 3, answer: "BED", clue: "Place to sleep"}
    provenance: {generator: 1, take: 0}
  - id: "ladder"
    kind: "ladder"
    difficulty: "easy"
    start: "CAT"
    end: "DOG"
    steps: 4
    solution: ["CAT", "BAT", "BAG", "BOG", "DOG"]
    shortest_ladders: 1
    provenance: {generator: 1, take: 0}
"#;

pub struct Sandbox(tempfile::TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        self.write(name, contents);
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Replaces the first `old` in a file, which must have it.
    #[track_caller]
    pub fn edit(&self, name: &str, old: &str, new: &str) {
        let text = self.read(name);
        assert!(text.contains(old), "{name} lacks {old:?}:\n{text}");
        self.write(name, text.replacen(old, new, 1));
    }

    /// Every file under a folder, by its path within it.
    pub fn files(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let root = self.path(folder);
        let paths = walkdir::WalkDir::new(&root).into_iter().flatten().map(|entry| entry.into_path());
        let name = |path: &Path| path.strip_prefix(&root).unwrap().to_string_lossy().into_owned();
        paths.filter(|path| path.is_file()).map(|path| (name(&path), fs::read(&path).unwrap())).collect()
    }

    /// The binary with arguments split at spaces, to be run in the sandbox.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_wordmill"));
        command.current_dir(self.0.path()).args(arguments.split_whitespace());
        command
    }

    #[track_caller]
    pub fn run(&self, arguments: &str) -> Ran {
        Ran::of(self.command(arguments), "")
    }

    /// Runs a command that must succeed with nothing on stderr, and returns its results.
    #[track_caller]
    pub fn ok(&self, arguments: &str) -> String {
        self.run(arguments).exits(0).into_stdout()
    }

    /// Like [`Self::ok`], for a command each of whose messages has `text`. There must be one at least.
    #[track_caller]
    pub fn ok_saying(&self, arguments: &str, text: &str) -> String {
        self.run(arguments).exits(0).says(text).into_stdout()
    }

    /// Like [`Self::ok`], for a test whose point is not what the command says.
    #[track_caller]
    pub fn ok_ignoring_stderr(&self, arguments: &str) -> String {
        self.run(arguments).exits(0).ignoring_other_stderr().into_stdout()
    }
}

/// A file of the reference data that lies beside the checkout. Tests that need it are ignored.
pub fn shared(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared").join(name)
}
