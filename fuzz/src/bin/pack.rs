//! Packs. One that is read can be verified, and reads back the same after it is written or edited.

#![no_main]

use wordmill::internal::{Pack, Stored, structural_faults};
use wordmill_fuzz::with_file;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    with_file(bytes, |path| {
        let Ok(Stored { pack, text }) = Stored::read(path, &mut Vec::new()) else { return };
        assert_eq!(Pack::from_yaml(&pack.to_yaml().unwrap()).unwrap(), pack);
        let mut edited = pack.clone();
        for puzzle in &mut edited.puzzles {
            puzzle.set_approved(structural_faults(&puzzle.content).is_empty());
        }
        assert_eq!(Pack::from_yaml(&edited.to_yaml_within(&pack, &text).unwrap()).unwrap(), edited);
    });
});
