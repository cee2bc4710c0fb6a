//! Tells an entry from what people type beside it: a bullet, a comment or a note.
//!
//! Invariant: text of letters, apostrophes, hyphens and single spaces is an entry, and is never changed.

use super::cells::{is_comment, is_wordlike};

const BULLETS: [char; 6] = ['-', '*', '•', '–', '·', '+'];
/// What people type between a word and a note on it. Three spaces line up a column.
const NOTE_MARKS: [&str; 10] = [" - ", " – ", " — ", " -- ", " = ", " -> ", " => ", " <- ", " → ", "   "];
/// Inside a line, these may as well part two things as belong to one entry.
const DOUBTFUL_MARKS: [&str; 9] = ["//", " /", "/ ", " -", "- ", "--", " *", " \"", " “"];
const DOUBTFUL_CHARACTERS: &str = "()[]{}<>=:#@\\|→—（）：，、";
/// How headings and remarks begin, in the notations that are not read as comments.
const REMARK_OPENINGS: [&str; 6] = ["**", "/*", "%", "~~", "__", "!"];

/// A cell up to a `#` or `//` that follows a space.
pub fn without_comment(cell: &str) -> &str {
    let starts_comment = |&at: &usize| is_comment(&cell[at..]) && cell[..at].ends_with(char::is_whitespace);
    let comment = memchr::memchr2_iter(b'#', b'/', cell.as_bytes()).find(starts_comment);
    comment.map_or(cell, |at| cell[..at].trim_end())
}

pub fn without_bullet(cell: &str) -> &str {
    cell.strip_prefix(BULLETS).filter(|rest| rest.starts_with(' ')).map_or(cell, str::trim_start)
}

/// `apple` of `apple (fruit)`.
pub fn without_brackets(cell: &str) -> &str {
    let opening = cell.ends_with([')', ']', '}']).then(|| cell.find(['(', '[', '{'])).flatten();
    before(cell, opening)
}

/// `apple` of `apple (fruit)` or of `apple - a fruit`.
pub fn without_note(cell: &str) -> &str {
    if is_plain(cell) {
        return cell;
    }
    let cell = without_brackets(without_bullet(cell));
    before(cell, NOTE_MARKS.iter().filter_map(|mark| cell.find(mark)).min())
}

/// The text before a note, if there is a word there.
fn before(cell: &str, note: Option<usize>) -> &str {
    note.map(|at| cell[..at].trim_end()).filter(|word| is_wordlike(word)).unwrap_or(cell)
}

/// Whether text may be a heading, a remark or a word with a note, as well as one entry.
pub fn is_doubtful(cell: &str) -> bool {
    if is_plain(cell) {
        return false;
    }
    let cell = without_bullet(cell).trim_matches(['|', ' ']);
    is_wordlike(cell)
        && (cell.contains(|c| DOUBTFUL_CHARACTERS.contains(c))
            || DOUBTFUL_MARKS.iter().chain(&NOTE_MARKS).any(|mark| cell.contains(mark))
            || cell.matches('/').count() > 1
            || REMARK_OPENINGS.iter().any(|opening| cell.starts_with(opening)))
}

/// A quick test, which nearly every entry passes.
fn is_plain(cell: &str) -> bool {
    let is_plain_word = |word: &str| !word.is_empty() && word.chars().all(char::is_alphabetic);
    cell.split([' ', '-', '\'']).all(is_plain_word)
}

/// The word and the clue of `cab Taxi for hire` or `ICE CREAM cold treat`, where the case changes between them.
pub fn split_at_capital(line: &str) -> Option<(&str, &str)> {
    /// A word, or a phrase, does not reach past this many spaces.
    const MAX_SPACES: usize = 16;
    let is_lower = |text: &str| !text.contains(char::is_uppercase);
    let is_upper = |text: &str| !text.contains(char::is_lowercase);
    let mut splits = line.match_indices(' ').take(MAX_SPACES).map(|(at, _)| line.split_at(at));
    splits.find(|&(word, clue)| {
        let next = clue.split_whitespace().next().unwrap_or_default();
        let starts_sentence = next.starts_with(char::is_uppercase);
        let changes = is_lower(word) && starts_sentence || is_upper(word) && (!is_upper(next) || next.len() == 1);
        let is_word = word.trim().chars().count() > 1 && is_wordlike(word) && !word.contains(['\t', ',', ';', '|']);
        changes && is_word && !is_upper(clue)
    })
}

/// Whether it is like `the Alps` or `van Gogh`, where a change of case shows no clue.
pub fn is_a_name(line: &str) -> bool {
    const PARTICLES: [&str; 12] = ["the", "al", "da", "de", "del", "der", "di", "du", "la", "le", "van", "von"];
    let mut words = line.split_whitespace();
    words.next().is_some_and(|first| PARTICLES.contains(&first))
        && words.all(|word| word.starts_with(char::is_uppercase))
}
