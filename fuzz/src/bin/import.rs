//! `.puz`, `.ipuz`, `.xd` and Across Lite text. An import has a letter in each open square, and is a template too.

#![no_main]

use wordmill::internal::{Folding, TemplateOptions, read_finished, read_template};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let folding = &Folding::default();
    // The ending counts only where the content does not tell the format.
    for ending in ["ipuz", "xd", "txt"] {
        let options = TemplateOptions { folding, keep_fill: true };
        let template = read_template(bytes.to_vec(), ending, options, &mut Vec::new());
        let Ok(finished) = read_finished(bytes.to_vec(), ending, folding, &mut Vec::new()) else { continue };
        let grid = finished.grid;
        assert!(grid.slots().iter().all(|slot| grid.answer(slot).is_some()));
        assert_eq!(template.unwrap().rows(), grid.rows());
    }
});
