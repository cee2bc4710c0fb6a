//! Writes xd in either of its forms: with `##` headings, or with two blank lines between sections.
//!
//! Each form says circles in the way that its readers know: a design section, or small letters.

use super::lines::clue;
use crate::crossword::{Cell, Direction};
use crate::error::Warnings;
use crate::formats::puzzle::{Puzzle, clue_name};

/// Between braces these start markup: `{*bold*}`, `{@link|address@}`, `{!image!}` and so on.
const MARKUP: [char; 10] = ['/', '*', '_', '-', '@', '~', '^', '!', '#', '='];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Headings {
    With,
    Without,
}

pub fn write(puzzle: &Puzzle, headings: Headings, warnings: &mut Warnings) -> Vec<u8> {
    let has_circles = !puzzle.details.circles.is_empty();
    let mut sections = vec![
        ("Metadata", metadata(puzzle, has_circles && headings == Headings::Without)),
        ("Grid", rows(puzzle, |index, cell| square(puzzle, index, cell, headings))),
        ("Clues", clues(puzzle, warnings)),
    ];
    if !puzzle.details.note.is_empty() {
        sections.push(("Notes", note(&puzzle.details.note, warnings)));
    }
    if has_circles && headings == Headings::With {
        sections.push(("Design", design(puzzle)));
    }
    let section = |(heading, text)| if headings == Headings::With { format!("## {heading}\n\n{text}") } else { text };
    let between = if headings == Headings::With { "\n" } else { "\n\n" };
    sections.into_iter().map(section).collect::<Vec<_>>().join(between).into_bytes()
}

fn metadata(puzzle: &Puzzle, has_small_letters: bool) -> String {
    let date = puzzle.details.date.map(|day| day.to_string()).unwrap_or_default();
    let fields = [
        ("Title", &puzzle.title[..]),
        ("Author", &puzzle.author),
        ("Copyright", &puzzle.details.copyright),
        ("Date", &date),
        ("Special", if has_small_letters { "circle" } else { "" }),
    ];
    let given = fields.into_iter().filter(|(_, value)| !value.is_empty());
    given.map(|(key, value)| format!("{key}: {}\n", value.replace('\n', " "))).collect()
}

fn rows(puzzle: &Puzzle, square: impl Fn(usize, &Cell) -> String) -> String {
    let squares: Vec<String> =
        puzzle.grid.cells().iter().enumerate().map(|(index, cell)| square(index, cell)).collect();
    squares.chunks(puzzle.grid.width()).map(|row| row.concat() + "\n").collect()
}

/// Readers of the form with headings take `_`, which is no square at all, for a letter.
fn square(puzzle: &Puzzle, index: usize, cell: &Cell, headings: Headings) -> String {
    match (cell, headings) {
        (Cell::Block, Headings::Without) if puzzle.details.is_freeform => "_".to_owned(),
        (&Cell::Letter(letter), Headings::Without) if puzzle.is_circled(index) => {
            letter.to_lowercase().take(1).collect()
        }
        _ => cell.to_string(),
    }
}

fn design(puzzle: &Puzzle) -> String {
    let square = |index, cell: &Cell| match cell {
        Cell::Block => "#",
        _ if puzzle.is_circled(index) => "O",
        _ => ".",
    };
    format!(
        "<style>O {{ background: circle }}</style>\n\n{}",
        rows(puzzle, |index, cell| square(index, cell).to_owned())
    )
}

fn clues(puzzle: &Puzzle, warnings: &mut Warnings) -> String {
    let list = |(direction, initial)| {
        let mut list = String::new();
        for (slot, clue) in puzzle.clues_going(direction) {
            let clue = one_line(clue, &clue_name(slot), warnings);
            list += &format!("{initial}{}. {clue} ~ {}\n", slot.number, puzzle.grid.answer(slot).unwrap_or_default());
        }
        list
    };
    [(Direction::Across, 'A'), (Direction::Down, 'D')].map(list).join("\n")
}

/// Some readers join a note's lines as they are, so each ends in a space. Two blank lines would end the section.
fn note(note: &str, warnings: &mut Warnings) -> String {
    let mut lines: Vec<String> = note.split('\n').map(|line| note_line(line.trim(), warnings)).collect();
    lines.dedup_by(|line, before| line.is_empty() && before.is_empty());
    lines.join(" \n").replace("\n \n", "\n\n") + "\n"
}

/// A line that cannot pass for a heading, a comment or a clue.
fn note_line(line: &str, warnings: &mut Warnings) -> String {
    for (start, twin) in [("##", "＃#"), ("<!--", "＜!--")] {
        if let Some(rest) = line.strip_prefix(start) {
            warnings.push(format!("a line of the note starts with `{start}`, which xd acts on; wrote `{twin}`"));
            return format!("{twin}{rest}");
        }
    }
    if clue(line).is_some() {
        warnings.push("a line of the note has the form of an xd clue; wrote `～` for `~`".to_owned());
        return line.replace('~', "～");
    }
    line.to_owned()
}

/// xd has no escapes, so a character that it would act on gives way to its full-width twin.
/// A ` ~ ` can stay, since the answer is what follows the last one.
fn one_line(clue: &str, place: &str, warnings: &mut Warnings) -> String {
    let mut line = clue.to_owned();
    if line.contains('\\') {
        warnings.push(format!("{place} has `\\`, which is a line break in xd; wrote `＼`"));
        line = line.replace('\\', "＼");
    }
    for mark in MARKUP {
        let (open, close) = (format!("{{{mark}"), format!("{mark}}}"));
        if line.split_once(&open).is_some_and(|(_, after)| after.contains(&close)) {
            warnings.push(format!("{place} has `{open}`, which starts markup in xd; wrote `｛{mark}`"));
            line = line.replace(&open, &format!("｛{mark}"));
        }
    }
    line.replace('\n', "\\")
}
