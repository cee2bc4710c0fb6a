//! The JSON export, which `docs/schemas/pack.json` describes.
//!
//! Each key is listed here by name, so a private key that is added to a pack cannot leak.

use serde_json::{Map, Value, json};

use crate::error::{Error, Result};
use crate::pack::{Content, Crossword, Entry, Ladder, Pack, Puzzle};
use crate::text::escape_script_json;

pub fn of_pack(pack: &Pack) -> Result<Vec<u8>> {
    let text = serde_json::to_string_pretty(&public_pack(pack)).map_err(|error| Error::input(error.to_string()))?;
    Ok((escape_script_json(&text) + "\n").into_bytes())
}

fn public_pack(pack: &Pack) -> Value {
    let keys = json!({
        "format": pack.puzzles.iter().map(Puzzle::public_format).max().unwrap_or(1),
        "date": pack.date,
        "title": pack.title,
        "author": pack.author,
        "puzzles": pack.puzzles.iter().map(public_puzzle).collect::<Vec<_>>(),
    });
    used(keys).into()
}

fn public_puzzle(Puzzle { id, credits, content, .. }: &Puzzle) -> Value {
    let mut keys = used(json!({
        "id": id,
        "title": credits.title,
        "author": credits.author,
        "copyright": credits.copyright,
        "note": credits.note,
    }));
    keys.extend(used(match content {
        Content::Crossword(crossword) => public_crossword(crossword),
        Content::Ladder(ladder) => public_ladder(ladder),
    }));
    keys.into()
}

fn public_crossword(crossword: &Crossword) -> Value {
    json!({
        "kind": "crossword",
        "template": crossword.template,
        "difficulty": crossword.difficulty,
        "theme": crossword.theme.as_ref().map(|theme| used(json!({"id": theme.id, "entries": theme.entries}))),
        "grid": crossword.grid,
        "circles": Some(&crossword.circles).filter(|circles| !circles.is_empty()),
        "across": crossword.across.iter().map(public_entry).collect::<Vec<_>>(),
        "down": crossword.down.iter().map(public_entry).collect::<Vec<_>>(),
    })
}

/// A missing clue is `null`, and not absent.
fn public_entry(entry: &Entry) -> Value {
    let mut keys = used(json!({"number": entry.number, "answer": entry.answer, "display": entry.display}));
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
