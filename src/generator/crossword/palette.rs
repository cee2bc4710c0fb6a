//! The words of one day. The filler looks for high scores, so lowering a word's score steers it
//! away from words that have run often, or that lack a clue of the day's level.
//!
//! A steered score stays on its side of `min_score`, so what is glue does not change.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::crossword::fill::Vocabulary;
use crate::difficulty::Difficulty;
use crate::generator::avoid::Run;
use crate::generator::clue_index::ClueKinds;
use crate::generator::kit::CrosswordKit;
use crate::generator::order::Order;
use crate::lexicon::{Score, Word};

/// Added to every score, so that there is room to take points off above `min_score`.
const HEADROOM: Score = 75;
/// Points off for each level between the day's and the word's nearest clue.
const PER_LEVEL: Score = 14;
/// Points off, beyond an easy day, if no clue of the day's level is ambiguous.
const ALL_PLAIN: Score = 5;
/// The most points that a word loses for having run.
const MOST_WEAR: Score = 40;
/// How far from a day, within its windows, the runs of an entry count towards wearing it out.
const WEAR_DAYS: u32 = 60;
/// The most points that a word loses for its score, when unfamiliar words are wanted.
const MOST_FAMILIARITY: Score = 15;

/// Which end of the scores the fill leans to. A grade that clues cannot reach needs rarer words.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Taste {
    Familiar,
    Unfamiliar,
}

/// What the other days have made of a word.
#[derive(Clone, Copy, Default)]
struct Standing {
    /// Those of its clues that are not resting.
    kinds: ClueKinds,
    /// How often it has run within the windows.
    runs: u8,
    is_excluded: bool,
}

/// The kit's vocabulary, rescored for the day, and without the words whose every clue is resting.
pub fn steered(order: &Order, kit: &CrosswordKit, taste: Taste, excluded: &[Word]) -> Vocabulary {
    let min_score = order.kit.settings.min_score;
    let standings = standings(order, kit, excluded);
    let standing = |word: Word| standings.get(word.length).map(|shelf| shelf[word.index]);
    let steer = |word: Word, score: Score| {
        let Some(Standing { kinds, runs, .. }) = standing(word).filter(|_| score >= min_score) else { return score };
        let wear = (Score::from(runs) * wear_per_run(word.length)).min(MOST_WEAR);
        let mismatch = order.kit.settings.difficulty.map_or(0, |wanted| mismatch(kinds, wanted));
        let merit = match taste {
            Taste::Familiar => score,
            Taste::Unfamiliar => min_score.saturating_sub(score.saturating_sub(min_score).min(MOST_FAMILIARITY)),
        };
        merit.saturating_add(HEADROOM - wear - mismatch).max(min_score)
    };
    let is_offered = |word: Word| {
        let needs_no_clue = || !kit.settings.require_clues && !kit.clue_index.has_clue(word);
        standing(word).is_some_and(|own| !own.is_excluded && (!own.kinds.is_empty() || needs_no_clue()))
    };
    kit.vocabulary.over(order.kit.lexicon.rescored(steer)).admitting(is_offered)
}

/// By length and index, up to the longest slot that the day may have.
fn standings(order: &Order, kit: &CrosswordKit, excluded: &[Word]) -> Vec<Vec<Standing>> {
    let lexicon = &order.kit.lexicon;
    let longest = kit.longest_slot();
    let unused = |word: Word| Standing { kinds: kit.clue_index.kinds(word), ..Standing::default() };
    let of_length = |length| (0..lexicon.shelf(length).count()).map(|index| unused(Word { length, index })).collect();
    let mut standings: Vec<Vec<Standing>> = (0..=longest).map(of_length).collect();

    let find = |text: &str| (text.chars().count() <= longest).then(|| lexicon.find(text))?;
    let runs: Vec<Word> = order.avoid.runs.par_iter().filter_map(|run| find(run.word)).collect();
    for word in runs {
        let runs = &mut standings[word.length][word.index].runs;
        *runs = runs.saturating_add(1);
    }
    let rested = |(answer, resting): (&&str, &Vec<&str>)| {
        let word = find(answer)?;
        Some((word, kit.clue_index.kinds_without(word, &kit.clues, resting)))
    };
    for (word, kinds) in order.avoid.resting_clues.par_iter().filter_map(rested).collect::<Vec<_>>() {
        standings[word.length][word.index].kinds = kinds;
    }
    for word in excluded.iter().filter(|word| word.length <= longest) {
        standings[word.length][word.index].is_excluded = true;
    }
    standings
}

/// The points that a word loses for the clues that it lacks.
fn mismatch(kinds: ClueKinds, wanted: Difficulty) -> Score {
    let is_too_plain = wanted > Difficulty::Easy && !kinds.has_ambiguous(wanted);
    PER_LEVEL * levels_off(kinds, wanted) + if is_too_plain { ALL_PLAIN } else { 0 }
}

/// How far the nearest of a word's clues is from the wanted level. A clue without a level is
/// usually a plain definition, so beyond an easy day a word with a levelled one is the safer choice.
fn levels_off(levels: ClueKinds, wanted: Difficulty) -> Score {
    let levelled = Difficulty::ALL.into_iter().filter(|&level| levels.has(Some(level)));
    let unlevelled = levels.has(None).then_some(Difficulty::Easy);
    levelled.chain(unlevelled).map(|level| level.steps_to(wanted) as Score).min().unwrap_or(0)
}

/// Short entries are scarce, so they may run more often.
fn wear_per_run(letters: usize) -> Score {
    match letters {
        ..=3 => 1,
        4 => 4,
        _ => 9,
    }
}

/// The entries that have run often on one side of a day.
pub fn worn<'a>(runs: &[Run<'a>]) -> Vec<&'a str> {
    let mut counts: FxHashMap<(&str, bool), usize> = FxHashMap::default();
    let mut worn = Vec::new();
    for run in runs.iter().filter(|run| run.distance <= WEAR_DAYS) {
        let count = counts.entry((run.word, run.is_earlier)).or_default();
        *count += 1;
        if *count == runs_to_wear(run.word.chars().count()) {
            worn.push(run.word);
        }
    }
    worn
}

fn runs_to_wear(letters: usize) -> usize {
    match letters {
        ..=3 => 4,
        4 => 3,
        _ => 2,
    }
}
