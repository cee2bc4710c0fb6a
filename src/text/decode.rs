//! Bytes to text, for every input file.
//!
//! Whatever the file's encoding and line ends, the result is composed (NFC) Unicode with `\n`
//! line ends and no byte-order mark, so no parser has to care how a file was saved. Every line
//! keeps its number.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::excerpt;
use crate::error::{Error, Result, Warnings};

/// How the files begin that people mistake for plain text. Some would otherwise pass for a list.
const OTHER_FORMATS: [(&[u8], &str); 8] = [
    (b"PK\x03\x04", "a zip archive, such as .xlsx or .docx"),
    (b"\xd0\xcf\x11\xe0", "an .xls or .doc document"),
    (b"\x1f\x8b", "a gzip archive"),
    (b"%PDF-", "a PDF document"),
    (b"{\\rtf", "a rich text (RTF) document"),
    (b"<!doctype html", "a web page"),
    (b"<html", "a web page"),
    (b"version https://git-lfs", "a Git LFS pointer"),
];

/// Decodes a file. Whatever had to be guessed is reported in `warnings`.
pub fn decode(bytes: Vec<u8>, warnings: &mut Warnings) -> Result<String> {
    let begins_with =
        |mark: &[u8]| bytes.trim_ascii_start().get(..mark.len()).is_some_and(|start| start.eq_ignore_ascii_case(mark));
    if let Some((_, format)) = OTHER_FORMATS.iter().find(|(mark, _)| begins_with(mark)) {
        return Err(not_text(&format!("it is {format}")));
    }
    let text = match Encoding::for_bom(&bytes) {
        Some((encoding, mark)) => decode_as(encoding, &bytes[mark..])?,
        None if memchr::memchr(0, &bytes).is_some() => decode_bare_utf16(&bytes, warnings)?,
        None => String::from_utf8(bytes).or_else(|error| decode_legacy(error.as_bytes(), warnings))?,
    };
    if let Some(at) = memchr::memchr(0, text.as_bytes()) {
        return Err(not_text(&format!("line {} has a zero byte", last_line(&text[..at]))));
    }
    Ok(without_wrapping(normalize(text), warnings))
}

/// Gives text that is already Unicode the line ends and composition of [`decode`].
pub fn normalize(mut text: String) -> String {
    if memchr::memchr(b'\r', text.as_bytes()).is_some() {
        text = with_newlines(&text);
    }
    if text.is_ascii() {
        return text;
    }
    // Files that were joined end to end keep a mark at the start of each part.
    if text.contains('\u{feff}') {
        text = text.replace('\u{feff}', "");
    }
    if is_nfc(&text) { text } else { text.nfc().collect() }
}

fn with_newlines(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut parts = text.split('\r');
    plain.extend(parts.next());
    for part in parts {
        plain.extend([if part.starts_with('\n') { "" } else { "\n" }, part]);
    }
    plain
}

/// Blanks what surrounds the content: Excel's `sep=,` line, or a Markdown code fence.
fn without_wrapping(mut text: String, warnings: &mut Warnings) -> String {
    let first = text.split('\n').next().unwrap_or_default();
    let fence = text.trim_end().strip_suffix("\n```").filter(|_| first.starts_with("```")).map(str::len);
    if fence.is_some() || first.trim_matches('"').strip_prefix("sep=").is_some_and(|mark| mark.len() == 1) {
        warnings.push(format!("line 1: passed over {}", excerpt(first)));
        let length = first.len();
        text.truncate(fence.map_or(text.len(), |end| end + 1));
        text.drain(..length);
    }
    text
}

fn not_text(reason: &str) -> Error {
    Error::input(format!("this is not a text file: {reason}")).help("save it as plain text or CSV, in UTF-8")
}

/// The number of the line in which `head` ends.
fn last_line(head: &str) -> usize {
    with_newlines(head).matches('\n').count() + 1
}

fn decode_as(encoding: &'static Encoding, bytes: &[u8]) -> Result<String> {
    let (text, malformed) = encoding.decode_without_bom_handling(bytes);
    if malformed {
        let line = last_line(text.split('\u{fffd}').next().unwrap_or_default());
        return Err(Error::at_line(line, format!("the text is not valid {}", encoding.name()))
            .help("the file may mix two encodings; save it again as UTF-8"));
    }
    Ok(text.into_owned())
}

/// UTF-16 without a mark shows itself by zero bytes that keep to one side of each pair, where the
/// other side has line ends.
fn decode_bare_utf16(bytes: &[u8], warnings: &mut Warnings) -> Result<String> {
    let pairs = || bytes.chunks_exact(2);
    let zeros = |side: usize| pairs().filter(|pair| pair[side] == 0).count();
    let (encoding, high) = if zeros(1) > zeros(0) { (UTF_16LE, 1) } else { (UTF_16BE, 0) };
    let ends_line = |pair: &[u8]| pair[high] == 0 && b"\r\n".contains(&pair[1 - high]);
    let plausible = zeros(high) * 2 > pairs().len() || pairs().any(ends_line) && zeros(high) * 32 > pairs().len();
    if !(plausible && bytes.len().is_multiple_of(2) && zeros(1 - high) * 8 <= zeros(high)) {
        let head = bytes.split(|&byte| byte == 0).next().unwrap_or_default();
        return Err(not_text(&format!("line {} has a zero byte", last_line(&String::from_utf8_lossy(head)))));
    }
    warnings.push(format!("read as {}", encoding.name()));
    decode_as(encoding, bytes)
}

fn decode_legacy(bytes: &[u8], warnings: &mut Warnings) -> Result<String> {
    let (mut sound, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        broken += usize::from(!chunk.invalid().is_empty());
    }
    // Reading damaged UTF-8 as Windows-1252 would garble every sound letter in it.
    if sound >= broken {
        return decode_as(UTF_8, bytes);
    }
    // No western language strings its accented letters together, as Cyrillic or Greek would here.
    let in_runs = bytes.windows(3).filter(|run| run.iter().all(|&byte| byte >= 0xc0)).count();
    if in_runs > bytes.iter().filter(|byte| byte.is_ascii_alphabetic()).count() {
        return Err(Error::input("the text is neither UTF-8 nor Windows-1252; it may be Windows-1251 or KOI8")
            .help("save it again as UTF-8"));
    }
    warnings.push("not UTF-8, so read as Windows-1252".into());
    decode_as(WINDOWS_1252, bytes)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::{any, prop, prop_assert, prop_assert_eq, proptest};
    use unicode_normalization::{UnicodeNormalization, is_nfc};

    use super::{WINDOWS_1252, decode};

    fn read(bytes: &[u8]) -> String {
        decode(bytes.to_vec(), &mut Vec::new()).unwrap_or_else(|error| error.message().to_owned())
    }

    #[test]
    fn mixed_encodings_and_other_formats_are_refused() {
        assert_eq!(read(b"caf\xc3\xa9\rth\xe9\r"), "line 2: the text is not valid UTF-8");
        assert!(read(b"PK\x03\x04\0\0\0\0").contains(".xlsx"));
        assert!(read(b"\n<!DOCTYPE html>\n<title>Not found").contains("a web page"));
        assert!(read(b"cat\ndo\0g\n").ends_with("line 2 has a zero byte"));
        assert!(read(b"cat\ndo\0g\n\n").ends_with("line 2 has a zero byte"));
        assert!(read(&encoding_rs::WINDOWS_1251.encode("кіт\nпес\nриба\n").0).contains("Windows-1251"));
    }

    #[test]
    fn wrapping_goes_and_line_numbers_stay() {
        assert_eq!(read(b"sep=;\r\ncat\r\n"), "\ncat\n");
        assert_eq!(read(b"```csv\ncat\n```\n"), "\ncat\n");
        assert_eq!(read(b"```\n```"), "\n");
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn any_bytes_give_clean_text_or_an_error(bytes in prop::collection::vec(any::<u8>(), 0..24)) {
            if let Ok(text) = decode(bytes, &mut Vec::new()) {
                prop_assert!(is_nfc(&text) && !text.contains(['\r', '\0', '\u{feff}']), "{:?}", text);
            }
        }

        #[test]
        fn every_way_of_saving_gives_the_same_text(text in "([a-z]{2,5}[éñÜœ]?(;50)?\n){1,5}", end in "\n|\r\n|\r") {
            let typed = text.replace('\n', &end);
            let wide = |order: fn(u16) -> [u8; 2], mark: &str| -> Vec<u8> {
                format!("{mark}{typed}").encode_utf16().flat_map(order).collect()
            };
            for saved in [
                ["\u{feff}", &typed].concat().into(),
                typed.nfd().collect::<String>().into(),
                WINDOWS_1252.encode(&typed).0.into_owned(),
                wide(u16::to_le_bytes, "\u{feff}"),
                wide(u16::to_be_bytes, "\u{feff}"),
                wide(u16::to_le_bytes, ""),
                wide(u16::to_be_bytes, ""),
            ] {
                prop_assert_eq!(&read(&saved), &text, "{:?}", saved);
            }
        }
    }
}
