//! The checker, on grids that each break one rule.

use crate::crossword::Grid;
use crate::crossword::design::{Design, Style, faults};

/// The rules that some rows break, without the places.
fn broken(style: Style, rows: &str, theme: &[&str]) -> Vec<String> {
    let grid = Grid::from_rows(&rows.split(' ').collect::<Vec<_>>()).unwrap();
    let design = Design { size: grid.width(), style, words: Some(1..=99), max_blocks: Some(99) };
    let theme: Vec<String> = theme.iter().map(|&entry| entry.to_owned()).collect();
    faults(&grid, &design, &theme).iter().map(|fault| fault.split(':').next().unwrap().to_owned()).collect()
}

#[test]
fn each_rule_of_a_style_is_checked() {
    let american = |rows| broken(Style::American, rows, &[]);
    assert!(american("#... .... .... ...#").is_empty());
    assert!(american("#... .... .... ....")[0].starts_with("the blocks lack rotational symmetry"));
    assert_eq!(american("#..# .... .... #..#"), ["an entry has fewer than 3 letters"]);
    assert_eq!(american("...## ...## ..... ##... ##..."), ["a part of the grid hangs by one square"]);
    assert!(american("...### ...### ...### ###... ###... ###...")[0].starts_with("the open squares are not connected"));
    let lattice = "..... .#.#. ..... .#.#. .....";
    assert_eq!(american(lattice), ["a square is unchecked"]);
    assert!(broken(Style::Lattice, lattice, &[]).is_empty());
    assert_eq!(broken(Style::Lattice, "#.#.# ..... #.#.# ..... #.#.#", &[]), ["less than half of an entry is checked"]);
    assert_eq!(broken(Style::Lattice, ".... .##. .##. ....", &[]), ["an entry has two unchecked squares in a row"]);
    assert_eq!(
        broken(Style::Freeform, "CAT# ##O# ##E#", &["DOG"]),
        ["it is not cropped to its words", "a theme entry is not in the grid"]
    );
}

#[test]
fn the_limits_are_checked() {
    let grid = Grid::from_rows(&["#...", "....", "....", "...#"]).unwrap();
    let design = Design { size: 4, style: Style::American, words: Some(10..=12), max_blocks: Some(1) };
    let expected = ["it has 8 words, and the design allows 10 to 12", "it has 2 blocks, and the design allows 1"];
    assert_eq!(faults(&grid, &design, &[]), expected);
    assert_eq!(faults(&grid, &Design { size: 5, ..design }, &[]), ["it is 4x4, and the design's size is 5"]);
}

#[test]
fn each_rule_of_a_theme_is_checked() {
    let square = "AAAAAA BBBBBB CCCCCC DDDDDD EEEEEE FFFFFF";
    let themed = |theme| broken(Style::American, square, theme);
    assert!(themed(&["BBBBBB", "EEEEEE"]).is_empty());
    assert_eq!(themed(&["ABCDEF"]), ["a theme entry is not an Across entry"]);
    assert_eq!(themed(&["EEEEEE", "BBBBBB"]), ["the theme entries are not in their given order"]);
    assert_eq!(themed(&["BBBBBB", "DDDDDD"]), ["a theme entry does not stand opposite the other of its length"]);
    let nines: Vec<String> = ('A'..='I').map(|letter| letter.to_string().repeat(9)).collect();
    let rivalled = broken(Style::American, &nines.join(" "), &["EEEEEEEEE"]);
    assert_eq!(rivalled, ["an ordinary Across entry is as long as a theme entry"]);
}
