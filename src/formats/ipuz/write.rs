//! Writes ipuz version 2, with one grid row or clue a line.

use serde_json::{Value, json};

use crate::crossword::{Cell, Direction};
use crate::formats::Puzzle;
use crate::text::escape_markup;

pub fn write(puzzle: &Puzzle) -> Vec<u8> {
    let grid = &puzzle.grid;
    let details = &puzzle.details;
    // `null` is a cell that is no part of the grid.
    let block = if details.is_freeform { Value::Null } else { json!("#") };
    let or_block = |cell: &Cell, open: Value| if *cell == Cell::Block { block.clone() } else { open };
    let mut labels: Vec<Value> = grid.cells().iter().map(|cell| or_block(cell, json!(0))).collect();
    for slot in grid.slots() {
        labels[slot.cells[0]] = json!(slot.number);
    }
    for (_, label) in labels.iter_mut().enumerate().filter(|&(cell, _)| puzzle.is_circled(cell)) {
        *label = json!({"cell": label, "style": {"shapebg": "circle"}});
    }
    let letters: Vec<Value> = grid.cells().iter().map(|cell| or_block(cell, json!(cell.to_string()))).collect();
    let unless_empty = |text: &str| (!text.is_empty()).then(|| json!(html(text)));
    let rows = |cells: &[Value]| list(cells.chunks(grid.width()).map(Value::from), "  ");
    // Clues name no cells, since apps disagree on whether those count from 0 or from 1.
    let clues =
        |direction| list(puzzle.clues_going(direction).map(|(slot, clue)| json!([slot.number, html(clue)])), "    ");

    let heading = [
        ("version", Some(json!("http://ipuz.org/v2"))),
        ("kind", Some(json!(["http://ipuz.org/crossword#1"]))),
        ("title", Some(json!(html(&puzzle.title)))),
        ("author", unless_empty(&puzzle.author)),
        // The format has this one as plain text.
        ("copyright", (!details.copyright.is_empty()).then(|| json!(details.copyright))),
        ("notes", unless_empty(&details.note)),
        ("date", details.date.map(|day| json!(day.format("%m/%d/%Y")))),
        ("difficulty", details.difficulty.map(|difficulty| json!(difficulty))),
        ("dimensions", Some(json!({"width": grid.width(), "height": grid.height()}))),
    ];
    let mut fields: Vec<String> =
        heading.into_iter().filter_map(|(key, value)| Some(format!("\"{key}\": {}", value?))).collect();
    fields.push(format!("\"puzzle\": {}", rows(&labels)));
    fields.push(format!("\"solution\": {}", rows(&letters)));
    let (across, down) = (clues(Direction::Across), clues(Direction::Down));
    fields.push(format!("\"clues\": {{\n    \"Across\": {across},\n    \"Down\": {down}\n  }}"));
    format!("{{\n  {}\n}}\n", fields.join(",\n  ")).into_bytes()
}

fn list(items: impl Iterator<Item = Value>, indent: &str) -> String {
    let lines: Vec<String> = items.map(|item| format!("\n{indent}  {item}")).collect();
    format!("[{}\n{indent}]", lines.join(","))
}

fn html(text: &str) -> String {
    escape_markup(text).replace('\n', "<br>")
}
