//! The credits, clues and circles of an xd file.

use super::lines::{clue, clue_part, fields, has_heading, lines, section, styled, values};
use crate::crossword::Grid;
use crate::formats::texts::{DROPPED_STYLE, SHADING_AS_CIRCLES, Texts, tidy};
use crate::lexicon::Folding;
use crate::text::excerpt;

/// The keys of the metadata that are read, and `date`, for which a pack has its own.
const KNOWN_KEYS: [&str; 9] = ["title", "author", "copyright", "note", "notes", "special", "rebus", "form", "date"];

/// Between braces these style a clue's text: `{/italic/}`, `{*bold*}` and so on.
const STYLES: [char; 4] = ['/', '*', '_', '-'];

/// `marks` are the grid's characters, row by row.
pub fn read(text: &str, marks: &str, pattern: &Grid) -> Texts {
    let [title, author, copyright] = ["title", "author", "copyright"].map(|key| tidy(&values(text, key).join(" ")));
    let mut texts = Texts { title, author, copyright, note: note(text), ..Texts::default() };
    let marks: Vec<char> = marks.chars().collect();
    for (place, clue, answer) in lines(text).filter_map(|(_, line)| clue(line)) {
        let clue = unstyled(clue, &mut texts).replace('\\', "\n");
        texts.set_clue(place, &clue);
        let Some(slot) = pattern.slots().iter().find(|slot| slot.entry_ref() == place) else { continue };
        let in_grid: String = slot.cells.iter().map(|&cell| marks[cell]).collect();
        let letters = |text: &str| Folding::default().spell(text).ok().map(|spelling| spelling.letters);
        // Further answers and notes may follow after `//`.
        if letters(answer.split("//").next().unwrap_or(answer)).is_some_and(|own| Some(own) != letters(&in_grid)) {
            texts.obstacle.get_or_insert(format!("the clue of {place} is for {answer}, but the grid has {in_grid}"));
        }
    }
    texts.circles = styled(text, pattern.width(), "background:circle");
    // A small letter is a special square, unless the whole grid is written so.
    if marks.iter().any(|mark| mark.is_uppercase()) || !values(text, "special").is_empty() {
        texts.circles.extend((0..marks.len()).filter(|&square| marks[square].is_lowercase()));
    }
    if values(text, "special").iter().any(|special| special.eq_ignore_ascii_case("shaded")) {
        texts.remark(SHADING_AS_CIRCLES);
    }
    remark_on_dropped(text, &mut texts);
    texts
}

fn remark_on_dropped(text: &str, texts: &mut Texts) {
    for (key, value) in fields(text).filter(|(key, _)| !KNOWN_KEYS.contains(&key.to_lowercase().as_str())) {
        texts.drop_field(key, value);
    }
    for (number, line) in clue_part(text).into_iter().filter(|(_, line)| !line.is_empty() && clue(line).is_none()) {
        texts.remark(&format!(
            "line {number}: dropped {}, as a clue is one line like `A1. Clue ~ ANSWER`",
            excerpt(line)
        ));
    }
}

/// Without headings, the note is what follows the last clue.
fn note(text: &str) -> Option<String> {
    let last_clue = clue_part(text).last().map_or(usize::MAX, |&(number, _)| number);
    let mut note: Vec<&str> = match has_heading(text, "grid") {
        true => section(text, "notes").map(|(_, line)| line).collect(),
        false => lines(text).filter(|&(number, _)| number > last_clue).map(|(_, line)| line).collect(),
    };
    note.extend(values(text, "notes").into_iter().chain(values(text, "note")));
    tidy(&note.join("\n"))
}

fn unstyled(clue: &str, texts: &mut Texts) -> String {
    let mut clue = clue.to_owned();
    for style in STYLES {
        let (open, close) = (format!("{{{style}"), format!("{style}}}"));
        if clue.split_once(&open).is_some_and(|(_, after)| after.contains(&close)) {
            texts.remark(DROPPED_STYLE);
            clue = clue.replace(&open, "").replace(&close, "");
        }
    }
    clue
}
