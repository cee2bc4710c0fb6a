//! Choosing a clue for each entry of a filled grid.
//!
//! A resting clue is never chosen. Of the others, in order of weight, a clue should not give away
//! another answer or repeat another clue, should be of the day's level, should be ambiguous or
//! not as the day wants, should not have run lately, and should come from a later file.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::crossword::{Clue, Direction, Grid};
use crate::difficulty::Difficulty;
use crate::generator::digests;
use crate::generator::kit::CrosswordKit;
use crate::generator::order::Order;
use crate::generator::revision::Spoilers;
use crate::generator::theme::{ThemeSet, naming_entries};
use crate::lexicon::Spelling;
use crate::lexicon::roots::roots;

/// The longest run of a clue's words that is compared with the grid's phrases.
const PHRASE_WORDS: usize = 4;
/// Of 256 answers beyond an easy day, how many get an ambiguous clue if they have one.
const DOUBTFUL_SHARE: u8 = 200;

pub struct Cluer<'a> {
    order: &'a Order<'a>,
    kit: &'a CrosswordKit,
    /// Decides between clues that are equally good.
    draw: u64,
}

#[derive(Default)]
pub struct Clued {
    /// By answer. One that the bank lacks is absent.
    pub clues: FxHashMap<String, String>,
    /// Each answer whose clue gives another away, with that other.
    pub spoilers: Vec<[String; 2]>,
}

/// What a clue must not say, each with the answers that it would give away.
type Giveaways<'a> = FxHashMap<String, Vec<&'a str>>;

impl<'a> Cluer<'a> {
    pub fn new(order: &'a Order<'a>, kit: &'a CrosswordKit, draw: u64) -> Self {
        Self { order, kit, draw }
    }

    pub fn clue(&self, grid: &Grid, set: Option<&ThemeSet>) -> Clued {
        self.complete(grid, set, Clued::default())
    }

    /// Clues the answers that have no clue yet.
    pub fn complete(&self, grid: &Grid, set: Option<&ThemeSet>, mut clued: Clued) -> Clued {
        let answers = grid.answers();
        let giveaways = self.giveaways(&answers);
        let unclued: Vec<&String> = answers.iter().filter(|answer| !clued.clues.contains_key(*answer)).collect();
        for answer in unclued {
            let from_theme = set.and_then(|set| theme_clue(set, answer, grid));
            let Some(clue) = from_theme.or_else(|| self.best(answer, &giveaways, &clued)) else { continue };
            if let Some(other) = self.given_away(&clue, answer, &giveaways) {
                clued.spoilers.push([answer.clone(), other.to_owned()]);
            }
            clued.clues.insert(answer.clone(), clue);
        }
        clued
    }

    fn best(&self, answer: &str, giveaways: &Giveaways, so_far: &Clued) -> Option<String> {
        let avoid = self.order.avoid;
        let wanted = self.order.kit.settings.difficulty;
        let mut clues = self.kit.clues.of(answer);
        // Only a given entry can have no rested clue, and it is better repeated than left without.
        if clues.iter().any(|clue| !avoid.is_resting(answer, clue.text)) {
            clues.retain(|clue| !avoid.is_resting(answer, clue.text));
        }
        let wants_doubt = wanted.map(|wanted| self.wants_doubt(answer, wanted));
        clues.sort_by_cached_key(|clue| {
            let hash = digests::clue(answer, Some(clue.text));
            let levels_off = wanted.zip(clue.level).map_or(0, |(wanted, level)| level.steps_to(wanted));
            let rest = avoid.recent_clues.get(hash.as_str()).copied().unwrap_or(u32::MAX);
            let is_amiss = clue.level.is_some() && wants_doubt == Some(!clue.is_ambiguous);
            (levels_off, is_amiss, Reverse(rest), Reverse(clue.file), digests::lot(self.draw, &hash))
        });
        let is_clean = |clue: &&Clue| {
            self.given_away(clue.text, answer, giveaways).is_none()
                && !so_far.clues.values().any(|text| *text == clue.text)
        };
        clues.iter().find(is_clean).or(clues.first()).map(|clue| clue.text.to_owned())
    }

    /// Whether an answer should get a clue that fits others too. Such clues are scarce, and would be used
    /// up early in their rest if every answer took one.
    fn wants_doubt(&self, answer: &str, wanted: Difficulty) -> bool {
        let share = match wanted {
            Difficulty::Easy => 0,
            Difficulty::Medium | Difficulty::Hard => DOUBTFUL_SHARE,
        };
        digests::lot(self.draw, answer)[0] < share
    }

    fn giveaways<'w>(&self, answers: &'w [String]) -> Giveaways<'w> {
        let mut giveaways = Giveaways::default();
        for answer in answers {
            for form in self.forms(answer) {
                giveaways.entry(form).or_default().push(answer);
            }
        }
        giveaways
    }

    /// The ways of writing a word that count as that word.
    fn forms(&self, word: &str) -> Vec<String> {
        match self.order.kit.revision.spoilers {
            Spoilers::Answers => vec![word.to_owned()],
            Spoilers::Forms => roots(&Spelling { letters: word.to_owned(), breaks: 0 }),
        }
    }

    /// An answer other than `own` that the clue has in it.
    fn given_away<'w>(&self, clue: &str, own: &str, giveaways: &Giveaways<'w>) -> Option<&'w str> {
        let words = self.order.kit.settings.folding.words(clue);
        let singles = words.iter().flat_map(|word| self.forms(word));
        let phrases = (2..=PHRASE_WORDS).flat_map(|length| words.windows(length)).map(<[String]>::concat);
        let mut answers = singles.chain(phrases).filter_map(|said| giveaways.get(&said)).flatten();
        answers.find(|answer| **answer != own).copied()
    }
}

/// The theme's own clue for one of its entries.
fn theme_clue(set: &ThemeSet, answer: &str, grid: &Grid) -> Option<String> {
    let clue = set.entries.iter().find(|entry| entry.answer.letters == answer)?.clue.as_ref()?;
    let is_other = |other: String| other != answer && set.entries.iter().any(|entry| entry.answer.letters == other);
    let across = grid.slots().iter().filter(|slot| slot.direction == Direction::Across);
    let others = across.filter(|slot| grid.answer(slot).is_some_and(is_other));
    Some(naming_entries(clue, others.map(|slot| slot.number)))
}
