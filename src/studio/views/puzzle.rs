//! One puzzle in full, with the version of its pack and the ways to its neighbours.

use rayon::prelude::*;
use serde_json::{Value, json};

use super::card::{Reading, card};
use crate::crossword::EntryRef;
use crate::error::{Error, Result};
use crate::pack::{Content, Crossword, Entry, Pack, PackName, Puzzle};
use crate::publish::review::ledger::Ledger;
use crate::publish::review::scores::Scores;
use crate::series::edit::Address;
use crate::series::verify::Verifier;
use crate::series::{BATCH, Series};

/// A ladder can have billions of solutions.
const MOST_SOLUTIONS: usize = 500;

/// The puzzle `id` of a pack, or its first if it has no such puzzle.
pub fn puzzle(series: &Series, name: &PackName, id: &str) -> Result<Value> {
    let names = series.names()?;
    let stored = series.folder.read(name)?;
    let pack = &stored.pack;
    let puzzle = pack.puzzle(id).or(pack.puzzles.first());
    let puzzle = puzzle.ok_or_else(|| Error::input(format!("{name} has no puzzle")))?;
    let position = names.iter().position(|other| other == name).unwrap_or(0);

    let supplies = series.supplies()?;
    let verifier = Verifier::new(series, &supplies);
    let mut archive = series.archive(&names);
    let history = archive.visit(std::slice::from_ref(name));
    let to_card = |own: &Puzzle| card(&supplies, pack, own, &verifier.puzzle(history, pack, own));
    let ledger = ledger_of(series, &names[..position]);
    let words = Words { pack, puzzle, scores: Scores::new(&supplies, pack, puzzle), ledger };
    let content = match &puzzle.content {
        Content::Crossword(crossword) => words.crossword(crossword),
        Content::Ladder(ladder) => words.ladder(series, ladder.shortest_ladders),
    };
    let open_to_change = names.iter().filter(|&other| other == name || !series.is_published(other));
    Ok(json!({
        "title": series.recipe.title,
        "pack": name.to_string(),
        "id": puzzle.id,
        "version": stored.version(),
        "isPublished": series.is_published(name),
        "before": names[..position].last().map(PackName::to_string),
        "after": names.get(position + 1).map(PackName::to_string),
        "queued": open_to_change.map(PackName::to_string).collect::<Vec<_>>(),
        "reading": Reading::of(series, &names).summary(Some(&[name.to_string(), puzzle.id.clone()])),
        "cards": pack.puzzles.par_iter().map(to_card).collect::<Vec<_>>(),
        "credits": puzzle.credits,
        "content": content,
    }))
}

fn ledger_of(series: &Series, earlier: &[PackName]) -> Ledger {
    let mut ledger = Ledger::default();
    for batch in earlier.chunks(BATCH) {
        let read: Vec<_> = batch.par_iter().filter_map(|name| series.folder.read(name).ok()).collect();
        read.iter().for_each(|stored| ledger.record(&stored.pack));
    }
    ledger
}

/// What is known of a puzzle's words.
struct Words<'a> {
    pack: &'a Pack,
    puzzle: &'a Puzzle,
    scores: Scores<'a>,
    ledger: Ledger,
}

impl Words<'_> {
    fn word(&self, word: &str) -> Value {
        json!({
            "text": word,
            "score": self.scores.of(word),
            "isWeak": self.scores.is_weak(word),
            "last": self.ledger.last_run(word, self.pack, self.puzzle),
        })
    }

    /// An entry that the grid lacks has no cells, and is among the findings.
    fn crossword(&self, crossword: &Crossword) -> Value {
        let grid = crossword.to_grid().ok();
        let has_record = !self.puzzle.provenance.clue_hashes.is_empty();
        let entry = |(place, entry): (EntryRef, &Entry)| {
            let slot = grid.iter().flat_map(|grid| grid.slots()).find(|slot| slot.entry_ref() == place);
            json!({
                "place": place.to_string(),
                "number": place.number,
                "direction": place.direction.to_string(),
                "cells": slot.map_or(&[][..], |slot| &slot.cells),
                "word": self.word(&entry.answer),
                "display": entry.display,
                "clue": entry.clue.as_deref().unwrap_or_default(),
                "isEdited": has_record && !self.puzzle.has_generated_clue(entry),
                "isGiven": self.puzzle.provenance.given.contains(&entry.answer),
                "isTheme": self.scores.is_theme(&entry.answer),
            })
        };
        let entries: Vec<Value> = crossword.entries().map(entry).collect();
        json!({ "kind": "crossword", "grid": crossword.grid, "circles": crossword.circles, "entries": entries })
    }

    /// A ladder that the recipe lacks has no word list, so only its printed solution is shown.
    fn ladder(&self, series: &Series, count: u64) -> Value {
        let at = Address { name: &self.pack.name(), id: &self.puzzle.id };
        let mut solutions = Vec::new();
        for solution in series.solutions(at, MOST_SOLUTIONS).unwrap_or_default() {
            let rungs: Vec<Value> = solution.rungs.iter().map(|rung| self.word(rung)).collect();
            solutions
                .push(json!({ "rungs": rungs, "isPrinted": solution.is_printed, "objection": solution.objection }));
        }
        let rungs: Vec<Value> = self.puzzle.content.words().into_iter().map(|rung| self.word(rung)).collect();
        json!({ "kind": "ladder", "rungs": rungs, "solutions": solutions, "count": count })
    }
}
