//! A small series to work on, and a reader of its packs that shares no code with the product.
//!
//! Its words are most of the strings of three letters from A to E. They are few enough that days
//! would repeat each other without `fresh`, and cross so well that every day can be made.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use crate::common::{OPEN_3X3, SIX, Sandbox};

pub const RECIPE_FILE: &str = "wordmill.yaml";
/// It starts on a Friday, so far ahead that every day is queued unless a test gives `--today`.
pub const HEAD: &str = "generator: 1\ntitle: Small\nseed: s1\nstart: 2100-01-01\nblocklists: [blocks.txt]\npuzzles:\n";
pub const MINI: &str = "  - {id: mini, kind: crossword, grids: grids, dictionaries: [words.txt], clues: [clues.tsv], \
                        related_words: allow, effort: 0, fresh: {3: 3}}\n";
pub const LADDER: &str = "  - {id: ladder, kind: ladder, dictionaries: [words.txt], letters: 3, steps: 3, fresh: 5}\n";

pub type Files = BTreeMap<String, Vec<u8>>;

/// Every string of this length over these letters.
pub fn strings(letters: &str, length: usize) -> Vec<String> {
    let longer = |stems: Vec<String>, _| {
        stems.iter().flat_map(|stem| letters.chars().map(move |c| format!("{stem}{c}"))).collect()
    };
    (0..length).fold(vec![String::new()], longer)
}

/// Among those left out are AAD, ACA, ADC and AEE.
pub fn words() -> Vec<String> {
    strings("ABCDE", 3).into_iter().enumerate().filter(|(at, _)| at % 7 != 3).map(|(_, word)| word).collect()
}

/// A mini on four templates and a ladder, with no packs yet.
pub fn series() -> Sandbox {
    series_of(&[MINI, LADDER])
}

pub fn series_of(puzzles: &[&str]) -> Sandbox {
    let clues = |(at, word)| format!("{word}\tHint {at} one\tHint {at} two\tHint {at} three\n");
    Sandbox::new()
        .with(RECIPE_FILE, HEAD.to_owned() + &puzzles.concat())
        .with("words.txt", words().join("\n") + "\n")
        .with("clues.tsv", words().iter().enumerate().map(clues).collect::<String>())
        .with("blocks.txt", "zzz\n")
        .with("grids/open.txt", OPEN_3X3)
        .with("grids/ring.txt", "...\n.#.\n...\n")
        .with("grids/beam.txt", "...\n#.#\n...\n")
        .with("grids/gate.txt", ".#.\n...\n.#.\n")
}

/// The series with its first days written.
pub fn days(count: usize) -> Sandbox {
    let desk = series();
    desk.ok(&format!("generate --days {count}"));
    desk
}

/// A series whose one grid has just two fills, each the other's transpose. `keys` ends its puzzle.
pub fn six(keys: &str) -> Sandbox {
    let puzzle = format!(
        "  - {{id: mini, kind: crossword, grids: grids/open.txt, dictionaries: words.txt, clues: clues.tsv{keys}}}\n"
    );
    series_of(&[&puzzle]).with("words.txt", SIX).with("clues.tsv", "CAB\tTaxi\n")
}

/// The date of a day of the series, whose first day is 1.
pub fn date(day: usize) -> String {
    jiff::civil::date(2100, 1, 1).saturating_add(jiff::Span::new().days(day as i64 - 1)).to_string()
}

pub fn file(day: usize) -> String {
    format!("packs/{}.yaml", date(day))
}

/// The files that are in only one of the two, or differ.
pub fn changed(before: &Files, after: &Files) -> Vec<String> {
    let names: BTreeSet<&String> = before.keys().chain(after.keys()).collect();
    names.into_iter().filter(|name| before.get(*name) != after.get(*name)).cloned().collect()
}

#[derive(Clone, Debug, Deserialize, PartialEq)]
pub struct Pack {
    pub date: Option<String>,
    pub seed: String,
    pub puzzles: Vec<Puzzle>,
}

#[derive(Clone, Debug, Default, Deserialize, PartialEq)]
#[serde(default)]
pub struct Puzzle {
    pub id: String,
    pub approved: bool,
    pub template: String,
    pub grid: Vec<String>,
    pub across: Vec<Entry>,
    pub down: Vec<Entry>,
    pub steps: usize,
    pub solution: Vec<String>,
    pub provenance: serde_json::Value,
}

#[derive(Clone, Debug, Deserialize, PartialEq)]
pub struct Entry {
    pub answer: String,
    pub clue: Option<String>,
}

impl Puzzle {
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.across.iter().chain(&self.down)
    }

    /// Its answers or rungs.
    pub fn words(&self) -> Vec<String> {
        self.entries().map(|entry| &entry.answer).chain(&self.solution).cloned().collect()
    }

    /// The answers or ends that both puzzles have.
    pub fn shared_with(&self, other: &Self) -> Vec<String> {
        let kept_fresh = |puzzle: &Self| -> BTreeSet<String> {
            let ends = puzzle.solution.first().into_iter().chain(puzzle.solution.last());
            puzzle.entries().map(|entry| &entry.answer).chain(ends).cloned().collect()
        };
        kept_fresh(self).intersection(&kept_fresh(other)).cloned().collect()
    }
}

pub trait Desk {
    fn pack(&self, file: &str) -> Pack;
    fn puzzle(&self, day: usize, id: &str) -> Puzzle;
    fn append(&self, file: &str, text: &str);
    fn remove(&self, file: &str);
    /// Another sandbox with the same files.
    fn copy(&self) -> Self;
    /// Gives the first entry of a day's mini another clue.
    fn edit_clue(&self, day: usize, clue: &str);
    /// Takes a word out of `words.txt`.
    fn unlist(&self, word: &str);
}

impl Desk for Sandbox {
    fn pack(&self, file: &str) -> Pack {
        serde_yaml::from_str(&self.read(file)).unwrap()
    }

    fn puzzle(&self, day: usize, id: &str) -> Puzzle {
        self.pack(&file(day)).puzzles.into_iter().find(|puzzle| puzzle.id == id).unwrap()
    }

    fn append(&self, file: &str, text: &str) {
        self.write(file, self.read(file) + text);
    }

    fn remove(&self, file: &str) {
        std::fs::remove_file(self.path(file)).unwrap();
    }

    fn copy(&self) -> Self {
        self.files("").into_iter().fold(Self::new(), |copy, (name, bytes)| copy.with(&name, bytes))
    }

    fn edit_clue(&self, day: usize, clue: &str) {
        let old = self.puzzle(day, "mini").across.remove(0).clue.unwrap();
        self.edit(&file(day), &format!("{old:?}"), &format!("{clue:?}"));
    }

    fn unlist(&self, word: &str) {
        self.edit("words.txt", &format!("{word}\n"), "");
    }
}

/// A word of a day's mini that no other of the first `count` days' puzzles shows, with that day.
pub fn word_used_once(desk: &Sandbox, count: usize, candidates: impl IntoIterator<Item = usize>) -> (usize, String) {
    let all: Vec<String> =
        (1..=count).flat_map(|day| desk.pack(&file(day)).puzzles).flat_map(|puzzle| puzzle.words()).collect();
    let is_single = |word: &String| all.iter().filter(|other| *other == word).count() == 1;
    candidates
        .into_iter()
        .find_map(|day| Some((day, desk.puzzle(day, "mini").words().into_iter().find(is_single)?)))
        .unwrap()
}
