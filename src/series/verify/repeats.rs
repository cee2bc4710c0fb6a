//! What a puzzle has in common with its neighbours, against `fresh`, `fresh_clues`, `pool`,
//! `feature` and `unique`.

use std::collections::{HashMap, HashSet};

use super::subject::{Objections, Subject, is_prescribed};
use crate::crossword::transposed;
use crate::generator::turn_of;
use crate::pack::{Content, Entry, Puzzle};
use crate::series::avoiding::featured;
use crate::series::neighbours::{Neighbour, Sides};
use crate::series::supplies::{Job, Supplies};

/// Which of two days that break a window is at fault.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Blame {
    Both,
    /// The later one, unless an editor has worked on it. Remaking that one is enough, and it leaves the
    /// earlier one's outcome the same whether or not an interrupted `--accept` has done so.
    Later,
}

pub(super) fn check(subject: &Subject, supplies: &Supplies, blame: Blame, objections: &mut Objections) {
    let own = Own::new(subject, supplies);
    let neighbours = subject.place.neighbours(Sides::Both);
    for neighbour in &neighbours {
        let other = neighbour.puzzle;
        let mut repeats = own.under_fresh(neighbour).into_iter().collect::<Vec<_>>();
        if subject.revision.number >= supplies.recipe.revision.number {
            repeats.extend(own.under_newer_rules(neighbour));
        }
        if repeats.is_empty()
            || blame == Blame::Later && !neighbour.is_earlier && !other.is_edited() && !other.is_approved()
        {
            continue;
        }
        // A contributor cannot have known the days around, and they were made without knowing of this.
        let is_excused = subject.puzzle.provenance.imported || other.provenance.imported;
        let list = if is_excused { &mut objections.warnings } else { &mut objections.broken_rules };
        let whose = if neighbour.has_same_id() {
            neighbour.name.to_string()
        } else {
            format!("{} {}", neighbour.name, other.id)
        };
        list.extend(
            repeats.into_iter().map(|(what, rule)| format!("it shares {what} with {whose}, against the rule `{rule}`")),
        );
    }
    objections.warnings.extend(early_return(subject, &neighbours));
}

/// What is shared, and the rule that forbids it.
type Repeat = (String, &'static str);

/// A puzzle, indexed for comparing it with many others.
struct Own<'a> {
    subject: &'a Subject<'a>,
    supplies: &'a Supplies<'a>,
    fresh_words: HashSet<&'a str>,
    /// Its grid, and that grid's transpose.
    grids: Vec<Vec<String>>,
    /// The entries that were not given.
    found: HashMap<&'a str, &'a Entry>,
}

impl<'a> Own<'a> {
    fn new(subject: &'a Subject<'a>, supplies: &'a Supplies<'a>) -> Self {
        let puzzle = subject.puzzle;
        let crossword = puzzle.content.crossword();
        let fresh_words: HashSet<&str> =
            puzzle.fresh_words().filter(|word| is_bound(puzzle, Some(subject.job), word)).collect();
        let entries = crossword.into_iter().flat_map(|crossword| crossword.entries());
        let found = entries.map(|(_, entry)| (entry.answer.as_str(), entry));
        Self {
            subject,
            supplies,
            grids: crossword.map_or(Vec::new(), |crossword| vec![crossword.grid.clone(), transposed(&crossword.grid)]),
            found: found.filter(|(answer, _)| fresh_words.contains(answer)).collect(),
            fresh_words,
        }
    }

    fn has_grid_of(&self, other: &Puzzle) -> bool {
        other.content.crossword().is_some_and(|theirs| self.grids.contains(&theirs.grid))
    }

    fn under_fresh(&self, neighbour: &Neighbour) -> Option<Repeat> {
        let other = neighbour.puzzle;
        if !neighbour.is_in_fresh_window() {
            return None;
        } else if self.has_grid_of(other) {
            return Some(("its grid".to_owned(), "fresh"));
        }
        let is_repeat = |word: &&str| {
            self.fresh_words.contains(word)
                && neighbour.keeps_away(word)
                && is_bound(other, self.supplies.job(neighbour.name, &other.id), word)
        };
        joined(other.fresh_words().filter(is_repeat), "fresh")
    }

    fn under_newer_rules(&self, neighbour: &Neighbour) -> impl Iterator<Item = Repeat> {
        let own = self.subject.puzzle;
        let other = neighbour.puzzle;
        let their_entries = || other.content.crossword().into_iter().flat_map(|crossword| crossword.entries());
        let is_level = neighbour.name.day().is_none() && self.supplies.recipe.is_unique;
        let mut repeats = Vec::new();
        if neighbour.distance == 0 {
            repeats.push(joined(other.fresh_words().filter(|word| self.fresh_words.contains(word)), "pool"));
        }
        if neighbour.rests_clues() {
            let has_same_clue = |theirs: &&Entry| {
                let own = self.found.get(theirs.answer.as_str());
                theirs.clue.is_some()
                    && own.is_some_and(|own| own.clue == theirs.clue)
                    && !other.is_given(&theirs.answer)
            };
            let answers =
                their_entries().map(|(_, entry)| entry).filter(has_same_clue).map(|entry| entry.answer.as_str());
            repeats.push(joined(answers, "fresh_clues").map(|(what, rule)| (format!("the clue of {what}"), rule)));
        }
        if neighbour.rests_featured() {
            let is_shared = |word: &&str| self.subject.job.kit.features(word) && featured(own).any(|own| own == *word);
            repeats.push(joined(featured(other).filter(is_shared), "feature"));
        }
        if is_level && neighbour.has_same_id() {
            let is_ladder = matches!(own.content, Content::Ladder(_));
            let has_same_ends = is_ladder && turn_of(&own.content) == turn_of(&other.content);
            repeats.push(has_same_ends.then(|| ("its ends".to_owned(), "unique")));
            repeats.push(self.has_grid_of(other).then(|| ("its grid".to_owned(), "unique")));
        }
        repeats.into_iter().flatten()
    }
}

/// Whether the windows bind one of a puzzle's fresh words.
fn is_bound(puzzle: &Puzzle, job: Option<&Job>, word: &str) -> bool {
    puzzle.provenance.imported || !job.is_some_and(|job| is_prescribed(puzzle, job, word))
}

fn joined<'w>(words: impl Iterator<Item = &'w str>, rule: &'static str) -> Option<Repeat> {
    let words: Vec<&str> = words.collect();
    (!words.is_empty()).then(|| (words.join(", "), rule))
}

/// A warning if the puzzle's theme or pair has returned, though most of the others have had no turn
/// between. Some may have been passed over for good reason, as for a banned word.
fn early_return(subject: &Subject, neighbours: &[Neighbour]) -> Option<String> {
    let kit = &subject.job.kit;
    let own = turn_of(&subject.puzzle.content).filter(|_| kit.takes_turns() && subject.is_under_new_rules())?;
    let mut between = HashSet::new();
    for neighbour in neighbours.iter().rev().filter(|neighbour| neighbour.is_earlier) {
        let theirs = turn_of(&neighbour.puzzle.content);
        if theirs.as_ref() == Some(&own) {
            let contenders = kit.contenders(subject.place.name.day());
            let waiting = contenders.iter().filter(|name| **name != own && !between.contains(*name)).count();
            let what = if subject.puzzle.content.crossword().is_some() { "theme" } else { "pair" };
            return (waiting * 2 > contenders.len())
                .then(|| format!("its {what} ran on {}, and it is not its turn", neighbour.name));
        }
        between.extend(theirs);
    }
    None
}
