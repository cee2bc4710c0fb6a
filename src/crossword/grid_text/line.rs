//! The lines of a grid file, each read as a row of marks if it can be one.

use crate::crossword::{Cell, MAX_SIDE};
use crate::error::{Error, Result};
use crate::lexicon::Folding;
use crate::text::excerpt;

const DELIMITERS: [char; 3] = [',', ';', '\t'];
/// Room for the largest grid, with comments and a spreadsheet's padding.
const MAX_LINES: usize = 64 * MAX_SIDE;
const MAX_LINE_BYTES: usize = 256 * MAX_SIDE;

/// A cell as written, before it is known whether `.` is a block.
#[derive(Clone, PartialEq)]
pub enum Mark {
    Dot,
    /// Another mark for an empty cell, such as `_`.
    Gap,
    /// A block, except to Orca, whose wild cell it is.
    Star,
    /// Nothing between two delimiters.
    Blank,
    Cell(Cell),
}

/// A row's marks, or why the line is no row.
type Marks = std::result::Result<Vec<Mark>, String>;

pub struct Line<'a> {
    pub number: usize,
    /// Without the spaces, delimiters and quotes around it.
    pub text: &'a str,
    pub marks: Marks,
}

impl Line<'_> {
    pub fn width(&self) -> Option<usize> {
        self.marks.as_ref().ok().map(Vec::len)
    }

    pub fn has(&self, wanted: &Mark) -> bool {
        self.marks.iter().flatten().any(|mark| mark == wanted)
    }

    pub fn is_all_letters(&self) -> bool {
        self.marks.iter().flatten().all(|mark| matches!(mark, Mark::Cell(Cell::Letter(_))))
    }

    /// Whether it is mostly single characters, as a row is whose cells stand apart.
    pub fn is_spread_out(&self) -> bool {
        let parts = || self.text.split(is_padding).filter(|part| !part.is_empty());
        let is_single = |part: &&str| part.chars().count() == 1 && !part.starts_with(|c| matches!(c, '1'..='9'));
        let singles = parts().filter(is_single).count();
        singles > 1 && singles * 2 >= parts().flat_map(str::chars).count()
    }

    pub fn error(&self, message: impl std::fmt::Display) -> Error {
        Error::at_line(self.number, message)
    }
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || c == '"' || DELIMITERS.contains(&c)
}

/// The lines that are not blank, all in the one notation that suits most of them.
pub fn read_lines<'a>(text: &'a str, folding: &Folding) -> Result<Vec<Line<'a>>> {
    let filled = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty() || line.contains('\t'));
    let filled: Vec<(usize, &str)> = filled.take(MAX_LINES + 1).collect();
    if let Some((number, _)) = filled.get(MAX_LINES) {
        return Err(Error::at_line(*number, "the file is far longer than a grid, whose limit is 64x64"));
    }
    let delimiter = delimiter(&filled, folding);
    let line = |(number, text): (usize, &'a str)| {
        let marks = delimiter.map_or_else(|| plain(text, folding), |delimiter| delimited(text, delimiter, folding));
        Line { number, text: text.trim_matches(is_padding), marks }
    };
    let mut lines: Vec<Line> = filled.into_iter().map(line).collect();
    // Where empty cells have a mark, blank fields around the grid are only a spreadsheet's padding.
    let marked = lines.iter().any(|line| line.has(&Mark::Dot) || line.has(&Mark::Gap));
    lines.retain(|line| !line.text.is_empty() || !marked && line.has(&Mark::Blank));
    if marked {
        let indent = |marks: &Vec<Mark>| marks.iter().take_while(|mark| **mark == Mark::Blank).count();
        let margin = lines.iter().flat_map(|line| &line.marks).map(indent).min().unwrap_or(0);
        for marks in lines.iter_mut().flat_map(|line| &mut line.marks) {
            marks.drain(..margin);
            while marks.pop_if(|mark| *mark == Mark::Blank).is_some() {}
        }
    }
    Ok(lines)
}

/// The delimiter under which at least as many lines are rows as are without it.
fn delimiter(lines: &[(usize, &str)], folding: &Folding) -> Option<char> {
    DELIMITERS.into_iter().find(|&delimiter| {
        let (mut with, mut without, mut only_tabs) = (0, 0, 0);
        for (_, line) in lines {
            match delimited(line, delimiter, folding) {
                Ok(_) if line.trim().is_empty() => only_tabs += 1,
                Ok(_) => with += 1,
                Err(_) => without += usize::from(plain(line, folding).is_ok_and(|marks| marks.len() > 1)),
            }
        }
        with + only_tabs > 0 && with >= without
    })
}

/// A row whose cells touch, or stand apart by spaces.
fn plain(line: &str, folding: &Folding) -> Marks {
    let line = line.trim_matches(is_padding);
    if line.contains(is_padding) {
        line.split(is_padding).filter(|field| !field.is_empty()).map(|field| one_mark(field, folding)).collect()
    } else {
        marks(line, folding)
    }
}

fn delimited(line: &str, delimiter: char, folding: &Folding) -> Marks {
    if !line.contains(delimiter) {
        return Err(format!("this row has no {delimiter:?} between its cells, as the others have"));
    }
    line.split(delimiter).map(|field| one_mark(field.trim().trim_matches('"').trim(), folding)).collect()
}

fn one_mark(field: &str, folding: &Folding) -> std::result::Result<Mark, String> {
    match marks(field, folding)?.as_slice() {
        [] => Ok(Mark::Blank),
        [mark] => Ok(mark.clone()),
        _ => Err(format!("{} is more than one cell, in a row whose cells are separated", excerpt(field))),
    }
}

fn marks(text: &str, folding: &Folding) -> Marks {
    if text.len() > MAX_LINE_BYTES {
        return Err("this row is wider than the limit of 64x64".into());
    }
    let letter = |c: char| {
        folding.letter(c).ok_or_else(|| format!("{} is not a cell: use `.`, `#` or a letter", excerpt(&c.to_string())))
    };
    let (mut marks, mut rest) = (Vec::new(), text.chars());
    while let Some(c) = rest.next() {
        marks.push(match c {
            '.' => Mark::Dot,
            '_' | '-' | '?' | '0' | '□' => Mark::Gap,
            '#' | '■' | '█' => Mark::Cell(Cell::Block),
            '*' => Mark::Star,
            '[' => {
                let (inside, after) = rest.as_str().split_once(']').ok_or("`[` is not closed")?;
                let letters: Option<Vec<char>> = inside.chars().map(|c| folding.letter(c)).collect();
                let mut letters = letters.ok_or("only letters may stand in brackets, as in `[AEIOU]`")?;
                letters.sort_unstable();
                letters.dedup();
                rest = after.chars();
                Mark::Cell(match letters[..] {
                    [] => return Err("`[]` allows no letter".into()),
                    [only] => Cell::Letter(only),
                    _ => Cell::OneOf(letters),
                })
            }
            _ => Mark::Cell(Cell::Letter(letter(c)?)),
        });
    }
    Ok(marks)
}
