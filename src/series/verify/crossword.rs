//! A crossword's entries against today's word lists and settings.

use std::collections::HashMap;

use super::subject::{Objections, Subject};
use crate::generator::CrosswordKit;
use crate::lexicon::Spelling;
use crate::pack::{Crossword, Entry};

pub(super) fn check(subject: &Subject, crossword: &Crossword, kit: &CrosswordKit, objections: &mut Objections) {
    let broken = &mut objections.broken_rules;
    if !subject.puzzle.provenance.imported {
        let is_across = |theme: &&Spelling| crossword.across.iter().any(|entry| entry.answer == theme.letters);
        let absent = kit.settings.theme.iter().filter(|theme| !is_across(theme));
        broken.extend(absent.map(|theme| format!("the theme entry {} is not among its Across entries", theme.letters)));
    }
    check_scores(subject, crossword, kit, broken);
    if kit.settings.avoid_related {
        check_relations(subject, crossword, broken);
    }
}

/// Each way in which an answer is written: by the word lists, and by its `display`.
fn spellings(subject: &Subject, entry: &Entry) -> impl Iterator<Item = Spelling> {
    let displayed = entry.display.as_ref().and_then(|display| subject.job.kit.settings.folding.spell(display).ok());
    [subject.lexicon.spelling_of(&entry.answer)].into_iter().chain(displayed)
}

fn check_scores(subject: &Subject, crossword: &Crossword, kit: &CrosswordKit, broken: &mut Vec<String>) {
    let whole = &subject.job.kit;
    let min_score = whole.settings.min_score;
    let mut glue = Vec::new();
    for (place, entry) in crossword.entries() {
        let answer = entry.answer.as_str();
        let is_blocked = spellings(subject, entry).any(|spelling| whole.blocks.in_entry(&spelling).is_some());
        match subject.lexicon.score_of(answer) {
            _ if is_blocked => broken.push(format!("{place} {answer} is blocked")),
            Some(score) if score >= min_score => {}
            _ if subject.is_exempt(answer) => {}
            None => broken.push(format!("{place} {answer} is not in the word lists, or has a blocked word in it")),
            Some(score) if score >= whole.settings.lowest_score() => glue.push(answer),
            Some(score) => broken.push(format!("{place} {answer} scores {score}, and `min_score` is {min_score}")),
        }
    }
    let max_glue = kit.settings.max_glue;
    if glue.len() > max_glue {
        broken.push(format!("{} score under `min_score`, and `max_glue` is {max_glue}", glue.join(", ")));
    }
}

fn check_relations(subject: &Subject, crossword: &Crossword, broken: &mut Vec<String>) {
    let mut marked: HashMap<String, &str> = HashMap::new();
    for (_, entry) in crossword.entries() {
        let answer = entry.answer.as_str();
        let marks = subject.revision.kinship.marks(&subject.lexicon.spelling_of(answer));
        let others: Vec<&str> = marks.into_iter().filter_map(|mark| marked.insert(mark, answer)).collect();
        if let Some(other) = others.into_iter().find(|other| !(subject.is_exempt(answer) && subject.is_exempt(other))) {
            broken.push(format!("{other} and {answer} are related, against `related_words: avoid`"));
        }
    }
}
