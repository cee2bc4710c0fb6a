//! The view of what differs between two folders of packs. Provenance is no difference.
//!
//! Every pair here is `[before, after]`: the folder of `--against`, then the series' own.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use similar::{ChangeTag, TextDiff};

use super::board::{Board, shape};
use super::reviewed::dateline;
use super::scores::Scores;
use crate::crossword::{Direction, EntryRef};
use crate::error::{Error, Result};
use crate::pack::{Content, Entry, Pack, PackName, Puzzle};
use crate::series::Series;
use crate::series::store::Folder;
use crate::series::supplies::Supplies;

/// A clue of more words than this is marked whole, as comparing takes quadratic time.
const MOST_WORDS: usize = 200;

#[derive(Default, Serialize)]
pub struct Changes {
    folders: [String; 2],
    damaged: Vec<String>,
    /// The number of puzzles that are the same in both folders, and that differ in each way.
    same: usize,
    changed: usize,
    added: usize,
    removed: usize,
    packs: Vec<PackChange>,
}

#[derive(Serialize)]
struct PackChange {
    name: String,
    dateline: String,
    status: Status,
    facts: Vec<Fact>,
    seeds_differ: bool,
    puzzles: Vec<PuzzleChange>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum Status {
    Changed,
    Added,
    Removed,
}

/// Something that differs, with its value on each side.
type Fact = (&'static str, [Option<String>; 2]);

#[derive(Serialize)]
struct PuzzleChange {
    id: String,
    status: Status,
    boards: [Option<Board>; 2],
    facts: Vec<Fact>,
    /// The slots whose entries differ, and the number of the others.
    entries: Vec<(String, [Option<Wording>; 2])>,
    same_entries: usize,
}

#[derive(Serialize)]
struct Wording {
    answer: String,
    answer_differs: bool,
    /// The clue in pieces, each with whether it differs.
    clue: Option<Vec<(String, bool)>>,
}

impl Status {
    fn of<T>(pair: [Option<&T>; 2]) -> Self {
        match pair {
            [None, _] => Self::Added,
            [_, None] => Self::Removed,
            _ => Self::Changed,
        }
    }
}

pub fn between(against: &Folder, series: &Series) -> Result<Changes> {
    let folders = [against, &series.folder];
    if let Some(absent) = folders.iter().find(|folder| !folder.path().is_dir()) {
        return Err(Error::input(format!("there is no folder {}", absent.path().display())));
    }
    let held = [against.names()?, series.folder.names()?];
    let names: BTreeSet<&PackName> = held.iter().flatten().collect();
    if names.is_empty() {
        return Err(series.folder.no_packs());
    }
    let supplies = series.supplies()?;
    let mut changes =
        Changes { folders: folders.map(|folder| folder.path().display().to_string()), ..Changes::default() };
    series.observer.begin(names.len());
    for name in names {
        let read = |side: usize| {
            let stored = held[side].binary_search(name).is_ok().then(|| folders[side].read(name)).transpose();
            stored.map(|stored| stored.map(|stored| stored.pack)).inspect_err(|error| {
                series.observer.warn(error.message());
                changes.damaged.push(folders[side].path_of(name).display().to_string());
            })
        };
        if let [Ok(before), Ok(after)] = [0, 1].map(read) {
            changes.add(name, [before.as_ref(), after.as_ref()], &supplies);
        }
        series.observer.advance(name);
    }
    Ok(changes)
}

impl Changes {
    fn add(&mut self, name: &PackName, packs: [Option<&Pack>; 2], supplies: &Supplies) {
        let (mut seen, mut puzzles) = (BTreeSet::new(), Vec::new());
        let ids = packs.iter().rev().flatten().flat_map(|pack| &pack.puzzles).map(|puzzle| puzzle.id.as_str());
        for id in ids.filter(|id| seen.insert(*id)) {
            let pair = packs.map(|pack| pack?.puzzle(id));
            match pair {
                [Some(before), Some(after)] if before.reads_as(after) => {
                    self.same += 1;
                    continue;
                }
                [None, _] => self.added += 1,
                [_, None] => self.removed += 1,
                _ => self.changed += 1,
            }
            let scores = [0, 1].map(|side| Some(Scores::new(supplies, packs[side]?, pair[side]?)));
            puzzles.push(PuzzleChange::new(id, pair, &scores));
        }
        let (facts, seeds_differ) = match packs {
            [Some(before), Some(after)] => (heading_changes([before, after]), before.seed != after.seed),
            _ => (Vec::new(), false),
        };
        if !puzzles.is_empty() || !facts.is_empty() || seeds_differ || packs.contains(&None) {
            let (dateline, status) = (dateline(name), Status::of(packs));
            self.packs.push(PackChange { name: name.to_string(), dateline, status, facts, seeds_differ, puzzles });
        }
    }
}

fn heading_changes(packs: [&Pack; 2]) -> Vec<Fact> {
    let shared_ids = |pack: &Pack| {
        let ids = pack.puzzles.iter().map(|puzzle| puzzle.id.as_str());
        Some(ids.filter(|id| packs.iter().all(|pack| pack.puzzle(id).is_some())).collect::<Vec<_>>().join(", "))
    };
    let facts = [
        ("Title", packs.map(|pack| pack.title.clone())),
        ("Author", packs.map(|pack| pack.author.clone())),
        ("Order", packs.map(shared_ids)),
    ];
    facts.into_iter().filter(|(_, [before, after])| before != after).collect()
}

impl PuzzleChange {
    fn new(id: &str, puzzles: [Option<&Puzzle>; 2], scores: &[Option<Scores>; 2]) -> Self {
        let contents = puzzles.map(|puzzle| Some(&puzzle?.content));
        let mut slots: BTreeMap<_, [Option<&Entry>; 2]> = BTreeMap::new();
        for (side, content) in contents.iter().enumerate() {
            let Some(Content::Crossword(crossword)) = content else { continue };
            let mut repeats = BTreeMap::new();
            for (slot, entry) in crossword.entries() {
                // A faulty puzzle may use a number twice.
                let repeat = *repeats.entry(slot).and_modify(|count| *count += 1).or_insert(0_usize);
                slots.entry((slot, repeat)).or_default()[side] = Some(entry);
            }
        }
        let slot_count = slots.len();
        slots.retain(|_, [before, after]| before != after);
        let entry = |((EntryRef { direction, number }, _), pair): ((EntryRef, usize), [Option<&Entry>; 2])| {
            let wordings = [0, 1].map(|side| Some(Wording::new(pair[side]?, pair[1 - side])));
            (format!("{number}{}", if direction == Direction::Down { 'D' } else { 'A' }), wordings)
        };
        Self {
            id: id.to_owned(),
            status: Status::of(puzzles),
            boards: [0, 1].map(|side| Some(Board::marking_differences(contents[side]?, contents[1 - side]))),
            facts: facts(puzzles, scores),
            same_entries: slot_count - slots.len(),
            entries: slots.into_iter().map(entry).collect(),
        }
    }
}

/// The facts that differ.
fn facts(puzzles: [Option<&Puzzle>; 2], scores: &[Option<Scores>; 2]) -> Vec<Fact> {
    let contents = puzzles.map(|puzzle| Some(&puzzle?.content));
    let crosswords = contents.map(|side| if let Some(Content::Crossword(it)) = side { Some(it) } else { None });
    let ladders = contents.map(|side| if let Some(Content::Ladder(it)) = side { Some(it) } else { None });
    let difficulty = |side: usize| crosswords[side].map(|it| it.difficulty).or(ladders[side].map(|it| it.difficulty));
    let facts = [
        ("Kind", contents.map(|content| content.map(shape))),
        ("Template", crosswords.map(|it| Some(it?.template.clone()).filter(|name| !name.is_empty()))),
        ("Title", puzzles.map(|it| it?.credits.title.clone())),
        ("Author", puzzles.map(|it| it?.credits.author.clone())),
        ("Copyright", puzzles.map(|it| it?.credits.copyright.clone())),
        ("Note", puzzles.map(|it| it?.credits.note.clone())),
        ("Theme", crosswords.map(|it| Some(it?.theme.as_ref()?.entries.join(", ")))),
        (
            "Circles",
            crosswords.map(|it| Some(it?.circles.len()).filter(|&count| count > 0).map(|count| count.to_string())),
        ),
        ("Letters", ladders.map(|it| Some(it?.start.chars().count().to_string()))),
        ("Ends", ladders.map(|it| it.map(|it| format!("{} to {}", it.start, it.end)))),
        ("Solutions", ladders.map(|it| Some(it?.shortest_ladders.to_string()))),
        ("Difficulty", [0, 1].map(|side| Some(difficulty(side)?.to_string()))),
        ("Score", scores.each_ref().map(|scores| Some(format!("{:.1}", scores.as_ref()?.mean()?)))),
    ];
    facts.into_iter().filter(|(_, [before, after])| before != after).collect()
}

impl Wording {
    /// `other` is the entry in the same slot on the other side.
    fn new(entry: &Entry, other: Option<&Entry>) -> Self {
        let same_answer = other.filter(|other| other.answer == entry.answer);
        let is_short = |clue: &str| clue.split_whitespace().count() <= MOST_WORDS;
        let pieces = |clue: &String| match same_answer.map(|other| other.clue.as_deref()) {
            Some(Some(theirs)) if is_short(clue) && is_short(theirs) => TextDiff::from_words(clue.as_str(), theirs)
                .iter_all_changes()
                .filter(|change| change.tag() != ChangeTag::Insert)
                .map(|change| (change.value().to_owned(), change.tag() == ChangeTag::Delete))
                .collect(),
            // With a new answer a new clue is no news, so only the answer is marked.
            theirs => vec![(clue.clone(), theirs.is_some())],
        };
        Self {
            answer: entry.answer.clone(),
            answer_differs: same_answer.is_none(),
            clue: entry.clue.as_ref().map(pieces),
        }
    }
}
