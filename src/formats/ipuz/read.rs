//! Reads the grid of an ipuz crossword, in each of the forms that a cell may take.

use std::collections::HashSet;

use serde_json::Value;

use super::json::{self, Document};
use crate::crossword::Grid;
use crate::error::{Error, Result};
use crate::formats::layout::{Layout, Side, Square};
use crate::text::{self, counted, excerpt};

pub fn read(text: &str) -> Result<Layout> {
    let Document { root, size } = json::parse(text)?;
    let is_diagramless = kinds(&root)?.contains(&"crossword/diagramless");
    let missing = |key: &str| Error::input(format!("the ipuz file has no `{key}`"));
    let (width, height) = size.ok_or_else(|| missing("dimensions"))?;
    let labels = cells(&root, "puzzle", width, height)?.ok_or_else(|| missing("puzzle"))?;
    let answers = cells(&root, "solution", width, height)?;
    let marks = Marks {
        block: scalar(&root["block"]).unwrap_or_else(|| "#".into()),
        empty: scalar(&root["empty"]).unwrap_or_else(|| "0".into()),
    };

    let mut layout = Layout { width, is_diagramless, texts: super::texts::read(&root, &labels), ..Layout::default() };
    for (index, &label) in labels.iter().enumerate() {
        let answer = answers.as_ref().map(|answers| answers[index]);
        let square = match (marks.shape(label), answer.map_or(Square::Empty, |answer| marks.answer(answer))) {
            (Square::Block, Square::Text(text)) if text.chars().any(char::is_alphabetic) => {
                let (row, column) = (index / width + 1, index % width + 1);
                let message = format!("row {row}, column {column} is a block, but has the solution {}", excerpt(&text));
                return Err(Error::input(message));
            }
            (shape, _) if !shape.is_open() => shape,
            // Only the solution of a diagramless puzzle need show where the blocks are.
            (_, Square::Void) if is_diagramless => Square::Block,
            (_, Square::Void | Square::Empty) if !label["value"].is_null() => marks.answer(&label["value"]),
            (_, Square::Void) => Square::Empty,
            (_, answer) => answer,
        };
        layout.squares.push(square);
        let bars = [label].into_iter().chain(answer).flat_map(|cell| bars(&root, cell));
        layout.bars.extend(bars.map(|side| (index, side)));
    }
    if is_diagramless && answers.is_none() && layout.squares.iter().all(Square::is_open) {
        return Err(Error::input("the puzzle is diagramless and has no solution, so its blocks are unknown"));
    }
    check_entries(&root, &mut layout)?;
    Ok(layout)
}

/// The standard kinds that the file names, such as `crossword/diagramless`. All are crosswords.
fn kinds(root: &Value) -> Result<Vec<&str>> {
    let named = root["kind"].as_array().map_or(std::slice::from_ref(&root["kind"]), Vec::as_slice);
    let standard = named.iter().filter_map(|kind| kind.as_str()?.split_once("://ipuz.org/")?.1.split('#').next());
    let kinds: Vec<&str> = standard.collect();
    match kinds
        .iter()
        .find(|kind| !matches!(**kind, "crossword" | "crossword/crypticcrossword" | "crossword/diagramless"))
    {
        Some(kind) => Err(Error::input(format!("the puzzle is of the kind {}, which cannot be filled", excerpt(kind)))),
        None if kinds.is_empty() => Err(Error::input("this is JSON, but its `kind` is not that of an ipuz crossword")),
        None => Ok(kinds),
    }
}

/// The cells under `key`, row by row, if the file has them.
fn cells<'a>(root: &'a Value, key: &str, width: usize, height: usize) -> Result<Option<Vec<&'a Value>>> {
    let items = |list: &'a Value| list.as_array().map_or(&[][..], Vec::as_slice);
    let rows = items(&root[key]);
    let fault = match rows.iter().position(|row| items(row).len() != width) {
        _ if root[key].is_null() || root[key].as_array().is_some_and(Vec::is_empty) => return Ok(None),
        _ if rows.len() != height => format!("`{key}` has {}", counted(rows.len(), "row")),
        Some(row) => format!("row {} of `{key}` has {}", row + 1, counted(items(&rows[row]).len(), "cell")),
        None => return Ok(Some(rows.iter().flat_map(items).collect())),
    };
    Err(Error::input(format!("`dimensions` says {width}x{height}, but {fault}")))
}

/// A string or a number as text, since files write both `0` and `"0"`.
fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text::normalize(text.clone())),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

/// How this file writes a block and an empty cell.
struct Marks {
    block: String,
    empty: String,
}

impl Marks {
    fn shape(&self, label: &Value) -> Square {
        match label.get("cell").unwrap_or(label) {
            Value::Null => Square::Void,
            label if scalar(label).as_ref() == Some(&self.block) => Square::Block,
            _ => Square::Empty,
        }
    }

    fn answer(&self, answer: &Value) -> Square {
        match answer {
            Value::Null => Square::Void,
            Value::Array(choices) if choices.len() > 1 => Square::Ambiguous,
            Value::Array(choices) => choices.first().map_or(Square::Empty, |only| self.answer(only)),
            Value::Object(keys) if keys.contains_key("Across") || keys.contains_key("Down") => Square::Ambiguous,
            Value::Object(keys) => keys.get("value").map_or(Square::Empty, |value| self.answer(value)),
            _ => match scalar(answer) {
                Some(text) if text == self.block => Square::Block,
                Some(text) if text != self.empty && !matches!(text.trim(), "" | "?" | "-" | "_") => {
                    Square::Text(text.trim().to_owned())
                }
                _ => Square::Empty,
            },
        }
    }
}

/// The barred sides of a cell, whose style is written out or is the name of one in `styles`.
fn bars(root: &Value, cell: &Value) -> impl Iterator<Item = Side> + use<> {
    let style = cell["style"].as_str().map_or(&cell["style"], |name| &root["styles"][name]);
    let barred = style["barred"].as_str().unwrap_or_default();
    let sides = [('T', Side::Top), ('R', Side::Right), ('B', Side::Bottom), ('L', Side::Left)];
    let has = |mark: char| barred.chars().take(16).any(|c| c.eq_ignore_ascii_case(&mark));
    sides.map(|(mark, side)| has(mark).then_some(side)).into_iter().flatten()
}

/// Names the entries that are not slots. A puzzle made of such entries is another kind of puzzle.
fn check_entries(root: &Value, layout: &mut Layout) -> Result<()> {
    let lists = root["clues"].as_object().into_iter().flatten();
    let lists = lists.filter_map(|(name, clues)| Some((name, clues.as_array().filter(|clues| !clues.is_empty())?)));
    // A list's name may have a label after its direction, as in `Across:Horizontales`.
    let is_straight = |name: &str| {
        ["across", "down"].iter().any(|way| name.split(':').next().is_some_and(|name| name.eq_ignore_ascii_case(way)))
    };
    let (straight, others): (Vec<_>, Vec<_>) = lists.partition(|(name, _)| is_straight(name));
    if let Some((name, _)) = others.first() {
        let name = excerpt(name);
        if straight.len() < 2 {
            return Err(Error::input(format!("it has {name} entries, and only Across and Down can be filled")));
        }
        layout.remarks.push(format!("its {name} entries are left out, as only Across and Down can be filled"));
    }
    let paths: Vec<&Vec<Value>> = (straight.iter().flat_map(|(_, clues)| *clues))
        .filter_map(|clue| clue["cells"].as_array().filter(|cells| !cells.is_empty()))
        .collect();
    let pattern = layout.pattern()?;
    let strays = stray_paths(&pattern, &paths, 0).min(stray_paths(&pattern, &paths, 1));
    if strays > 0 && layout.bars.is_empty() {
        let strays = counted(strays, "entry");
        layout.remarks.push(format!("left out {strays} not running from block to block"));
    }
    Ok(())
}

/// How many of the lists of `[column, row]` are no slot, if those count from `origin`.
fn stray_paths(pattern: &Grid, paths: &[&Vec<Value>], origin: usize) -> usize {
    let point = |&cell: &usize| Value::from(vec![cell % pattern.width() + origin, cell / pattern.width() + origin]);
    let slots: HashSet<Vec<Value>> =
        pattern.slots().iter().map(|slot| slot.cells.iter().map(point).collect()).collect();
    paths.iter().filter(|&&path| !slots.contains(path)).count()
}
