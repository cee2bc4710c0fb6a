//! Reads a `.puz` file. As in the apps, bytes before the header, any version and a
//! wrong checksum are tolerated.

use encoding_rs::WINDOWS_1252;
use memchr::memmem;

use super::{HEADER_BYTES, MAGIC, MAGIC_AT, SHAPE_AT, checksum, terminated_checksum, text_checksum};
use crate::crossword::Grid;
use crate::error::{Error, Result};
use crate::formats::layout::{Layout, Solution, Square};
use crate::formats::texts::{Texts, tidy};
use crate::text::{self, counted};

const DIAGRAMLESS: u16 = 0x0400;
const CIRCLED: u8 = 0x80;
const NO_SOLUTION: u16 = 2;

pub fn is_recognised(bytes: &[u8]) -> bool {
    memmem::find(bytes, MAGIC).is_some()
}

pub fn no_header() -> Error {
    Error::input("this is not a .puz file: it has no ACROSS&DOWN header")
        .help("if it is a plain grid, end its name in .txt")
}

pub fn read(bytes: &[u8]) -> Result<Layout> {
    let start =
        memmem::find(bytes, MAGIC).and_then(|at| at.checked_sub(MAGIC_AT)).ok_or_else(|| cut_short("header"))?;
    let mut rest = Rest(&bytes[start..]);
    let header = rest.take(HEADER_BYTES).ok_or_else(|| cut_short("header"))?;
    let number = |at: usize| u16::from_le_bytes([header[at], header[at + 1]]);
    let (width, height) = (usize::from(header[SHAPE_AT]), usize::from(header[SHAPE_AT + 1]));
    let (clue_count, kind, state) = (usize::from(number(SHAPE_AT + 2)), number(SHAPE_AT + 4), number(SHAPE_AT + 6));
    Grid::check_size(width, height)?;
    let grids = rest.take(2 * width * height).ok_or_else(|| cut_short("grid"))?;
    let strings: Vec<&[u8]> =
        (0..3 + clue_count).map(|_| rest.string()).collect::<Option<_>>().ok_or_else(|| cut_short("clues"))?;
    let notes = rest.string().unwrap_or_default();

    let is_diagramless = kind & DIAGRAMLESS != 0;
    let square = |&byte: &u8| match byte {
        b'.' | b':' => Square::Block,
        b'-' | b' ' | b'?' | b'_' | 0 => Square::Empty,
        _ => Square::Text(decode(&[byte])),
    };
    let solution = match state {
        0 => Solution::Plain,
        NO_SOLUTION => Solution::Absent,
        _ => Solution::Scrambled,
    };
    let squares = grids[..width * height].iter().map(square).collect();
    let [title, author, copyright, note] = [strings[0], strings[1], strings[2], notes].map(|text| tidy(&decode(text)));
    let texts = Texts { title, author, copyright, note, ..Texts::default() };
    let mut layout = Layout { width, squares, solution, is_diagramless, texts, ..Layout::default() };
    read_sections(rest, &mut layout)?;

    // The notes count only from version 1.3, and the version itself may be zeroed.
    let sum = text_checksum(checksum(checksum(0, &header[SHAPE_AT..]), grids), &strings);
    if ![sum, terminated_checksum(sum, notes)].contains(&number(0)) {
        layout.remarks.push("its checksum is wrong, so it may be damaged".into());
    }
    let pattern = layout.pattern()?;
    for (slot, clue) in pattern.slots().iter().zip(&strings[3..]) {
        layout.texts.set_clue(slot.entry_ref(), &decode(clue));
    }
    let slots = pattern.slots().len();
    if clue_count != slots && clue_count != 0 {
        let (clues, slots) = (counted(clue_count, "clue"), counted(slots, "slot"));
        layout.texts.obstacle = Some(format!("it has {clues} for {slots}, as a barred puzzle has"));
        layout.remarks.push(format!("it has {clues} for {slots}; every run of two or more cells is filled"));
    }
    Ok(layout)
}

/// GRBS has a byte for each square: 0, or one more than a key of RTBL, which reads ` 1:HEART; 2:CLUB;`.
/// GEXT has flags for each square.
fn read_sections(mut rest: Rest, layout: &mut Layout) -> Result<()> {
    let (mut keys, mut table) = (&[][..], String::new());
    while let Some(&[a, b, c, d, low, high, _, _]) = rest.take(8) {
        match (&[a, b, c, d], rest.take(usize::from(u16::from_le_bytes([low, high])))) {
            (b"GRBS", data) => keys = data.ok_or_else(|| cut_short("rebus squares"))?,
            (b"RTBL", Some(data)) => table = decode(data),
            (b"GEXT", Some(flags)) => {
                layout.texts.circles.extend((0..flags.len()).filter(|&at| flags[at] & CIRCLED != 0))
            }
            (_, Some(_)) => {}
            (_, None) => break,
        }
        rest.take(1);
    }
    let mut texts = [None; 256];
    for (key, text) in table.split(';').filter_map(|item| item.split_once(':')) {
        if let Ok(key) = key.trim().parse::<u8>() {
            texts[usize::from(key)] = Some(text).filter(|text| !text.is_empty());
        }
    }
    for (square, &key) in layout.squares.iter_mut().zip(keys).filter(|(square, key)| square.is_open() && **key != 0) {
        // A message shows no more than this, and one long text may serve every square.
        let head = |text: &str| Square::Text(text.chars().take(64).collect());
        *square = texts[usize::from(key - 1)].map_or(Square::Rebus, head);
    }
    Ok(())
}

fn decode(bytes: &[u8]) -> String {
    let legacy = |_| WINDOWS_1252.decode_without_bom_handling(bytes).0.into_owned();
    text::normalize(String::from_utf8(bytes.to_vec()).unwrap_or_else(legacy))
}

fn cut_short(part: &str) -> Error {
    Error::input(format!("the .puz file is cut short in its {part}")).help("download or save it again")
}

/// The bytes that are still unread.
struct Rest<'a>(&'a [u8]);

impl<'a> Rest<'a> {
    fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    fn string(&mut self) -> Option<&'a [u8]> {
        let string = self.take(memchr::memchr(0, self.0)?);
        self.take(1);
        string
    }
}
