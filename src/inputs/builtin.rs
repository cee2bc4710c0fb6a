//! The contents of `dictionaries/` and `grids/`, embedded at build time.
//!
//! Each has one folder, or *layer*, for each revision. A revision's data is its layers laid over each
//! other in order; `dictionaries/README.md` has the rules. The data tests make sure that every row parses.

use include_dir::{Dir, File, include_dir};
use rustc_hash::FxHashMap;

use crate::difficulty::Difficulty;
use crate::generator::Revision;
use crate::lexicon::Score;

static DICTIONARIES: Dir = include_dir!("$CARGO_MANIFEST_DIR/dictionaries");
static GRIDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/grids");

/// An entry of the crossword list, which is also the clue bank.
pub struct Entry {
    pub text: &'static str,
    pub score: Score,
    /// The clues of the first layer, with tabs between them.
    first_clues: &'static str,
    /// A letter for each of those: its level, or `-` if it is dropped. Empty if they have no levels.
    first_levels: &'static str,
    /// The clues of later layers, each as `h:Text`.
    later_clues: Vec<&'static str>,
}

impl Entry {
    pub fn clues(&self) -> impl Iterator<Item = (&'static str, Option<Difficulty>)> {
        let marks = self.first_levels.chars().map(Some).chain(std::iter::repeat(None));
        let first = self.first_clues.split_terminator('\t').zip(marks).filter(|&(_, mark)| mark != Some('-'));
        let later = self.later_clues.iter().flat_map(|clues| clues.split_terminator('\t'));
        let later = later.filter_map(|clue| Some((clue.get(2..)?, clue.chars().next())));
        first.chain(later).map(|(text, mark)| (text, mark.and_then(level)))
    }

    /// Whether every clue of the first layer has its letter, or none has.
    pub fn has_matching_levels(&self) -> bool {
        self.first_levels.is_empty() || self.first_levels.len() == self.first_clues.split_terminator('\t').count()
    }
}

fn level(mark: char) -> Option<Difficulty> {
    match mark {
        'e' => Some(Difficulty::Easy),
        'm' => Some(Difficulty::Medium),
        'h' => Some(Difficulty::Hard),
        _ => None,
    }
}

/// The first cell of a row, and the rest.
fn next_cell(row: &str) -> (&str, &str) {
    row.split_once('\t').unwrap_or((row, ""))
}

pub fn crossword_entries(revision: &Revision) -> Vec<Entry> {
    let rows = |layer: &str| texts_in(&format!("{layer}/crossword")).into_iter().flat_map(str::lines);
    let first_row = |row: &'static str| {
        let (text, rest) = next_cell(row);
        let (score, first_clues) = next_cell(rest);
        Entry { text, score: score.parse().unwrap_or(0), first_clues, first_levels: "", later_clues: Vec::new() }
    };
    let mut entries: Vec<Entry> = rows(revision.layers[0]).map(first_row).collect();
    if revision.layers.len() == 1 {
        return entries;
    }
    let mut places: FxHashMap<&str, usize> = entries.iter().map(|entry| entry.text).zip(0..).collect();
    for row in revision.layers[1..].iter().flat_map(|layer| rows(layer)) {
        let (text, rest) = next_cell(row);
        let (score, rest) = next_cell(rest);
        let (levels, clues) = next_cell(rest);
        let place = *places.entry(text).or_insert_with(|| {
            entries.push(first_row(text));
            entries.len() - 1
        });
        let entry = &mut entries[place];
        entry.score = score.parse().unwrap_or(entry.score);
        if !levels.is_empty() {
            entry.first_levels = levels;
        }
        entry.later_clues.push(clues);
    }
    entries
}

/// The text of the file with this name in each layer that has one, the first layer's first.
pub fn texts(revision: &Revision, name: &str) -> Vec<&'static str> {
    let in_layer = |layer| DICTIONARIES.get_file(format!("{layer}/{name}"))?.contents_utf8();
    revision.layers.iter().filter_map(in_layer).collect()
}

pub fn theme_files(revision: &Revision) -> Vec<&'static str> {
    revision.layers.iter().flat_map(|layer| texts_in(&format!("{layer}/themes"))).collect()
}

/// The texts of a folder's files, in order of name.
fn texts_in(folder: &str) -> Vec<&'static str> {
    let mut files: Vec<&File> = DICTIONARIES.get_dir(folder).into_iter().flat_map(Dir::files).collect();
    files.sort_by_key(|file| file.path());
    files.into_iter().filter_map(File::contents_utf8).collect()
}

/// Each template's name, such as `mini/corners`, and its text, in order of name.
pub fn templates(revision: &Revision) -> Vec<(String, &'static str)> {
    let template = |file: &'static File| {
        let set = file.path().parent()?.file_name()?.to_str()?;
        let name = file.path().file_stem()?.to_str()?;
        Some((format!("{set}/{name}"), file.contents_utf8()?))
    };
    let sets = revision.layers.iter().filter_map(|layer| GRIDS.get_dir(layer)).flat_map(Dir::dirs);
    let mut templates: Vec<_> = sets.flat_map(Dir::files).filter_map(template).collect();
    templates.sort();
    templates
}
