//! A crossword against the recipe's `design`, `themes`, `feature` and `difficulty`.

use super::subject::{Objections, Subject};
use crate::crossword::design::faults;
use crate::generator::{CrosswordKit, grade};
use crate::pack::Crossword;
use crate::text::counted;

pub(super) fn check(subject: &Subject, crossword: &Crossword, kit: &CrosswordKit, objections: &mut Objections) {
    if !subject.is_under_new_rules() {
        return;
    }
    let broken = &mut objections.broken_rules;
    if let (Some(design), Ok(grid)) = (&kit.settings.design, crossword.to_grid()) {
        let faults = faults(&grid, design, crossword.theme_entries());
        broken.extend(faults.into_iter().map(|fault| format!("{fault}, against `design`")));
    }
    if let Some(feature) = kit.settings.feature {
        let featured = crossword.entries().filter(|(_, entry)| subject.job.kit.features(&entry.answer)).count();
        if featured < feature.at_least {
            broken.push(format!(
                "it has {}, and `feature` asks for {}",
                counted(featured, "featured word"),
                feature.at_least
            ));
        }
    }
    check_theme(subject, crossword, kit, objections);
    check_grade(subject, crossword, kit, objections);
}

fn check_theme(subject: &Subject, crossword: &Crossword, kit: &CrosswordKit, objections: &mut Objections) {
    let day = subject.place.name.day();
    if !subject.job.kit.takes_turns() {
        return;
    }
    let Some(note) = &crossword.theme else {
        if !subject.job.kit.contenders(day).is_empty() {
            objections.broken_rules.push("it has no theme, against `themes`".into());
        }
        return;
    };
    objections.warnings.extend(subject.job.kit.missed_occasion(day, &subject.puzzle.content));
    // A theme without an id is the editor's own.
    let Some(id) = &note.id else { return };
    let Some(theme) = kit.themes.iter().find(|theme| theme.id == *id) else {
        return objections.warnings.push(format!("its theme `{id}` is not in `themes`"));
    };
    if !theme.dates.is_empty() && !day.is_some_and(|day| theme.is_due(day)) {
        objections.broken_rules.push(format!("its theme `{id}` is for other dates"));
    }
    let offered = || theme.entries.iter().chain(&theme.revealer).map(|entry| &entry.answer.letters);
    for entry in note.entries.iter().filter(|&entry| !offered().any(|own| own == entry)) {
        objections.warnings.push(format!("{entry} is not an entry of the theme `{id}`"));
    }
}

/// An editor may make a puzzle easier or harder than the recipe asks.
fn check_grade(subject: &Subject, crossword: &Crossword, kit: &CrosswordKit, objections: &mut Objections) {
    let Some(wanted) = subject.job.kit.settings.difficulty else { return };
    let Ok(graded) = grade(crossword, subject.lexicon, &kit.clues) else { return };
    let is_regraded = subject.puzzle.is_edited() && crossword.difficulty == graded;
    if crossword.difficulty != wanted && !is_regraded {
        objections.broken_rules.push(format!("it is marked {}, and `difficulty` is {wanted}", crossword.difficulty));
    } else if graded != wanted {
        let list = if subject.puzzle.is_edited() { &mut objections.warnings } else { &mut objections.broken_rules };
        list.push(format!("its clues and words grade it {graded}, and `difficulty` is {wanted}"));
    }
}
