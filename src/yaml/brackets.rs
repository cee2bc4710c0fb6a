//! Bounds on the parser's work, taken from the text before the parser runs.
//!
//! The parser holds a whole document's events in memory, and its time grows with the square of
//! the depth of brackets. Whether a bracket is syntax or text depends on indentation, so every
//! opening bracket is followed as if it began a flow collection, inside which the rules are simple.
//! Readings that reach the same state merge and keep the greater depth, so the scan is linear and
//! never underestimates.

use crate::error::{Error, Result};

/// Well above the real limit, since brackets that text leaves open may be counted too.
const MAX_BRACKETS: usize = 256;
/// Marks that can begin a value. A pack of 4 MiB has about 650,000.
const MAX_MARKS: usize = 1_000_000;

/// Where a reading stands, inside a flow collection.
#[derive(Clone, Copy)]
enum State {
    Between,
    Plain,
    AfterSpace,
    SingleQuoted,
    DoubleQuoted,
    Escape,
    Comment,
    Anchor,
    Tag,
}

const STATES: [State; 9] = {
    use State::{AfterSpace, Anchor, Between, Comment, DoubleQuoted, Escape, Plain, SingleQuoted, Tag};
    [Between, Plain, AfterSpace, SingleQuoted, DoubleQuoted, Escape, Comment, Anchor, Tag]
};

pub fn check(text: &str) -> Result<()> {
    // Each of these is compared with all before it, and is copied into every tag that uses it.
    if let Some(at) = text.split(is_break).position(|line| line.starts_with("%TAG")) {
        return Err(Error::at_line(at + 1, "`%TAG` is not supported"));
    }
    // The deepest reading in each state; 0 where there is none.
    let mut depths = [0_usize; STATES.len()];
    let (mut line, mut marks) = (1, 0);
    let mut rest = text.chars().peekable();
    while let Some(c) = rest.next() {
        let ends_token = rest.peek().is_none_or(|&next| is_blank(next));
        let mut next = [0; STATES.len()];
        next[State::Between as usize] = usize::from(matches!(c, '[' | '{'));
        for (state, depth) in STATES.into_iter().zip(depths).filter(|&(_, depth)| depth > 0) {
            let (after, change) = step(state, c, ends_token);
            next[after as usize] = next[after as usize].max(depth.saturating_add_signed(change));
            // A comma may be part of a tag, or its end.
            if matches!((state, c), (State::Tag, ',')) {
                next[State::Between as usize] = next[State::Between as usize].max(depth);
            }
        }
        depths = next;
        marks += usize::from(matches!(c, ',' | '?' | ':' | '[' | '{') || c == '-' && ends_token);
        if depths[State::Between as usize] > MAX_BRACKETS {
            return Err(Error::at_line(line, super::guard::TOO_DEEP));
        } else if marks > MAX_MARKS {
            return Err(Error::at_line(line, "there are more than 1,000,000 values, which is the limit"));
        }
        line += usize::from(c == '\n');
    }
    Ok(())
}

/// The state after `c`, and the change in depth.
fn step(state: State, c: char, ends_token: bool) -> (State, isize) {
    let after = match (state, c) {
        (State::SingleQuoted, '\'') | (State::DoubleQuoted, '"') => State::Between,
        (State::DoubleQuoted, '\\') => State::Escape,
        (State::Escape, _) => State::DoubleQuoted,
        (State::Comment, _) if is_break(c) => State::Between,
        (State::Tag, _) if is_blank(c) => State::Between,
        (State::SingleQuoted | State::DoubleQuoted | State::Comment | State::Tag, _) => state,
        (_, '[' | '{') => return (State::Between, 1),
        (_, ']' | '}') => return (State::Between, -1),
        (_, ',') => State::Between,
        (State::Plain | State::AfterSpace, ':') if ends_token => State::Between,
        (State::Plain | State::AfterSpace, _) if is_blank(c) => State::AfterSpace,
        (State::AfterSpace | State::Between, '#') => State::Comment,
        (State::Plain | State::AfterSpace, _) => State::Plain,
        (State::Anchor, _) if c.is_ascii_alphanumeric() || c == '-' || c == '_' => State::Anchor,
        (_, '\'') => State::SingleQuoted,
        (_, '"') => State::DoubleQuoted,
        (_, '&' | '*') => State::Anchor,
        (_, '!') => State::Tag,
        _ if is_blank(c) || c == '?' || c == ':' => State::Between,
        _ => State::Plain,
    };
    (after, 0)
}

fn is_break(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

fn is_blank(c: char) -> bool {
    c == ' ' || c == '\t' || is_break(c)
}

#[cfg(test)]
mod tests {
    use super::check;

    #[test]
    fn deep_brackets_cannot_hide() {
        for before in ["", "a: &x ", "? ", "a: |\n  \"\nb: ", "a: it - 'twas\nb: "] {
            for level in ["[", "{a: ", "[\"]\", ", "[']''', ", "[it's, ", "[ # ]\n", "[!<]> a, ", "[&a \"\\\"]\", "] {
                assert!(check(&format!("{before}{}", level.repeat(300))).is_err(), "{before}{level}");
            }
        }
    }

    #[test]
    fn brackets_in_clues_and_comments_do_not_add_up() {
        for line in ["- {clue: \"[sic\"}\n", "- {clue: \"[Gasp], or [sigh\"}\n", "# [\n", "- {clue: '{ or [ sign'}\n"] {
            assert!(check(&line.repeat(1_000)).is_ok(), "{line}");
        }
    }
}
