//! The wording of messages. A user's text appears in them short, and with no control characters.

/// The characters of a user's text that a message quotes.
const EXCERPT_LENGTH: usize = 40;
/// The characters of a mistyped name that are compared, which bounds the work.
const MAX_NAME_LENGTH: usize = 64;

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
    let mut head: String = text.chars().take(EXCERPT_LENGTH).collect();
    if head.len() < text.len() {
        head.push_str("...");
    }
    format!("`{}`", printable(&head).replace('\n', "\\n"))
}

/// Writes `1 word`, `31,204 words` or `2 entries`.
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    let number = with_commas(count);
    match (count, noun.strip_suffix("ry")) {
        (1, _) => format!("{number} {noun}"),
        (_, Some(stem)) => format!("{number} {stem}ries"),
        _ => format!("{number} {noun}s"),
    }
}

fn with_commas(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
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
    let typed: String = typed.to_lowercase().chars().take(MAX_NAME_LENGTH).collect();
    let likeness_in_thousandths = |name: &&str| (strsim::jaro_winkler(&typed, name) * 1000.0) as u32;
    known.into_iter().max_by_key(likeness_in_thousandths)
}
