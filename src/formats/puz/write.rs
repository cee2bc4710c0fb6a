//! Writes version 1.3 (Latin-1), which every app reads, and 2.0 (UTF-8) only where the text needs it.

use super::{HEADER_BYTES, MAGIC, SHAPE_AT, checksum, terminated_checksum, text_checksum};
use crate::crossword::{Cell, Grid};
use crate::error::{Error, Result, Warnings};
use crate::formats::puzzle::{Puzzle, clue_name};

const OTHER_FORMATS: &str = "export as ipuz or xd, which hold any letter";
/// A cell's flag in the section `GEXT`.
const CIRCLED: u8 = 0x80;

pub fn write(puzzle: &Puzzle, warnings: &mut Warnings) -> Result<Vec<u8>> {
    let grid = &puzzle.grid;
    let solution = solution(grid)?;
    let Texts { version, mut strings } = texts(puzzle, &solution, warnings)?;
    let note = strings.pop().unwrap_or_default();
    let with_texts = |start| terminated_checksum(text_checksum(start, &strings), &note);
    let player: Vec<u8> = solution.iter().map(|&cell| if cell == b'.' { b'.' } else { b'-' }).collect();

    // A grid has at most 64 cells a side, so these numbers fit.
    let [clues_low, clues_high] = (grid.slots().len() as u16).to_le_bytes();
    let shape = [grid.width() as u8, grid.height() as u8, clues_low, clues_high, 1, 0, 0, 0];
    let sums = [checksum(0, &shape), checksum(0, &solution), checksum(0, &player), with_texts(0)];
    let whole = with_texts(checksum(checksum(sums[0], &solution), &player));
    let halves = sums.map(|sum| sum.to_le_bytes()[0]).into_iter().chain(sums.map(|sum| sum.to_le_bytes()[1]));

    let mut file = Vec::with_capacity(HEADER_BYTES);
    file.extend(whole.to_le_bytes());
    file.extend(MAGIC);
    file.extend(sums[0].to_le_bytes());
    file.extend(halves.zip(b"ICHEATED").map(|(half, mask)| half ^ mask));
    file.extend(version);
    file.resize(SHAPE_AT, 0);
    file.extend(shape.into_iter().chain(solution).chain(player));
    file.extend(strings.into_iter().chain([note]).flat_map(|string| string.into_iter().chain([0])));
    if !puzzle.details.circles.is_empty() {
        file.extend(circles(puzzle));
    }
    Ok(file)
}

struct Texts {
    version: &'static [u8; 4],
    /// The title, author, copyright, clues and note, in that version's encoding.
    strings: Vec<Vec<u8>>,
}

fn texts(puzzle: &Puzzle, solution: &[u8], warnings: &mut Warnings) -> Result<Texts> {
    let heading = [
        ("the title", puzzle.title.as_str()),
        ("the author", &puzzle.author),
        ("the copyright", &puzzle.details.copyright),
    ];
    let texts: Vec<(String, String)> = (heading.into_iter().map(|(place, text)| (place.to_owned(), text)))
        .chain(puzzle.clues().map(|(slot, clue)| (clue_name(slot), clue)))
        .map(|(place, text)| (place, text.replace('\n', " ")))
        .chain([("the note".to_owned(), puzzle.details.note.clone())])
        .collect();
    let plain = texts.iter().map(|(place, text)| latin1(text).map_err(|c| format!("{place} has `{c}`")));
    let (version, strings) = match plain.collect::<std::result::Result<Vec<_>, _>>() {
        Ok(strings) => (b"1.3\0", strings),
        Err(cause) => {
            if let Some(cell) = solution.iter().position(|byte| !byte.is_ascii()) {
                let letter = &puzzle.grid.cells()[cell];
                return Err(Error::input(format!("{cause}, which .puz cannot hold beside the `{letter}` in the grid"))
                    .help(format!("reword it, or {OTHER_FORMATS}")));
            }
            warnings.push(format!("{cause}, so the file is .puz version 2.0 (UTF-8), which some apps garble"));
            (b"2.0\0", texts.into_iter().map(|(_, text)| text.into_bytes()).collect())
        }
    };
    Ok(Texts { version, strings })
}

/// The section that has a byte of flags for each cell.
fn circles(puzzle: &Puzzle) -> Vec<u8> {
    let cells = 0..puzzle.grid.cells().len();
    let flags: Vec<u8> = cells.map(|cell| if puzzle.is_circled(cell) { CIRCLED } else { 0 }).collect();
    [&b"GEXT"[..], &(flags.len() as u16).to_le_bytes()[..], &checksum(0, &flags).to_le_bytes(), &flags, &[0]].concat()
}

fn solution(grid: &Grid) -> Result<Vec<u8>> {
    let byte = |(index, cell): (usize, &Cell)| match *cell {
        Cell::Block => Ok(b'.'),
        Cell::Empty | Cell::OneOf(_) => Ok(b'-'),
        Cell::Letter(letter) => u8::try_from(letter).map_err(|_| {
            let slot = grid.slots().iter().find(|slot| slot.cells.contains(&index));
            let place = slot.map_or_else(|| grid.place(index), |slot| grid.describe(slot));
            Error::input(format!("{place} has the letter `{letter}`, which a .puz grid cannot hold"))
                .help(OTHER_FORMATS)
        }),
    };
    grid.cells().iter().enumerate().map(byte).collect()
}

/// The text in Latin-1 with plain punctuation, or the first character that has no such form.
fn latin1(text: &str) -> std::result::Result<Vec<u8>, char> {
    let mut bytes = Vec::with_capacity(text.len());
    for c in text.chars() {
        match plain_punctuation(c) {
            Some(plain) => bytes.extend(plain.bytes()),
            None => bytes.push(u8::try_from(c).map_err(|_| c)?),
        }
    }
    Ok(bytes)
}

fn plain_punctuation(c: char) -> Option<&'static str> {
    Some(match c {
        '‘' | '’' | '‚' | '‛' | '′' | 'ʼ' | 'ʻ' => "'",
        '“' | '”' | '„' | '‟' | '″' => "\"",
        '‐' | '‑' | '‒' | '–' | '−' => "-",
        '—' | '―' => "--",
        '…' => "...",
        '‹' => "<",
        '›' => ">",
        '⁄' => "/",
        '•' => "*",
        '™' => "(TM)",
        '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' => " ",
        '\u{200b}' | '\u{2060}' => "",
        _ => return None,
    })
}
