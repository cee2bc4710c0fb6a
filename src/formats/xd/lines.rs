//! The lines of an xd file: its sections, fields and clues, and its Design section.

use std::collections::HashSet;

use crate::crossword::{Direction, EntryRef, MAX_SIDE};

/// A trimmed line and its number.
pub type Line<'a> = (usize, &'a str);

/// The lines outside `<!-- -->` comments.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut in_comment = false;
    (1..).zip(text.lines().map(str::trim)).filter(move |(_, line)| {
        let is_comment = in_comment || line.starts_with("<!--");
        in_comment = is_comment && !line.ends_with("-->");
        !is_comment
    })
}

/// The lines under every heading that is `name`.
pub fn section<'a>(text: &'a str, name: &str) -> impl Iterator<Item = Line<'a>> {
    let mut is_inside = false;
    lines(text).filter(move |(_, line)| {
        let is_heading = line.starts_with("## ");
        if is_heading {
            is_inside = is_heading_of(line, name);
        }
        is_inside && !is_heading
    })
}

pub fn has_heading(text: &str, name: &str) -> bool {
    lines(text).any(|(_, line)| is_heading_of(line, name))
}

fn is_heading_of(line: &str, name: &str) -> bool {
    line.strip_prefix("## ").is_some_and(|title| title.trim().eq_ignore_ascii_case(name))
}

pub fn is_header(&(_, line): &Line) -> bool {
    line.is_empty() || field(line).is_some()
}

/// The keys and values of the metadata.
pub fn fields(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let metadata = section(text, "metadata").chain(section(text, "meta")).chain(lines(text).take_while(is_header));
    metadata.filter_map(|(_, line)| field(line))
}

/// The values of a key of the metadata.
pub fn values<'a>(text: &'a str, key: &str) -> Vec<&'a str> {
    fields(text).filter(|(own, _)| own.eq_ignore_ascii_case(key)).map(|(_, value)| value).collect()
}

/// The two sides of `Key: value`.
fn field(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once(':')?;
    key.starts_with(char::is_alphabetic).then(|| (key.trim(), value.trim()))
}

/// The three parts of a line such as `A1. Clue ~ ANSWER`.
pub fn clue(line: &str) -> Option<(EntryRef, &str, &str)> {
    let (number, rest) = line.strip_prefix(['A', 'D'])?.split_once('.')?;
    let direction = if line.starts_with('A') { Direction::Across } else { Direction::Down };
    let (clue, answer) = rest.rsplit_once('~').filter(|(clue, _)| clue.ends_with(char::is_whitespace))?;
    Some((EntryRef { direction, number: number.parse().ok()? }, clue, answer.trim()))
}

/// The lines that stand among the clues, whether or not they are clues.
pub fn clue_part(text: &str) -> Vec<Line<'_>> {
    if has_heading(text, "clues") {
        return section(text, "clues").collect();
    }
    let opens_clue = |line: &str| {
        line.strip_prefix(['A', 'D']).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
            && line.contains(char::is_whitespace)
    };
    let mut part: Vec<Line> = lines(text).skip_while(is_header).skip_while(|(_, line)| !opens_clue(line)).collect();
    let sound = part.iter().rposition(|(_, line)| clue(line).is_some()).map_or(0, |last| last + 1);
    // Faulty clues may follow the last sound one, before the two blank lines that end the section.
    let rest = &part[sound..];
    let gap = rest.windows(2).position(|pair| pair.iter().all(|(_, line)| line.is_empty())).unwrap_or(rest.len());
    let faulty = rest[..gap].iter().rposition(|(_, line)| opens_clue(line) || line.contains(" ~ "));
    part.truncate(sound + faulty.map_or(0, |last| last + 1));
    part
}

/// The squares that have a property such as `bar-left:true`. The Design section has rules such as
/// `<style>L { bar-left: true }</style>`, and then a grid of their names.
pub fn styled(text: &str, width: usize, property: &str) -> Vec<usize> {
    let design: String = section(text, "design").flat_map(|(_, line)| [line, "\n"]).collect();
    let (style, rows) = design.rsplit_once("</style>").unwrap_or_default();
    let style: String = style.replace("<style>", "").replace("</style>", "").split_whitespace().collect();
    let rules = style.split('}').filter_map(|rule| rule.split_once('{'));
    let having: HashSet<char> =
        rules.filter(|(_, body)| body.contains(property)).flat_map(|(names, _)| names.chars()).collect();
    let mut squares = Vec::new();
    for (row, names) in rows.lines().filter(|row| !row.is_empty()).take(MAX_SIDE).enumerate() {
        let columns = names.chars().take(width).enumerate().filter(|(_, name)| having.contains(name));
        squares.extend(columns.map(|(column, _)| row * width + column));
    }
    squares
}
