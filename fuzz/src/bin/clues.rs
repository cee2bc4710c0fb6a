//! Clue files, with their levels. No clue is blank.

#![no_main]

use wordmill::internal::{BlockList, Folding, Reader, Revision, Source};
use wordmill_fuzz::{assert_is_word, with_file};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    with_file(bytes, |path| {
        let reader = Reader { revision: Revision::LATEST, folding: &Folding::default() };
        let Ok(bank) = reader.clues(&[Source::Path(path.to_owned())], None, &BlockList::default(), &mut Vec::new())
        else {
            return;
        };
        for (answer, mut clues) in bank.answers() {
            assert_is_word(answer);
            assert!(clues.all(|clue| !clue.text.trim().is_empty()));
        }
    });
});
