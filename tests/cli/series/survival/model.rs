//! What an editor knows of a series: which day it is, and what work lies in each puzzle.

use std::collections::{BTreeMap, BTreeSet};

use crate::common::Sandbox;
use crate::series::desk::{Desk, MINI, Puzzle, RECIPE_FILE, date, file, series_of};

pub const FIRST_DAYS: usize = 4;
pub const LAST_DAY: usize = 6;
pub const IDS: [&str; 2] = ["mini", "other"];

/// A day and an id.
pub type Place = (usize, &'static str);

/// What a step may do to a puzzle.
#[derive(Clone, Debug)]
pub enum Right {
    /// Give or take its approval, and nothing that a reader sees.
    Approve,
    /// Change it, but keep each edited clue other than those of these answers.
    Amend(Vec<String>),
    /// Lose any work in it, as long as it prints what is lost.
    Replace,
}

/// What a step had leave to do, and all that it printed.
#[derive(Default)]
pub struct Leave {
    pub rights: BTreeMap<Place, Right>,
    pub output: String,
}

#[derive(Default)]
pub struct Work {
    /// By answer. No two in a series are alike.
    pub clues: BTreeMap<String, String>,
    pub is_refilled: bool,
    pub is_approved: bool,
}

pub struct Model {
    pub desk: Sandbox,
    pub today: usize,
    pub banned: BTreeSet<String>,
    pub work: BTreeMap<Place, Work>,
    /// As the last step left them.
    pub puzzles: BTreeMap<Place, Puzzle>,
    texts: BTreeMap<usize, String>,
    clues_written: usize,
}

impl Model {
    pub fn new(seed: u16, revision: i32) -> Self {
        let other = MINI.replace("id: mini", "id: other").replace("grids: grids,", "grids: grids/open.txt,");
        let desk = series_of(&[MINI, &other]);
        desk.edit(RECIPE_FILE, "seed: s1", &format!("seed: {seed}"));
        desk.edit(RECIPE_FILE, "generator: 1", &format!("generator: {revision}"));
        desk.ok(&format!("generate --days {FIRST_DAYS}"));
        Self {
            today: 0,
            banned: BTreeSet::new(),
            work: BTreeMap::new(),
            puzzles: puzzles_of(&desk),
            texts: texts_of(&desk),
            clues_written: 0,
            desk,
        }
    }

    pub fn is_published(&self, (day, _): Place) -> bool {
        day <= self.today
    }

    /// Whether only `--force` may replace a puzzle.
    pub fn is_protected(&self, place: Place) -> bool {
        let has_work = |work: &Work| work.is_approved || work.is_refilled || !work.clues.is_empty();
        self.is_published(place) || self.work.get(&place).is_some_and(has_work)
    }

    pub fn new_clue(&mut self) -> String {
        self.clues_written += 1;
        format!("Own-{}-clue", self.clues_written)
    }

    /// Runs a command as of today. Returns its exit code, and all that it printed.
    pub fn run(&self, command: &str) -> (i32, String) {
        let ran = self.desk.run(&format!("{command} --today {} --jobs 1", date(self.today)));
        let ran = ran.ignoring_status().ignoring_other_stdout().ignoring_other_stderr();
        let output = format!("$ {command}\n{}{}", ran.stdout, ran.stderr);
        let code = ran.code.filter(|code| (0..=3).contains(code)).unwrap_or_else(|| panic!("it crashed: {output}"));
        (code, output)
    }

    /// Asserts that a step did only what it had leave to do, and forgets the work that it rightly undid.
    pub fn settle(&mut self, Leave { rights, output }: &Leave) {
        let puzzles = puzzles_of(&self.desk);
        let texts = texts_of(&self.desk);
        for (&day, text) in &self.texts {
            let may_change = rights.keys().any(|place| place.0 == day);
            assert!(may_change || texts.get(&day) == Some(text), "day {day} was rewritten: {output}");
        }
        for (&place, old) in &self.puzzles {
            let new = &puzzles[&place];
            let right = rights.get(&place);
            let is_same = new.grid == old.grid && new.entries().eq(old.entries());
            match right {
                None => assert_eq!(new, old, "{place:?} changed: {output}"),
                Some(Right::Approve) => assert!(is_same, "{place:?} changed: {output}"),
                Some(Right::Amend(_) | Right::Replace) => {}
            }
            let work = self.work.entry(place).or_default();
            work.settle_clues(new, right, output);
            if work.is_approved && !(is_same && new.approved) {
                let notices = [": lost its approval", " has changed, so it is no longer approved"];
                let is_told = notices.iter().any(|notice| output.contains(&(name_of(place) + notice)));
                assert!(is_told, "{place:?} lost its approval in silence: {output}");
                work.is_approved = false;
            }
            work.is_refilled &= new == old || !matches!(right, Some(Right::Replace));
        }
        self.puzzles = puzzles;
        self.texts = texts;
    }
}

impl Work {
    fn settle_clues(&mut self, puzzle: &Puzzle, right: Option<&Right>, output: &str) {
        self.clues.retain(|answer, clue| {
            let is_there = puzzle.entries().any(|entry| entry.answer == *answer && entry.clue.as_ref() == Some(clue));
            let may_go = match right {
                Some(Right::Amend(answers)) => answers.contains(answer),
                Some(Right::Replace) => true,
                Some(Right::Approve) | None => false,
            };
            assert!(is_there || may_go, "{clue} of {answer} is lost: {output}");
            assert!(is_there || output.contains(clue.as_str()), "{clue} of {answer} is lost in silence: {output}");
            is_there
        });
    }
}

/// As commands take and print it.
pub fn name_of((day, id): Place) -> String {
    format!("{} {id}", date(day))
}

fn days_of(desk: &Sandbox) -> impl Iterator<Item = usize> {
    (1..=LAST_DAY).filter(|&day| desk.path(&file(day)).exists())
}

fn texts_of(desk: &Sandbox) -> BTreeMap<usize, String> {
    days_of(desk).map(|day| (day, desk.read(&file(day)))).collect()
}

fn puzzles_of(desk: &Sandbox) -> BTreeMap<Place, Puzzle> {
    days_of(desk).flat_map(|day| IDS.map(|id| (day, id)).into_iter().zip(desk.pack(&file(day)).puzzles)).collect()
}
