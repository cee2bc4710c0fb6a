//! A pack as it is printed: without its seed and provenance, and in characters that the fonts have.
//!
//! A character of a clue or heading that they lack is transliterated with a warning. Where that
//! cannot be done, or where it is a letter of an answer, the export fails and names the place.

use unicode_normalization::UnicodeNormalization;

use super::fonts::Fonts;
use crate::crossword::{Direction, Grid};
use crate::error::{Error, Result, Warnings};
use crate::lexicon::MAX_LENGTH;
use crate::pack::{Content, Crossword, Ladder, Pack, Puzzle};
use crate::text::{counted, excerpt};

pub struct Edition {
    pub title: String,
    pub author: Option<String>,
    /// The day in words, or the name of a seed set's pack.
    pub dateline: String,
    /// One for each puzzle, in the pack's order.
    pub articles: Vec<Article>,
}

pub struct Article {
    pub name: String,
    /// Its size and difficulty.
    pub facts: String,
    pub body: Body,
}

pub enum Body {
    Crossword(Crossword, Grid),
    Ladder(Ladder),
}

impl Edition {
    pub fn of(pack: &Pack, fonts: &Fonts, warnings: &mut Warnings) -> Result<Self> {
        let mut heading = |text: &Option<String>, place: &str| -> Result<Option<String>> {
            let shown = showable(text.as_deref().unwrap_or_default(), place, fonts, warnings)?;
            Ok(Some(shown).filter(|shown| !shown.is_empty()))
        };
        Ok(Self {
            title: heading(&pack.title, "title")?.unwrap_or_else(|| "Puzzles".to_owned()),
            author: heading(&pack.author, "author")?,
            dateline: pack.date.map_or_else(|| pack.name().to_string(), |day| day.format("%A, %B %-d, %Y")),
            articles: pack.puzzles.iter().map(|puzzle| Article::of(puzzle, fonts, warnings)).collect::<Result<_>>()?,
        })
    }

    /// The title and date on one line, for a document's properties.
    pub fn caption(&self) -> String {
        format!("{}, {}", self.title.replace('\n', " "), self.dateline)
    }
}

impl Article {
    fn of(puzzle: &Puzzle, fonts: &Fonts, warnings: &mut Warnings) -> Result<Self> {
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
        let (facts, body) = match &puzzle.content {
            Content::Crossword(crossword) => {
                let grid = crossword.to_grid()?;
                let facts = format!("Crossword · {} × {} · {}", grid.width(), grid.height(), crossword.difficulty);
                (facts, Body::Crossword(with_showable_clues(crossword, id, fonts, warnings)?, grid))
            }
            Content::Ladder(ladder) => {
                let facts = format!("Word ladder · {} · {}", counted(ladder.steps, "step"), ladder.difficulty);
                (facts, Body::Ladder(ladder.clone()))
            }
        };
        Ok(Self { name: id.replace(['-', '_'], " ").to_uppercase(), facts, body })
    }
}

/// A clue that is missing or blank becomes `None`.
fn with_showable_clues(crossword: &Crossword, id: &str, fonts: &Fonts, warnings: &mut Warnings) -> Result<Crossword> {
    let (mut crossword, mut missing) = (crossword.clone(), Vec::new());
    for (direction, entries) in [(Direction::Across, &mut crossword.across), (Direction::Down, &mut crossword.down)] {
        for entry in entries {
            let slot = format!("{}-{direction}", entry.number);
            let clue = entry.clue.as_deref().unwrap_or_default();
            let clue = showable(clue, &format!("{id}, the clue of {slot}"), fonts, warnings)?;
            missing.extend(clue.is_empty().then_some(slot));
            entry.clue = Some(clue).filter(|clue| !clue.is_empty());
        }
    }
    match missing.as_slice() {
        [] => {}
        [only] => warnings.push(format!("{id}: {only} has no clue")),
        [first, rest @ ..] => warnings.push(format!("{id}: {first} and {} more have no clue", rest.len())),
    }
    Ok(crossword)
}

/// Text in the fonts' characters, with single spaces and line breaks.
fn showable(text: &str, place: &str, fonts: &Fonts, warnings: &mut Warnings) -> Result<String> {
    let (mut shown, mut replaced) = (String::new(), Vec::new());
    for c in text.nfc().filter(|&c| !is_invisible(c)) {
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
    Ok(shown)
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
