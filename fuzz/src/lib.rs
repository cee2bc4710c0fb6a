//! What the fuzz targets share. Each target reads its input as the program does, from a file.
//!
//! A refusal is a right answer to any input. A panic, a hang, or a result that breaks its type's invariant is not.

use std::fs;
use std::path::Path;

use wordmill::internal::{BlockList, Folding, Reader, Revision, Source};

/// Calls `read` with a file that holds the bytes.
pub fn with_file(bytes: &[u8], read: impl FnOnce(&Path)) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    read(file.path());
}

/// Calls `read` with the bytes as a list of one file: once with plain letters, and once with some kept ones.
pub fn with_sources(bytes: &[u8], read: impl Fn(&[Source], Reader)) {
    with_file(bytes, |path| {
        for folding in [Folding::default(), Folding::keeping("Ñİ")] {
            read(&[Source::Path(path.to_owned())], Reader { revision: Revision::LATEST, folding: &folding });
        }
    });
}

/// A block list with a word and a phrase of the seeds.
pub fn blocks() -> BlockList {
    let mut blocks = BlockList::default();
    blocks.read("beach\nat hand\n", &Folding::default(), &mut Vec::new()).unwrap();
    blocks
}

/// Asserts that a word could stand in a grid.
pub fn assert_is_word(letters: &str) {
    assert!((1..=64).contains(&letters.chars().count()), "{letters:?}");
    assert!(letters.chars().all(char::is_alphabetic), "{letters:?}");
}
