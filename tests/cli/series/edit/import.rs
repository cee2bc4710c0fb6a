//! `import`.

use serde_json::{Value, json};

use super::desks;
use crate::common::Sandbox;
use crate::series::desk::{Desk, file};

const XD: &str = "Title: Farm & Town\nAuthor: A Guest\nCopyright: © 2099\nSpecial: circle\n\n\nCAB\nOrE\nWED\n\n\n\
    A1. Taxi <for hire> ~ CAB\nA4. Mine find ~ ORE\nA5. Marry ~ WED\n\n\
    D1. Café's milker ~ COW\nD2. Exist ~ ARE\nD3. Cot ~ BED\n\n\nMind the circle.\n";
const ACROSS_TEXT: &str = "<ACROSS PUZZLE V2>\n<TITLE>\n\tFarm & Town\n<AUTHOR>\n\tA Guest\n<COPYRIGHT>\n\t© 2099\n\
    <SIZE>\n\t3x3\n<GRID>\n\tCAB\n\tOrE\n\tWED\n<REBUS>\n\tMARK;\n<ACROSS>\n\tTaxi <for hire>\n\tMine find\n\tMarry\n\
    <DOWN>\n\tCafé's milker\n\tExist\n\tCot\n<NOTEPAD>\nMind the circle.\n";

fn ipuz() -> Value {
    json!({
        "version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/crossword#1"],
        "title": "Farm &amp; Town", "author": "A Guest", "copyright": "&copy; 2099", "notes": "Mind the circle.",
        "dimensions": {"width": 3, "height": 3},
        "puzzle": [[1, 2, 3], [4, {"cell": 0, "style": {"shapebg": "circle"}}, 0], [5, 0, 0]],
        "solution": [["C", "A", "B"], ["O", "R", "E"], ["W", "E", "D"]],
        "clues": {
            "Across": [[1, "Taxi &lt;for hire&gt;"], ["4", "<i>Mine</i> find"], {"number": 5, "clue": "Marry"}],
            "Down": [[1, "Café's milker"], [2, "Exist"], [3, "Cot"]],
        },
    })
}

/// With no checksums, and in Windows-1252.
fn puz() -> Vec<u8> {
    let mut bytes = b"\0\0ACROSS&DOWN\0".to_vec();
    bytes.resize(0x2C, 0);
    bytes.extend([3, 3, 6, 0, 1, 0, 0, 0]);
    bytes.extend(b"CABOREWED---------Farm & Town\0A Guest\0\xA9 2099\0");
    bytes.extend(b"Taxi <for hire>\0Caf\xE9's milker\0Exist\0Cot\0Mine find\0Marry\0Mind the circle.\0");
    bytes.extend(b"GEXT\x09\0\0\0\0\0\0\0\x80\0\0\0\0\0");
    bytes
}

fn imported(desk: &Sandbox, name: &str, bytes: impl AsRef<[u8]>) -> String {
    desk.write(name, bytes);
    desk.ok_ignoring_stderr(&format!("import {name} 2100-01-02 mini --force"));
    desk.read(&file(2))
}

#[test]
fn every_format_gives_the_same_puzzle_with_all_its_texts() {
    for desk in desks() {
        let pack = imported(&desk, "guest.xd", XD);
        for kept in ["Farm & Town", "A Guest", "© 2099", "Mind the circle.", "[1, 1]", "Taxi <for hire>", "Café's"] {
            assert!(pack.contains(kept), "{kept} is not in {pack}");
        }
        assert_eq!(imported(&desk, "guest.ipuz", ipuz().to_string()), pack);
        assert_eq!(imported(&desk, "guest.xd", XD.replace(" ~ ", "\u{a0}~\u{a0}")), pack);
        assert_eq!(imported(&desk, "guest.puz", puz()), pack);
        assert_eq!(imported(&desk, "guest.txt", ACROSS_TEXT), pack);
        desk.ok_ignoring_stderr("verify");
        assert!(desk.ok("check").contains("it was imported"));
        desk.run("reroll 2100-01-02 mini").exits(2).says("edited");
    }
}

#[test]
fn a_clash_with_a_near_day_is_a_warning() {
    let [desk, _] = desks();
    desk.ok("export --format ipuz --to out");
    desk.ok_saying("import out/2100-01-01-mini.ipuz 2100-01-02 mini", "against the rule `fresh`");
    assert_eq!(desk.puzzle(2, "mini").across, desk.puzzle(1, "mini").across);
}

#[test]
fn what_a_pack_cannot_hold_is_refused_by_name() {
    let [desk, _] = desks();
    let before = desk.files("packs");
    let with = |key: &str, cell: Value| {
        let mut puzzle = ipuz();
        puzzle[key][0][0] = cell;
        puzzle.to_string()
    };
    let refused = [
        (with("solution", json!("CAR")), "rebus"),
        (with("puzzle", json!({"cell": 1, "style": {"barred": "R"}})), "barred"),
        (with("solution", json!(0)), "no solution for row 1, column 1"),
        (XD.replace("~ BED", "~ BAD"), "is for BAD"),
        (XD.replace("D3.", "D9."), "9-Down"),
        ("CAB\nORE\nWED\n".to_owned(), "not a .puz, .ipuz or .xd"),
    ];
    for (text, cause) in refused {
        desk.write("guest", text);
        desk.run("import guest 2100-01-02 mini").exits(2).says(cause);
    }
    desk.write("guest", XD);
    desk.run("import guest 2100-01-02 ladder").exits(2).says("is a ladder");
    desk.append("blocks.txt", "ore\n");
    desk.run("import guest 2100-01-02 mini").exits(1).says("4-Across ORE has the blocked word").says("markup");
    assert_eq!(desk.files("packs"), before);
}

#[test]
fn colons_are_blocks_and_only_the_heading_grid_starts_a_grid() {
    let mut colons = b"\0\0ACROSS&DOWN\0".to_vec();
    colons.resize(0x2C, 0);
    colons.extend(b"\x04\x04\0\0\x01\0\0\0:AB:CDEFGHIJ:KL::--:--------:--:\0\0\0\0");
    let notes = "## Metadata\n\n## Grid notes\nXY\nZW\n\n## Grid\n#AB#\nCDEF\nGHIJ\n#KL#\n";
    let sandbox = Sandbox::new().with("a.puz", colons).with("a.xd", notes);
    for name in ["a.puz", "a.xd"] {
        assert!(sandbox.ok_ignoring_stderr(&format!("fill {name} --keep-fill")).contains("#AB#\nCDEF"));
    }
}

#[test]
fn what_is_dropped_or_damaged_is_named() {
    let [_, desk] = desks();
    let faulty = XD.replace("Special", "Editor: An Editor\nSpecial").replace("Café's", "CafÃ©'s");
    desk.write("guest.xd", faulty.replace("Mine find", "Mine\nfind").replace("D3.", "D3"));
    desk.run("import guest.xd 2100-01-02 mini")
        .prints("imported")
        .says("dropped `Editor: An Editor`")
        .says("line 14: dropped `A4. Mine`")
        .says("line 15: dropped `find ~ ORE`")
        .says("dropped `D3 Cot ~ BED`")
        .says("garbled letters in the clue of 1-Down")
        .says("markup in the clue of 1-Across")
        .ignoring_other_stderr();
    assert!(desk.read(&file(2)).contains("note: \"Mind the circle.\""));
}

#[test]
fn a_note_keeps_its_lines_through_xd() {
    let [_, desk] = desks();
    let pack = imported(&desk, "guest.xd", XD.replace("Mind the circle.", "Mind the circle.\nA1 is odd.\n\nEnjoy!"));
    for flag in ["", "--no-headings"] {
        desk.ok(&format!("export --format xd --to out {flag}"));
        assert_eq!(imported(&desk, "again.xd", desk.read("out/2100-01-02-mini.xd")), pack);
    }
}
