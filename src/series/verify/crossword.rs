//! A crossword against today's lists and settings.

use std::collections::HashMap;

use super::Objections;
use crate::crossword::cluing::clue_hash;
use crate::crossword::fill::GLUE_RANGE;
use crate::lexicon::roots;
use crate::pack::{Crossword, Provenance};
use crate::series::supplies::{CrosswordKit, Job};
use crate::text::counted;

pub(super) fn check(
    crossword: &Crossword,
    provenance: &Provenance,
    job: &Job,
    kit: &CrosswordKit,
    objections: &mut Objections,
) {
    let Objections { broken_rules: broken, warnings } = objections;
    let (settings, min_score) = (kit.settings, job.settings.min_score);
    let mut given: Vec<String> = settings.theme.iter().map(|entry| entry.letters.clone()).collect();
    for entry in given.iter().filter(|&theme| !crossword.across.iter().any(|entry| entry.answer == *theme)) {
        broken.push(format!("the theme entry {entry} is not among its Across entries"));
    }
    given.extend(
        kit.templates
            .iter()
            .filter(|template| template.name == crossword.template)
            .flat_map(|template| template.grid.answers()),
    );

    let (mut glue, mut unclued, mut marked) = (Vec::new(), 0, HashMap::new());
    for (direction, entry) in crossword.entries() {
        let (answer, spelling) = (&entry.answer, job.lexicon.spelling_of(&entry.answer));
        let (place, is_given) = (format!("{}-{direction} {answer}", entry.number), given.contains(answer));
        match job.lexicon.score_of(answer) {
            _ if job.blocks.in_entry(&spelling).is_some() => broken.push(format!("{place} is blocked")),
            _ if is_given => {}
            None => broken.push(format!("{place} is not in the word lists, or has a blocked word in it")),
            Some(score) if score >= min_score => {}
            Some(score) if settings.max_glue > 0 && score >= min_score.saturating_sub(GLUE_RANGE) => {
                glue.push(answer.as_str())
            }
            Some(score) => broken.push(format!("{place} scores {score}, and `min_score` is {min_score}")),
        }
        match entry.clue.as_deref().filter(|clue| !clue.trim().is_empty()) {
            None if is_given => warnings.push(format!("{place} has no clue")),
            None if settings.require_clues => broken.push(format!("{place} has no clue, against `require_clues`")),
            None => unclued += 1,
            Some(clue) => {
                // Block lists bind generated clues. What an editor writes is the editor's choice.
                let generated = provenance.clue_hashes.contains(&clue_hash(answer, Some(clue)));
                let blocked = job
                    .blocks
                    .in_text(clue, &job.settings.folding)
                    .map(|word| format!("the clue of {place} has the blocked word {word}"));
                (if generated { &mut *broken } else { &mut *warnings }).extend(blocked);
            }
        }
        if settings.avoid_related {
            let others: Vec<_> =
                roots::marks(&spelling).into_iter().filter_map(|mark| marked.insert(mark, answer)).collect();
            if let Some(other) = others.into_iter().find(|other| !(is_given && given.contains(other))) {
                broken.push(format!("{other} and {answer} are related, against `related_words: avoid`"));
            }
        }
    }
    if glue.len() > settings.max_glue {
        broken.push(format!("{} score under `min_score`, and `max_glue` is {}", glue.join(", "), settings.max_glue));
    }
    if unclued > 0 {
        warnings.push(format!("no clue for {}", counted(unclued, "entry")));
    }
}
