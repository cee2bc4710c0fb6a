//! The packs around the day in hand, and what a puzzle must avoid because of them.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::calendar::Calendar;
use super::recipe::{Fresh, Settings};
use crate::crossword::transposed;
use crate::day::Day;
use crate::digest::Digest;
use crate::error::{Error, Result};
use crate::pack::{Content, Folder, Pack, PackName, Puzzle, Stored};

/// Packs that are read together, and then worked on in parallel.
pub const BATCH: usize = 128;
/// How far from a day, within its windows, the runs of an entry count towards wearing it out.
const WEAR_DAYS: u32 = 60;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sides {
    Earlier,
    Later,
    Both,
}

/// A view of a folder that slides forward, so memory does not grow with the archive.
pub struct History<'a> {
    folder: &'a Folder,
    calendar: &'a Calendar,
    horizon: i64,
    /// The dated packs on disk, in order.
    days: Vec<Day>,
    loaded: BTreeMap<PackName, Result<Stored>>,
}

/// A puzzle with the same id on a day nearby.
pub struct Neighbour<'a> {
    pub day: Day,
    pub distance: u32,
    pub is_earlier: bool,
    pub puzzle: &'a Puzzle,
    /// The windows of the two days.
    fresh: [Option<&'a Fresh>; 2],
}

impl Neighbour<'_> {
    /// Whether a word of this many letters may not be in both puzzles.
    pub fn conflicts_at(&self, letters: usize) -> bool {
        self.fresh.iter().flatten().any(|fresh| self.distance <= fresh.days(letters))
    }
}

impl<'a> History<'a> {
    pub fn new(folder: &'a Folder, names: &[PackName], calendar: &'a Calendar) -> Self {
        let days = names.iter().filter_map(PackName::day).collect();
        Self { folder, calendar, horizon: calendar.horizon(), days, loaded: BTreeMap::new() }
    }

    /// Reads the packs with these names that exist and the days in their windows, and forgets the
    /// packs before them. `names` are in order.
    pub fn visit(&mut self, names: &[PackName]) {
        let mut wanted: BTreeSet<PackName> =
            names.iter().filter(|name| name.day().is_none() && self.folder.has(name)).cloned().collect();
        let mut done = 0;
        for day in names.iter().filter_map(PackName::day) {
            let first = self.days.partition_point(|&other| other < day.plus(-self.horizon)).max(done);
            done = self.days.partition_point(|&other| other <= day.plus(self.horizon));
            wanted.extend(self.days[first..done].iter().map(|&day| PackName::Day(day)));
        }
        if let Some(first) = names.first() {
            self.loaded = self
                .loaded
                .split_off(&first.day().map_or_else(|| first.clone(), |day| PackName::Day(day.plus(-self.horizon))));
        }
        wanted.retain(|name| !self.loaded.contains_key(name));
        let read: Vec<_> = wanted.into_par_iter().map(|name| (self.folder.read(&name), name)).collect();
        self.loaded.extend(read.into_iter().map(|(stored, name)| (name, stored)));
    }

    /// A pack that has been visited, if it exists.
    pub fn get(&self, name: &PackName) -> Option<&Result<Stored>> {
        self.loaded.get(name)
    }

    /// Takes note of a pack that was made or changed.
    pub fn put(&mut self, pack: Pack, text: String) {
        self.loaded.insert(pack.name(), Ok(Stored { pack, text }));
    }

    /// The first damaged pack that a puzzle for `name` would have to know.
    pub fn check_window(&self, name: &PackName) -> Result<()> {
        match name.day().and_then(|day| self.around(day).find_map(|(_, stored)| stored.as_ref().err())) {
            Some(error) => Err(error
                .clone()
                .note(format!("it lies in the freshness window of {name}, and was left untouched"))
                .help("mend it, restore it from version control, or delete it to have it made again")),
            None => Ok(()),
        }
    }

    /// The readable neighbours of a puzzle, in date order.
    pub fn neighbours<'s>(&'s self, name: &PackName, settings: &'s Settings, sides: Sides) -> Vec<Neighbour<'s>> {
        let Some(today) = name.day() else { return Vec::new() };
        let neighbour = |(day, stored): (Day, &'s Result<Stored>)| {
            let puzzle = stored.as_ref().ok()?.pack.puzzle(&settings.id)?;
            let fresh =
                [Some(&settings.fresh), self.calendar.settings(Some(day), &settings.id).map(|theirs| &theirs.fresh)];
            let distance = day.number().abs_diff(today.number()) as u32;
            Some(Neighbour { day, distance, is_earlier: day < today, puzzle, fresh })
        };
        let on_side = |(day, _): &(Day, _)| sides == Sides::Both || (*day < today) == (sides == Sides::Earlier);
        self.around(today)
            .filter(on_side)
            .filter_map(neighbour)
            .filter(|neighbour| neighbour.conflicts_at(usize::MAX))
            .collect()
    }

    fn around(&self, today: Day) -> impl Iterator<Item = (Day, &Result<Stored>)> {
        let window =
            self.loaded.range(PackName::Day(today.plus(-self.horizon))..=PackName::Day(today.plus(self.horizon)));
        window.filter_map(move |(name, stored)| Some((name.day().filter(|&day| day != today)?, stored)))
    }
}

/// What a puzzle keeps away from.
#[derive(Default)]
pub struct Avoid<'a> {
    /// Entries of a crossword, or ends of a ladder.
    pub words: Vec<&'a str>,
    /// Entries that may return, but have run so often lately that a fill without them is better.
    pub worn: Vec<&'a str>,
    pub grids: Vec<Vec<String>>,
    pub pairs: Vec<[String; 2]>,
    /// The hashes of clues as they were generated, each with its least distance in days.
    pub clues: FxHashMap<&'a str, u32>,
    pub digest: String,
}

impl<'a> Avoid<'a> {
    pub fn of(neighbours: &[Neighbour<'a>]) -> Self {
        let (mut avoid, mut digest) = (Self::default(), Digest::default());
        for neighbour in neighbours {
            let Puzzle { content, provenance, .. } = neighbour.puzzle;
            avoid
                .words
                .extend(fresh_words(neighbour.puzzle).filter(|word| neighbour.conflicts_at(word.chars().count())));
            avoid.add_whole(content);
            if let Content::Crossword(crossword) = content {
                avoid.grids.push(transposed(&crossword.grid));
            }
            for hash in provenance.clue_hashes.split(' ') {
                let distance = avoid.clues.entry(hash).or_insert(u32::MAX);
                *distance = neighbour.distance.min(*distance);
            }
            digest.add(format!(
                "{} {} {} {}",
                neighbour.day,
                content.answers_hash(),
                provenance.clue_hashes,
                avoid.words.len()
            ));
        }
        Self { worn: worn(neighbours), digest: digest.short(), ..avoid }
    }

    /// Keeps away one grid or one pair of ends, but not its words.
    pub fn add_whole(&mut self, content: &Content) {
        match content {
            Content::Crossword(crossword) => self.grids.push(crossword.grid.clone()),
            Content::Ladder(ladder) => self.pairs.push([ladder.start.clone(), ladder.end.clone()]),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty() && self.grids.is_empty() && self.pairs.is_empty()
    }

    pub fn clashes_with(&self, puzzle: &Puzzle) -> bool {
        fresh_words(puzzle).any(|word| self.words.contains(&word))
            || matches!(&puzzle.content, Content::Crossword(crossword) if self.grids.contains(&crossword.grid))
    }
}

/// The entries that have run often on one side of a day.
fn worn<'a>(neighbours: &[Neighbour<'a>]) -> Vec<&'a str> {
    let mut runs: FxHashMap<(&str, bool), usize> = FxHashMap::default();
    let mut worn = Vec::new();
    for neighbour in neighbours.iter().filter(|neighbour| neighbour.distance <= WEAR_DAYS) {
        for word in fresh_words(neighbour.puzzle) {
            let runs = runs.entry((word, neighbour.is_earlier)).or_default();
            *runs += 1;
            if *runs == runs_to_wear(word) {
                worn.push(word);
            }
        }
    }
    worn
}

/// Short entries are scarce, so they may run more often.
fn runs_to_wear(word: &str) -> usize {
    match word.chars().count() {
        ..=3 => 4,
        4 => 3,
        _ => 2,
    }
}

/// The words of a puzzle that freshness is about.
fn fresh_words(puzzle: &Puzzle) -> impl Iterator<Item = &str> {
    let words = match &puzzle.content {
        Content::Ladder(ladder) => vec![ladder.start.as_str(), ladder.end.as_str()],
        crossword => crossword.words(),
    };
    words.into_iter().filter(|word| !puzzle.provenance.given.iter().any(|given| given == word))
}

/// The error for a command that needs packs and finds none.
pub fn no_packs(folder: &Folder) -> Error {
    Error::input(format!("there are no packs in {}", folder.path().display()))
        .help("run `wordmill generate`, or name the folder with --packs")
}

#[cfg(test)]
mod tests {
    use super::{Day, Folder, History, PackName};
    use crate::series::recipe::Recipe;

    #[test]
    fn only_the_window_is_read_and_kept() {
        let recipe = Recipe::parse("puzzles: [{id: a, kind: ladder, fresh: 3}]", "".as_ref()).unwrap();
        let (scratch, first) = (tempfile::tempdir().unwrap(), "2027-01-01".parse::<Day>().unwrap());
        let names: Vec<PackName> = first.through(first.plus(3_650)).map(PackName::Day).collect();
        let folder = Folder::new(scratch.path());
        let mut history = History::new(&folder, &names, &recipe.calendar);
        for at in [100, 101, 3_000] {
            history.visit(&names[at..=at]);
            assert!(history.loaded.keys().eq(&names[at - 3..=at + 3]));
        }
    }
}
