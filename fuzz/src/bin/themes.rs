//! Theme files. Every mark lies within its answer.

#![no_main]

use wordmill::internal::load_themes;
use wordmill_fuzz::{assert_is_word, blocks, with_sources};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    with_sources(bytes, |sources, reader| {
        let Ok(themes) = load_themes(sources, reader, &blocks(), &mut Vec::new()) else { return };
        for entry in themes.iter().flat_map(|theme| theme.entries.iter().chain(&theme.revealer)) {
            assert_is_word(&entry.answer.letters);
            assert!(entry.marked.iter().all(|&at| at < entry.answer.length()));
        }
    });
});
