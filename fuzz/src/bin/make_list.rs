//! The words that `make` and `feature` work in. Each comes once, and every clue is for one of them.

#![no_main]

use wordmill::internal::{Folding, load_featured};
use wordmill_fuzz::{assert_is_word, with_file};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    with_file(bytes, |path| {
        let Ok(featured) = load_featured(path, &Folding::default(), &mut Vec::new()) else { return };
        let words: Vec<&str> = featured.words.iter().map(|word| word.letters.as_str()).collect();
        words.iter().copied().for_each(assert_is_word);
        assert!(words.is_sorted_by(|a, b| a < b), "{words:?}");
        assert!(featured.clues().all(|(answer, _)| words.contains(&answer)));
    });
});
