//! The exports that programs read: `ipuz`, `puz` and `xd` for each crossword, and `json` for a pack.

use super::{Format, json};
use crate::crossword::Slot;
use crate::error::{Result, Warnings};
use crate::formats::{Puzzle, ipuz, puz, xd};
use crate::pack::{Content, Crossword, Pack};

/// The files of a pack that has no structural fault, by name.
pub fn of_pack(pack: &Pack, format: Format, warnings: &mut Warnings) -> Result<Vec<(String, Vec<u8>)>> {
    type Writer = fn(&Puzzle, &mut Warnings) -> Result<Vec<u8>>;
    let (ending, write): (&str, Writer) = match format {
        Format::Ipuz => ("ipuz", |puzzle, _| Ok(ipuz::write(puzzle))),
        Format::Puz => ("puz", puz::write),
        Format::Xd => ("xd", |puzzle, warnings| Ok(xd::write(puzzle, warnings))),
        _ => return Ok(vec![(format!("{}.json", pack.name()), json::of_pack(pack)?)]),
    };
    let mut files = Vec::new();
    for puzzle in &pack.puzzles {
        let Content::Crossword(crossword) = &puzzle.content else { continue };
        let (id, mut own) = (&puzzle.id, Vec::new());
        let written = for_apps(pack, id, crossword, &mut own).and_then(|puzzle| write(&puzzle, &mut own));
        files.push((format!("{}-{id}.{ending}", pack.name()), written.map_err(|error| error.within(id))?));
        warnings.extend(own.iter().map(|warning| format!("{id}: {warning}")));
    }
    if files.is_empty() {
        warnings.push(format!("has no crossword, and .{ending} holds nothing else"));
    }
    Ok(files)
}

fn for_apps(pack: &Pack, id: &str, crossword: &Crossword, warnings: &mut Warnings) -> Result<Puzzle> {
    // Apps list puzzles by title, so each needs one of its own.
    let title = match pack.title.as_deref().map(str::trim).filter(|title| !title.is_empty()) {
        Some(title) => format!("{title}: {id}, {}", pack.name()),
        None => format!("{id}, {}", pack.name()),
    };
    let clue_of = |slot: &Slot| crossword.entry(slot.entry_ref())?.clue.as_deref();
    let author = pack.author.as_deref().unwrap_or_default();
    let puzzle = Puzzle::new(crossword.to_grid()?, &title, author, clue_of, warnings);
    Ok(puzzle.with_details(pack.date, crossword.difficulty))
}
