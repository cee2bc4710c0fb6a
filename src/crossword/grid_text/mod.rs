//! Reads a grid from text, in the notations of the common crossword tools and of spreadsheets.
//!
//! A line that is a valid row of the grid's width is a row. Any other line is a comment, a size
//! header or a title, or else an error: a mistyped row is never dropped in silence.

mod line;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use self::line::{Line, Mark, read_lines};
use super::{Cell, Grid};
use crate::error::{Error, Result, Warnings};
use crate::lexicon::Folding;
use crate::text::{counted, excerpt};

const USUAL_MARKS: &str = "write `.` for an empty cell and `#` for a block";

pub fn read_grid(text: &str, folding: &Folding, warnings: &mut Warnings) -> Result<Grid> {
    // Word processors turn three dots into one character.
    let text = text.replace('…', "...");
    let mut lines = read_lines(&text, folding)?;
    let header = lines.iter().position(|line| size_header(line).is_some());
    let header = header.filter(|&at| lines[..at].iter().all(|line| line.text.starts_with('#') || is_text(line)));
    // Orca's comments stand above its header, so no line there is a row.
    let declared = header.and_then(|at| lines.drain(..=at).next_back());
    let Some(width) = usual_width(&lines) else {
        let fault = lines.iter().find(|line| !is_comment(line, false)).map(|line| misfit(line, 0));
        return Err(fault.unwrap_or_else(|| Error::input("the grid is empty").help(USUAL_MARKS)));
    };
    let rows = rows(&lines, width, warnings)?;
    if let Some((line, size)) = declared.as_ref().and_then(|line| Some((line, size_header(line)?)))
        && size != (rows.len(), width)
        && !(line.text.contains('x') && size == (width, rows.len()))
    {
        let (height, (said_height, said_width)) = (rows.len(), size);
        return Err(line.error(format!(
            "the header says {said_height} rows of {said_width}, but there are {height} rows of {width}"
        )));
    }
    check_one_grid(&rows, width)?;
    let is_from_orca = declared.is_some_and(|line| !line.text.contains('x'));
    check_stars(&rows, is_from_orca, warnings)?;
    check_spaces(&text, &rows, width)?;
    Grid::new(width, cells(&rows, warnings)?)
}

/// Orca's `rows cols`, or `15x15`.
fn size_header(line: &Line) -> Option<(usize, usize)> {
    let mut numbers = line.text.split([' ', '\t', ',', ';', 'x']).filter(|part| !part.is_empty()).map(str::parse);
    match (numbers.next(), numbers.next(), numbers.next()) {
        (Some(Ok(rows @ 1..)), Some(Ok(columns @ 1..)), None) => Some((rows, columns)),
        _ => None,
    }
}

/// The commonest width. On a tie, a line of letters alone may be a title, and the first one counts.
fn usual_width(lines: &[Line]) -> Option<usize> {
    let mut votes: BTreeMap<usize, (usize, bool, usize)> = BTreeMap::new();
    for line in lines {
        if let Some(width) = line.width().filter(|_| line.text != "#") {
            let vote = votes.entry(width).or_insert((0, false, usize::MAX - line.number));
            vote.0 += 1;
            vote.1 |= !is_text(line);
        }
    }
    votes.into_iter().max_by_key(|&(_, vote)| vote).map(|(width, _)| width)
}

fn rows<'a>(lines: &'a [Line], width: usize, warnings: &mut Warnings) -> Result<Vec<&'a Line<'a>>> {
    let (rows, others): (Vec<&Line>, Vec<&Line>) = lines.iter().partition(|line| line.width() == Some(width));
    let spread_out = rows.iter().any(|row| row.is_spread_out());
    let has_lower = |line: &&Line| line.text.contains(char::is_lowercase);
    let (first, last) = (rows.first().map_or(0, |row| row.number), rows.last().map_or(0, |row| row.number));
    let guess = |line: &Line, what: &str| format!("line {}: took {} for {what}", line.number, excerpt(line.text));
    for line in others {
        let may_be_a_row = (first..last).contains(&line.number) && !line.text.contains(char::is_alphanumeric);
        if is_comment(line, spread_out) && !may_be_a_row {
            continue;
        } else if line.number < first && is_title(line, width, rows.len()) {
            warnings.push(guess(line, "a title"));
        } else if line.text.starts_with('#')
            && is_title(line, width, 0)
            && has_lower(&line)
            && !rows.iter().any(has_lower)
        {
            warnings.push(guess(line, "a comment"));
        } else {
            return Err(misfit(line, width));
        }
    }
    if let [top, below @ ..] = &rows[..]
        && is_text(top)
        && has_lower(top)
        && !below.iter().any(has_lower)
    {
        warnings.push(guess(top, "a row, as it is as wide as the grid"));
    }
    Ok(rows)
}

/// Why a line is not a row of `width` cells.
fn misfit(line: &Line, width: usize) -> Error {
    match &line.marks {
        Err(reason) => line.error(reason),
        Ok(marks) => line
            .error(format!("this row has {}, but the others have {width}", counted(marks.len(), "cell")))
            .help("give every row the same width, and start a title or comment with `# `"),
    }
}

/// Whether a line that is no row is a comment. Among rows whose cells stand apart, `# . x!` is not.
fn is_comment(line: &Line, spread_out: bool) -> bool {
    let words = line.text.trim_start_matches('#');
    let spaced = words.starts_with(char::is_whitespace) || words.contains(' ');
    line.text.starts_with("//")
        || line.text == "#"
        || line.text.starts_with('#') && spaced && !(spread_out && line.is_spread_out())
}

/// Whether a line has more letters and digits than marks for cells.
fn is_text(line: &Line) -> bool {
    let count = |test: fn(char) -> bool| line.text.chars().filter(|&c| test(c)).count();
    let words = count(|c| c.is_alphanumeric() && c != '0');
    let is_word = line.is_all_letters() || line.text.starts_with('#') && line.text.contains(char::is_lowercase);
    words > count(|c| ".#_-?[".contains(c)) && !line.is_spread_out() && (is_word || has_both_cases(line))
}

fn has_both_cases(line: &Line) -> bool {
    line.text.contains(char::is_uppercase) && line.text.contains(char::is_lowercase) && !line.text.contains('[')
}

/// Whether a line above the rows is a title. One word in one case may as well be a mistyped row,
/// so there the grid's shape decides: most grids are square.
fn is_title(line: &Line, width: usize, height: usize) -> bool {
    let length = line.text.chars().count();
    let shape_agrees = height == width || height + 1 != width && length.abs_diff(width) > 1;
    is_text(line) && (line.text.contains(' ') || has_both_cases(line) || shape_agrees)
}

/// Refuses square grids that follow each other with a gap, as `fill --limit` prints them.
fn check_one_grid(rows: &[&Line], width: usize) -> Result<()> {
    let runs: Vec<&[&Line]> = rows.chunk_by(|above, below| above.number + 1 == below.number).collect();
    match runs[..] {
        [_, [second, ..], ..] if width > 1 && runs.iter().all(|run| run.len() == width) => {
            Err(second.error("a second grid seems to begin here").help("give each grid a file, or remove the gap"))
        }
        _ => Ok(()),
    }
}

fn has_blocks(rows: &[&Line]) -> bool {
    rows.iter().any(|row| row.has(&Mark::Cell(Cell::Block)) || row.has(&Mark::Star))
}

/// Refuses `*` where it cannot be meant as a block.
fn check_stars(rows: &[&Line], is_from_orca: bool, warnings: &mut Warnings) -> Result<()> {
    let Some(starred) = rows.iter().find(|row| row.has(&Mark::Star)) else { return Ok(()) };
    if is_from_orca {
        return Err(starred.error("`*` (a wild cell) is not supported: use `.` or `#`"));
    } else if rows.iter().any(|row| row.has(&Mark::Cell(Cell::Block))) {
        return Err(starred.error("it is unclear what `*` is, as the grid has other blocks").help(USUAL_MARKS));
    }
    warnings.push("took `*` for a block".into());
    Ok(())
}

/// Refuses a grid in which spaces may stand for cells, since its rows would shift or vanish.
fn check_spaces(text: &str, rows: &[&Line], width: usize) -> Result<()> {
    let has = |mark: Mark| rows.iter().any(|row| row.has(&mark));
    let marks_empty_cells = has(Mark::Dot) || has(Mark::Gap) || has(Mark::Blank);
    let marks_blocks = has_blocks(rows) || has(Mark::Dot) && has(Mark::Gap);
    let lines: Vec<&str> = text.lines().collect();
    let characters = |row: &Line| lines.get(row.number - 1).copied().unwrap_or_default().chars();
    let indent = |row: &Line| characters(row).take_while(|&c| c.is_whitespace() && c != '\t').count();
    let may_lack_a_mark = !marks_blocks || !marks_empty_cells;
    // Rows that are equally long with their spaces were lined up on purpose.
    let is_padded = rows.windows(2).all(|pair| characters(pair[0]).count() == characters(pair[1]).count());
    let has_uneven_cells = has(Mark::Blank) || rows.iter().any(|row| row.text.contains('['));
    let indents_may_be_cells = !marks_empty_cells || !has_uneven_cells && (!marks_blocks || is_padded);
    let is_shifted = |row: &&&Line| {
        let has_hole = may_lack_a_mark && row.text.contains("  ") && !row.text.contains(['[', ',', ';', '\t']);
        rows.iter().any(|other| {
            has_hole && other.text.chars().count() != row.text.chars().count()
                || indents_may_be_cells && indent(other) < indent(row)
        })
    };
    let shifted = rows.iter().find(is_shifted);
    let vanished = lines.iter().position(|line| line.len() == width && line.bytes().all(|byte| byte == b' '));
    match shifted.map(|row| row.number).or(vanished.map(|at| at + 1).filter(|_| !marks_empty_cells)) {
        Some(number) => Err(Error::at_line(number, "it is unclear whether the spaces are cells").help(USUAL_MARKS)),
        None => Ok(()),
    }
}

fn cells(rows: &[&Line], warnings: &mut Warnings) -> Result<Vec<Cell>> {
    let first_with = |mark: Mark| rows.iter().find(|row| row.has(&mark));
    let (dots, gaps) = (first_with(Mark::Dot).is_some(), first_with(Mark::Gap).is_some());
    match first_with(Mark::Blank) {
        Some(row) if dots || gaps => {
            return Err(row.error("a cell is blank, and it is unclear whether it is a block").help(USUAL_MARKS));
        }
        Some(_) => warnings.push("took the blank cells for empty ones".into()),
        None => {}
    }
    let dots_are_blocks = dots && gaps && !has_blocks(rows);
    if dots_are_blocks {
        warnings.push("took `.` for a block, as the grid has another mark for empty cells and no `#`".into());
    }
    let cell = |mark: &Mark| match mark {
        Mark::Cell(cell) => cell.clone(),
        Mark::Star => Cell::Block,
        Mark::Dot if dots_are_blocks => Cell::Block,
        _ => Cell::Empty,
    };
    Ok(rows.iter().flat_map(|row| row.marks.iter().flatten()).map(cell).collect())
}
