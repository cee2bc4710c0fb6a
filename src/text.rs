//! Bytes to text, for every input file.
//!
//! Whatever the file's encoding and line ends, the result is composed (NFC) Unicode with `\n`
//! line ends and no byte-order mark, so no parser has to care how a file was saved.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::error::{Error, Result, Warnings};

/// Decodes a file. An encoding that had to be guessed is reported in `warnings`.
pub fn decode(bytes: Vec<u8>, warnings: &mut Warnings) -> Result<String> {
    let text = match Encoding::for_bom(&bytes) {
        Some((encoding, mark)) => decode_as(encoding, &bytes[mark..])?,
        None if memchr::memchr(0, &bytes).is_some() => decode_bare_utf16(&bytes, warnings)?,
        None => match String::from_utf8(bytes) {
            Ok(text) => text,
            Err(error) => decode_legacy(error.as_bytes(), warnings)?,
        },
    };
    if memchr::memchr(0, text.as_bytes()).is_some() {
        return Err(not_text());
    }
    Ok(normalize(text))
}

/// Gives text that is already Unicode the line ends and composition of [`decode`].
pub fn normalize(mut text: String) -> String {
    if memchr::memchr(b'\r', text.as_bytes()).is_some() {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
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

fn not_text() -> Error {
    Error::input("this is not a text file").help("save it as plain text or CSV, in UTF-8")
}

fn decode_as(encoding: &'static Encoding, bytes: &[u8]) -> Result<String> {
    let (text, malformed) = encoding.decode_without_bom_handling(bytes);
    if malformed {
        let line = text.split('\u{fffd}').next().map_or(0, |head| head.matches('\n').count()) + 1;
        return Err(Error::at_line(line, format!("the text is not valid {}", encoding.name()))
            .help("the file may mix two encodings; save it again as UTF-8"));
    }
    Ok(text.into_owned())
}

/// UTF-16 without a mark shows itself by zero bytes that keep to one side of each pair.
fn decode_bare_utf16(bytes: &[u8], warnings: &mut Warnings) -> Result<String> {
    let zeros = |side: usize| bytes.iter().skip(side).step_by(2).filter(|&&b| b == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    if !bytes.len().is_multiple_of(2) || even.min(odd) * 8 > even.max(odd) || (even + odd) * 64 < bytes.len() {
        return Err(not_text());
    }
    let encoding = if odd > even { UTF_16LE } else { UTF_16BE };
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
    warnings.push("not UTF-8, so read as Windows-1252".into());
    decode_as(WINDOWS_1252, bytes)
}

/// Replaces control characters, so that a user's text cannot steer a terminal.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() && c != '\n' {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// Quotes the start of a user's text for a one-line message.
pub fn excerpt(text: &str) -> String {
    let mut head: String = text.chars().take(40).collect();
    if head.len() < text.len() {
        head.push_str("...");
    }
    format!("`{}`", printable(&head).replace('\n', "\\n"))
}

/// Writes `1 word`, `31,204 words` or `2 entries`.
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    let digits = count.to_string();
    let mut text = String::new();
    for (i, digit) in digits.chars().enumerate() {
        if i > 0 && (digits.len() - i).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    match (count, noun.strip_suffix("ry")) {
        (1, _) => format!("{text} {noun}"),
        (_, Some(stem)) => format!("{text} {stem}ries"),
        _ => format!("{text} {noun}s"),
    }
}

/// Writes `a, b and c`.
pub fn listed(items: &[String]) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// The known name that a mistyped one most likely meant.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.to_lowercase().chars().take(64).collect();
    let likeness = |name: &&str| (strsim::jaro_winkler(&typed, name) * 1000.0) as u32;
    known.into_iter().max_by_key(likeness)
}

#[cfg(test)]
mod tests {
    use super::{counted, decode, printable};

    fn read(bytes: &[u8]) -> String {
        decode(bytes.to_vec(), &mut Vec::new()).unwrap()
    }

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        let text = "café\nthé\n";
        let wide = |order: fn(u16) -> [u8; 2], mark: &str| -> Vec<u8> {
            format!("{mark}{text}").encode_utf16().flat_map(order).collect()
        };
        for saved in [
            b"\xef\xbb\xbfcaf\xc3\xa9\r\nth\xc3\xa9\r\n".to_vec(),
            b"caf\xe9\rth\xe9\r".to_vec(),
            "cafe\u{301}\nthe\u{301}\n".into(),
            wide(u16::to_le_bytes, "\u{feff}"),
            wide(u16::to_be_bytes, "\u{feff}"),
            wide(u16::to_le_bytes, ""),
            wide(u16::to_be_bytes, ""),
        ] {
            assert_eq!(read(&saved), text, "{saved:?}");
        }
    }

    #[test]
    fn mixed_encodings_and_binary_files_are_refused() {
        let refusal = |bytes: &[u8]| decode(bytes.to_vec(), &mut Vec::new()).unwrap_err().to_string();
        assert!(refusal(b"caf\xc3\xa9\nth\xe9\n").starts_with("line 2: the text is not valid UTF-8"));
        assert!(refusal(b"PK\x03\x04\0\0\0\0").starts_with("this is not a text file"));
    }

    #[test]
    fn messages_read_well() {
        assert_eq!(counted(1, "entry"), "1 entry");
        assert_eq!(counted(31_204, "entry"), "31,204 entries");
        assert_eq!(counted(0, "day"), "0 days");
        assert_eq!(printable("a\u{1b}[2J"), "a\\u{1b}[2J");
    }
}
