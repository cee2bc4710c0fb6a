//! Reads the grid of an xd file, whose sections have `##` headings or two blank lines between them.

use std::collections::{HashMap, HashSet};

use crate::crossword::{Grid, MAX_SIDE};
use crate::error::{Error, Result};
use crate::formats::layout::{Layout, Side, Square};
use crate::text::counted;

/// A trimmed line and its number.
type Line<'a> = (usize, &'a str);

pub fn is_recognised(text: &str) -> bool {
    lines(text).any(|(_, line)| answer(line).is_some())
        || has_heading(text, "grid") && (has_heading(text, "metadata") || has_heading(text, "clues"))
}

pub fn read(text: &str) -> Result<Layout> {
    let (rows, fields): (_, Vec<_>) = if has_heading(text, "grid") {
        (grid_rows(section(text, "grid"))?, section(text, "meta").filter_map(known_field).collect())
    } else {
        let is_header = |&(_, line): &Line| line.is_empty() || field(line).is_some();
        let mut blanks = 0;
        let grid = lines(text).skip_while(is_header).take_while(|&(_, line)| {
            blanks = if line.is_empty() { blanks + 1 } else { 0 };
            blanks < 2 && answer(line).is_none()
        });
        (grid_rows(grid)?, lines(text).take_while(is_header).filter_map(known_field).collect())
    };
    let values = |wanted: Field| fields.iter().filter(move |(key, _)| *key == wanted).map(|&(_, value)| value);
    let rebuses: HashMap<char, &str> =
        values(Field::Rebus).flat_map(|list| list.split([' ', ','])).filter_map(rebus).collect();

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
    layout.is_diagramless = values(Field::Form).any(|form| form.eq_ignore_ascii_case("diagramless"));
    if layout.bars.is_empty() && values(Field::Form).any(|form| form.eq_ignore_ascii_case("barred")) {
        return Err(Error::input("its form is `barred`, and a grid with bars cannot be filled"));
    }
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

/// The Design section has rules such as `<style>L { bar-left: true }</style>`, then a grid of their names.
fn bars(text: &str, width: usize) -> Vec<(usize, Side)> {
    let design: String = section(text, "design").flat_map(|(_, line)| [line, "\n"]).collect();
    let (style, rows) = design.rsplit_once("</style>").unwrap_or_default();
    let style: String = style.replace("<style>", "").replace("</style>", "").split_whitespace().collect();
    let mut bars = Vec::new();
    let sides = [("top", Side::Top), ("right", Side::Right), ("bottom", Side::Bottom), ("left", Side::Left)];
    for (name, side) in sides {
        let property = format!("bar-{name}:true");
        let rules = style.split('}').filter_map(|rule| rule.split_once('{'));
        let barred: HashSet<char> =
            rules.filter(|(_, body)| body.contains(&property)).flat_map(|(names, _)| names.chars()).collect();
        for (row, names) in rows.lines().filter(|row| !row.is_empty()).take(MAX_SIDE).enumerate() {
            let columns = names.chars().take(width).enumerate().filter(|(_, name)| barred.contains(name));
            bars.extend(columns.map(|(column, _)| (row * width + column, side)));
        }
    }
    bars
}

/// The lines outside `<!-- -->` comments.
fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut in_comment = false;
    (1..).zip(text.lines().map(str::trim)).filter(move |(_, line)| {
        let is_comment = in_comment || line.starts_with("<!--");
        in_comment = is_comment && !line.ends_with("-->");
        !is_comment
    })
}

/// The lines under every heading that starts with `name`.
fn section<'a>(text: &'a str, name: &str) -> impl Iterator<Item = Line<'a>> {
    let mut is_inside = false;
    lines(text).filter(move |(_, line)| {
        let is_heading = line.starts_with("## ");
        if is_heading {
            is_inside = is_heading_of(line, name);
        }
        is_inside && !is_heading
    })
}

fn has_heading(text: &str, name: &str) -> bool {
    lines(text).any(|(_, line)| is_heading_of(line, name))
}

fn is_heading_of(line: &str, name: &str) -> bool {
    let start = line.strip_prefix("## ").and_then(|title| title.trim_start().get(..name.len()));
    start.is_some_and(|start| start.eq_ignore_ascii_case(name))
}

/// The metadata that bears on the grid.
#[derive(Clone, Copy, PartialEq)]
enum Field {
    Rebus,
    Form,
}

fn known_field((_, line): Line<'_>) -> Option<(Field, &str)> {
    let (key, value) = field(line)?;
    let known = [("rebus", Field::Rebus), ("form", Field::Form)];
    known.into_iter().find(|(name, _)| key.eq_ignore_ascii_case(name)).map(|(_, field)| (field, value))
}

/// The two sides of `Key: value`.
fn field(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once(':')?;
    key.starts_with(char::is_alphabetic).then(|| (key.trim(), value.trim()))
}

/// The two sides of `1=ONE`.
fn rebus(item: &str) -> Option<(char, &str)> {
    let mut rest = item.chars();
    Some((rest.next()?, rest.as_str().strip_prefix('=').filter(|text| !text.is_empty())?))
}

/// The answer of a line such as `A1. Clue ~ ANSWER`.
fn answer(line: &str) -> Option<&str> {
    let (number, rest) = line.strip_prefix(['A', 'D'])?.split_once('.')?;
    number.parse::<u32>().ok()?;
    Some(rest.rsplit_once(" ~")?.1.trim())
}
