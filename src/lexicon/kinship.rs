//! Which entries are too alike to stand in one grid: those that have a *mark* in common.
//!
//! Marks depend on the entry alone, never on the user's word lists.

use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Spelling;
use super::roots::roots;

/// Entries that share this many letters in a row are related.
const SHARED_RUN: usize = 6;
/// The shortest word that counts as a part of a compound.
const MIN_PART: usize = 3;
/// Short words that an editor does not want twice, though phrases may share IN, ON or TO.
const SHORT_WORDS: [&str; 4] = ["IM", "OK", "NO", "UP"];
const PREFIXES: [&str; 6] = ["UP", "DE", "PRE", "MIS", "DIS", "NON"];

/// Each word of a family, with the family's first.
static FAMILIES: LazyLock<FxHashMap<&str, &str>> = LazyLock::new(|| {
    let mut families = FxHashMap::default();
    for line in rows(include_str!("../../dictionaries/revision-2/families.txt")) {
        let first = line.split(' ').next().unwrap_or(line);
        families.extend(line.split(' ').map(|word| (word, first)));
    }
    families
});

/// The everyday words that compounds are made of.
static PARTS: LazyLock<FxHashSet<&str>> =
    LazyLock::new(|| rows(include_str!("../../dictionaries/revision-2/parts.txt")).collect());

fn rows(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.starts_with('#'))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kinship {
    /// Forms of one word, and entries that share six letters in a row.
    #[default]
    Roots,
    /// Those, and also the parts of compounds, prefixed words, and families such as EGG and EGGO.
    Parts,
}

impl Kinship {
    /// What the entry must not share with another, sorted.
    pub fn marks(self, entry: &Spelling) -> Vec<String> {
        let mut marks = roots(entry);
        if self == Self::Parts {
            let relatives: Vec<String> = marks.iter().flat_map(|root| relatives(root)).map(String::from).collect();
            marks.extend(relatives);
            marks.extend(entry.words().into_iter().filter(|word| SHORT_WORDS.contains(word)).map(String::from));
        }
        let letters: Vec<char> = entry.letters.chars().collect();
        marks.extend(letters.windows(SHARED_RUN).map(|run| run.iter().collect::<String>()));
        marks.sort_unstable();
        marks.dedup();
        marks
    }
}

/// The head of a word's family, what it is without a prefix, and its halves if it is a compound.
fn relatives(word: &str) -> Vec<&str> {
    let mut found: Vec<&str> = FAMILIES.get(word).copied().into_iter().collect();
    let unprefixed = PREFIXES.iter().filter_map(|prefix| word.strip_prefix(prefix));
    found.extend(unprefixed.filter(|rest| rest.len() > MIN_PART && PARTS.contains(rest)));
    for middle in MIN_PART..=word.len().saturating_sub(MIN_PART) {
        if let Some((first, second)) = word.split_at_checked(middle)
            && PARTS.contains(first)
            && PARTS.contains(second)
        {
            found.extend([first, second]);
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::Kinship;
    use crate::lexicon::Folding;

    fn related(kinship: Kinship, pair: &str) -> bool {
        let (a, b) = pair.split_once('/').unwrap();
        let marks = |text| kinship.marks(&Folding::default().spell(text).unwrap());
        marks(a).iter().any(|mark| marks(b).contains(mark))
    }

    #[test]
    fn forms_of_one_word_are_related() {
        let pairs = "eats/ate,area/areas,tea/iced tea,ran/runners,tried/tries,use/using,mice/mouse,go on/went,\
                     seer/sees,easily/easy,station/nationwide stationery,reseal/seals,act/actor";
        for pair in pairs.split(',') {
            assert!(related(Kinship::Roots, pair) && related(Kinship::Parts, pair), "{pair}");
        }
    }

    #[test]
    fn parts_are_related_only_by_the_closer_rule() {
        for pair in ["resell/upsell", "egg/eggo", "I'm in/I'm good", "sea/seahorses", "teapot/iced tea"] {
            assert!(!related(Kinship::Roots, pair) && related(Kinship::Parts, pair), "{pair}");
        }
    }

    #[test]
    fn lookalikes_are_not() {
        for pair in "car/cared,bed/wed,tea/team,ore/are,the end/in the red,bus/buss,the/thing,she/shed".split(',') {
            assert!(!related(Kinship::Roots, pair) && !related(Kinship::Parts, pair), "{pair}");
        }
    }
}
