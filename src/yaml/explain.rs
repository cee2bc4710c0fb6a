//! Turns the parser's errors into messages for someone who has edited a file by hand.

use super::locate::line_of_second_document;
use crate::error::Error;
use crate::text::{excerpt, nearest};

/// Advice on an unknown key, where there is better than the nearest known one.
pub type Advice = fn(&str) -> Option<&'static str>;

/// The characters of a message that are shown, since the parser may quote a value whole.
const MAX_MESSAGE_LENGTH: usize = 300;

/// The parser's terms, and ours. They are replaced in this order.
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
    let message = in_plain_words(error);
    // The parser gives no line for these two.
    if message.starts_with("control characters") {
        let line = text.lines().position(|line| line.contains(is_forbidden)).unwrap_or(0) + 1;
        return Error::at_line(line, "control characters are not allowed").help("retype the line");
    }
    if message.contains("more than one document") {
        let line = line_of_second_document(text).unwrap_or(1);
        return Error::at_line(line, "a second YAML document begins here")
            .help("remove any `---` above, and indent all top-level keys alike");
    }
    let Some(place) = error.location() else {
        return Error::input(message);
    };
    let line = place.line();
    let message = message.replacen(&format!(" at line {line} column {}", place.column()), "", 1);
    if let Some((_, rest)) = message.split_once("unknown field `")
        && let Some((key, expected)) = rest.rsplit_once("`, expected")
    {
        let error = Error::at_line(line, format!("unknown key {}", excerpt(key)));
        return with_help(error, key_help(key, expected, advice));
    }
    with_help(Error::at_line(line, shortened(&message)), syntax_help(&message, text, line).map(String::from))
}

fn in_plain_words(error: &serde_yaml::Error) -> String {
    let mut message = error.to_string();
    for (term, plain) in PLAIN_WORDS {
        message = message.replace(term, plain);
    }
    message
}

fn shortened(message: &str) -> String {
    match message.char_indices().nth(MAX_MESSAGE_LENGTH) {
        Some((cut, _)) => format!("{}...", &message[..cut]),
        None => message.to_owned(),
    }
}

fn with_help(error: Error, help: Option<String>) -> Error {
    match help {
        Some(help) => error.help(help),
        None => error,
    }
}

/// What to write in place of an unknown key. `expected` names the known ones, each in backticks.
fn key_help(key: &str, expected: &str, advice: Advice) -> Option<String> {
    if key == "<<" {
        Some("merge keys are not supported, so write the keys out".to_owned())
    } else if key.contains(':') {
        Some("put a plain space after the colon".to_owned())
    } else if let Some(advice) = advice(key) {
        Some(advice.to_owned())
    } else {
        let known = expected.split('`').skip(1).step_by(2);
        nearest(key, known).map(|name| format!("did you mean `{name}`?"))
    }
}

fn is_forbidden(c: char) -> bool {
    (c.is_control() && !matches!(c, '\t' | '\u{85}')) || matches!(c, '\u{fffe}' | '\u{ffff}')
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
