//! Writes xd with `##` headings. Without them, a clue that has `## ` in it derails some readers.

use crate::crossword::Direction;
use crate::error::Warnings;
use crate::formats::puzzle::{Puzzle, clue_name};

/// Between braces these start markup: `{*bold*}`, `{@link|address@}`, `{!image!}` and so on.
const MARKUP: [char; 10] = ['/', '*', '_', '-', '@', '~', '^', '!', '#', '='];

pub fn write(puzzle: &Puzzle, warnings: &mut Warnings) -> Vec<u8> {
    let date = puzzle.date.map(|day| day.to_string()).unwrap_or_default();
    let mut text = String::from("## Metadata\n\n");
    for (key, value) in [("Title", &puzzle.title), ("Author", &puzzle.author), ("Date", &date)] {
        if !value.is_empty() {
            text += &format!("{key}: {}\n", value.replace('\n', " "));
        }
    }
    text += &format!("\n## Grid\n\n{}\n\n## Clues\n", puzzle.grid.rows().join("\n"));
    for (direction, initial) in [(Direction::Across, 'A'), (Direction::Down, 'D')] {
        text.push('\n');
        for (slot, clue) in puzzle.clues_going(direction) {
            let clue = one_line(clue, &clue_name(slot), warnings);
            text += &format!("{initial}{}. {clue} ~ {}\n", slot.number, puzzle.grid.answer(slot).unwrap_or_default());
        }
    }
    text.into_bytes()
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
