//! Refuses, with its cause, a theme that no grid of the design can hold.

use super::request::{Brief, Design, Style};
use crate::error::{Error, Result};
use crate::lexicon::{Alphabet, Spelling};
use crate::text::counted;

pub fn check(brief: &Brief, alphabet: &Alphabet) -> Result<()> {
    for (at, entry) in brief.theme.iter().enumerate() {
        if brief.theme[..at].iter().any(|earlier| earlier.letters == entry.letters) {
            return Err(
                Error::impossible(format!("the theme has {} twice", entry.letters)).help("remove one of the two")
            );
        }
        check_entry(entry, brief.design, alphabet)?;
    }
    check_room(brief)
}

fn check_entry(entry: &Spelling, design: &Design, alphabet: &Alphabet) -> Result<()> {
    let refusal = |cause: String| {
        Error::impossible(format!("the theme entry {} ({}) {cause}", entry.letters, counted(entry.length(), "letter")))
    };
    let shortest = if design.style == Style::Freeform { 2 } else { 3 };
    if entry.length() > design.size {
        let cause = format!("is longer than the grid's {} columns", design.size);
        return Err(refusal(cause).help("shorten it, or raise the size"));
    }
    if entry.length() < shortest {
        return Err(refusal(format!("is shorter than the shortest slot, which has {shortest}")).help("lengthen it"));
    }
    match entry.letters.chars().find(|&letter| alphabet.code(letter).is_none()) {
        Some(letter) if design.style == Style::American => {
            Err(refusal(format!("cannot be crossed, since no listed word has the letter {letter}"))
                .help("change it, or add words that have that letter"))
        }
        _ => Ok(()),
    }
}

/// Theme entries are Across, and opposite each lies a slot of its length. A row holds its slots and a block between each two.
fn check_room(brief: &Brief) -> Result<()> {
    let Design { size, style, .. } = *brief.design;
    let lengths: Vec<usize> = brief.theme.iter().map(Spelling::length).collect();
    let squares: usize = lengths.iter().sum();
    let rows = match style {
        Style::American => size,
        Style::Lattice => size / 2 + 1,
        Style::Freeform => 2 * size,
    };
    let needing_a_row = lengths.iter().filter(|&&length| 2 * length >= size).count();
    let has_room = squares + lengths.len() <= rows * (size + 1) && needing_a_row <= rows;
    if has_room && lengths.len() <= *brief.design.word_range().end() {
        return Ok(());
    }
    let theme = format!("{} in {}", counted(squares, "theme square"), counted(lengths.len(), "entry"));
    Err(Error::impossible(format!("{theme} are more than this {size}x{size} {style} grid can hold"))
        .help("use fewer or shorter entries, or raise the size"))
}
