//! A crossword's clues. The rules bind generated clues; what an editor writes draws warnings at most.

use super::subject::{Objections, Subject};
use crate::generator::CrosswordKit;
use crate::pack::Crossword;
use crate::text::counted;

pub(super) fn check(subject: &Subject, crossword: &Crossword, kit: &CrosswordKit, objections: &mut Objections) {
    let Objections { broken_rules: broken, warnings } = objections;
    let whole = &subject.job.kit;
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
        if let Some(word) = whole.blocks.in_text(clue, &whole.settings.folding) {
            let list = if subject.puzzle.has_generated_clue(entry) { &mut *broken } else { &mut *warnings };
            list.push(format!("the clue of {place} has the blocked word {word}"));
        }
    }
    if unclued > 0 {
        warnings.push(format!("no clue for {}", counted(unclued, "entry")));
    }
}
