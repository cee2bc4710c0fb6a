//! One form for all text: composed (NFC), with `\n` line ends and no byte-order mark.

use unicode_normalization::{UnicodeNormalization, is_nfc};

const BYTE_ORDER_MARK: char = '\u{feff}';

pub fn normalize(mut text: String) -> String {
    if memchr::memchr(b'\r', text.as_bytes()).is_some() {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    if text.is_ascii() {
        return text;
    }
    // Files that were joined end to end keep a mark at the start of each part.
    if text.contains(BYTE_ORDER_MARK) {
        text = text.replace(BYTE_ORDER_MARK, "");
    }
    if is_nfc(&text) { text } else { text.nfc().collect() }
}
