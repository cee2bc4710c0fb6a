//! `export` as `ipuz`, `puz`, `xd` and `json`.

use serde_json::json;

use super::packs::{ROWS, SEED, exported, exported_json, exported_text, holding, pack, with_clue};
use crate::common::{OPEN_3X3, Ran, SIX, Sandbox};
use crate::series::desk::{MINI, RECIPE_FILE, series_of};

const FORMATS: [&str; 4] = ["ipuz", "puz", "xd", "json"];
const HOSTILE: &str = "</script><script> & \"a\" 'b'\nc\0d ~ e\\f 🙂";
const SPANISH: [&str; 3] = ["AÑO", "MUS", "ESA"];
const UKRAINIAN: [&str; 3] = ["ЇЖА", "ДУБ", "ЕКО"];

fn has(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

fn export(sandbox: &Sandbox, format: &str) -> Ran {
    sandbox.run(&format!("export --format {format} --to {format}")).ignoring_other_stdout()
}

/// Three generated days, with a seed that is easy to spot.
fn series() -> Sandbox {
    let sandbox = series_of(&[MINI]);
    sandbox.edit(RECIPE_FILE, "seed: s1", &format!("seed: {SEED}"));
    sandbox.ok("generate --days 3");
    sandbox
}

#[test]
fn typography_becomes_plain_latin_1_in_puz() {
    let sandbox = with_clue("“Hi” — café…");
    let file = exported(&sandbox, "puz");
    assert_eq!(&file[0x18..0x1C], b"1.3\0");
    assert_eq!(
        &file[0x34..],
        b"CABOREWED---------Daily: mini, 2027-01-01\0A. Setter\0\0\"Hi\" -- caf\xE9...\0Moo\0Exist\0Cot\0Rock\0Marry\0\0"
    );
    // The checksums are those that puzpy computes for this puzzle.
    assert_eq!(&file[..0x18], b"\x29\xB9ACROSS&DOWN\0\x00\x62\x49\xCD\x11\xD4\x23\x11\x96\x97");
    export(&sandbox, "puz");
}

#[test]
fn an_emoji_makes_puz_version_2_with_a_warning() {
    let sandbox = with_clue("Smile 🙂");
    export(&sandbox, "puz").exits(0).says("2027-01-01 mini: the clue of 1-Across has `🙂`").says("version 2.0");
    let file = exported(&sandbox, "puz");
    assert_eq!(&file[0x18..0x1C], b"2.0\0");
    assert!(has(&file, "\0Smile 🙂\0".as_bytes()));
}

#[test]
fn a_newline_is_a_backslash_in_xd() {
    let expected = "## Metadata\n\nTitle: Daily: mini, 2027-01-01\nAuthor: A. Setter\nDate: 2027-01-01\n\n\
        ## Grid\n\nCAB\nORE\nWED\n\n## Clues\n\n\
        A1. Taxi\\for hire ~ CAB\nA4. Rock ~ ORE\nA5. Marry ~ WED\n\nD1. Moo ~ COW\nD2. Exist ~ ARE\nD3. Cot ~ BED\n";
    assert_eq!(exported_text(&with_clue("Taxi\nfor hire"), "xd"), expected);
    assert_eq!(exported_text(&with_clue("Taxi\r\nfor hire\n"), "xd"), expected);
}

#[test]
fn ipuz_has_the_numbered_grid_and_its_clues() {
    let expected = json!({
        "version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/crossword#1"],
        "title": "Daily: mini, 2027-01-01", "author": "A. Setter", "date": "01/01/2027", "difficulty": "easy",
        "dimensions": {"width": 3, "height": 3},
        "puzzle": [[1, 2, 3], [4, 0, 0], [5, 0, 0]],
        "solution": [["C", "A", "B"], ["O", "R", "E"], ["W", "E", "D"]],
        "clues": {"Across": [[1, "Taxi"], [4, "Rock"], [5, "Marry"]], "Down": [[1, "Moo"], [2, "Exist"], [3, "Cot"]]},
    });
    assert_eq!(exported_json(&with_clue("Taxi"), "ipuz"), expected);
}

#[test]
fn json_is_the_pack_without_seed_and_provenance() {
    let mut expected = pack(ROWS, Some(HOSTILE));
    let sandbox = holding(&expected);
    expected.as_object_mut().unwrap().remove("seed");
    for puzzle in expected["puzzles"].as_array_mut().unwrap() {
        puzzle.as_object_mut().unwrap().remove("provenance");
    }
    assert_eq!(exported_json(&sandbox, "json"), expected);
    assert!(!exported_text(&sandbox, "json").contains('<'));
}

#[test]
fn hostile_text_stays_text() {
    let mut hostile = pack(ROWS, Some(HOSTILE));
    hostile["title"] = json!(format!("../{HOSTILE}"));
    let sandbox = holding(&hostile);

    let html = "&lt;/script&gt;&lt;script&gt; &amp; \"a\" 'b'<br>c d ~ e\\f 🙂";
    let ipuz = exported_json(&sandbox, "ipuz");
    assert_eq!(ipuz["title"], format!("../{html}: mini, 2027-01-01"));
    assert_eq!(ipuz["clues"]["Across"][0][1], html);

    let line = "</script><script> & \"a\" 'b' c d ~ e\\f 🙂";
    let strings = format!("-../{line}: mini, 2027-01-01\0A. Setter\0\0{line}\0Moo\0");
    assert!(has(&exported(&sandbox, "puz"), strings.as_bytes()));

    let xd = exported_text(&sandbox, "xd");
    assert!(xd.contains(&format!("\nTitle: ../{line}: mini, 2027-01-01\n")), "{xd}");
    assert!(xd.contains("\nA1. </script><script> & \"a\" 'b'\\c d ~ e＼f 🙂 ~ CAB\n"), "{xd}");
    export(&sandbox, "xd")
        .says("the title has the control character U+0000")
        .says("1-Across has the control character")
        .says("1-Across has `\\`");
}

#[test]
fn braces_do_not_become_xd_markup() {
    let sandbox = with_clue("{1, 2} {-} {![x.png]!}");
    export(&sandbox, "xd").exits(0).says("1-Across has `{!`");
    assert!(exported_text(&sandbox, "xd").contains("A1. {1, 2} {-} ｛![x.png]!} ~ CAB"));
}

#[test]
fn a_missing_clue_is_marked_and_reported() {
    for clue in [None, Some(" \n")] {
        let sandbox = holding(&pack(ROWS, clue));
        for format in ["ipuz", "puz", "xd"] {
            export(&sandbox, format).exits(0).says("mini: wrote `(no clue)` for 1-Across");
            assert!(has(&exported(&sandbox, format), b"(no clue)"));
        }
        assert_eq!(exported_json(&sandbox, "json")["puzzles"][0]["across"][0]["clue"], json!(clue));
    }
}

#[test]
fn other_alphabets_are_right_in_ipuz_xd_and_json() {
    for rows in [SPANISH, UKRAINIAN] {
        let sandbox = holding(&pack(rows, Some("Clue")));
        let cells = rows.map(|row| row.chars().collect::<Vec<_>>());
        assert_eq!(exported_json(&sandbox, "ipuz")["solution"], json!(cells));
        assert_eq!(exported_json(&sandbox, "json")["puzzles"][0]["grid"], json!(rows));
        assert!(exported_text(&sandbox, "xd").contains(&format!(
            "{}\n\n## Clues\n\nA1. Clue ~ {}\n",
            rows.join("\n"),
            rows[0]
        )));
    }
}

#[test]
fn puz_holds_latin_1_letters_and_refuses_the_rest() {
    assert_eq!(&exported(&holding(&pack(SPANISH, Some("¿Qué?"))), "puz")[0x34..0x3D], b"A\xD1OMUSESA");
    for (rows, clue, cause) in [
        (SPANISH, "🙂", "mini: the clue of 1-Across has `🙂`, which .puz cannot hold beside the `Ñ`"),
        (UKRAINIAN, "Food", "mini: 1-Across (ЇЖА) has the letter `Ї`"),
    ] {
        let sandbox = holding(&pack(rows, Some(clue)));
        export(&sandbox, "puz").exits(2).says(cause).says("ipuz or xd");
        assert!(sandbox.files("puz").is_empty());
    }
}

#[test]
fn exports_are_the_same_everywhere_and_hold_no_seed() {
    let (one, other) = (series(), series());
    assert!(one.read("packs/2100-01-01.yaml").contains(SEED));
    for format in FORMATS {
        export(&one, format).exits(0).prints("wrote 3 files");
        let mut command = other.command(&format!("export --format {format} --to {format} --jobs 1 --today 2030-01-01"));
        command.env("TZ", "Asia/Tokyo").env("LC_ALL", "tr_TR.UTF-8");
        Ran::of(command, "").exits(0).prints("wrote 3 files");
        assert_eq!(one.files(format), other.files(format));
        for (name, bytes) in one.files(format) {
            assert!(!has(&bytes, SEED.as_bytes()) && !has(&bytes, b"provenance"), "{name}");
        }
    }
}

#[test]
fn from_and_until_choose_the_days() {
    let sandbox = series();
    let names = |flags: &str, folder: &str| {
        sandbox.ok(&format!("export {flags} --to {folder}"));
        sandbox.files(folder).into_keys().collect::<Vec<_>>()
    };
    assert_eq!(names("--format puz --from 2100-01-02", "a"), ["2100-01-02-mini.puz", "2100-01-03-mini.puz"]);
    assert_eq!(names("--format ipuz --until 2100-01-01", "b"), ["2100-01-01-mini.ipuz"]);
    assert_eq!(names("--format json --from 2100-01-02 --until 2100-01-02", "c"), ["2100-01-02.json"]);
    sandbox.run("export --format xd --to d --from 2100-02-01").exits(2).says("no pack lies between");
}

#[test]
fn a_seed_set_has_no_date() {
    let mut undated = pack(ROWS, Some("Taxi"));
    undated.as_object_mut().unwrap().retain(|key, _| !["date", "title", "author"].contains(&key.as_str()));
    undated["seed"] = json!("7");
    let sandbox = Sandbox::new().with("packs/seed-7.yaml", undated.to_string());
    assert!(exported_text(&sandbox, "xd").starts_with("## Metadata\n\nTitle: mini, seed-7\n\n## Grid"));
    assert!(sandbox.path("xd/seed-7-mini.xd").exists());
    assert_eq!(exported_json(&sandbox, "json").as_object().unwrap().keys().collect::<Vec<_>>(), ["format", "puzzles"]);
}

#[test]
fn a_pack_of_ladders_says_why_it_gives_no_file() {
    let mut ladders = pack(ROWS, None);
    ladders["puzzles"].as_array_mut().unwrap().remove(0);
    export(&holding(&ladders), "puz").exits(0).prints("wrote 0 files").says("2027-01-01 has no crossword");
}

#[test]
fn a_damaged_pack_is_not_exported() {
    let mut damaged = pack(ROWS, None);
    damaged["puzzles"][0]["grid"][0] = json!("TAB");
    let sandbox = holding(&damaged);
    for format in FORMATS {
        export(&sandbox, format).exits(1).says("1-Across is CAB, but the grid has TAB");
        assert!(sandbox.files(format).is_empty());
    }
}

#[test]
fn reversed_days_are_an_error_and_leave_a_site_alone() {
    let sandbox = series();
    sandbox.ok("export --format site --to site --today 2100-01-03");
    let before = sandbox.files("site");
    let ran = sandbox.run("export --format site --to site --from 2100-01-03 --until 2100-01-01");
    ran.exits(2).says("--from 2100-01-03 is after --until 2100-01-01");
    assert_eq!(sandbox.files("site"), before);
}

#[test]
fn only_chooses_the_puzzles() {
    let sandbox = with_clue("Taxi");
    sandbox.ok("export --format json --to json --only mini");
    assert!(!sandbox.read("json/2027-01-01.json").contains("ladder"));
    sandbox.run("export --format json --to none --only mine").exits(2).says("--only takes: ladder, mini");
    sandbox.ok("export --format site --to site --only mini --today 2027-01-01");
    assert!(!sandbox.read("site/data/2027-01-01.js").contains("ladder"));
}

#[test]
fn an_export_removes_what_a_killed_one_left() {
    let sandbox = with_clue("Taxi").with("out/.wordmill-tmp-abc", "half").with("out/own.txt", "mine");
    sandbox.ok("export --format puz --to out");
    assert!(sandbox.files("out").keys().eq(["2027-01-01-mini.puz", "own.txt"]));
}

#[test]
fn xd_without_headings_has_circles_as_small_letters() {
    let mut circled = pack(ROWS, Some("Taxi"));
    for (key, value) in [("title", json!("Cabs")), ("note", json!("Two\n\nlines")), ("circles", json!([[1, 2]]))] {
        circled["puzzles"][0][key] = value;
    }
    let sandbox = holding(&circled);
    sandbox.ok("export --format xd --to xd --no-headings");
    let expected = "Title: Cabs\nAuthor: A. Setter\nDate: 2027-01-01\nSpecial: circle\n\n\nCAB\nORe\nWED\n\n\n\
        A1. Taxi ~ CAB\nA4. Rock ~ ORE\nA5. Marry ~ WED\n\nD1. Moo ~ COW\nD2. Exist ~ ARE\nD3. Cot ~ BED\n\n\nTwo \n\nlines\n";
    assert_eq!(sandbox.read("xd/2027-01-01-mini.xd"), expected);
}

#[test]
fn a_bundle_has_positions_and_the_words_of_each_ladder() {
    let recipe = "start: 2027-01-01\npuzzles:\n  - {id: mini, kind: crossword, grids: grid.txt, dictionaries: six.txt}\n  \
        - {id: steps, kind: ladder, letters: 3, steps: 2, dictionaries: rungs.txt}\n";
    let sandbox = Sandbox::new().with("wordmill.yaml", recipe).with("grid.txt", OPEN_3X3).with("six.txt", SIX);
    sandbox.write("rungs.txt", "CAT\nCOT\nCOG\nZZZ;10\nLONGER\n");
    sandbox.ok_ignoring_stderr("generate --days 2");
    sandbox.run("export --format json --to app --bundle").exits(0).prints("wrote 1 file");
    let bundle: serde_json::Value = serde_json::from_str(&sandbox.read("app/bundle.json")).unwrap();
    assert_eq!(bundle["words"], json!({"steps": ["CAT", "COG", "COT", "ZZZ"]}));
    let mini = &bundle["packs"][1]["puzzles"][0];
    assert_eq!([&mini["across"][2]["row"], &mini["across"][2]["column"], &mini["down"][1]["column"]], [2, 0, 1]);
}
