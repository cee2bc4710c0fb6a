//! Reads a pack of any released format.

use serde::Deserialize;

use super::name::check_file_word;
use super::provenance::Provenance;
use super::types::{Pack, Puzzle};
use crate::day::Day;
use crate::difficulty::Difficulty;
use crate::error::{Error, Result};
use crate::generator::{Content, Credits, Crossword, Entry, Ladder, ThemeNote};
use crate::text::excerpt;
use crate::yaml;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a pack")]
struct PackKeys {
    format: u32,
    date: Option<Day>,
    seed: String,
    title: Option<String>,
    author: Option<String>,
    puzzles: Vec<Checked>,
}

#[derive(Deserialize)]
struct FormatKey {
    format: u32,
}

impl Pack {
    pub fn from_yaml(text: &str) -> Result<Self> {
        let keys = yaml::read::<PackKeys>(text);
        // A newer format may have any shape, so its number is looked for on its own.
        let format = match &keys {
            Ok(keys) => Some(keys.format),
            Err(_) => yaml::read::<FormatKey>(text).ok().map(|key| key.format),
        };
        format.map_or(Ok(()), check_format)?;
        let PackKeys { format: _, date, seed, title, author, puzzles } = keys?;
        let puzzles: Vec<Puzzle> = puzzles.into_iter().map(|checked| checked.0).collect();
        let mut ids: Vec<&String> = puzzles.iter().map(|puzzle| &puzzle.id).collect();
        ids.sort_unstable();
        match ids.windows(2).find(|pair| pair[0] == pair[1]) {
            Some(pair) => Err(Error::input(format!("two puzzles have the id `{}`", pair[0]))),
            None => Ok(Self { date, seed, title, author, puzzles }),
        }
    }
}

fn check_format(format: u32) -> Result<()> {
    let newest = Pack::NEWEST_FORMAT;
    match format {
        0 => Err(Error::input("there is no pack format 0")),
        _ if format <= newest => Ok(()),
        _ => Err(Error::input(format!("it has the newer format {format}, and this release reads up to {newest}"))
            .help("upgrade wordmill")),
    }
}

#[derive(Deserialize)]
#[serde(try_from = "PuzzleKeys")]
struct Checked(Puzzle);

/// The keys of both kinds of puzzle. Reading them flat keeps each scalar's text and line number.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a puzzle")]
struct PuzzleKeys {
    id: String,
    kind: String,
    #[serde(default)]
    approved: bool,
    title: Option<String>,
    author: Option<String>,
    copyright: Option<String>,
    note: Option<String>,
    difficulty: Difficulty,
    template: Option<String>,
    theme: Option<ThemeNote>,
    grid: Option<Vec<String>>,
    circles: Option<Vec<[usize; 2]>>,
    across: Option<Vec<Entry>>,
    down: Option<Vec<Entry>>,
    start: Option<String>,
    end: Option<String>,
    steps: Option<usize>,
    solution: Option<Vec<String>>,
    shortest_ladders: Option<u64>,
    #[serde(default)]
    provenance: Provenance,
}

impl TryFrom<PuzzleKeys> for Checked {
    type Error = String;

    fn try_from(keys: PuzzleKeys) -> std::result::Result<Self, String> {
        check_file_word("id", &keys.id)?;
        let missing = |key: &str| format!("the puzzle `{}` has no `{key}`", keys.id);
        let content = match keys.kind.to_lowercase().as_str() {
            "crossword" => Content::Crossword(Crossword {
                template: keys.template.unwrap_or_default(),
                difficulty: keys.difficulty,
                theme: keys.theme.map(|theme| ThemeNote { entries: capitals(theme.entries), ..theme }),
                grid: capitals(keys.grid.ok_or_else(|| missing("grid"))?),
                circles: keys.circles.unwrap_or_default(),
                across: keys.across.ok_or_else(|| missing("across"))?,
                down: keys.down.ok_or_else(|| missing("down"))?,
            }),
            "ladder" => Content::Ladder(Ladder {
                difficulty: keys.difficulty,
                start: keys.start.ok_or_else(|| missing("start"))?.to_uppercase(),
                end: keys.end.ok_or_else(|| missing("end"))?.to_uppercase(),
                steps: keys.steps.ok_or_else(|| missing("steps"))?,
                solution: capitals(keys.solution.ok_or_else(|| missing("solution"))?),
                shortest_ladders: keys.shortest_ladders.ok_or_else(|| missing("shortest_ladders"))?,
            }),
            other => return Err(format!("{} is no kind of puzzle", excerpt(other))),
        };
        let credits = Credits { title: keys.title, author: keys.author, copyright: keys.copyright, note: keys.note };
        Ok(Self(Puzzle { id: keys.id, approved: keys.approved, credits, content, provenance: keys.provenance }))
    }
}

fn capitals(words: Vec<String>) -> Vec<String> {
    words.iter().map(|word| word.to_uppercase()).collect()
}
