//! Text in the characters that the fonts have.
//!
//! A character of a clue or heading that they lack is transliterated with a warning. Where that
//! cannot be done, or where it is a letter of an answer, the export fails and names the place.

use unicode_normalization::UnicodeNormalization;

use super::fonts::Fonts;
use crate::crossword::Direction;
use crate::error::{Error, Result, Warnings};
use crate::lexicon::MAX_LENGTH;
use crate::pack::{Content, Crossword, Puzzle};
use crate::text::excerpt;

/// The limit on a clue, heading or note, which is several pages.
const MAX_TEXT: usize = 20_000;

pub fn check_answers(puzzle: &Puzzle, fonts: &Fonts) -> Result<()> {
    let id = &puzzle.id;
    let letters = match &puzzle.content {
        Content::Crossword(crossword) => &crossword.grid,
        Content::Ladder(ladder) => &ladder.solution,
    };
    for word in puzzle.content.words().into_iter().chain(letters.iter().map(String::as_str)) {
        if let Some(letter) = word.chars().find(|&letter| !fonts.can_show(letter)) {
            return Err(lacking(letter, &format!("{id}, the answer {}", excerpt(word)))
                .help("print covers Latin, Greek and Cyrillic; the formats ipuz and site hold any letter"));
        } else if word.chars().count() > MAX_LENGTH {
            return Err(Error::input(format!("{id}: {} has over {MAX_LENGTH} letters", excerpt(word))));
        }
    }
    Ok(())
}

/// A clue that is missing or blank becomes `None`, and so does a `display` that the fonts cannot show.
pub fn with_showable_clues(
    crossword: &Crossword,
    id: &str,
    fonts: &Fonts,
    warnings: &mut Warnings,
) -> Result<Crossword> {
    let (mut crossword, mut missing) = (crossword.clone(), Vec::new());
    for (direction, entries) in [(Direction::Across, &mut crossword.across), (Direction::Down, &mut crossword.down)] {
        for entry in entries {
            let slot = format!("{}-{direction}", entry.number);
            entry.clue = showable(entry.clue.as_deref(), &format!("{id}, the clue of {slot}"), fonts, warnings)?;
            entry.display.take_if(|display| !display.chars().all(|c| fonts.can_show(c)));
            missing.extend(entry.clue.is_none().then_some(slot));
        }
    }
    match missing.as_slice() {
        [] => {}
        [only] => warnings.push(format!("{id}: {only} has no clue")),
        [first, rest @ ..] => warnings.push(format!("{id}: {first} and {} more have no clue", rest.len())),
    }
    Ok(crossword)
}

/// Text in the fonts' characters, with single spaces and line breaks. `None` if it is blank.
pub fn showable(text: Option<&str>, place: &str, fonts: &Fonts, warnings: &mut Warnings) -> Result<Option<String>> {
    if text.is_some_and(|text| text.chars().count() > MAX_TEXT) {
        return Err(Error::input(format!("{place}: it is longer than the limit of 20,000 characters for print")));
    }
    let (mut shown, mut replaced) = (String::new(), Vec::new());
    for c in text.unwrap_or_default().nfc().filter(|&c| !is_invisible(c)) {
        if c == '\n' || (fonts.can_show(c) && (c == '\u{a0}' || !c.is_whitespace())) {
            shown.push(c);
        } else if c.is_whitespace() {
            shown.push(' ');
        } else {
            let help = "change the text, or use a format that holds any character, such as ipuz";
            shown += &transliterated(c).ok_or_else(|| lacking(c, place).help(help))?;
            if replaced.len() < 5 && !replaced.contains(&c) {
                replaced.push(c);
            }
        }
    }
    let tidy = |line: &str| line.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    let shown = shown.lines().map(tidy).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n");
    if !replaced.is_empty() {
        let replaced: Vec<String> = replaced.into_iter().map(described).collect();
        let (replaced, shown) = (replaced.join(", "), excerpt(&shown));
        warnings.push(format!("{place}: the print font lacks {replaced}, so it is printed as {shown}"));
    }
    Ok(Some(shown).filter(|shown| !shown.is_empty()))
}

/// Soft hyphens, joiners, direction marks and variation selectors, which have no shape of their own.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
        || matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// An ASCII stand-in. That for a picture is its name, in brackets.
fn transliterated(c: char) -> Option<String> {
    let ascii = match c {
        '→' => "->",
        '←' => "<-",
        '↔' => "<->",
        _ => deunicode::deunicode_char(c)?,
    };
    if ascii.trim().is_empty() || ascii.contains('?') || ascii.contains(char::is_control) {
        return None;
    }
    let is_name = !c.is_alphanumeric() && ascii.chars().filter(char::is_ascii_alphabetic).count() > 2;
    Some(if is_name { format!("[{}]", ascii.trim()) } else { ascii.to_owned() })
}

fn lacking(c: char, place: &str) -> Error {
    Error::input(format!("{place}: the print font lacks {}", described(c)))
}

fn described(c: char) -> String {
    format!("{} (U+{:04X})", excerpt(&c.to_string()), u32::from(c))
}
