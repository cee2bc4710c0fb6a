//! Finds lists whose lines are not phrases, though they could be read so: words with their clues, or words in a row.

use super::cells::is_wordlike;
use super::notes::{is_a_name, split_at_capital};
use crate::error::{Error, Result, Warnings};
use crate::text::excerpt;

/// Phrases of this many words are too rare to make up half of a list.
const LONG_PHRASE: usize = 3;
const HOW_TO_MEAN_A_PHRASE: &str = "for a phrase, add a score, as in `;50`";

/// A line's number and its text, which has no column beside it.
pub type BareLine<'a> = (usize, &'a str);

fn word_count(text: &str) -> usize {
    text.split_whitespace().filter(|word| is_wordlike(word)).count()
}

/// Judges the `bare` ones among the first `rows` rows of a word list or a block list.
pub fn check_word_list(bare: &[BareLine], rows: usize, warnings: &mut Warnings) -> Result<()> {
    let unnamed = bare.iter().filter(|(_, text)| !is_a_name(text));
    let clued: Vec<_> = unnamed.filter_map(|&(line, text)| Some((line, split_at_capital(text)?))).collect();
    if let [(line, (word, clue)), _, ..] = clued[..]
        && 2 * clued.len() > rows
    {
        let message = format!("this looks like the word {} and its clue, {}", excerpt(word), excerpt(clue.trim()));
        return Err(Error::at_line(line, message)
            .help(format!("put a tab between each word and its clue; {HOW_TO_MEAN_A_PHRASE}")));
    }
    if let [(line, text)] = *bare
        && rows == 1
        && word_count(text) > LONG_PHRASE
    {
        return Err(Error::at_line(line, format!("{} may be several words or one phrase", excerpt(text)))
            .help(format!("write one word a line; {HOW_TO_MEAN_A_PHRASE}")));
    }
    // `van Gogh` and `TV dinner tray` are likelier to be phrases than `cab Taxi for hire` is.
    let is_sentence = |clue: &str| word_count(clue) > 1 && clue.matches(char::is_uppercase).count() == 1;
    let stray = clued.iter().find(|(_, (word, clue))| word_count(word) == 1 && is_sentence(clue));
    let stray = stray.map(|(line, (word, clue))| taken_for_a_phrase(*line, &format!("{word}{clue}")));
    warnings.extend(long_phrases(bare, rows).or(stray));
    Ok(())
}

/// The warning for a list of which half the `rows` are long phrases.
fn long_phrases(bare: &[BareLine], rows: usize) -> Option<String> {
    let long: Vec<&BareLine> = bare.iter().filter(|(_, text)| word_count(text) >= LONG_PHRASE).collect();
    let (line, text) = long.first().filter(|_| 2 * long.len() >= rows)?;
    Some(taken_for_a_phrase(*line, text))
}

fn taken_for_a_phrase(line: usize, text: &str) -> String {
    let advice = "if it is not, write one word a line, with a tab before anything else";
    format!("line {line}: took {} for one phrase; {advice}", excerpt(text))
}
