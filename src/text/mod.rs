//! Text in and out: decoding input files, and wording messages.

mod decode;

pub use decode::{decode, normalize};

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
    use super::{counted, printable};

    #[test]
    fn messages_read_well() {
        assert_eq!(counted(1, "entry"), "1 entry");
        assert_eq!(counted(31_204, "entry"), "31,204 entries");
        assert_eq!(counted(0, "day"), "0 days");
        assert_eq!(printable("a\u{1b}[2J"), "a\\u{1b}[2J");
    }
}
