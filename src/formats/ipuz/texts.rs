//! The credits, clues and circles of an ipuz crossword. Its texts are HTML.

use serde_json::Value;

use crate::crossword::{Direction, EntryRef};
use crate::formats::texts::{DROPPED_STYLE, SHADING_AS_CIRCLES, Texts, tidy};

/// The tags that ipuz allows for styling. Any other `<` is text.
const STYLE_TAGS: [&str; 12] = ["b", "i", "u", "s", "em", "strong", "sub", "sup", "big", "small", "span", "p"];
/// The credits and texts that a pack has no key for.
const DROPPED_KEYS: [&str; 5] = ["editor", "publisher", "publication", "explanation", "annotation"];

/// `labels` are the cells of `puzzle`, row by row.
pub fn read(root: &Value, labels: &[&Value]) -> Texts {
    let mut texts = Texts::default();
    let [title, author, copyright, intro, notes] =
        ["title", "author", "copyright", "intro", "notes"].map(|key| tidy(&plain(&root[key], &mut texts)));
    let mut paragraphs: Vec<String> = intro.into_iter().chain(notes).collect();
    paragraphs.dedup();
    texts = Texts { title, author, copyright, note: tidy(&paragraphs.join("\n")), ..texts };
    for key in DROPPED_KEYS {
        texts.drop_field(key, &written(&root[key]));
    }
    for (name, clues) in root["clues"].as_object().into_iter().flatten() {
        let direction = match name.split(':').next().unwrap_or(name).to_lowercase().as_str() {
            "across" => Direction::Across,
            "down" => Direction::Down,
            _ => continue,
        };
        for clue in clues.as_array().into_iter().flatten() {
            read_clue(clue, direction, root["showenumerations"] == true, &mut texts);
        }
    }
    for (square, label) in labels.iter().enumerate() {
        let style = label["style"].as_str().map_or(&label["style"], |name| &root["styles"][name]);
        let is_circled = style["shapebg"] == "circle";
        let is_shaded = style["highlight"] == true || !style["color"].is_null();
        if is_shaded && !is_circled {
            texts.remark(SHADING_AS_CIRCLES);
        }
        texts.circles.extend((is_circled || is_shaded).then_some(square));
    }
    texts
}

/// A clue is `[number, text]`, or an object with `number` and `clue`.
fn read_clue(clue: &Value, direction: Direction, shows_enumeration: bool, texts: &mut Texts) {
    let (number, html) = if clue.is_array() { (&clue[0], &clue[1]) } else { (&clue["number"], &clue["clue"]) };
    let Ok(number) = written(number).trim().parse() else {
        texts.obstacle.get_or_insert(format!("one of its {direction} clues has no plain number"));
        return;
    };
    let mut text = plain(html, texts);
    let enumeration = written(&clue["enumeration"]);
    if shows_enumeration && !enumeration.is_empty() {
        text += &format!(" ({enumeration})");
    }
    texts.set_clue(EntryRef { direction, number }, &text);
}

fn written(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}

/// The text without its tags and entities.
fn plain(html: &Value, texts: &mut Texts) -> String {
    let html = written(html);
    let mut pieces = html.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (tag, after) = piece.split_once('>').unwrap_or_default();
        let name = tag.trim_start_matches('/').split([' ', '/']).next().unwrap_or(tag).to_lowercase();
        if name == "br" {
            text.extend(["\n", after]);
        } else if STYLE_TAGS.contains(&name.as_str()) {
            texts.remark(DROPPED_STYLE);
            text += after;
        } else {
            text.extend(["<", piece]);
        }
    }
    html_escape::decode_html_entities(&text).into_owned()
}
