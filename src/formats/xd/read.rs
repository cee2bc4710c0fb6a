//! Reads the grid of an xd file, whose sections have `##` headings or two blank lines between them.

use std::collections::HashMap;

use super::lines::{Line, clue, has_heading, is_header, lines, section, styled, values};
use crate::crossword::{Grid, MAX_SIDE};
use crate::error::{Error, Result};
use crate::formats::layout::{Layout, Side, Square};
use crate::text::counted;

pub fn is_recognised(text: &str) -> bool {
    lines(text).any(|(_, line)| answer(line).is_some())
        || has_heading(text, "grid") && (has_heading(text, "metadata") || has_heading(text, "clues"))
}

pub fn read(text: &str) -> Result<Layout> {
    let rows = if has_heading(text, "grid") {
        grid_rows(section(text, "grid"))?
    } else {
        let mut blanks = 0;
        grid_rows(lines(text).skip_while(is_header).take_while(|&(_, line)| {
            blanks = if line.is_empty() { blanks + 1 } else { 0 };
            blanks < 2 && answer(line).is_none()
        }))?
    };
    let has_form = |form: &str| values(text, "form").iter().any(|own| own.eq_ignore_ascii_case(form));
    let rebuses: HashMap<char, &str> =
        values(text, "rebus").into_iter().flat_map(|list| list.split([' ', ','])).filter_map(rebus).collect();

    let mut layout = Layout { width: rows[0].chars().count(), ..Layout::default() };
    let marks = rows.concat();
    // `.` is an empty cell in the first xd dialect, and the block in a later one.
    let is_unclear = marks.contains('.') && !marks.contains('#') && marks.contains(char::is_alphabetic);
    let mut answers = lines(text).filter_map(|(_, line)| answer(line)).peekable();
    let dots_are_blocks = is_unclear && answers.peek().is_some() && answers.all(|answer| !answer.contains('.'));
    if is_unclear {
        let (guess, answers) = if dots_are_blocks { ("a block", "complete") } else { ("an empty cell", "incomplete") };
        layout.remarks.push(format!("took `.` for {guess}, as the grid has no `#` and the answers are {answers}"));
    }
    let square = |mark: char| match (mark, rebuses.get(&mark)) {
        ('#' | '■', _) => Square::Block,
        (_, Some(text)) => Square::Text(text.chars().take(64).collect()),
        ('.', _) if dots_are_blocks => Square::Block,
        ('.' | '?' | '-', _) => Square::Empty,
        ('_', _) => Square::Void,
        ('*', _) => Square::Ambiguous,
        _ => Square::Text(mark.into()),
    };
    layout.squares = marks.chars().map(square).collect();
    layout.bars = bars(text, layout.width);
    layout.is_diagramless = has_form("diagramless");
    if layout.bars.is_empty() && has_form("barred") {
        return Err(Error::input("its form is `barred`, and a grid with bars cannot be filled"));
    }
    layout.texts = super::texts::read(text, &marks, &layout.pattern()?);
    Ok(layout)
}

/// At least one row, all of one width, within the limit.
fn grid_rows<'a>(lines: impl Iterator<Item = Line<'a>>) -> Result<Vec<&'a str>> {
    let mut lines = lines.filter(|(_, line)| !line.is_empty());
    let rows: Vec<Line> = lines.by_ref().take(MAX_SIDE).collect();
    let width = rows.first().ok_or_else(|| Error::input("the xd file has no grid"))?.1.chars().count();
    for &(number, row) in &rows {
        let cells = row.chars().count();
        if row.contains(char::is_whitespace) {
            return Err(Error::at_line(number, "this should be a row of the xd grid, which has no spaces"));
        } else if cells != width {
            return Err(Error::at_line(
                number,
                format!("this row has {}, but the first has {width}", counted(cells, "cell")),
            ));
        }
    }
    Grid::check_size(width, rows.len() + lines.count())?;
    Ok(rows.into_iter().map(|(_, row)| row).collect())
}

fn bars(text: &str, width: usize) -> Vec<(usize, Side)> {
    let sides = [("top", Side::Top), ("right", Side::Right), ("bottom", Side::Bottom), ("left", Side::Left)];
    let barred = |(name, side)| styled(text, width, &format!("bar-{name}:true")).into_iter().map(move |at| (at, side));
    sides.into_iter().flat_map(barred).collect()
}

/// The two sides of `1=ONE`.
fn rebus(item: &str) -> Option<(char, &str)> {
    let mut rest = item.chars();
    Some((rest.next()?, rest.as_str().strip_prefix('=').filter(|text| !text.is_empty())?))
}

fn answer(line: &str) -> Option<&str> {
    clue(line).map(|(_, _, answer)| answer)
}
