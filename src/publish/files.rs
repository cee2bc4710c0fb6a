//! The exports that crossword apps read: an `ipuz`, `puz` or `xd` file for each crossword.

use crate::crossword::Slot;
use crate::error::{Result, Warnings};
use crate::formats::xd::Headings;
use crate::formats::{Details, Puzzle, ipuz, puz, xd};
use crate::pack::{Content, Credits, Crossword, Pack};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum App {
    Ipuz,
    Puz,
    Xd(Headings),
}

impl App {
    fn ending(self) -> &'static str {
        match self {
            Self::Ipuz => "ipuz",
            Self::Puz => "puz",
            Self::Xd(_) => "xd",
        }
    }

    fn write(self, puzzle: &Puzzle, warnings: &mut Warnings) -> Result<Vec<u8>> {
        match self {
            Self::Ipuz => Ok(ipuz::write(puzzle)),
            Self::Puz => puz::write(puzzle, warnings),
            Self::Xd(headings) => Ok(xd::write(puzzle, headings, warnings)),
        }
    }
}

/// The files of a pack that has no structural fault, by name.
pub fn of_pack(pack: &Pack, app: App, warnings: &mut Warnings) -> Result<Vec<(String, Vec<u8>)>> {
    let ending = app.ending();
    let mut files = Vec::new();
    for puzzle in &pack.puzzles {
        let Content::Crossword(crossword) = &puzzle.content else { continue };
        let id = &puzzle.id;
        let mut own = Vec::new();
        let converted = for_apps(pack, id, &puzzle.credits, crossword, &mut own);
        let written = converted.and_then(|puzzle| app.write(&puzzle, &mut own));
        files.push((format!("{}-{id}.{ending}", pack.name()), written.map_err(|error| error.within(id))?));
        warnings.extend(own.iter().map(|warning| format!("{id}: {warning}")));
    }
    if files.is_empty() {
        warnings.push(format!("has no crossword, and .{ending} holds nothing else"));
    }
    Ok(files)
}

fn for_apps(
    pack: &Pack,
    id: &str,
    credits: &Credits,
    crossword: &Crossword,
    warnings: &mut Warnings,
) -> Result<Puzzle> {
    // Apps list puzzles by title, so one that has none gets one of its own.
    let title = match (unless_blank(&credits.title), unless_blank(&pack.title)) {
        (Some(title), _) => title.to_owned(),
        (None, Some(series)) => format!("{series}: {id}, {}", pack.name()),
        (None, None) => format!("{id}, {}", pack.name()),
    };
    let clue_of = |slot: &Slot| crossword.entry(slot.entry_ref())?.clue.as_deref();
    let author = unless_blank(&credits.author).or(pack.author.as_deref()).unwrap_or_default();
    let details = Details {
        date: pack.date,
        difficulty: Some(crossword.difficulty),
        copyright: credits.copyright.clone().unwrap_or_default(),
        note: credits.note.clone().unwrap_or_default(),
        circles: crossword.circles.clone(),
        is_freeform: crossword.is_freeform(),
    };
    Ok(Puzzle::new(crossword.to_grid()?, &title, author, clue_of, warnings).with_details(details, warnings))
}

fn unless_blank(text: &Option<String>) -> Option<&str> {
    text.as_deref().map(str::trim).filter(|text| !text.is_empty())
}
