//! The contents of `dictionaries/` and `grids/`, embedded at build time.
//!
//! Each has one folder, or *layer*, for each revision. A revision's data is its layers laid over each
//! other in order. For the crossword list and its clues, the build script has done that already.

use std::borrow::Cow;

use include_dir::{Dir, File, include_dir};

use crate::crossword::{ClueBank, ClueTable, Ends, Texts};
use crate::generator::Revision;
use crate::lexicon::Score;

static GRIDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/grids");

struct Layer {
    /// The crossword list and its clues, with those of the layers below.
    words: &'static str,
    clues: ClueTable,
    /// Its own files, by name.
    texts: &'static [(&'static str, &'static str)],
    themes: Option<Dir<'static>>,
}

macro_rules! built {
    ($include:ident, $layer:literal, $name:literal) => {
        $include!(concat!(env!("OUT_DIR"), "/", $layer, "/", $name))
    };
}

macro_rules! layer {
    ($layer:literal, $($name:literal),*; $themes:expr) => {
        Layer {
            words: built!(include_str, $layer, "words"),
            clues: ClueTable {
                answers: column(built!(include_str, $layer, "answers"), built!(include_bytes, $layer, "answer-ends")),
                places: ends(built!(include_bytes, $layer, "places")),
                clues: column(built!(include_str, $layer, "clues"), built!(include_bytes, $layer, "clue-ends")),
                marks: Cow::Borrowed(built!(include_bytes, $layer, "marks").as_chunks().0),
            },
            texts: &[$(($name, include_str!(concat!("../../dictionaries/", $layer, "/", $name)))),*],
            themes: $themes,
        }
    };
}

static LAYERS: [Layer; 2] = [
    layer!("revision-1", "blocklist.txt", "ladder.txt"; None),
    layer!("revision-2", "blocklist.txt", "ladder.txt", "pairs.tsv";
        Some(include_dir!("$CARGO_MANIFEST_DIR/dictionaries/revision-2/themes"))),
];

const fn ends(bytes: &'static [u8]) -> Ends {
    Ends(Cow::Borrowed(bytes.as_chunks().0))
}

const fn column(text: &'static str, bytes: &'static [u8]) -> Texts {
    Texts { text: Cow::Borrowed(text), ends: ends(bytes) }
}

fn layers(revision: &Revision) -> &'static [Layer] {
    &LAYERS[..revision.layers.len()]
}

fn top_layer(revision: &Revision) -> &'static Layer {
    &LAYERS[revision.layers.len() - 1]
}

/// Each entry of the crossword list as it is written, with its score, in order of letters.
pub fn crossword_entries(revision: &Revision) -> impl Iterator<Item = (&'static str, Score)> {
    let mut rest = top_layer(revision).words;
    std::iter::from_fn(move || {
        let (entry, after) = rest.split_at(rest.bytes().position(|byte| byte == b';')?);
        let (score, after) = after.split_at(after.bytes().position(|byte| byte == b'\n')?);
        rest = &after[1..];
        Some((entry, score.bytes().skip(1).fold(0, |score, digit| score * 10 + Score::from(digit - b'0'))))
    })
}

/// The ladder list's files, without most words of over `longest` letters. The first is in order of length,
/// and its shortest words, which always stay, have the best score among them.
pub fn ladder_texts(revision: &Revision, longest: usize) -> Vec<&'static str> {
    let mut files = texts(revision, "ladder.txt");
    let lines = files[0].split_inclusive('\n');
    let wanted = lines.take_while(|line| line.find(';') <= Some(longest.max(2)));
    files[0] = &files[0][..wanted.map(str::len).sum()];
    files
}

pub fn clues(revision: &Revision) -> ClueBank {
    ClueBank::new(top_layer(revision).clues.clone())
}

/// The text of the file with this name in each layer that has one, the first layer's first.
pub fn texts(revision: &Revision, name: &str) -> Vec<&'static str> {
    let files = layers(revision).iter().flat_map(|layer| layer.texts);
    files.filter(|(own, _)| *own == name).map(|&(_, text)| text).collect()
}

/// The texts of the theme files, in order of name.
pub fn theme_files(revision: &Revision) -> Vec<&'static str> {
    let mut files: Vec<&File> = layers(revision).iter().flat_map(|layer| &layer.themes).flat_map(Dir::files).collect();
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

#[cfg(test)]
mod tests {
    use super::{Revision, ladder_texts, texts};

    #[test]
    fn a_shortened_ladder_list_keeps_its_short_words_and_its_best_score() {
        let rows = |text: &'static str| text.lines().filter_map(|line| line.split_once(';'));
        let whole = texts(Revision::FIRST, "ladder.txt")[0];
        let shortened = |longest| rows(ladder_texts(Revision::FIRST, longest)[0]);
        assert!(shortened(5).eq(rows(whole).filter(|(word, _)| word.len() <= 5)));
        assert_eq!(shortened(0).map(|(_, score)| score).max(), rows(whole).map(|(_, score)| score).max());
    }
}
