//! Memory by the size of the list.

use std::io::{BufWriter, Write};

use crate::Options;
use crate::measure::{fill, header};

pub fn memory(options: &Options) {
    let (words, larger) = (
        std::fs::read_to_string(options.dictionary()).expect("a word list"),
        tempfile::NamedTempFile::new().expect("a scratch file"),
    );
    // Ten copies, each with its letters shifted along the alphabet, keep the mix of lengths.
    let mut out = BufWriter::new(&larger);
    for shift in 0..10 {
        let shifted = |byte: u8| if byte.is_ascii_uppercase() { b'A' + (byte - b'A' + shift) % 26 } else { byte };
        words.bytes().try_for_each(|byte| out.write_all(&[shifted(byte)])).expect("a scratch file");
    }
    out.flush().expect("a scratch file");
    let grid = &options.grids("standard")[0];
    let [usual, large] = [&options.dictionary(), larger.path()].map(|list| fill(grid, list, "--jobs 1", 600));
    assert_eq!((usual.code, large.code), (Some(0), Some(0)));
    header("Peak MB for a 15x15 | With ten times the words | Ratio");
    println!("| {:.1} | {:.1} | {:.1} |", usual.peak_mb, large.peak_mb, large.peak_mb / usual.peak_mb);
}
