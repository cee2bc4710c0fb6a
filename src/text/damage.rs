//! What other tools leave behind in text: a merge's conflict markers, markup, and twice-encoded letters.
//!
//! Nothing here repairs text. It only finds the damage, so that a message can name it.

use encoding_rs::WINDOWS_1252;

use crate::error::{Error, Result};

/// `=======` is not among them, since it also underlines a title.
const CONFLICT_MARKERS: [&str; 3] = ["<<<<<<<", "|||||||", ">>>>>>>"];
/// How Windows-1252 shows the first byte of a Latin, Greek or Cyrillic letter in UTF-8.
const GARBLED_LEADS: [char; 5] = ['Â', 'Ã', 'Å', 'Î', 'Ð'];
/// Curly quotes and dashes read as Windows-1252 or Mac Roman, `é` read as Mac Roman, and a lost character.
const GARBLED_RUNS: [&str; 5] = ["â€", "‚Ä", "√©", "ï¿½", "\u{fffd}"];
const SPREADSHEET_ERRORS: [&str; 6] = ["#N/A", "#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#ERROR!"];

pub fn refuse_conflict_markers(text: &str) -> Result<()> {
    let find = |marker: &str| {
        memchr::memmem::find_iter(text.as_bytes(), marker).find(|&at| {
            let before = text[..at].strip_suffix('"').unwrap_or(&text[..at]);
            let starts_line = before.is_empty() || before.ends_with('\n');
            // A row of empty cells between bars has no label after it.
            let is_labelled = text[at + marker.len()..].starts_with(' ');
            starts_line && (is_labelled || !marker.starts_with('|'))
        })
    };
    let Some(at) = CONFLICT_MARKERS.into_iter().filter_map(find).min() else { return Ok(()) };
    let line = text[..at].matches('\n').count() + 1;
    Err(Error::at_line(line, "this is a conflict marker, left by a merge")
        .help("keep the lines that you want, and delete the markers"))
}

/// What is wrong with a text that will be printed as it stands, if something is.
pub fn damage_in(text: &str) -> Option<&'static str> {
    if is_garbled(text) {
        Some("has letters that were garbled by a wrong encoding")
    } else if SPREADSHEET_ERRORS.contains(&text) {
        Some("is a spreadsheet's error")
    } else {
        has_markup(text).then_some("has markup")
    }
}

/// Whether text is UTF-8 that was once read in another encoding, as `cafÃ©` is.
pub fn is_garbled(text: &str) -> bool {
    let continues_a_letter = |c: char| {
        let mut utf8 = [0; 4];
        matches!(*WINDOWS_1252.encode(c.encode_utf8(&mut utf8)).0, [0x80..=0xbf])
    };
    let mut leads = text.match_indices(GARBLED_LEADS);
    !text.is_ascii()
        && (leads.any(|(at, lead)| text[at + lead.len()..].starts_with(continues_a_letter))
            || text.contains(['€', '‚', '√', '½', '\u{fffd}']) && GARBLED_RUNS.iter().any(|run| text.contains(run)))
}

/// Whether text has an HTML tag or entity, a forum's `[/i]`, Markdown's `**bold**` or an escape such as `\u00e9`.
pub fn has_markup(text: &str) -> bool {
    let is_name = |name: &str| name.starts_with(char::is_alphabetic) && name.chars().all(char::is_alphanumeric);
    let is_entity = |name: &str| is_name(name) && name.len() > 1 || name.starts_with('#') && !name.contains(' ');
    let is_tag = |tag: &str| tag.trim_matches('/').split(' ').next().is_some_and(is_name);
    let is_bold = |inside: &str| inside.starts_with(char::is_alphabetic);
    let encloses = |open: &str, close: char, test: &dyn Fn(&str) -> bool| {
        text.split(open).skip(1).any(|after| after.split_once(close).is_some_and(|(inside, _)| test(inside)))
    };
    text.bytes().any(|byte| b"<&[*\\".contains(&byte))
        && (encloses("<", '>', &is_tag)
            || encloses("&", ';', &is_entity)
            || encloses("[/", ']', &is_name)
            || text.split("**").nth(2).is_some() && text.split("**").nth(1).is_some_and(is_bold)
            || ["\\u00", "\\u20", "\\\"", "\\'"].iter().any(|escape| text.contains(escape)))
}
