//! Turns the parser's errors into messages for someone who has edited a file by hand.

use crate::error::Error;
use crate::text::{excerpt, nearest};

/// Advice on an unknown key, where there is better than the nearest known one.
pub type Advice = fn(&str) -> Option<&'static str>;

const PLAIN_WORDS: [(&str, &str); 9] = [
    ("missing field", "missing key"),
    ("invalid type: sequence", "found a list"),
    ("invalid type: map", "found keys"),
    ("invalid type: unit value", "found nothing"),
    ("invalid type: ", "found "),
    ("expected a sequence", "expected a list"),
    ("expected u32", "expected a whole number"),
    ("expected u64", "expected a whole number"),
    ("expected usize", "expected a whole number"),
];

pub fn explain(error: &serde_yaml::Error, text: &str, advice: Advice) -> Error {
    let mut message = PLAIN_WORDS.iter().fold(error.to_string(), |message, (old, new)| message.replace(old, new));
    // The parser gives no line for these two.
    if message.starts_with("control characters") {
        let line = text.lines().position(|line| line.contains(is_forbidden)).unwrap_or(0) + 1;
        return Error::at_line(line, "control characters are not allowed").help("retype the line");
    } else if message.contains("more than one document") {
        return Error::at_line(super::line_of_second_document(text).unwrap_or(1), "a second YAML document begins here")
            .help("remove any `---` above, and indent all top-level keys alike");
    }
    let Some(place) = error.location() else {
        return Error::input(message);
    };
    message = message.replacen(&format!(" at line {} column {}", place.line(), place.column()), "", 1);
    if let Some((_, rest)) = message.split_once("unknown field `")
        && let Some((key, known)) = rest.rsplit_once("`, expected")
    {
        let suggestion = || nearest(key, known.split('`').skip(1).step_by(2));
        let help = match key {
            "<<" => Some("merge keys are not supported, so write the keys out".to_owned()),
            _ if key.contains(':') => Some("put a plain space after the colon".to_owned()),
            _ => advice(key).map(String::from).or_else(|| suggestion().map(|name| format!("did you mean `{name}`?"))),
        };
        return help
            .into_iter()
            .fold(Error::at_line(place.line(), format!("unknown key {}", excerpt(key))), Error::help);
    }
    let help = syntax_help(&message, text, place.line());
    if let Some((cut, _)) = message.char_indices().nth(300) {
        message.replace_range(cut.., "...");
    }
    help.into_iter().fold(Error::at_line(place.line(), message), Error::help)
}

fn is_forbidden(c: char) -> bool {
    c.is_control() && !matches!(c, '\t' | '\u{85}') || matches!(c, '\u{fffe}' | '\u{ffff}')
}

/// The likely cause of a syntax error, which often lies a line above where it is noticed.
fn syntax_help(message: &str, text: &str, line: usize) -> Option<&'static str> {
    let near = || text.lines().take(line).skip(line.saturating_sub(2));
    let is_syntax = ["in this context", ", while "].iter().any(|words| message.contains(words));
    if !is_syntax {
        None
    } else if near().any(|line| line.trim_start_matches(' ').starts_with('\t')) {
        Some("indent with spaces, not tabs")
    } else if near().any(|line| line.contains('\u{a0}')) {
        Some("there is a no-break space on this line or the one above; retype it as a plain space")
    } else if message.contains("quoted scalar") {
        Some("close each quote; inside double quotes, write \\\" for a quote and \\\\ for a backslash")
    } else {
        Some("check the indentation, put a space after each key's colon, and quote text that has `: ` or quotes in it")
    }
}
