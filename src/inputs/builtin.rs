//! The contents of `dictionaries/revision-1/` and `grids/`, embedded at build time.

use include_dir::{Dir, include_dir};

use crate::lexicon::Score;

static CROSSWORD: Dir = include_dir!("$CARGO_MANIFEST_DIR/dictionaries/revision-1/crossword");
static GRIDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/grids/revision-1");

pub const LADDER_WORDS: &str = include_str!("../../dictionaries/revision-1/ladder.txt");
pub const BLOCK_LIST: &str = include_str!("../../dictionaries/revision-1/blocklist.txt");

/// A row of the crossword list, which is also the clue bank.
pub struct Entry {
    pub text: &'static str,
    pub score: Score,
    clues: &'static str,
}

impl Entry {
    pub fn parse(row: &'static str) -> Option<Self> {
        let (text, rest) = row.split_once('\t')?;
        let (score, clues) = rest.split_once('\t')?;
        Some(Self { text, score: score.parse().ok()?, clues })
    }

    pub fn clues(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.clues.split('\t')
    }
}

pub fn crossword_rows() -> impl Iterator<Item = &'static str> {
    CROSSWORD.files().filter_map(|file| file.contents_utf8()).flat_map(str::lines)
}

/// Every row is an entry; a data test makes sure of that.
pub fn crossword_entries() -> impl Iterator<Item = Entry> {
    crossword_rows().filter_map(Entry::parse)
}

/// Each template's name, such as `mini/corners`, and its text, in order of name.
pub fn templates() -> Vec<(String, &'static str)> {
    let template = |file: &'static include_dir::File| {
        let (set, name) = (file.path().parent()?.to_str()?, file.path().file_stem()?.to_str()?);
        Some((format!("{set}/{name}"), file.contents_utf8()?))
    };
    let mut templates: Vec<_> = GRIDS.dirs().flat_map(Dir::files).filter_map(template).collect();
    templates.sort();
    templates
}
