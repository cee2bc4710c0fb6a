//! However a file is saved, it is the same input.

use unicode_normalization::UnicodeNormalization;

use super::first_pack;
use crate::common::Sandbox;
use crate::series::desk::{Desk, RECIPE_FILE, file, six};

const WAYS_TO_SAVE: [fn(&str) -> Vec<u8>; 8] = [
    |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
    |text| text.replace('\n', "\r").into(),
    |text| format!("\n{}", text.replace('\n', "  \n\n")).into(),
    |text| text.trim_end().into(),
    |text| text.nfd().collect::<String>().into(),
    |text| encoding_rs::WINDOWS_1252.encode(text).0.into_owned(),
    |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
];

/// A series with an accent in an input of each kind.
fn accented() -> Sandbox {
    let desk = six("");
    desk.edit(RECIPE_FILE, "Small", "Café");
    desk.edit("clues.tsv", "Taxi", "Ride to a café");
    desk.append("words.txt", "thé\nété\n");
    desk.with("blocks.txt", "thé\n")
}

#[test]
fn every_input_in_every_encoding_gives_the_same_pack() {
    let plain = first_pack(&accented());
    assert!(plain.contains("title: \"Café\"") && plain.contains("Ride to a café"));
    for (way, save) in WAYS_TO_SAVE.iter().enumerate() {
        let sandbox = accented();
        for name in sandbox.files("").keys() {
            sandbox.write(name, save(&sandbox.read(name)));
        }
        sandbox.ok_ignoring_stderr("generate --days 1");
        assert_eq!(sandbox.read(&file(1)), plain, "way {way}");
    }
}

#[test]
fn a_pack_in_any_encoding_is_shown_the_same() {
    let sandbox = accented();
    let (pack, shown) = (first_pack(&sandbox), sandbox.ok("show 2100-01-01"));
    for save in WAYS_TO_SAVE {
        sandbox.write(&file(1), save(&pack));
        assert_eq!(sandbox.ok_ignoring_stderr("show 2100-01-01"), shown);
        sandbox.ok_ignoring_stderr("check --strict --today 2027-01-01");
    }
}

#[test]
fn a_pack_saved_as_mac_roman_gets_the_warning_of_other_files() {
    let sandbox = accented();
    sandbox.write(&file(1), encoding_rs::MACINTOSH.encode(&first_pack(&sandbox)).0);
    for command in ["show 2100-01-01", "show packs/2100-01-01.yaml", "verify", "check", "export --format json --to out"]
    {
        let ran = sandbox.run(command).ignoring_status().ignoring_other_stdout().ignoring_other_stderr();
        let warning = "2100-01-01.yaml: not UTF-8, so read as Windows-1252";
        assert_eq!(ran.stderr.matches(warning).count(), 1, "{command}: {}", ran.stderr);
    }
}

#[test]
fn neither_a_mark_nor_a_carriage_return_sticks_to_a_word() {
    let recipe = "generator: 1\nseed: s\nstart: 2100-01-01\npuzzles: {id: row, kind: crossword, grids: row.txt, dictionaries: w.txt}";
    let with_list =
        |list: &[u8]| Sandbox::new().with("wordmill.yaml", recipe).with("row.txt", "...#...").with("w.txt", list);
    let saved = with_list(b"\xef\xbb\xbfCAT;50\r\nDOG;60\r\n");
    assert_eq!(saved.ok("words --dict w.txt"), "CAT;50\nDOG;60\n");
    assert_eq!(first_pack(&saved), first_pack(&with_list(b"CAT;50\nDOG;60\n")));
}

#[test]
fn a_guessed_encoding_is_reported_and_a_workbook_is_refused() {
    let sandbox = Sandbox::new().with("old.txt", b"caf\xe9\n").with("list.xlsx", b"PK\x03\x04\x14\0");
    sandbox.run("words --dict old.txt").exits(0).prints("CAFE;50").says("old.txt: not UTF-8, so read as Windows-1252");
    sandbox.run("words --dict list.xlsx").exits(2).says("list.xlsx: this is not a text file").says("CSV");
}

#[test]
fn a_conflict_marker_in_any_input_is_named() {
    for name in [RECIPE_FILE, "words.txt", "clues.tsv", "blocks.txt", "bans.txt", "grids/open.txt"] {
        let sandbox = accented().with("bans.txt", "");
        sandbox.write(name, format!("\n<<<<<<< HEAD\n{}=======\n>>>>>>> theirs\n", sandbox.read(name)));
        sandbox.run("generate --days 1").exits(2).says(&format!("{name}: line 2: this is a conflict marker"));
    }
}
