//! Small packs for the tests to export.

use serde_json::{Value, json};

use crate::common::Sandbox;

pub const SEED: &str = "k3f9x2secret";
pub const ROWS: [&str; 3] = ["CAB", "ORE", "WED"];

/// A pack for 2027-01-01 with an open 3x3 and a ladder. `clue` is that of 1-Across.
pub fn pack(rows: [&str; 3], clue: Option<&str>) -> Value {
    let column = |at: usize| rows.iter().filter_map(|row| row.chars().nth(at)).collect::<String>();
    let entry =
        |number: usize, answer: &str, clue: Option<&str>| json!({"number": number, "answer": answer, "clue": clue});
    json!({
        "format": 1, "date": "2027-01-01", "seed": SEED, "title": "Daily", "author": "A. Setter",
        "puzzles": [{
            "id": "mini", "kind": "crossword", "template": "open", "difficulty": "easy", "grid": rows,
            "across": [entry(1, rows[0], clue), entry(4, rows[1], Some("Rock")), entry(5, rows[2], Some("Marry"))],
            "down": [entry(1, &column(0), Some("Moo")), entry(2, &column(1), Some("Exist")), entry(3, &column(2), Some("Cot"))],
            "provenance": {"generator": 1, "take": 0},
        }, {
            "id": "ladder", "kind": "ladder", "difficulty": "hard", "start": "CAT", "end": "COG", "steps": 2,
            "solution": ["CAT", "COT", "COG"], "shortest_ladders": 1, "provenance": {"generator": 1, "take": 0},
        }],
    })
}

/// JSON is YAML, so a pack can be stored as it is.
pub fn holding(pack: &Value) -> Sandbox {
    Sandbox::new().with("packs/2027-01-01.yaml", pack.to_string())
}

pub fn with_clue(clue: &str) -> Sandbox {
    holding(&pack(ROWS, Some(clue)))
}

/// The crossword of [`pack`], exported. The tests of the warnings run the command themselves.
#[track_caller]
pub fn exported(sandbox: &Sandbox, format: &str) -> Vec<u8> {
    sandbox.ok_ignoring_stderr(&format!("export --format {format} --to {format}"));
    let mut files = sandbox.files(format);
    assert_eq!(files.len(), 1);
    files.pop_first().unwrap().1
}

#[track_caller]
pub fn exported_text(sandbox: &Sandbox, format: &str) -> String {
    String::from_utf8(exported(sandbox, format)).unwrap()
}

#[track_caller]
pub fn exported_json(sandbox: &Sandbox, format: &str) -> Value {
    serde_json::from_slice(&exported(sandbox, format)).unwrap()
}
