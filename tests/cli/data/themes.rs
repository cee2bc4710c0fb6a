//! The built-in themes: each one's mechanism, its symmetric set, its clues, and that it fills.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rayon::prelude::*;
use serde::Deserialize;
use wordmill::internal::design::{Brief, Design, Style, design};
use wordmill::internal::{
    Budget, Folding, Lexicon, Random, Reader, Revision, Rules, Source, Theme, Vocabulary, builtin, load_themes,
};

use super::{assert_none, blocks, entries, leaks};

/// A theme as its file has it, with the keys that the program passes over.
#[derive(Deserialize)]
struct Written {
    id: String,
    title: String,
    difficulty: String,
    mechanism: String,
    #[serde(default)]
    dates: Vec<String>,
    revealer: Option<WrittenEntry>,
    entries: Vec<WrittenEntry>,
}

#[derive(Deserialize)]
struct WrittenEntry {
    answer: String,
    clue: String,
    mark: Option<String>,
    key: Option<String>,
    from: Option<String>,
}

fn written() -> Vec<Written> {
    let files = builtin::theme_files(Revision::LATEST).into_iter();
    files.flat_map(|text| serde_yaml::from_str::<Vec<Written>>(text).unwrap()).collect()
}

fn loaded() -> Vec<Theme> {
    let reader = Reader { revision: Revision::LATEST, folding: &Folding::default() };
    load_themes(&[Source::builtin("")], reader, &blocks(), &mut Vec::new()).unwrap()
}

fn letters(text: &str) -> String {
    text.to_uppercase().chars().filter(char::is_ascii_uppercase).collect()
}

fn sorted(text: &str) -> Vec<char> {
    let mut letters: Vec<char> = letters(text).chars().collect();
    letters.sort_unstable();
    letters
}

/// The letters of `text` that are left when those of `other` are struck out.
fn surplus(text: &str, other: &str) -> Vec<char> {
    let mut left = sorted(text);
    for letter in sorted(other) {
        if let Some(at) = left.iter().position(|&own| own == letter) {
            left.remove(at);
        }
    }
    left
}

impl WrittenEntry {
    fn initials(&self) -> Vec<u8> {
        self.answer.split(' ').map(|word| word.as_bytes()[0]).collect()
    }

    /// The letters that a pun adds to its base, and those that it drops.
    fn change(&self) -> Option<(Vec<char>, Vec<char>)> {
        let base = self.from.as_ref()?;
        Some((surplus(&self.answer, base), surplus(base, &self.answer)))
    }

    /// Whether it works by this mechanism, and in the same way as the theme's `first` entry.
    fn works_by(&self, mechanism: &str, first: &Self) -> bool {
        let answer = letters(&self.answer);
        let key = self.key.as_ref().or(self.mark.as_ref()).map(|key| letters(key));
        let changes = |adds: bool, drops: bool| {
            let is_of_kind =
                |(added, dropped): (Vec<char>, Vec<char>)| added.is_empty() != adds && dropped.is_empty() != drops;
            self.change() == first.change() && self.change().is_some_and(is_of_kind)
        };
        match mechanism {
            "starts" => key.is_some_and(|key| answer.starts_with(&key)),
            "ends" => key.is_some_and(|key| answer.ends_with(&key)),
            "contains" => key.is_some_and(|key| answer.contains(&key)),
            "hidden" => key.is_some_and(|key| answer.contains(&key) && self.answer.split(' ').all(|word| word != key)),
            "anagram" => self.mark.is_some() && self.mark.as_deref().map(sorted) == first.mark.as_deref().map(sorted),
            "bookends" => self.mark.as_ref().is_some_and(|mark| mark.contains("...")),
            "initials" => self.initials() == first.initials(),
            "added" => changes(true, false),
            "dropped" => changes(false, true),
            "changed" => changes(true, true),
            other => other == "other",
        }
    }
}

#[test]
fn there_are_enough_of_each_kind() {
    let themes = written();
    assert!(themes.len() >= 800);
    assert!(themes.iter().filter(|theme| theme.difficulty == "easy").count() * 5 >= themes.len() * 2);
    let is_big =
        |theme: &&Theme| theme.is_big() && theme.sets(21, |_| true).first().is_some_and(|set| set.is_flawless(21));
    assert!(loaded().iter().filter(is_big).count() >= 100);
    let mut holidays: BTreeMap<&str, usize> = BTreeMap::new();
    for date in themes.iter().flat_map(|theme| &theme.dates) {
        *holidays.entry(date).or_default() += 1;
    }
    assert!(["01-01", "07-04", "10-31", "4th thu of nov", "12-25"].iter().all(|date| holidays.contains_key(date)));
    assert_none(holidays.iter().filter(|&(_, &count)| count < 3).map(|(date, _)| format!("{date} has too few")));
}

#[test]
fn no_two_share_an_id_a_title_or_a_revealer() {
    let mut seen = BTreeSet::new();
    let mut faults = Vec::new();
    for theme in written() {
        let revealer = theme.revealer.map(|revealer| format!("revealer {}", letters(&revealer.answer)));
        for name in [format!("id {}", theme.id), format!("title {}", letters(&theme.title))].into_iter().chain(revealer)
        {
            faults.extend(seen.replace(name));
        }
    }
    assert_none(faults);
}

#[test]
fn every_entry_works_by_its_themes_mechanism() {
    let mut faults = Vec::new();
    for theme in written() {
        let strays = theme.entries.iter().filter(|entry| !entry.works_by(&theme.mechanism, &theme.entries[0]));
        faults.extend(strays.map(|entry| format!("{}: {}", theme.id, entry.answer)));
    }
    assert_none(faults);
}

#[test]
fn every_clue_can_be_printed() {
    let blocks = blocks();
    let folding = Folding::default();
    let mut faults = Vec::new();
    for theme in written() {
        faults.extend(blocks.in_text(&theme.title, &folding));
        for WrittenEntry { answer, clue, .. } in theme.entries.iter().chain(&theme.revealer) {
            let spelling = folding.spell(answer).unwrap();
            let is_revealer = theme.revealer.as_ref().is_some_and(|revealer| revealer.answer == *answer);
            let text = clue.replace("{entries}", "");
            let is_blocked = blocks.in_entry(&spelling).or_else(|| blocks.in_text(clue, &folding)).is_some();
            if is_blocked || leaks(&spelling, &text) || text.len() > 120 || is_revealer == (text == *clue) {
                faults.push(format!("{}: {answer}: {clue}", theme.id));
            }
        }
    }
    assert_none(faults);
}

#[test]
fn every_theme_has_a_symmetric_set_that_repeats_no_word() {
    let lacks_one = |theme: &Theme| !theme.sets(15, |_| true).first().is_some_and(|set| set.is_flawless(15));
    assert_none(loaded().into_iter().filter(lacks_one).map(|theme| theme.id));
}

#[test]
#[ignore = "designs a grid for each of them"]
fn every_theme_fills() {
    let list: String = entries().iter().map(|(_, entry)| format!("{};{}\n", entry.text, entry.score)).collect();
    let lexicon = Arc::new(Lexicon::parse(&list).unwrap());
    let vocabulary = Vocabulary::new(lexicon, 50).with_glue().with_kinship(Revision::LATEST.kinship);
    let shape = Design { size: 15, style: Style::American, words: Some(72..=78), max_blocks: None };
    let fills = |theme: &Theme| {
        theme.sets(15, |_| true).iter().take(3).any(|set| {
            let entries = set.answers();
            let has_revealer = theme.revealer.is_some();
            let brief = Brief {
                design: &shape,
                theme: &entries,
                has_revealer,
                featured: &[],
                at_least: 0,
                avoided_patterns: &[],
            };
            let rules = Rules { max_glue: 4, avoid_related: true, theme: entries.clone(), ..Rules::default() };
            design(&brief, &vocabulary, &rules, 0, Budget::DEFAULT.part(10), &mut Random::keyed(&[&theme.id])).is_ok()
        })
    };
    assert_none(loaded().into_par_iter().filter(|theme| !fills(theme)).map(|theme| theme.id).collect::<Vec<_>>());
}
