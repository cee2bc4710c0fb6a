//! Generator revision 1, as release 1 (commit 2ca52a3) produced it. Never remake these records: a
//! failure here means that a released seed gives something else, and the change must be undone.
//!
//! A transcript in `fixtures/revision-1` is a list of steps, each followed by lines that start with `|`:
//!
//! | Step | Its lines |
//! |---|---|
//! | `write FILE` | The file's text |
//! | `edit FILE` | Some text, and what replaces it |
//! | `remove FILE` | |
//! | `run ARGUMENTS` | The exit code, the hash of stdout if it is a result, and that of each file changed |

use std::path::{Path, PathBuf};

use wordmill::{FillOptions, Recipe, WordList};

use crate::common::Sandbox;
use crate::series::desk::{Desk, changed};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn record(name: &str) -> String {
    std::fs::read_to_string(root().join("tests/fixtures/revision-1").join(name)).unwrap()
}

fn hash(bytes: impl AsRef<[u8]>) -> String {
    blake3::hash(bytes.as_ref()).to_hex()[..32].to_owned()
}

fn replay(transcript: &str) {
    let sandbox = Sandbox::new();
    for step in record(transcript).split("\n\n") {
        let mut lines = step.lines();
        let (verb, argument) = lines.next().unwrap().split_once(' ').unwrap();
        let lines: Vec<&str> = lines.map(|line| line.strip_prefix("| ").unwrap()).collect();
        match verb {
            "write" => sandbox.write(argument, lines.join("\n") + "\n"),
            "edit" => sandbox.edit(argument, lines[0], lines[1]),
            "remove" => sandbox.remove(argument),
            _ => assert_eq!(effects(&sandbox, argument), lines, "{transcript}: {argument}"),
        }
    }
}

/// Runs a command, and describes it as a transcript does.
fn effects(sandbox: &Sandbox, arguments: &str) -> Vec<String> {
    let before = sandbox.files("");
    let output = sandbox.command(arguments).output().unwrap();
    let after = sandbox.files("");
    let mut lines = vec![format!("exit {}", output.status.code().unwrap())];
    if arguments.ends_with("--generator 1") {
        lines.push(format!("stdout {}", hash(output.stdout)));
    }
    for name in changed(&before, &after) {
        lines.push(format!("{name} {}", after.get(&name).map_or("removed".to_owned(), hash)));
    }
    lines
}

#[test]
fn its_data_is_as_released() {
    let folders = ["dictionaries/revision-1", "grids/revision-1"];
    let walk = |folder| walkdir::WalkDir::new(root().join(folder)).into_iter().map(|entry| entry.unwrap().into_path());
    let files: Vec<PathBuf> = folders.into_iter().flat_map(walk).filter(|path| path.is_file()).collect();
    let checksums = record("checksums.txt");
    let advice = "revision 1 is frozen; additions and corrections go in the latest revision's folder";
    for (checksum, file) in checksums.lines().map(|line| line.split_once(' ').unwrap()) {
        assert_eq!(hash(std::fs::read(root().join(file)).unwrap()), checksum, "{file} changed: {advice}");
    }
    assert_eq!(files.len(), checksums.lines().count(), "a file was added: {advice}");
}

#[test]
fn a_daily_series_is_extended_rerolled_accepted_and_exported() {
    replay("daily.txt");
}

#[test]
fn a_folder_without_a_recipe_keeps_its_revision() {
    replay("no-recipe.txt");
}

#[test]
fn a_seed_set() {
    replay("seed-set.txt");
}

#[test]
fn themes() {
    replay("themes.txt");
}

#[test]
fn gaps_bans_and_overrides_with_a_users_own_files() {
    replay("own-files.txt");
}

#[test]
fn the_commands_on_one_puzzle() {
    replay("single-puzzles.txt");
}

#[test]
fn the_library() {
    let crossword = WordList::builtin_crossword().unwrap();
    let ladder = WordList::builtin_ladder().unwrap();
    let recipe = Recipe::parse("puzzles: [{id: a, kind: crossword, grids: 'builtin:mini'}, {id: b, kind: ladder}]", "");
    let results = [
        crossword.fill("#....\n.....\n.....\n.....\n....#", &FillOptions::default()).unwrap().join(" "),
        ladder.shortest_ladder("black", "white").unwrap().join(" "),
        ladder.ladder_puzzle(4, 6, "pinned").unwrap().join(" "),
        hash(recipe.unwrap().pack("42").unwrap()),
    ];
    let released = [
        "#LICK SUSHI EMAIL MEANT INCA#",
        "BLACK BLANK BLINK CLINK CLINE CHINE WHINE WHITE",
        "MENU MEND TEND TEED TIED VIED VIEW",
        "6413023057272c4e8eace25cfbd79612",
    ];
    assert_eq!(results, released);
    assert!(ladder.shortest_ladder("stat", "star").is_err());
}
