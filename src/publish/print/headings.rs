//! The masthead of a page, and the heading of a puzzle.

use super::drawing::{BASELINE, BLACK, Block, LEADING, QUIET};
use super::edition::{Article, Edition};
use super::fonts::{Font, Type};
use super::press::{Press, Side};

/// The least space between text on the left and text on the right.
const APART: f64 = 12.0;
/// The share of the measure that a masthead's byline and date may take.
const NOTES_SHARE: f64 = 0.42;

/// The title on the left, and the byline over the date on the right, above a heavy rule.
pub fn masthead(press: &Press, edition: &Edition) -> Block {
    let Press { fonts, measure, .. } = *press;
    let note_size = press.small_size(9.0);
    let byline = edition.byline().map(|byline| (byline, Font::Serif.at(note_size)));
    let dateline = edition.dateline.clone().map(|dateline| (dateline, Font::Bold.at(note_size)));
    let mut notes = Vec::new();
    for (text, style) in byline.into_iter().chain(dateline) {
        notes.extend(fonts.wrap(&text, style, measure * NOTES_SHARE).into_iter().map(|line| (line, style)));
    }
    let notes_width = notes.iter().map(|(line, style)| fonts.width(line, *style) + APART).fold(0.0, f64::max);
    let largest = (measure / 19.0).clamp(16.0, 28.0);
    let style = fonts.fitted(&edition.title, Font::Serif.at(largest), measure - notes_width, largest * 0.6);
    let title = Block::stack(Block::lines(fonts, &edition.title, style, measure - notes_width));

    let note_pitch = note_size * LEADING;
    let descent = style.size * (LEADING - BASELINE);
    let baseline = (title.height - descent).max(notes.len() as f64 * note_pitch);
    let rule = baseline + largest * 0.36;
    let mut block = Block::new(measure, rule + 9.5);
    block.put(0.0, baseline + descent - title.height, title);
    for (index, (line, style)) in notes.iter().enumerate() {
        let rise = (notes.len() - 1 - index) as f64 * note_pitch;
        block.text(measure - fonts.width(line, *style), baseline - rise, line, *style, BLACK);
    }
    block.rule(rule, 2.2);
    block.rule(rule + 3.1, 0.5);
    block
}

/// What a masthead says, as lines of text that may run on to further pages.
pub fn masthead_lines(press: &Press, edition: &Edition) -> Vec<Block> {
    let notes: Vec<String> = edition.byline().into_iter().chain(edition.dateline.clone()).collect();
    let mut lines = press.lines(&edition.title, Font::Serif.at(press.text_size(13.0)));
    lines.extend(press.lines(&notes.join("\n"), Font::Serif.at(press.small_size(9.0))));
    lines
}

/// The lines above one side of an article: its name and facts, and over the puzzle its credits and note.
pub fn heading(press: &Press, article: &Article, side: Side) -> Vec<Block> {
    let mut lines = headline(press, &article.headline(side), &article.facts);
    if side == Side::Puzzle {
        let [credit_size, note_size] = if press.is_box { [7.5, 8.5] } else { [8.5, 10.0] };
        let style = Font::Serif.at(press.small_size(credit_size));
        for line in credit_lines(press, &article.credits, style) {
            lines.extend(press.lines(&line, style));
        }
        if let Some(note) = &article.note {
            lines.push(Block::new(press.measure, 3.0));
            lines.extend(press.lines(note, Font::Serif.at(press.text_size(note_size))));
        }
    }
    lines.push(Block::new(press.measure, if press.is_box { 5.0 } else { 7.0 }));
    lines
}

/// Credits side by side. One that does not fit beside the last starts a line.
fn credit_lines(press: &Press, credits: &[String], style: Type) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for credit in credits {
        let joined = lines.last().map(|line| format!("{line} · {credit}"));
        let joined = joined.filter(|joined| press.fonts.width(joined, style) <= press.measure);
        if joined.is_some() {
            lines.pop();
        }
        lines.push(joined.unwrap_or_else(|| credit.clone()));
    }
    lines
}

/// The one line above an article's later pages. A name that is too long for it is left out.
pub fn continuation(press: &Press, article: &Article, side: Side) -> Block {
    let lines = headline(press, &article.headline(side), "continued");
    let line = if lines.len() == 1 { lines } else { headline(press, "", "continued") };
    Block { height: continuation_height(press), ..Block::stack(line) }
}

pub fn continuation_height(press: &Press) -> f64 {
    name_size(press) * LEADING + 7.0
}

fn name_size(press: &Press) -> f64 {
    if press.is_large_print { 18.0 } else { 13.0 }
}

/// A name on the left and a remark on the right, or under it if there is no room. Either may be empty.
fn headline(press: &Press, name: &str, remark: &str) -> Vec<Block> {
    let Press { fonts, measure, .. } = *press;
    let name_style = Font::Bold.at(name_size(press));
    let remark_style = Font::Serif.at(press.small_size(if press.is_box { 7.5 } else { 8.5 }));
    if name.is_empty() && remark.is_empty() {
        return Vec::new();
    }
    let mut lines = press.lines(name, name_style);
    let remark_left = measure - fonts.width(remark, remark_style);
    match &mut lines[..] {
        _ if remark.is_empty() => {}
        [only] if fonts.width(name, name_style) + APART <= remark_left => {
            only.text(remark_left, name_style.size * BASELINE, remark, remark_style, QUIET);
        }
        _ => lines.extend(press.lines(remark, remark_style).into_iter().map(Block::quiet)),
    }
    lines
}
