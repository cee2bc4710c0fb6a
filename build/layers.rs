//! Lays the folders of the built-in crossword list over each other. `dictionaries/README.md` has the rules.
//!
//! The data tests share this file, and make sure that every row parses.

use std::collections::HashMap;
use std::path::Path;

/// An entry of the crossword list, which is also the clue bank.
pub struct Entry {
    pub text: String,
    pub score: i32,
    /// The clues of the first layer.
    pub first_clues: Vec<String>,
    /// A letter for each of those: its level, or `-` if it is dropped. Empty if they have no levels.
    pub first_levels: String,
    /// The clues of later layers, each as `h:Text`.
    later_clues: Vec<String>,
}

impl Entry {
    /// Each clue with its level: from 1 for easy to 3 for hard, or 0 for none.
    pub fn clues(&self) -> impl Iterator<Item = (&str, u8)> {
        let marks = self.first_levels.chars().map(Some).chain(std::iter::repeat(None));
        let first = self.first_clues.iter().map(String::as_str).zip(marks).filter(|&(_, mark)| mark != Some('-'));
        let later = self.later_clues.iter().filter_map(|clue| Some((clue.get(2..)?, clue.chars().next())));
        let level = |mark: Option<char>| mark.and_then(|mark| "emh".find(mark)).map_or(0, |at| at as u8 + 1);
        first.chain(later).map(move |(text, mark)| (text, level(mark)))
    }
}

/// The entries that these folders of `dictionaries/` make up.
pub fn entries(layers: &[&str]) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    let mut places = HashMap::new();
    for (depth, layer) in layers.iter().enumerate() {
        for row in texts_of(layer).iter().flat_map(|text| text.lines()) {
            let mut cells = row.split('\t').map(String::from);
            let text = cells.next().unwrap_or_default();
            let place = *places.entry(text.clone()).or_insert(entries.len());
            if place == entries.len() {
                let (first_clues, first_levels, later_clues) = Default::default();
                entries.push(Entry { text, score: 0, first_clues, first_levels, later_clues });
            }
            let entry = &mut entries[place];
            entry.score = cells.next().and_then(|score| score.parse().ok()).unwrap_or(entry.score);
            if depth == 0 {
                entry.first_clues.extend(cells);
                continue;
            }
            if let Some(levels) = cells.next().filter(|levels| !levels.is_empty()) {
                entry.first_levels = levels;
            }
            entry.later_clues.extend(cells);
        }
    }
    entries
}

/// The texts of a layer's crossword files, in order of name.
fn texts_of(layer: &str) -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("dictionaries").join(layer).join("crossword");
    let files = std::fs::read_dir(folder).expect("the layer has a crossword list");
    let mut paths: Vec<_> = files.flatten().map(|file| file.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "tsv"));
    paths.sort();
    paths.iter().map(|path| std::fs::read_to_string(path).expect("the list is UTF-8")).collect()
}
