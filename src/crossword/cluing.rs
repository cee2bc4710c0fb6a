//! Choosing a clue for each entry of a filled grid.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Clue, ClueBank};
use crate::digest::Digest;
use crate::lexicon::Folding;
use crate::random::Random;

/// The longest run of a clue's words that is compared with the grid's phrases.
const PHRASE_WORDS: usize = 4;

/// The short hash by which a pack remembers a clue as it was generated.
pub fn clue_hash(answer: &str, clue: Option<&str>) -> String {
    Digest::of([answer].into_iter().chain(clue)).hex(6)
}

/// One clue for each answer, where the bank has any. In order of weight, a clue should not contain
/// another answer or repeat another clue, should not have run lately, and should come from a later
/// file. `recent` maps the hashes of clues that have run to their distance in days.
pub fn choose(
    answers: &[String],
    bank: &ClueBank,
    folding: &Folding,
    recent: &FxHashMap<&str, u32>,
    random: &mut Random,
) -> Vec<Option<String>> {
    let in_grid: FxHashSet<&str> = answers.iter().map(String::as_str).collect();
    let key = random.word().to_string();
    let mut chosen: Vec<Option<String>> = Vec::new();
    for answer in answers {
        let rank = |clue: &&Clue| {
            let hash = clue_hash(answer, Some(&clue.text));
            let spoils = gives_away(&clue.text, answer, &in_grid, folding)
                || chosen.iter().flatten().any(|text| *text == clue.text);
            let rested = recent.get(hash.as_str()).copied().unwrap_or(u32::MAX);
            // Each clue draws its own lot, so adding clues for one answer moves no other's.
            (spoils, Reverse(rested), Reverse(clue.file), Digest::of([&key, &hash]).bytes())
        };
        chosen.push(bank.of(answer).iter().min_by_key(rank).map(|clue| clue.text.clone()));
    }
    chosen
}

fn gives_away(clue: &str, own: &str, answers: &FxHashSet<&str>, folding: &Folding) -> bool {
    let words = folding.words(clue);
    (1..=PHRASE_WORDS)
        .flat_map(|length| words.windows(length))
        .map(<[String]>::concat)
        .any(|run| run != own && answers.contains(run.as_str()))
}

#[cfg(test)]
mod tests {
    use super::{ClueBank, Folding, FxHashMap, Random, choose, clue_hash};

    fn first_clues(files: &[&str], recent: &FxHashMap<&str, u32>) -> Vec<String> {
        let (mut bank, folding) = (ClueBank::default(), Folding::default());
        files.iter().for_each(|file| bank.read(file, &folding, &mut Vec::new()).unwrap());
        let answers = ["CAB", "ICEDTEA"].map(String::from);
        let mut clues: Vec<String> = (0..20)
            .map(|seed| {
                choose(&answers, &bank, &folding, recent, &mut Random::keyed(&[&seed.to_string()]))[0].clone().unwrap()
            })
            .collect();
        clues.sort();
        clues.dedup();
        clues
    }

    #[test]
    fn the_choice_is_seeded_and_passes_over_spoilers() {
        assert_eq!(
            first_clues(&["CAB\tTaxi\tHack\tRide to an iced tea stand"], &FxHashMap::default()),
            ["Hack", "Taxi"]
        );
        assert_eq!(first_clues(&["CAB\tIced-tea ride"], &FxHashMap::default()), ["Iced-tea ride"]);
    }

    #[test]
    fn a_later_file_is_preferred_until_its_clue_has_run() {
        let files = ["CAB\tTaxi", "CAB\tHack"];
        assert_eq!(first_clues(&files, &FxHashMap::default()), ["Hack"]);
        let hash = clue_hash("CAB", Some("Hack"));
        assert_eq!(first_clues(&files, &[(hash.as_str(), 9)].into_iter().collect()), ["Taxi"]);
    }
}
