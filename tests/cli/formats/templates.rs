//! Puzzle files as templates.

use serde_json::{Value, json};

use super::packs::{exported, with_clue};
use crate::common::{Ran, SIX, Sandbox};

const FILL: &str = "CAB\nORE\nWED\n";

/// Counts the fills from SIX: an open 3x3 has two, and one if a letter off its diagonal is kept.
fn count(name: &str, file: impl AsRef<[u8]>, flags: &str) -> Ran {
    let sandbox = Sandbox::new().with("six.txt", SIX).with(name, file);
    sandbox.run(&format!("fill {name} --dict six.txt --count {flags}"))
}

#[track_caller]
fn fills(name: &str, file: impl AsRef<[u8]>, flags: &str, expected: usize) -> Ran {
    count(name, file, flags).exits(0).prints_only(&format!("{expected}\n"))
}

/// What concerns only the letters is a warning, and an error when they are to be kept.
#[track_caller]
fn only_blocks_are_usable(name: &str, file: impl AsRef<[u8]>, cause: &str) {
    fills(name, &file, "", 2).says(cause).says("only the blocks are used");
    count(name, &file, "--keep-fill").exits(2).says(&format!("{name}: cannot keep the letters")).says(cause);
}

#[track_caller]
fn is_refused(name: &str, file: impl AsRef<[u8]>, cause: &str) {
    count(name, file, "").exits(2).says(name).says(cause);
}

fn puz() -> Vec<u8> {
    exported(&with_clue("Taxi"), "puz")
}

fn puz_with(at: usize, bytes: &[u8]) -> Vec<u8> {
    let mut file = puz();
    file[at..at + bytes.len()].copy_from_slice(bytes);
    file
}

/// An open 3x3, with the values at these JSON pointers replaced or added.
fn ipuz(changes: &[(&str, Value)]) -> String {
    let mut file = json!({
        "kind": ["http://ipuz.org/crossword#1"], "dimensions": {"width": 3, "height": 3},
        "puzzle": [[1, 2, 3], [4, 0, 0], [5, 0, 0]], "solution": [["C", "A", "B"], ["O", "R", "E"], ["W", "E", "D"]],
    });
    for (pointer, value) in changes {
        match file.pointer_mut(pointer) {
            Some(old) => *old = value.clone(),
            None => file[&pointer[1..]] = value.clone(),
        }
    }
    file.to_string()
}

#[test]
fn an_export_is_a_template_by_any_name_and_on_standard_input() {
    for format in ["puz", "ipuz", "xd"] {
        let file = exported(&with_clue("Taxi"), format);
        for name in [format!("a.{format}"), format!("A.{}", format.to_uppercase()), "a.txt".into(), "a.puz".into()] {
            fills(&name, &file, "", 2);
        }
        let sandbox = Sandbox::new().with("other.txt", "HEY\n");
        Ran::of(sandbox.command("fill - --keep-fill --dict other.txt"), file).exits(0).prints_only(FILL);
    }
}

#[test]
fn a_recipe_takes_puzzle_files_from_a_folder() {
    let recipe = "generator: 1\npuzzles: {id: a, kind: crossword, grids: old, dictionaries: hey.txt, keep_fill: true}";
    let sandbox = Sandbox::new().with("wordmill.yaml", recipe).with("hey.txt", "HEY\n").with("old/monday.puz", puz());
    sandbox.ok("generate --seeds 1");
    let pack = sandbox.read("packs/seed-1.yaml");
    assert!(pack.contains("\"old/monday\"") && pack.contains("- \"CAB\""), "{pack}");
}

#[test]
fn text_formats_may_be_saved_in_any_way() {
    let wide = |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    fills("a", wide(&ipuz(&[])), "--keep-fill", 1);
    fills("a", format!("\u{feff}ipuz({});\r\n", ipuz(&[])), "--keep-fill", 1);
    fills("a", wide("Title: x\r\n\r\n\r\ncab\r\nORE \r\nWED\r\n\r\n\r\nA1. Taxi ~ CAB"), "--keep-fill", 1);
    fills("a.xd", b"Title: caf\xE9\r\r\rCAB\rOR\xC9\rWED", "--keep-fill", 1).says("Windows-1252");
}

#[test]
fn a_plain_grid_is_not_taken_for_a_puzzle_file() {
    fills("a.txt", "## Grid\n.A.\n...\n...\n", "", 1);
}

#[test]
fn puz_is_read_as_apps_read_it() {
    fills("a", [b"junk\r\n", &puz()[..], b"\r\n"].concat(), "--keep-fill", 1);
    fills("a", puz_with(0x18, &[0; 4]), "--keep-fill", 1);
    fills("a", puz_with(0, &[0, 0]), "--keep-fill", 1).says("checksum is wrong");
    fills("a", puz_with(0x34, b"-A-------"), "--keep-fill", 1).says("checksum is wrong");
    fills("a", puz_with(0x32, &[2]), "--keep-fill", 2).says("no letters to keep").says("checksum is wrong");
    fills("a", puz_with(0x30, &[1, 4]), "", 2).says("diagramless").says("checksum is wrong");
    fills("a", puz_with(0x2E, &[5]), "", 2).says("5 clues for 6 slots").says("checksum is wrong");
}

#[test]
fn what_concerns_only_letters_matters_only_with_keep_fill() {
    let rebus = [&puz()[..], b"GRBS\x09\0\0\0", &[0, 2, 0, 0, 0, 0, 0, 0, 0, 0]].concat();
    only_blocks_are_usable("a.puz", &rebus, "row 1, column 2 is a rebus square");
    only_blocks_are_usable("a.puz", [&rebus[..], b"RTBL\x07\0\0\0 1:ART;\0"].concat(), "rebus square (`ART`)");
    let scrambled = puz_with(0x32, &[4]);
    fills("a.puz", &scrambled, "", 2).says("scrambled").says("only the blocks are used").says("checksum is wrong");
    count("a.puz", &scrambled, "--keep-fill").exits(2).says("the solution is scrambled").says("checksum is wrong");
    only_blocks_are_usable("a.ipuz", ipuz(&[("/solution/1/2", json!({"value": "EAR"}))]), "row 2, column 3 is a rebus");
    only_blocks_are_usable("a.ipuz", ipuz(&[("/solution/0/0", json!(["C", "T"]))]), "more than one solution");
    only_blocks_are_usable("a.ipuz", ipuz(&[("/solution/0/0", json!(7))]), "`7`, which is not one letter");
    only_blocks_are_usable("a.xd", "Rebus: a=ART\n\n\nCaB\nORE\nWED", "rebus square (`ART`)");
    only_blocks_are_usable("a.xd", "C*B\nORE\nWED", "more than one solution");
}

#[test]
fn bars_are_refused_unless_they_part_no_cells() {
    let barred = |sides: &str| json!({"cell": 1, "style": {"barred": sides}});
    is_refused("a.ipuz", ipuz(&[("/puzzle/0/0", barred("R"))]), "bars (the first at row 1, column 1)");
    let named = [("/styles", json!({"wall": {"barred": "T"}})), ("/puzzle/2/1", json!({"style": "wall"}))];
    is_refused("a.ipuz", ipuz(&named), "bars (the first at row 3, column 2)");
    fills("a.ipuz", ipuz(&[("/puzzle/0/0", barred("TL")), ("/puzzle/2/2", barred("BR"))]), "", 2);

    let xd = |rows: &str| format!("## Grid\n{FILL}## Design\n<style>\nL {{\n  bar-left: true;\n}}\n</style>\n\n{rows}");
    is_refused("a.xd", xd("...\n.L.\n..."), "bars (the first at row 2, column 2)");
    fills("a.xd", xd("...\nL..\n..."), "", 2);
    is_refused("a.xd", format!("Form: barred\n\n\n{FILL}"), "bars");
}

#[test]
fn ipuz_cells_take_many_forms() {
    let file = ipuz(&[
        ("/block", json!("@")),
        ("/empty", json!("~")),
        ("/dimensions", json!({"width": "4", "height": 3})),
        (
            "/puzzle",
            json!([["1", {"cell": 2, "value": "a"}, 3, "@"], [4, "~", {}, null], [5, "~", "~", {"cell": "@"}]]),
        ),
        ("/solution", json!([["~", null, "", "@"], ["~", {}, [], null], ["?", "~", "~", null]])),
    ]);
    fills("a", &file, "", 2).says("took 1 omitted cell for blocks");
    fills("a", &file, "--keep-fill", 1).says("took 1 omitted cell for blocks");
    fills("a", ipuz(&[("/solution", Value::Null)]), "--keep-fill", 2).says("no letters to keep");
}

#[test]
fn other_kinds_of_ipuz_puzzle_are_named() {
    is_refused("a", ipuz(&[("/kind/0", json!("http://ipuz.org/sudoku#1"))]), "the kind `sudoku`");
    is_refused("a", "{\"format\": 1}", "not that of an ipuz crossword");
    is_refused("a", ipuz(&[("/clues", json!({"Across": ["x"], "Zones:Bands": ["y"]}))]), "`Zones:Bands` entries");
    let hidden = [("/kind/0", json!("http://ipuz.org/crossword/diagramless#1")), ("/solution", Value::Null)];
    is_refused("a", ipuz(&hidden), "its blocks are unknown");
    let bent = json!({"Across": [{"cells": [[1, 1], [2, 1], [2, 2]]}, {"cells": [[1, 3], [2, 3], [3, 3]]}]});
    fills("a", ipuz(&[("/clues", bent)]), "", 2).says("left out 1 entry");
}

#[test]
fn a_dot_in_xd_is_a_block_or_an_empty_cell_by_the_evidence() {
    fills("a.xd", "CAB.\nORE.\nWED.\n\n\nA1. Taxi ~ CAB", "", 2).says("took `.` for a block");
    fills("a.xd", "CA.\n...\n...\n\n\nA1. Taxi ~ CA.", "--keep-fill", 1).says("took `.` for an empty cell");
    fills("a.xd", "CA.#\n...#\n...#", "--keep-fill", 1);
}

#[test]
fn damaged_files_get_the_message_of_their_format() {
    is_refused("a.puz", [0, 0, 0, 0, 9], "not a .puz file");
    is_refused("a.puz", &puz()[..0x38], "cut short in its grid");
    is_refused("a.puz", &puz()[1..], "cut short in its header");
    is_refused("a.puz", [&puz()[..], b"GRBS\x09\0\0\0\0"].concat(), "cut short in its rebus squares");
    is_refused("a.puz", puz_with(0x2C, &[0, 0]), "the grid is empty");
    is_refused("a.ipuz", "{\n\"kind\": [,", "line 2: this is not valid ipuz");
    is_refused("a.ipuz", ipuz(&[("/puzzle/1", json!([4, 0]))]), "says 3x3, but row 2 of `puzzle` has 2 cells");
    is_refused("a.ipuz", ipuz(&[("/dimensions/height", json!(4))]), "says 3x4, but `puzzle` has 3 rows");
    is_refused("a.ipuz", ipuz(&[("/puzzle/0/0", json!("#"))]), "is a block, but has the solution `C`");
    is_refused("a.xd", "Title: x\n\n\nCAB\nOR\nWED", "line 5: this row has 2 cells");
    is_refused("a.xd", "Title: x\n", "no grid");
}

#[test]
fn the_limits_come_before_anything_else() {
    is_refused("a.puz", puz_with(0x2C, &[255, 255]), "255x255, and the limit is 64x64");
    is_refused("a.ipuz", ipuz(&[("/dimensions/width", json!(u32::MAX))]), "the limit is 64x64");
    is_refused("a.ipuz", ipuz(&[("/puzzle", json!(vec![0; 300_000]))]), "too many for a grid within the limit");
    is_refused("a.ipuz", format!("{{\"a\": {}", "[".repeat(100_000)), "nested deeper than the limit of 64");
    fills("a.ipuz", ipuz(&[("/title", json!(format!("\"{}", "[".repeat(100))))]), "", 2);
    is_refused("a.xd", "AB\n".repeat(65), "2x65, and the limit is 64x64");
    is_refused("a.xd", "A".repeat(65), "65x1, and the limit is 64x64");
}
