//! A list of words as a teacher types it, rewritten as rows that the readers of lists understand.
//!
//! Each line keeps its number, but for a list that has several words on a line. Every guess is reported.

use std::ops::RangeInclusive;

use crate::error::Warnings;
use crate::lexicon::cells::{MAX_PREAMBLE, is_comment, names_the_words};
use crate::lexicon::notes::{is_a_name, split_at_capital};
use crate::text::excerpt;

pub const SEPARATORS: [char; 4] = ['\t', ',', ';', '|'];
/// What people type between a word and its clue.
const CLUE_MARKS: [&str; 6] = [" - ", " – ", " — ", "—", ":", "="];
const PARTS_OF_SPEECH: [&str; 4] = [" n.", " v.", " adj.", " adv."];
const BULLETS: [char; 5] = ['-', '*', '•', '–', '·'];
/// One of these in a first line of several words makes it a title.
const TITLE_WORDS: [&str; 8] = ["words", "list", "vocabulary", "vocab", "spelling", "spellings", "crossword", "quiz"];
/// A list of one line with this many words is not one phrase, nor a word with its clue.
const WORDS_ON_ONE_LINE: usize = 3;

pub fn as_rows(text: &str, warnings: &mut Warnings) -> String {
    let is_lettered =
        ['a', 'b'].iter().all(|&letter| text.lines().any(|line| after_letter(line, letter..=letter).is_some()));
    let unlettered = text.lines().map(|line| after_letter(line, 'a'..='z').filter(|_| is_lettered).unwrap_or(line));
    let mut lines: Vec<String> = unlettered.map(|line| without_marker(line).to_owned()).collect();
    remove_title(&mut lines, warnings);
    let mut rows: Vec<&mut String> = lines.iter_mut().filter(|line| is_row(line)).collect();
    if let [only] = &mut rows[..] {
        split_into_words(only, warnings);
    } else if are_series_of_words(&rows) {
        warnings.push("took each line for several words; put a tab before a clue".into());
        rows.iter_mut().for_each(|row| **row = row.replace(',', "\n"));
        return lines.join("\n") + "\n";
    }
    let has_tabs = rows.iter().any(|row| row.trim().contains('\t'));
    let marked = rows.iter().filter(|row| split_at_mark(row).is_some()).count();
    let spaced = rows.iter().filter(|row| split_at_capital(row).is_some() && !is_a_name(row)).count();
    let in_columns = rows.iter().filter(|row| row.trim().contains(SEPARATORS)).count();
    // In a spreadsheet's rows, a dash or a colon is part of a cell.
    if marked > 0 && (has_tabs || 2 * marked >= in_columns) {
        put_tabs(&mut rows, split_at_mark, warnings);
    } else if 2 * spaced > rows.len() {
        put_tabs(&mut rows, split_at_capital, warnings);
    }
    lines.join("\n") + "\n"
}

fn is_row(line: &str) -> bool {
    !is_comment(line.trim_start()) && line.contains(char::is_alphanumeric)
}

/// A line without the `1.`, `2)` or bullet that it starts with.
fn without_marker(line: &str) -> &str {
    let start = line.trim_start();
    let after_digits = start.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = match after_digits.len() < start.len() {
        true => after_digits.strip_prefix(['.', ')']),
        false => start.strip_prefix(BULLETS),
    };
    rest.map(str::trim_start).filter(|rest| rest.starts_with(char::is_alphabetic)).unwrap_or(line)
}

/// What follows the `a.` or `b)` that a line starts with.
fn after_letter(line: &str, letters: RangeInclusive<char>) -> Option<&str> {
    line.trim_start().strip_prefix(|c| letters.contains(&c))?.strip_prefix(['.', ')'])?.strip_prefix(' ')
}

/// Whether the rows are like `comet, orbit, moon`: single words in one case, typed with commas.
fn are_series_of_words(rows: &[&mut String]) -> bool {
    let words = || rows.iter().flat_map(|row| row.trim().trim_end_matches(',').split(", "));
    let is_capital = |word: &str| word.starts_with(char::is_uppercase);
    rows.first().is_some_and(|first| first.split(", ").count() >= WORDS_ON_ONE_LINE)
        && words().all(|word| word.chars().all(char::is_alphabetic))
        && (words().all(is_capital) || !words().any(is_capital))
}

/// Blanks the leading lines that can only be a title or a heading.
fn remove_title(lines: &mut [String], warnings: &mut Warnings) {
    let rows: Vec<usize> = (0..lines.len()).filter(|&at| is_row(&lines[at])).collect();
    let gaps = rows.windows(2).filter(|pair| pair[1] > pair[0] + 1).count();
    for pair in rows.windows(2).take(MAX_PREAMBLE) {
        let line = lines[pair[0]].trim().trim_end_matches(SEPARATORS);
        let stands_apart = pair[1] > pair[0] + 1 && 2 * gaps < rows.len();
        if !is_title(line, lines[pair[1]].trim(), stands_apart) {
            return;
        }
        warnings.push(format!("line {}: took {} for a title or header", pair[0] + 1, excerpt(line)));
        lines[pair[0]].clear();
    }
}

fn is_title(line: &str, next: &str, stands_apart: bool) -> bool {
    let has_clue = |line: &str| line.contains(SEPARATORS) || split_at_mark(line).is_some();
    if line.contains(['\t', ';', '|']) || has_clue(line) && has_clue(next) && !stands_apart {
        return false;
    }
    let words: Vec<&str> = line.split_whitespace().map(|word| word.trim_matches(|c| !char::is_alphabetic(c))).collect();
    let names_a_list = words.iter().any(|word| TITLE_WORDS.iter().any(|name| word.eq_ignore_ascii_case(name)));
    let is_heading = names_the_words(line) && line.starts_with(char::is_uppercase);
    let is_phrase = words.len() > 1 && (!has_clue(line) || line.starts_with(char::is_uppercase) && names_a_list);
    line.ends_with(':') || is_heading || is_phrase && (names_a_list || stands_apart)
}

fn split_into_words(line: &mut String, warnings: &mut Warnings) {
    let cells: Vec<&str> = match line.contains(SEPARATORS) {
        true => line.split(SEPARATORS).map(str::trim).filter(|cell| !cell.is_empty()).collect(),
        false => line.split_whitespace().collect(),
    };
    let has_clue = split_at_mark(line).is_some() || line.split('\t').skip(1).any(|cell| cell.contains(' '));
    if cells.len() >= WORDS_ON_ONE_LINE && !has_clue {
        warnings.push(format!("took its one line for {} words", cells.len()));
        *line = cells.join("\n");
    }
}

/// The word and the clue of `cab - Taxi for hire`. A score is no clue.
fn split_at_mark(line: &str) -> Option<(&str, &str)> {
    let (word, clue) = CLUE_MARKS.iter().filter_map(|mark| line.split_once(mark)).min_by_key(|(word, _)| word.len())?;
    let is_word = word.contains(char::is_alphabetic) && !word.contains(SEPARATORS) && !word.contains(['#', '"', '(']);
    (is_word && clue.contains(char::is_alphabetic) && !line.trim().contains('\t')).then_some((word, clue))
}

/// The word and the clue of `cab-Taxi for hire`, which only a list of clues can tell from a phrase.
fn split_at_tight_dash(line: &str) -> Option<(&str, &str)> {
    let (word, clue) = line.split_once('-').filter(|_| !line.contains('\t'))?;
    (word.trim().chars().all(char::is_alphabetic) && clue.split_whitespace().count() > 2).then_some((word, clue))
}

fn put_tabs(rows: &mut [&mut String], split: fn(&str) -> Option<(&str, &str)>, warnings: &mut Warnings) {
    let mut example = None;
    for row in rows {
        let Some((word, clue)) = split(row).or_else(|| split_at_tight_dash(row)) else { continue };
        let word = word.trim();
        let word = PARTS_OF_SPEECH.iter().find_map(|part| word.strip_suffix(part)).unwrap_or(word);
        let clue = clue.trim();
        example.get_or_insert_with(|| format!("{} with the clue {}", excerpt(word), excerpt(clue)));
        **row = format!("{word}\t{clue}");
    }
    warnings.extend(example.map(|example| format!("read lines as a word and its clue, such as {example}")));
}
