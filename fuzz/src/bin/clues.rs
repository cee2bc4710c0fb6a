//! Clue files, with their levels. No clue is blank.

#![no_main]

use wordmill::internal::{ClueBank, Folding, Revision, with_list};
use wordmill_fuzz::{assert_is_word, with_file};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    with_file(bytes, |path| {
        let mut bank = ClueBank::default();
        let levels = Revision::LATEST.clue_levels;
        let read =
            with_list(path, &mut Vec::new(), |text, warnings| bank.read(text, &Folding::default(), levels, warnings));
        if read.is_err() {
            return;
        }
        bank.finish();
        for (answer, clues) in bank.answers() {
            assert_is_word(answer);
            assert!(clues.iter().all(|clue| !clue.text.trim().is_empty()));
        }
    });
});
