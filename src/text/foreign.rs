//! What is not a file's content: a format that is not plain text, or a wrapping round the text.

use super::wording::excerpt;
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

const FENCE: &str = "```";

pub fn refuse_other_formats(bytes: &[u8]) -> Result<()> {
    let content = bytes.trim_ascii_start();
    for (mark, format) in OTHER_FORMATS {
        if content.get(..mark.len()).is_some_and(|start| start.eq_ignore_ascii_case(mark)) {
            return Err(not_text(&format!("it is {format}")));
        }
    }
    Ok(())
}

pub fn not_text(reason: &str) -> Error {
    Error::input(format!("this is not a text file: {reason}")).help("save it as plain text or CSV, in UTF-8")
}

/// Blanks Excel's `sep=,` line, or a Markdown code fence round the whole text.
pub fn without_wrapping(text: String, warnings: &mut Warnings) -> String {
    let first = text.split('\n').next().unwrap_or_default();
    let names_a_separator = first.trim_matches('"').strip_prefix("sep=").is_some_and(|mark| mark.len() == 1);
    let end = match text.trim_end().strip_suffix(FENCE) {
        Some(fenced) if first.starts_with(FENCE) && fenced.ends_with('\n') => fenced.len(),
        _ if names_a_separator => text.len(),
        _ => return text,
    };
    warnings.push(format!("line 1: passed over {}", excerpt(first)));
    text[first.len()..end].to_owned()
}
