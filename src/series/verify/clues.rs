//! A crossword's clues. The rules bind generated clues; what an editor writes draws warnings at most.

use super::doubts::clue_doubts;
use super::subject::{Objections, Subject};
use crate::generator::{CrosswordKit, Kit, digests};
use crate::pack::{Crossword, Entry, Puzzle};
use crate::text::counted;

pub(super) fn check(subject: &Subject, crossword: &Crossword, kit: &CrosswordKit, objections: &mut Objections) {
    find_blocked(subject.puzzle, &subject.job.kit, objections);
    let Objections { broken_rules: broken, warnings, .. } = objections;
    let mut unclued = 0;
    for (place, entry) in crossword.entries() {
        let place = format!("{place} {}", entry.answer);
        let Some(clue) = entry.clue.as_deref().filter(|clue| !clue.trim().is_empty()) else {
            if subject.is_exempt(&entry.answer) {
                warnings.push(format!("{place} has no clue"));
            } else if kit.settings.require_clues {
                broken.push(format!("{place} has no clue, against `require_clues`"));
            } else {
                unclued += 1;
            }
            continue;
        };
        if !subject.puzzle.has_generated_clue(entry) {
            let stale = former_answer(subject, kit, entry, clue).map(|old| format!("was for another answer, {old}"));
            let doubts = clue_doubts(crossword, entry).into_iter().chain(stale);
            warnings.extend(doubts.map(|doubt| format!("the clue of {place} {doubt}")));
        }
    }
    if unclued > 0 {
        warnings.push(format!("no clue for {}", counted(unclued, "entry")));
    }
}

pub(super) fn find_blocked(puzzle: &Puzzle, kit: &Kit, objections: &mut Objections) {
    for (place, entry) in puzzle.content.crossword().into_iter().flat_map(Crossword::entries) {
        if let Some(word) = entry.clue.as_ref().and_then(|clue| kit.blocks.in_text(clue, &kit.settings.folding)) {
            let is_generated = puzzle.has_generated_clue(entry);
            let list = if is_generated { &mut objections.broken_rules } else { &mut objections.warnings };
            list.push(format!("the clue of {place} {} has the blocked word {word}", entry.answer));
        }
    }
}

/// The answer that the generator gave this clue to, if that is not the entry's and the clue does not suit both.
///
/// The pack keeps only a hash of the two, so the likely answers are tried: those that the bank has the
/// clue for, and those that are one letter away.
fn former_answer(subject: &Subject, kit: &CrosswordKit, entry: &Entry, clue: &str) -> Option<String> {
    let hashes: Vec<&str> = subject.puzzle.provenance.clue_hashes.split_whitespace().collect();
    if hashes.is_empty() || kit.clues.of(&entry.answer).iter().any(|own| own.text == clue) {
        return None;
    }
    let mut likely: Vec<String> = kit.clues.answers_to(clue).into_iter().map(String::from).collect();
    let alphabet = subject.lexicon.alphabet().to_string();
    for (at, letter) in entry.answer.char_indices() {
        let (before, after) = (&entry.answer[..at], &entry.answer[at + letter.len_utf8()..]);
        let near = alphabet.chars().map(|other| format!("{before}{other}{after}"));
        likely.extend(near.filter(|word| subject.lexicon.find(word).is_some() || subject.puzzle.is_given(word)));
    }
    likely.into_iter().find(|answer| hashes.contains(&digests::clue(answer, Some(clue)).as_str()))
}
