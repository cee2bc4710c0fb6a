//! Block lists. A plain word on the last line is blocked, whatever stands above it.

#![no_main]

use wordmill_fuzz::with_sources;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // In UTF-16, which its zero bytes or its mark show, the added line would be other letters.
    let is_utf_8 = str::from_utf8(bytes).is_ok() && !bytes.contains(&0);
    with_sources(&[bytes, b"\nzebra\n"].concat(), |sources, reader| {
        let Ok(blocks) = reader.blocks(sources, &mut Vec::new()) else { return };
        assert!(!is_utf_8 || blocks.in_text("A zebra", reader.folding).is_some());
    });
});
