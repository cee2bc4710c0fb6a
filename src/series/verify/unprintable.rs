//! The blocked and banned words of a puzzle, which no export lets through.

use super::clues;
use super::subject::Objections;
use crate::error::{Error, Result};
use crate::generator::Kit;
use crate::pack::{PackName, Puzzle};
use crate::series::context::Series;
use crate::series::supplies::Supplies;
use crate::text::counted;

/// The faults that a refusal names.
const NAMED: usize = 10;

impl Series<'_> {
    /// Fails if a queued one of these packs has a blocked or banned word, in a puzzle whose id `counts`.
    /// Today's only draws a warning, as it can no longer be changed. So does any in a folder without
    /// a recipe, whose own block lists are unknown.
    pub fn require_printable(&self, names: &[PackName], counts: impl Fn(&str) -> bool) -> Result<()> {
        let mut names = names.iter().filter(|name| name.day().is_none_or(|day| day >= self.today)).peekable();
        if names.peek().is_none() {
            return Ok(());
        }
        let supplies = match Supplies::load(self.recipe, &mut Vec::new()) {
            Ok(supplies) => supplies,
            Err(error) => {
                self.observer.warn(&format!("could not look for blocked words: {}", error.message()));
                return Ok(());
            }
        };
        let mut refused = Vec::new();
        // A pack that cannot be read is reported when it is exported.
        for (name, stored) in names.filter_map(|name| Some((name, self.folder.read(name).ok()?))) {
            for puzzle in stored.pack.puzzles.iter().filter(|puzzle| counts(&puzzle.id)) {
                let faults = faults(&supplies, name, puzzle).map(|fault| format!("{name} {}: {fault}", puzzle.id));
                if self.is_published(name) || self.recipe.is_builtin {
                    faults.for_each(|fault| self.observer.warn(&fault));
                } else {
                    refused.extend(faults);
                }
            }
        }
        if refused.is_empty() {
            return Ok(());
        }
        let error = Error::impossible(format!("found {}", counted(refused.len(), "blocked or banned word")));
        let error = refused.into_iter().take(NAMED).fold(error, Error::note);
        Err(error.help("`wordmill verify` says how to mend each; nothing was written"))
    }
}

fn faults(supplies: &Supplies, name: &PackName, puzzle: &Puzzle) -> impl Iterator<Item = String> + use<> {
    let mut objections = Objections::default();
    find(supplies, name, puzzle, &mut objections);
    let banned = objections.banned_words.into_iter().map(|word| format!("{word} is banned"));
    objections.broken_rules.into_iter().chain(banned)
}

/// Judges a puzzle by its own lists or, if the recipe lacks it, by those of every puzzle that it has.
pub(super) fn find(supplies: &Supplies, name: &PackName, puzzle: &Puzzle, objections: &mut Objections) {
    let jobs = supplies.job(name, &puzzle.id).map_or(&supplies.jobs[..], std::slice::from_ref);
    for kit in jobs.iter().map(|job| &job.kit) {
        let is_blocked = |word: &&str| kit.blocks.in_entry(&kit.lexicon.spelling_of(word)).is_some();
        let blocked = puzzle.content.words().into_iter().filter(is_blocked);
        objections.broken_rules.extend(blocked.map(|word| format!("{word} is blocked")));
        objections.banned_words.extend(supplies.bans.among(&puzzle.content.words(), &kit.settings.folding));
        clues::find_blocked(puzzle, kit, objections);
        objections.warnings.extend(blocked_in_credits(puzzle, kit));
    }
    for found in [&mut objections.broken_rules, &mut objections.banned_words, &mut objections.warnings] {
        found.sort_unstable();
        found.dedup();
    }
}

/// A warning for a title or a note that has a blocked word. A name is not judged.
pub(super) fn blocked_in_credits(puzzle: &Puzzle, kit: &Kit) -> Vec<String> {
    let warning = |(key, text): (&str, &Option<String>)| {
        let word = kit.blocks.in_text(text.as_ref()?, &kit.settings.folding)?;
        Some(format!("its {key} has the blocked word {word}"))
    };
    [("title", &puzzle.credits.title), ("note", &puzzle.credits.note)].into_iter().filter_map(warning).collect()
}
