//! In the tables, `/` ends a line.

use proptest::prelude::{prop, prop_assert, prop_assert_eq, proptest};

use super::{Folding, Grid, read_grid};

/// The rows that were read, or the error.
fn read(text: &str) -> String {
    let grid = read_grid(&text.replace('/', "\n"), &Folding::default(), &mut Vec::new());
    grid.map_or_else(|error| error.message().to_owned(), |grid| grid.rows().join("/"))
}

#[test]
fn notations_agree() {
    for text in [
        "#../.a./..#",
        "*../.a./..*",
        "3x3/* _ _/_ A _/_ _ *",
        "*** Mini ***/*,,/,A,/,,*",
        "  #../  .A./  ..#",
        "#../  .A./  ..#",
        "■__/_A_/__■",
        ".--/-A-/--.",
        ".??/?á?/??.",
        "# 0 0/0 A 0/0 0 #",
        "#,,/,A,/,,#",
        "#\t\t/\tA\t/\t\t#",
        "#..\t/.A.\t/..#\t/\t",
        "\"#..\",/\".A.\",/\"..#\",",
        "Cat,,,,/,,,,/,#,.,.,/,.,A,.,/,.,.,#,",
        "#../  /.A.//..#/",
        "#cc/# by me/3 3/#../.A./..#",
        "3x3/#../.A./..#",
        "Monday mini/#../# the middle/.A./..#/# end",
        "#../#middle/.A./..#",
        "MINI/#../.A./..#",
        "#mini/#/# . ./. A ./. . #",
        "=== No. 12 (draft) ===/#../.A./..#",
    ] {
        assert_eq!(read(text), "#../.A./..#", "{text}");
    }
}

#[test]
fn a_valid_row_is_never_a_title_or_a_comment() {
    assert_eq!(read("Mini/..../...."), "MINI/..../....");
    assert_eq!(read("#cat/..../...."), "#CAT/..../....");
    assert_eq!(read("# a b/. . ./. . ."), "#AB/.../...");
    assert_eq!(read(",,/,,/,,"), ".../.../...");
}

#[test]
fn a_mistyped_row_is_never_dropped() {
    for (text, message) in [
        ("..../#ab/..../....", "line 2: this row has 3 cells, but the others have 4"),
        ("#ab/..../..../....", "line 1: this row has 3 cells"),
        ("CAT/...../...../...../.....", "line 1: this row has 3 cells"),
        ("CA_/_____/_____", "line 1: this row has 3 cells"),
        ("..../# ../....", "line 2: `..` is more than one cell"),
        ("C4T/.../...", "line 1: `4` is not a cell"),
        (". . ./# . */. . .", "line 2: it is unclear what `*` is"),
        ("3 3/.../..*/...", "line 3: `*` (a wild cell)"),
        (" .../ .../... /... ", "line 1: it is unclear whether the spaces are cells"),
        (".../ .../  ...", "line 2: it is unclear whether the spaces are cells"),
        ("\u{a0}__/__", "line 1: it is unclear whether the spaces are cells"),
        ("  . ./. .", "line 1: it is unclear whether the spaces are cells"),
        (" .#./.#. ", "line 1: it is unclear whether the spaces are cells"),
        ("# A BC/. . ./. . .", "line 1: `BC` is more than one cell"),
        (",.,./.,.,./.,.,.", "line 1: a cell is blank"),
        ("CAT/   /   ", "line 2: it is unclear whether the spaces are cells"),
        ("CA / AT", "line 2: it is unclear whether the spaces are cells"),
        ("3 4/.../.../...", "line 1: the header says 3 rows of 4, but there are 3 rows of 3"),
        ("../..//../..", "line 4: a second grid seems to begin here"),
        ("[A-Z]../...", "line 1: only letters may stand in brackets"),
        ("# nothing yet", "the grid is empty"),
    ] {
        assert!(read(text).starts_with(message), "{text}: {}", read(text));
    }
}

#[test]
fn a_long_file_is_not_cut_short() {
    assert_eq!(read(&format!("{}.../.../...", "# note/".repeat(1_023))), ".../.../...");
    assert!(read(&"../".repeat(5_000)).contains("64x64"));
}

proptest! {
    #![proptest_config(crate::testing::seeded(300))]

    #[test]
    fn what_is_read_prints_and_reads_back(text in "[.#_0aÉ3 ,\t\"\\[\\]/]{0,24}") {
        if let Ok(grid) = read_grid(&text.replace('/', "\n"), &Folding::default(), &mut Vec::new()) {
            let limits_a_cell = text.contains('[');
            prop_assert!(limits_a_cell || read(&grid.rows().join("/")) == grid.rows().join("/"));
        }
    }

    #[test]
    fn every_notation_gives_the_same_grid(
        rows in prop::collection::vec("[.#A-C]{4}", 2..6),
        empty in "[._?0-]",
        block in "[#■]",
        separator in "[ ,;\t]?",
        title in "(My first grid\n|# a comment\n)?",
    ) {
        let row = |row: &String| row.chars().map(String::from).collect::<Vec<_>>().join(&separator);
        let body: Vec<String> = rows.iter().map(row).collect();
        let text = title + &body.join("\n").replace('.', &empty).replace('#', &block).to_lowercase();
        prop_assert_eq!(read_grid(&text, &Folding::default(), &mut Vec::new()).ok(), Grid::from_rows(&rows).ok(), "{}", text);
    }
}
