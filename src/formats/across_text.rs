//! Reads Across Lite's text format: `<ACROSS PUZZLE>`, and then sections such as `<GRID>` and `<DOWN>`.

use std::collections::BTreeMap;

use super::layout::{Layout, Square};
use super::texts::{Texts, tidy};
use crate::crossword::{Direction, Grid};
use crate::error::{Error, Result};
use crate::lexicon::MAX_LENGTH;
use crate::text::counted;

const SECTIONS: [&str; 9] =
    ["<TITLE>", "<AUTHOR>", "<COPYRIGHT>", "<SIZE>", "<GRID>", "<REBUS>", "<ACROSS>", "<DOWN>", "<NOTEPAD>"];

pub fn is_recognised(text: &str) -> bool {
    text.trim_start().starts_with("<ACROSS PUZZLE")
}

pub fn read(text: &str) -> Result<Layout> {
    let rows = section(text, "<GRID>");
    let width = rows.first().ok_or_else(|| Error::input("the Across Lite text has no <GRID>"))?.chars().count();
    Grid::check_size(width, rows.len())?;
    if let Some(ragged) = rows.iter().position(|row| row.chars().count() != width) {
        return Err(Error::input(format!("row {} of its <GRID> is not as wide as the first", ragged + 1)));
    }
    // `MARK;` makes a small letter a circled one, and `1:TEXT:T` names a rebus.
    let rebuses = section(text, "<REBUS>");
    let named: BTreeMap<char, String> = rebuses.iter().rev().filter_map(|line| rebus(line)).collect();
    let square = |mark: char| match mark {
        '.' | ':' => Square::Block,
        '-' | '?' => Square::Empty,
        _ => Square::Text(named.get(&mark).cloned().unwrap_or_else(|| mark.into())),
    };
    let marks = rows.concat();
    let squares = marks.chars().map(square).collect();
    let mut layout = Layout { width, squares, is_diagramless: marks.contains(':'), ..Layout::default() };
    layout.texts = texts(text, &layout.pattern()?);
    if rebuses.contains(&"MARK;") {
        layout
            .texts
            .circles
            .extend(marks.chars().enumerate().filter(|(_, mark)| mark.is_lowercase()).map(|(at, _)| at));
    }
    Ok(layout)
}

/// The mark and the text of `1:TEXT:T`. Every square with the mark gets a copy, so a long text is cut short.
fn rebus(line: &str) -> Option<(char, String)> {
    let mark = line.chars().next()?;
    let text = line.strip_prefix(mark)?.strip_prefix(':')?.split(':').next()?;
    Some((mark, text.chars().take(MAX_LENGTH).collect()))
}

fn texts(text: &str, pattern: &Grid) -> Texts {
    let [title, author, copyright, note] =
        ["<TITLE>", "<AUTHOR>", "<COPYRIGHT>", "<NOTEPAD>"].map(|name| tidy(&section(text, name).join("\n")));
    let mut texts = Texts { title, author, copyright, note, ..Texts::default() };
    for (direction, name) in [(Direction::Across, "<ACROSS>"), (Direction::Down, "<DOWN>")] {
        let clues = section(text, name);
        let slots: Vec<_> = pattern.slots().iter().filter(|slot| slot.direction == direction).collect();
        if clues.len() != slots.len() && !clues.is_empty() {
            let (clues, slots) = (counted(clues.len(), "clue"), counted(slots.len(), "entry"));
            texts.obstacle = Some(format!("its {name} has {clues} for {slots}"));
        }
        for (slot, clue) in slots.into_iter().zip(clues) {
            texts.set_clue(slot.entry_ref(), clue);
        }
    }
    texts
}

/// The trimmed lines of a section that are not blank.
fn section<'a>(text: &'a str, name: &str) -> Vec<&'a str> {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    lines.skip_while(|line| *line != name).skip(1).take_while(|line| !SECTIONS.contains(line)).collect()
}
