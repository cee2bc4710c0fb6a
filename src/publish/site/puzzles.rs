//! A pack as the page plays it. `scripts/types.d.ts` describes the same shapes.
//!
//! Keys are copied one by one, so a pack's seed and provenance cannot slip through.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::words::WordShelves;
use crate::digest::Digest;
use crate::error::Result;
use crate::pack::{Content, Crossword, Pack, Puzzle};
use crate::series::supplies::{Job, Supplies};

pub fn playable(pack: &Pack, supplies: &Supplies, shelves: &mut WordShelves) -> Result<Value> {
    let mut puzzles = Vec::new();
    for puzzle in &supplies.as_printed(pack).puzzles {
        let job = supplies.job(&pack.name(), &puzzle.id);
        puzzles.push(match &puzzle.content {
            Content::Crossword(crossword) => json!({
                "id": puzzle.id,
                "kind": "crossword",
                "fingerprint": fingerprint(puzzle),
                "difficulty": crossword.difficulty,
                "letters": letters(job, &crossword.grid),
                "grid": crossword.grid,
                "entries": entries(crossword)?,
            }),
            Content::Ladder(ladder) => json!({
                "id": puzzle.id,
                "kind": "ladder",
                "fingerprint": fingerprint(puzzle),
                "difficulty": ladder.difficulty,
                "letters": letters(job, &ladder.solution),
                "solution": ladder.solution,
                "words": shelves.list_for(pack, puzzle, ladder.start.chars().count())?,
            }),
        });
    }
    Ok(json!({"title": pack.title, "author": pack.author, "puzzles": puzzles}))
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

/// The Across entries and then the Down entries.
fn entries(crossword: &Crossword) -> Result<Vec<Value>> {
    let grid = crossword.to_grid()?;
    let entries = crossword.placed(&grid).into_iter().map(|(slot, entry)| {
        json!({"number": entry.number, "direction": slot.direction.to_string(), "cells": slot.cells, "clue": entry.clue})
    });
    Ok(entries.collect())
}
