//! Word lists. No blocked word is left in one.

#![no_main]

use wordmill::internal::{Lengths, WordLists};
use wordmill_fuzz::{assert_is_word, blocks, with_sources};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    with_sources(bytes, |sources, reader| {
        let lists = WordLists { sources, usual: "crossword", lengths: Lengths::ALL, min_score: 0 };
        let blocks = blocks();
        let Ok(lexicon) = reader.words(&lists, &blocks, &mut Vec::new()) else { return };
        for spelling in lexicon.words().map(|word| lexicon.spelling(word)) {
            assert_is_word(&spelling.letters);
            assert_eq!(blocks.in_entry(&spelling), None);
        }
    });
});
