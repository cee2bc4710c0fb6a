//! A finished crossword, with text that every writer can rely on.

use crate::crossword::{Direction, Grid, Slot};
use crate::day::Day;
use crate::difficulty::Difficulty;
use crate::error::Warnings;
use crate::text::{self, counted};

/// Stands in for a missing clue, since apps drop or reject an entry without one.
const NO_CLUE: &str = "(no clue)";

/// Its text is composed and trimmed, has no control character but `\n`, and no clue is empty.
pub struct Puzzle {
    pub(super) grid: Grid,
    pub(super) title: String,
    /// Empty if there is none.
    pub(super) author: String,
    pub(super) details: Details,
    /// One for each slot, in the grid's order.
    clues: Vec<String>,
}

/// What a puzzle may lack, and only some formats have a place for. A text that it lacks is empty.
#[derive(Default)]
pub struct Details {
    pub date: Option<Day>,
    pub difficulty: Option<Difficulty>,
    pub copyright: String,
    pub note: String,
    /// The row and column of each circled square.
    pub circles: Vec<[usize; 2]>,
    /// Its blocks are no squares, but the space round its words.
    pub is_freeform: bool,
}

impl Puzzle {
    /// `grid` has a letter in every open cell.
    pub fn new<'a>(
        grid: Grid,
        title: &str,
        author: &str,
        clue_of: impl Fn(&Slot) -> Option<&'a str>,
        warnings: &mut Warnings,
    ) -> Self {
        let (title, author) = (clean(title, "the title", warnings), clean(author, "the author", warnings));
        let (mut clues, mut unclued) = (Vec::new(), Vec::new());
        for slot in grid.slots() {
            let clue = clean(clue_of(slot).unwrap_or_default(), &clue_name(slot), warnings);
            unclued.extend(clue.is_empty().then_some(slot));
            clues.push(if clue.is_empty() { NO_CLUE.into() } else { clue });
        }
        if let [first, others @ ..] = &unclued[..] {
            let more = (!others.is_empty()).then(|| format!(" and {}", counted(others.len(), "other entry")));
            warnings.push(format!("wrote `{NO_CLUE}` for {first}{}", more.unwrap_or_default()));
        }
        Self { grid, title, author, details: Details::default(), clues }
    }

    pub fn with_details(self, details: Details, warnings: &mut Warnings) -> Self {
        let copyright = clean(&details.copyright, "the copyright", warnings);
        let note = clean(&details.note, "the note", warnings);
        Self { details: Details { copyright, note, ..details }, ..self }
    }

    pub(super) fn is_circled(&self, cell: usize) -> bool {
        self.details.circles.contains(&[cell / self.grid.width(), cell % self.grid.width()])
    }

    /// By number, Across first on a tie.
    pub(super) fn clues(&self) -> impl Iterator<Item = (&Slot, &str)> {
        self.grid.slots().iter().zip(self.clues.iter().map(String::as_str))
    }

    pub(super) fn clues_going(&self, direction: Direction) -> impl Iterator<Item = (&Slot, &str)> {
        self.clues().filter(move |(slot, _)| slot.direction == direction)
    }
}

pub(super) fn clue_name(slot: &Slot) -> String {
    format!("the clue of {slot}")
}

fn clean(text: &str, place: &str, warnings: &mut Warnings) -> String {
    let text = text::normalize(text.to_owned())
        .replace(['\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'], "\n")
        .replace('\t', " ");
    let is_unprintable = |c: char| c.is_control() && c != '\n';
    if let Some(c) = text.chars().find(|&c| is_unprintable(c)) {
        warnings.push(format!("{place} has the control character U+{:04X}, written as a space", u32::from(c)));
    }
    text.replace(is_unprintable, " ").trim().to_owned()
}
