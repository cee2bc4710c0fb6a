//! Bounds on the parser's work, taken from the text before the parser runs.
//!
//! The parser holds a whole document's events in memory, and its time grows with the square of
//! the depth of brackets. Whether a bracket is syntax or text depends on indentation, so every
//! opening bracket is followed as if it began a flow collection, inside which the rules are simple.
//!
//! Invariant: readings that reach the same state merge and keep the greater depth, so the scan is
//! linear and never underestimates.

use super::limits::{MAX_BRACKETS, MAX_MARKS, TOO_DEEP, TOO_MANY};
use crate::error::{Error, Result};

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

/// The depth of the deepest reading in each state; 0 where there is none.
#[derive(Default)]
struct Readings([usize; STATES.len()]);

impl Readings {
    fn depth(&self, state: State) -> usize {
        self.0[state as usize]
    }

    fn add(&mut self, state: State, depth: usize) {
        self.0[state as usize] = self.depth(state).max(depth);
    }

    fn after(&self, c: char, ends_token: bool) -> Self {
        let mut next = Self::default();
        if matches!(c, '[' | '{') {
            next.add(State::Between, 1);
        }
        for (state, depth) in STATES.into_iter().zip(self.0).filter(|&(_, depth)| depth > 0) {
            let (after, change) = step(state, c, ends_token);
            next.add(after, depth.saturating_add_signed(change));
            // A comma may be part of a tag, or its end.
            if matches!((state, c), (State::Tag, ',')) {
                next.add(State::Between, depth);
            }
        }
        next
    }
}

pub fn check(text: &str) -> Result<()> {
    // Each of these is compared with all before it, and is copied into every tag that uses it.
    if let Some(at) = text.split(is_break).position(|line| line.starts_with("%TAG")) {
        return Err(Error::at_line(at + 1, "`%TAG` is not supported"));
    }
    let mut readings = Readings::default();
    let mut marks = 0;
    let mut line = 1;
    let mut rest = text.chars().peekable();
    while let Some(c) = rest.next() {
        let ends_token = rest.peek().is_none_or(|&next| is_blank(next));
        readings = readings.after(c, ends_token);
        if readings.depth(State::Between) > MAX_BRACKETS {
            return Err(Error::at_line(line, TOO_DEEP));
        }
        marks += usize::from(may_begin_a_value(c, ends_token));
        if marks > MAX_MARKS {
            return Err(Error::at_line(line, TOO_MANY));
        }
        line += usize::from(c == '\n');
    }
    Ok(())
}

fn may_begin_a_value(c: char, ends_token: bool) -> bool {
    matches!(c, ',' | '?' | ':' | '[' | '{') || (c == '-' && ends_token)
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
