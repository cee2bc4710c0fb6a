//! Bytes to text, for every input file: UTF-8, UTF-16 or Windows-1252, and no other encoding.
//!
//! Invariant: the text is normalized, so no parser cares how a file was saved, and each line keeps its number.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use memchr::{memchr, memmem};

use super::damage::refuse_conflict_markers;
use super::foreign::{not_text, refuse_other_formats, without_wrapping};
use super::normalize::normalize;
use crate::error::{Error, Result, Warnings};

/// Decodes a file. Whatever had to be guessed is reported in `warnings`.
pub fn decode(bytes: Vec<u8>, warnings: &mut Warnings) -> Result<String> {
    refuse_other_formats(&bytes)?;
    let (text, encoding, malformed) = unmarked_encoding(&bytes, warnings)?.decode(&bytes);
    let text = normalize(match text {
        // Plain UTF-8 is its own text, and a large list is spared a copy.
        Cow::Borrowed(text) if text.len() == bytes.len() => String::from_utf8(bytes).unwrap_or_default(),
        text => text.into_owned(),
    });
    let line_of = |part: &[u8]| memmem::find(text.as_bytes(), part).map(|at| text[..at].matches('\n').count() + 1);
    if let Some(line) = line_of(b"\0") {
        return Err(not_text(&format!("line {line} has a zero byte")));
    }
    if malformed && let Some(line) = line_of("\u{fffd}".as_bytes()) {
        return Err(Error::at_line(line, format!("the text is not valid {}", encoding.name()))
            .help("the file may mix two encodings; save it again as UTF-8"));
    }
    refuse_conflict_markers(&text)?;
    Ok(without_wrapping(text, warnings))
}

/// The encoding to read in, unless a byte-order mark overrules it.
fn unmarked_encoding(bytes: &[u8], warnings: &mut Warnings) -> Result<&'static Encoding> {
    if Encoding::for_bom(bytes).is_some() {
        Ok(UTF_8)
    } else if memchr(0, bytes).is_some() {
        let utf16 = [(UTF_16BE, 0), (UTF_16LE, 1)].into_iter().find(|&(_, high)| is_utf16(bytes, high));
        warnings.extend(utf16.map(|(encoding, _)| format!("read as {}", encoding.name())));
        Ok(utf16.map_or(UTF_8, |(encoding, _)| encoding))
    } else if Encoding::utf8_valid_up_to(bytes) == bytes.len() || is_damaged_utf8(bytes) {
        Ok(UTF_8)
    } else if is_another_alphabet(bytes) {
        Err(Error::input("the text is neither UTF-8 nor Windows-1252; it may be Windows-1251 or KOI8")
            .help("save it again as UTF-8"))
    } else {
        warnings.push("not UTF-8, so read as Windows-1252".into());
        Ok(WINDOWS_1252)
    }
}

/// Whether zero bytes keep to the `high` side of each pair, as those of Latin letters and line ends do.
fn is_utf16(bytes: &[u8], high: usize) -> bool {
    let (pairs, odd_byte) = bytes.as_chunks::<2>();
    let zeros = |side: usize| pairs.iter().filter(|pair| pair[side] == 0).count();
    let is_one_sided = zeros(1 - high) * 8 <= zeros(high);
    let is_mostly_latin = zeros(high) * 2 > pairs.len();
    let ends_line = |pair: &[u8; 2]| pair[high] == 0 && b"\r\n".contains(&pair[1 - high]);
    let has_short_lines = pairs.iter().any(ends_line) && zeros(high) * 32 > pairs.len();
    odd_byte.is_empty() && is_one_sided && (is_mostly_latin || has_short_lines)
}

/// Whether the sound letters, which Windows-1252 would garble, are as many as the broken ones.
fn is_damaged_utf8(bytes: &[u8]) -> bool {
    let sound = bytes.utf8_chunks().flat_map(|chunk| chunk.valid().chars()).filter(|c| !c.is_ascii()).count();
    let broken = bytes.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count();
    sound >= broken
}

/// No western language strings its accented letters together, as Cyrillic or Greek would seem to.
fn is_another_alphabet(bytes: &[u8]) -> bool {
    let accented_runs = bytes.windows(3).filter(|run| run.iter().all(|&byte| char::from(byte) >= 'À')).count();
    accented_runs > bytes.iter().filter(|byte| byte.is_ascii_alphabetic()).count()
}
