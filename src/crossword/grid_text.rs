//! Reads a grid from text, in the notations of the common crossword tools and of spreadsheets.

use std::collections::BTreeMap;

use super::{Cell, Grid, MAX_SIDE};
use crate::error::{Error, Result, Warnings};
use crate::lexicon::Folding;
use crate::text::{counted, excerpt};

/// A cell as written, before it is known whether `.` is a block.
#[derive(Clone, PartialEq)]
enum Mark {
    Dot,
    /// `_`, `-`, `?` or `0`.
    Gap,
    /// Nothing between two separators.
    Blank,
    Cell(Cell),
}

struct Line<'a> {
    number: usize,
    text: &'a str,
    marks: std::result::Result<Vec<Mark>, String>,
}

impl Line<'_> {
    fn width(&self) -> Option<usize> {
        self.marks.as_ref().ok().map(Vec::len)
    }

    fn is_all_letters(&self) -> bool {
        self.marks.iter().flatten().all(|mark| matches!(mark, Mark::Cell(Cell::Letter(_))))
    }

    fn error(&self, message: impl std::fmt::Display) -> Error {
        Error::at_line(self.number, message)
    }
}

pub fn read_grid(text: &str, folding: &Folding, warnings: &mut Warnings) -> Result<Grid> {
    let text = text.replace('…', "...");
    let mut lines: Vec<Line> = (text.lines().enumerate())
        .filter(|(_, text)| !text.trim().is_empty() || text.contains('\t'))
        .map(|(index, text)| Line { number: index + 1, text: text.trim(), marks: split(text, folding) })
        .take(16 * MAX_SIDE)
        .collect();
    drop_padding(&mut lines);
    let width = grid_width(&lines);
    let (mut rows, mut declared) = (Vec::new(), None);
    for line in &lines {
        if line.width() == width && width.is_some() {
            rows.push(line);
        } else if is_comment(line) {
            continue;
        } else if let Some(size) = size_header(line.text).filter(|_| rows.is_empty()) {
            declared = Some((line, size));
        } else if rows.is_empty() && width.is_some_and(|width| is_title(line, width)) {
            warnings.push(format!("line {}: took {} for a title", line.number, excerpt(line.text)));
        } else {
            let found = line.marks.as_ref().map_err(|reason| line.error(reason))?.len();
            let message =
                format!("this row has {}, but the others have {}", counted(found, "cell"), width.unwrap_or(0));
            return Err(line
                .error(message)
                .help("give every row the same width, and start a title or comment with `# `"));
        }
    }
    let width = width.unwrap_or(0);
    if let Some((line, size)) = declared.filter(|(_, size)| *size != (rows.len(), width)) {
        let (height, (said_height, said_width)) = (rows.len(), size);
        return Err(line.error(format!(
            "the header says {said_height} rows of {said_width}, but there are {height} rows of {width}"
        )));
    }
    Grid::new(width, cells(&rows, warnings)?)
}

fn cells(rows: &[&Line], warnings: &mut Warnings) -> Result<Vec<Cell>> {
    let marks = || rows.iter().flat_map(|line| line.marks.iter().flatten());
    let has = |wanted: Mark| marks().any(|mark| *mark == wanted);
    let (dots, blocks) = (has(Mark::Dot), has(Mark::Cell(Cell::Block)));
    let blank = rows.iter().find(|line| line.marks.iter().flatten().any(|mark| *mark == Mark::Blank));
    let indents = |line: &Line| line.text.chars().map(|c| c == ' ').collect::<Vec<_>>();
    let uneven = rows
        .iter()
        .find(|line| line.text.contains("  ") && !line.text.contains('[') && indents(line) != indents(rows[0]));
    if let Some(line) = blank.or(uneven).filter(|_| dots && !blocks) {
        return Err(line
            .error("with blank cells beside `.`, it is unclear which are the blocks")
            .help("write `.` for an empty cell and `#` for a block"));
    }
    let dots_are_blocks = dots && !blocks && has(Mark::Gap);
    if dots_are_blocks {
        warnings.push("took `.` for a block, as the grid has another mark for empty cells and no `#`".into());
    }
    let cell = |mark: &Mark| match mark {
        Mark::Cell(cell) => cell.clone(),
        Mark::Dot if dots_are_blocks => Cell::Block,
        _ => Cell::Empty,
    };
    Ok(marks().map(cell).collect())
}

/// Where empty cells have a mark, blank fields around a row are only a spreadsheet's padding.
fn drop_padding(lines: &mut Vec<Line>) {
    let marked =
        lines.iter().flat_map(|line| line.marks.iter().flatten()).any(|mark| matches!(mark, Mark::Dot | Mark::Gap));
    let delimited = |line: &&Line| {
        line.marks.iter().flatten().any(|mark| *mark != Mark::Blank) && line.text.contains([',', ';', '\t'])
    };
    if marked || !lines.iter().any(|line| delimited(&line)) {
        for marks in lines.iter_mut().flat_map(|line| &mut line.marks) {
            let end = marks.iter().rposition(|mark| *mark != Mark::Blank).map_or(0, |last| last + 1);
            marks.truncate(end);
            marks.drain(..marks.iter().take_while(|mark| **mark == Mark::Blank).count());
        }
        // Rows of nothing but separators are a grid of their own only when nothing else is there.
        lines.retain(|line| line.width() != Some(0));
    }
}

/// The commonest width, judged by the lines that cannot be titles if there are any.
fn grid_width(lines: &[Line]) -> Option<usize> {
    let mut votes: BTreeMap<usize, (usize, bool, usize)> = BTreeMap::new();
    for (position, line) in lines.iter().enumerate() {
        if let Some(width) = line.width() {
            let vote = votes.entry(width).or_insert((0, false, usize::MAX - position));
            vote.0 += usize::from(!is_comment(line));
            vote.1 |= !line.is_all_letters();
        }
    }
    votes.into_iter().max_by_key(|&(_, vote)| vote).map(|(width, _)| width)
}

/// Whether a line reads as a comment, given that it is not a row of the right width.
fn is_comment(line: &Line) -> bool {
    let text = line.text.trim_start_matches('"');
    let words = text.trim_start_matches('#');
    let only_words = words.chars().all(char::is_alphabetic) && words.chars().any(char::is_lowercase);
    let spaced_words = words.starts_with(' ') && line.marks.is_err();
    text.starts_with("//")
        || text.starts_with('#')
            && (text == "#" || only_words || spaced_words || line.marks.is_err() && is_prose(words))
}

fn is_prose(text: &str) -> bool {
    text.chars().filter(|c| c.is_alphanumeric() && *c != '0').count() * 2
        > text.chars().filter(|c| !" ,;\t".contains(*c)).count()
}

fn is_title(line: &Line, width: usize) -> bool {
    let mixed_case = line.text.chars().any(char::is_uppercase) && line.text.chars().any(char::is_lowercase);
    match line.width() {
        // A word in one case that misses the width by a letter may as well be a mistyped row.
        Some(found) => {
            is_prose(line.text)
                && !line.text.contains(['.', '#', '[', '?'])
                && (mixed_case || found.abs_diff(width) > 1)
        }
        None => is_prose(line.text) && (line.text.contains(' ') || mixed_case || line.text.chars().count() != width),
    }
}

/// Orca's `rows cols`.
fn size_header(text: &str) -> Option<(usize, usize)> {
    let mut numbers = text.split([' ', '\t', ',', 'x']).filter(|part| !part.is_empty()).map(str::parse);
    match (numbers.next(), numbers.next(), numbers.next()) {
        (Some(Ok(rows)), Some(Ok(columns)), None) => Some((rows, columns)),
        _ => None,
    }
}

fn split(text: &str, folding: &Folding) -> std::result::Result<Vec<Mark>, String> {
    if text.len() > 256 * MAX_SIDE {
        return Err("this row is wider than the limit of 64x64".into());
    }
    let fields: Vec<&str> = match [',', ';', '\t'].into_iter().find(|&separator| text.trim().contains(separator)) {
        Some(separator) => text.split(separator).collect(),
        None if text.contains('\t') && text.trim().chars().count() <= 1 => text.split('\t').collect(),
        None => text.split_whitespace().collect(),
    };
    let fields: Vec<&str> = fields.into_iter().map(|field| field.trim().trim_matches('"')).collect();
    let mut filled = fields.iter().filter(|field| !field.is_empty());
    if let (Some(only), None) = (filled.next(), filled.next())
        && only.chars().count() > 1
        && !only.ends_with(']') | (only.rfind('[') != Some(0))
    {
        return marks(only, folding);
    }
    let mark = |field: &&str| match marks(field, folding)?.as_slice() {
        [] => Ok(Mark::Blank),
        [mark] => Ok(mark.clone()),
        _ => Err(format!("{} is more than one cell, in a row whose cells are separated", excerpt(field))),
    };
    fields.iter().map(mark).collect()
}

fn marks(text: &str, folding: &Folding) -> std::result::Result<Vec<Mark>, String> {
    let letter = |c: char| {
        folding.letter(c).ok_or_else(|| format!("{} is not a cell: use `.`, `#` or a letter", excerpt(&c.to_string())))
    };
    let (mut marks, mut rest) = (Vec::new(), text.chars());
    while let Some(c) = rest.next() {
        marks.push(match c {
            '.' => Mark::Dot,
            '_' | '-' | '?' | '0' => Mark::Gap,
            '#' | '■' => Mark::Cell(Cell::Block),
            '*' => return Err("`*` (a wild cell) is not supported: use `.` or `#`".into()),
            '[' => {
                let (inside, after) = rest.as_str().split_once(']').ok_or("`[` is not closed")?;
                let mut letters = inside.chars().map(letter).collect::<std::result::Result<Vec<_>, _>>()?;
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
