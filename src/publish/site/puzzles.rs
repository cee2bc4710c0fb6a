//! A pack as the page plays it. `scripts/types.d.ts` describes the same shapes.
//!
//! Keys are copied one by one, so a pack's seed and provenance cannot slip through.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::words::WordShelves;
use crate::crossword::Slot;
use crate::digest::Digest;
use crate::error::Result;
use crate::generator::{Credits, Entry};
use crate::pack::{Content, Crossword, Pack, Puzzle};
use crate::series::supplies::{Job, Supplies};

pub fn playable(pack: &Pack, supplies: &Supplies, shelves: &mut WordShelves) -> Result<Value> {
    let mut puzzles = Vec::new();
    for puzzle in &supplies.as_printed(pack).puzzles {
        let job = supplies.job(&pack.name(), &puzzle.id);
        let keys = match &puzzle.content {
            Content::Crossword(crossword) => crossword_keys(crossword, job)?,
            Content::Ladder(ladder) => json!({
                "kind": "ladder",
                "letters": letters(job, &ladder.solution),
                "solution": ladder.solution,
                "words": shelves.list_for(pack, puzzle, ladder.start.chars().count())?,
            }),
        };
        puzzles.push(with_common_keys(keys, puzzle));
    }
    Ok(json!({"title": pack.title, "author": pack.author, "puzzles": puzzles}))
}

/// The crosswords of a pack that has no recipe.
pub fn crosswords_alone(pack: &Pack) -> Result<Value> {
    let mut puzzles = Vec::new();
    for puzzle in &pack.puzzles {
        let Content::Crossword(crossword) = &puzzle.content else { continue };
        puzzles.push(with_common_keys(crossword_keys(crossword, None)?, puzzle));
    }
    Ok(json!({"title": pack.title, "author": pack.author, "puzzles": puzzles}))
}

fn with_common_keys(mut keys: Value, puzzle: &Puzzle) -> Value {
    keys["id"] = json!(puzzle.id);
    keys["fingerprint"] = json!(fingerprint(puzzle));
    keys["difficulty"] = json!(puzzle.content.difficulty());
    let Credits { title, author, copyright, note } = &puzzle.credits;
    for (key, text) in [("title", title), ("author", author), ("copyright", copyright), ("note", note)] {
        if let Some(text) = text {
            keys[key] = json!(text);
        }
    }
    keys
}

/// What saved progress is tied to. A new fill or ladder changes it, and an edited clue does not.
pub fn fingerprint(puzzle: &Puzzle) -> String {
    let answers = match &puzzle.content {
        Content::Crossword(crossword) => &crossword.grid,
        Content::Ladder(ladder) => &ladder.solution,
    };
    Digest::of(std::iter::once(&puzzle.id).chain(answers)).hex(8)
}

/// The letters to offer: those of the whole word list, so that the keyboard gives nothing away.
fn letters(job: Option<&Job>, answers: &[String]) -> String {
    let listed = job.map(|job| job.kit.lexicon.alphabet().to_string() + &job.kit.settings.folding.kept());
    let all = answers.iter().chain(&listed).flat_map(|text| text.chars());
    all.filter(|letter| letter.is_alphabetic()).collect::<BTreeSet<_>>().into_iter().collect()
}

fn crossword_keys(crossword: &Crossword, job: Option<&Job>) -> Result<Value> {
    let grid = crossword.to_grid()?;
    let entries = crossword.placed(&grid).into_iter().map(|(slot, entry)| entry_keys(crossword, slot, entry));
    let mut keys = json!({
        "kind": "crossword",
        "letters": letters(job, &crossword.grid),
        "grid": crossword.grid,
        "entries": entries.collect::<Value>(),
    });
    if !crossword.circles.is_empty() {
        keys["circles"] = crossword.circles.iter().map(|[row, column]| row * grid.width() + column).collect();
    }
    if crossword.is_freeform() {
        keys["freeform"] = json!(true);
    }
    Ok(keys)
}

fn entry_keys(crossword: &Crossword, slot: &Slot, entry: &Entry) -> Value {
    let direction = slot.direction.to_string();
    let mut keys = json!({"number": entry.number, "direction": direction, "cells": slot.cells, "clue": entry.clue});
    if crossword.theme_entries().contains(&entry.answer) {
        keys["theme"] = json!(entry.display.as_ref().unwrap_or(&entry.answer));
    }
    keys
}
