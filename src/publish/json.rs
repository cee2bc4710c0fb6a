//! The JSON export, which `docs/schemas/pack.json` describes.
//!
//! Each key is listed here by name, so a private key that is added to a pack cannot leak.

use serde_json::{Map, Value, json};

use crate::crossword::Direction;
use crate::error::{Error, Result};
use crate::pack::{Content, Crossword, Entry, Ladder, Pack, Puzzle};
use crate::text::escape_script_json;

/// Whether an entry has the `row` and `column` of its first square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Positions {
    Given,
    LeftOut,
}

pub fn of_pack(pack: &Pack) -> Result<Vec<u8>> {
    to_bytes(serde_json::to_string_pretty(&public_pack(pack, Positions::LeftOut)))
}

pub fn to_bytes(written: serde_json::Result<String>) -> Result<Vec<u8>> {
    let text = written.map_err(|error| Error::input(error.to_string()))?;
    Ok((escape_script_json(&text) + "\n").into_bytes())
}

pub fn public_pack(pack: &Pack, positions: Positions) -> Value {
    let keys = json!({
        "format": pack.puzzles.iter().map(Puzzle::public_format).max().unwrap_or(1),
        "date": pack.date,
        "title": pack.title,
        "author": pack.author,
        "puzzles": pack.puzzles.iter().map(|puzzle| public_puzzle(puzzle, positions)).collect::<Vec<_>>(),
    });
    used(keys).into()
}

fn public_puzzle(Puzzle { id, credits, content, .. }: &Puzzle, positions: Positions) -> Value {
    let mut keys = used(json!({
        "id": id,
        "title": credits.title,
        "author": credits.author,
        "copyright": credits.copyright,
        "note": credits.note,
    }));
    keys.extend(used(match content {
        Content::Crossword(crossword) => public_crossword(crossword, positions),
        Content::Ladder(ladder) => public_ladder(ladder),
    }));
    keys.into()
}

fn public_crossword(crossword: &Crossword, positions: Positions) -> Value {
    let grid = crossword.to_grid().ok().filter(|_| positions == Positions::Given);
    let list = |direction: Direction, entries: &[Entry]| -> Vec<Value> {
        let start = |entry: &Entry| {
            let grid = grid.as_ref()?;
            let slot = grid.slots().iter().find(|slot| (slot.direction, slot.number) == (direction, entry.number))?;
            Some((slot.cells[0] / grid.width(), slot.cells[0] % grid.width()))
        };
        entries.iter().map(|entry| public_entry(entry, start(entry))).collect()
    };
    json!({
        "kind": "crossword",
        "template": crossword.template,
        "difficulty": crossword.difficulty,
        "theme": crossword.theme.as_ref().map(|theme| used(json!({"id": theme.id, "entries": theme.entries}))),
        "grid": crossword.grid,
        "circles": Some(&crossword.circles).filter(|circles| !circles.is_empty()),
        "across": list(Direction::Across, &crossword.across),
        "down": list(Direction::Down, &crossword.down),
    })
}

/// A missing clue is `null`, and not absent.
fn public_entry(entry: &Entry, start: Option<(usize, usize)>) -> Value {
    let (row, column) = start.unzip();
    let mut keys = used(
        json!({"number": entry.number, "row": row, "column": column, "answer": entry.answer, "display": entry.display}),
    );
    keys.insert("clue".to_owned(), json!(entry.clue));
    keys.into()
}

fn public_ladder(ladder: &Ladder) -> Value {
    json!({
        "kind": "ladder",
        "difficulty": ladder.difficulty,
        "start": ladder.start,
        "end": ladder.end,
        "steps": ladder.steps,
        "solution": ladder.solution,
        "shortest_ladders": ladder.shortest_ladders,
    })
}

/// The keys of an object that have a value.
fn used(object: Value) -> Map<String, Value> {
    let Value::Object(mut keys) = object else { return Map::new() };
    keys.retain(|_, value| !value.is_null());
    keys
}
