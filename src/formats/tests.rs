//! Round trips through each writer and reader, and readers on damaged files.

use proptest::prelude::{Just, Strategy, any};
use proptest::sample::{Index, select};
use proptest::{collection, prop_assert, prop_assert_eq, prop_oneof, proptest};

use super::{Details, Puzzle, TemplateOptions, ipuz, puz, read_template, xd};
use crate::crossword::{Cell, Grid};
use crate::error::{ErrorKind, Result};
use crate::lexicon::Folding;
use crate::testing::seeded;

const ENDINGS: [&str; 4] = ["", "puz", "ipuz", "xd"];
/// Pieces of text that mean something to one of the formats.
const SYNTAX: [&str; 30] = [
    "\n",
    "\n\n\n",
    "\0",
    "\\",
    "\"",
    " ~ ",
    "#",
    ".",
    "_",
    ":",
    "{",
    "}",
    "[",
    "]",
    ",",
    "null",
    "0",
    "99",
    "é",
    "🙂",
    "## Grid\n",
    "## Design\n",
    "<!--",
    "-->",
    "</style>",
    "Rebus: A=AB\n",
    "A1. x ~ Y",
    "ACROSS&DOWN\0",
    "GRBS",
    "\u{2028}",
];

fn read(bytes: &[u8], ending: &str, keep_fill: bool) -> (Result<Grid>, Vec<String>) {
    let (folding, mut warnings) = (Folding::keeping("Ñ"), Vec::new());
    (read_template(bytes.to_vec(), ending, TemplateOptions { folding: &folding, keep_fill }, &mut warnings), warnings)
}

fn without_letters(grid: &Grid) -> Result<Grid> {
    let cell = |cell: &Cell| if *cell == Cell::Block { Cell::Block } else { Cell::Empty };
    Grid::new(grid.width(), grid.cells().iter().map(cell).collect())
}

fn filled_grid(letters: &'static str) -> impl Strategy<Value = Grid> {
    let cell =
        prop_oneof![1 => Just(Cell::Block), 5 => select(letters.chars().collect::<Vec<_>>()).prop_map(Cell::Letter)];
    (1..10_usize, 1..10_usize)
        .prop_flat_map(move |(width, height)| (Just(width), collection::vec(cell.clone(), width * height)))
        .prop_filter_map("every cell is in a slot", |(width, cells)| {
            Grid::new(width, cells).ok().filter(|grid| without_letters(grid).is_ok())
        })
}

fn awkward_text() -> impl Strategy<Value = String> {
    let piece = prop_oneof![select(&SYNTAX[..]).prop_map(String::from), any::<char>().prop_map(String::from)];
    collection::vec(piece, 0..8).prop_map(|pieces| pieces.concat())
}

/// The puzzle as ipuz, as xd, and as puz if that can hold it.
fn files(grid: &Grid, text: &str) -> Vec<Vec<u8>> {
    let puzzle = Puzzle::new(grid.clone(), text, text, |_| Some(text), &mut Vec::new());
    let details = Details { copyright: text.to_owned(), note: text.to_owned(), ..Details::default() };
    let puzzle = if text == "Clue" { puzzle } else { puzzle.with_details(details, &mut Vec::new()) };
    let always = [ipuz::write(&puzzle), xd::write(&puzzle, xd::Headings::With, &mut Vec::new())];
    always.into_iter().chain(puz::write(&puzzle, &mut Vec::new())).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_written_grid_is_read_back_whatever_its_text(
        grid in prop_oneof![filled_grid("ADXZ"), filled_grid("AÑ"), filled_grid("ЖЇЯ")],
        text in awkward_text(),
    ) {
        let files = files(&grid, &text);
        prop_assert!(files.len() == 3 || !grid.rows().concat().is_ascii());
        for file in files {
            let (kept, warnings) = read(&file, "", true);
            prop_assert_eq!((&kept.unwrap(), warnings), (&grid, Vec::new()));
            prop_assert_eq!(read(&file, "", false).0.unwrap(), without_letters(&grid).unwrap());
        }
    }

    #[test]
    fn a_damaged_file_gives_a_grid_or_an_input_error(
        grid in filled_grid("AB"),
        edits in collection::vec((any::<Index>(), 0..4_usize, prop_oneof![
            select(&SYNTAX[..]).prop_map(|piece| piece.as_bytes().to_vec()),
            collection::vec(any::<u8>(), 0..4),
        ]), 1..5),
        ending in select(&ENDINGS[..]),
        keep_fill: bool,
    ) {
        for mut file in files(&grid, "Clue") {
            for (at, removed, inserted) in &edits {
                let at = at.index(file.len());
                file.splice(at..file.len().min(at + removed), inserted.iter().copied());
            }
            prop_assert!(read(&file, ending, keep_fill).0.err().is_none_or(|error| error.kind() == ErrorKind::Input));
        }
    }

    #[test]
    fn noise_gives_a_grid_or_an_input_error(text in awkward_text(), ending in select(&ENDINGS[..]), keep_fill: bool) {
        prop_assert!(read(text.as_bytes(), ending, keep_fill).0.err().is_none_or(|error| error.kind() == ErrorKind::Input));
    }
}

#[test]
fn a_cut_file_is_never_taken_for_a_smaller_grid() {
    let grid = Grid::from_rows(&["CAB", "ORE", "WED"]).unwrap();
    let [ipuz, _, puz] = &files(&grid, "Clue")[..] else { panic!("all three formats hold this grid") };
    for (file, ending) in [(ipuz, "ipuz"), (puz, "puz")] {
        // The last byte is a line end, or the NUL of the empty notes.
        for length in 0..file.len() - 1 {
            assert!(read(&file[..length], ending, true).0.is_err(), "{length} bytes of {ending}");
        }
    }
}

#[test]
fn the_largest_grid_survives_each_format() {
    let grid = Grid::from_rows(&vec!["AB".repeat(32); 64]).unwrap();
    for file in files(&grid, "Clue") {
        assert_eq!(read(&file, "", true).0.unwrap(), grid);
    }
}
