//! Merges, sorts and indexes the built-in crossword list and its clues, so that no run has to.
//! `src/inputs/builtin.rs` embeds what this writes.

mod layers;
#[allow(dead_code, reason = "only the program looks clues up")]
#[path = "../src/crossword/clue_bank/table.rs"]
mod table;

use std::path::{Path, PathBuf};
use std::{fs, io};

use layers::Entry;
use table::{Heap, Mark};

/// The folders of `dictionaries/`. Each amends those before it.
const LAYERS: [&str; 2] = ["revision-1", "revision-2"];

fn main() -> io::Result<()> {
    // A file that is added to a folder that is embedded whole must start a build too.
    for path in ["grids", "dictionaries/revision-1", "dictionaries/revision-2", "src/studio/app"] {
        println!("cargo::rerun-if-changed={path}");
    }
    let out = PathBuf::from(std::env::var_os("OUT_DIR").unwrap_or_default());
    for (depth, layer) in LAYERS.iter().enumerate() {
        let mut entries = layers::entries(&LAYERS[..=depth]);
        entries.sort_by_cached_key(letters);
        let folder = out.join(layer);
        fs::create_dir_all(&folder)?;
        let words: String = entries.iter().map(|entry| format!("{};{}\n", entry.text, entry.score)).collect();
        fs::write(folder.join("words"), words)?;
        write_clues(&entries, &folder)?;
    }
    Ok(())
}

/// An entry as it stands in a grid. The data tests show that every one is in capitals from A to Z.
fn letters(entry: &Entry) -> String {
    entry.text.chars().filter(char::is_ascii_uppercase).collect()
}

fn write_clues(entries: &[Entry], folder: &Path) -> io::Result<()> {
    let mut heap = Heap::default();
    for entry in entries {
        let answer = letters(entry);
        for (clue, level) in entry.clues() {
            heap.add(&answer, clue, Mark { file: 1, level, is_ambiguous: false });
        }
    }
    let table = heap.into_table();
    let columns = [
        ("answers", table.answers.text.as_bytes()),
        ("answer-ends", table.answers.ends.0.as_flattened()),
        ("places", table.places.0.as_flattened()),
        ("clues", table.clues.text.as_bytes()),
        ("clue-ends", table.clues.ends.0.as_flattened()),
        ("marks", table.marks.as_flattened()),
    ];
    columns.into_iter().try_for_each(|(name, bytes)| fs::write(folder.join(name), bytes))
}
