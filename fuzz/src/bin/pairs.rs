//! Pairs files. The ends of a pair are two words of one length.

#![no_main]

use wordmill::internal::load_pairs;
use wordmill_fuzz::{assert_is_word, blocks, with_sources};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    with_sources(bytes, |sources, reader| {
        for pair in load_pairs(sources, reader, &blocks(), &mut Vec::new()).unwrap_or_default() {
            assert_is_word(&pair.start);
            assert_ne!(pair.start, pair.end);
            assert_eq!(pair.start.chars().count(), pair.end.chars().count());
        }
    });
});
