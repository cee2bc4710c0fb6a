//! All that the page says about one puzzle.

use std::mem::discriminant;

use serde::Serialize;

use super::board::{Board, shape};
use super::commands::Commands;
use super::ledger::{LastRun, Ledger};
use super::scores::Scores;
use crate::difficulty::Difficulty;
use crate::ladder::{Algorithm, Query};
use crate::lexicon::Score;
use crate::pack::{Content, Credits, Entry, Ladder, Pack, Puzzle};
use crate::series::verify::Finding;

/// A ladder can have billions of solutions.
const MOST_SOLUTIONS: usize = 20;

#[derive(Serialize)]
pub struct Card {
    pub id: String,
    pub anchor: String,
    pub difficulty: Difficulty,
    pub mean_score: Option<f64>,
    pub is_crossword: bool,
    shape: String,
    template: String,
    pub weak: usize,
    pub missing: usize,
    pub edited: bool,
    pub approved: bool,
    imported: bool,
    credits: Credits,
    theme: Option<String>,
    rerolls: u32,
    replaced: bool,
    /// What `verify` fails it for, and warns of.
    pub faults: Vec<String>,
    warnings: Vec<String>,
    reroll: Option<String>,
    board: Board,
    lists: Vec<(&'static str, Vec<Row>)>,
    solutions: Option<Solutions>,
}

/// An entry or a rung.
#[derive(Serialize)]
struct Row {
    number: usize,
    answer: String,
    display: Option<String>,
    clue: Option<String>,
    level: Option<Difficulty>,
    missing: bool,
    edited: bool,
    score: Option<Score>,
    weak: bool,
    given: bool,
    is_theme: bool,
    last: Option<LastRun>,
    /// Another puzzle of the same kind in this pack that has the word.
    also_in: Option<String>,
    refill: Option<String>,
    ban: Option<String>,
}

/// The shortest ladders by today's lists.
#[derive(Serialize)]
struct Solutions {
    /// `None` if they are too many to count.
    count: Option<u64>,
    /// The first of them, with whether each word is weak.
    shown: Vec<Vec<(String, bool)>>,
}

/// A puzzle in its setting.
pub struct Subject<'a> {
    pub pack: &'a Pack,
    pub puzzle: &'a Puzzle,
    pub scores: Scores<'a>,
    pub ledger: &'a Ledger,
    pub commands: &'a Commands<'a>,
}

impl Subject<'_> {
    pub fn card(&self, findings: Vec<Finding>) -> Card {
        let Puzzle { id, content, provenance, .. } = self.puzzle;
        let (difficulty, template, lists, solutions) = match content {
            Content::Crossword(crossword) => {
                let rows = |entries: &[Entry]| entries.iter().map(|entry| self.entry(entry)).collect::<Vec<_>>();
                let lists = vec![("Across", rows(&crossword.across)), ("Down", rows(&crossword.down))];
                (crossword.difficulty, crossword.template.clone(), lists, None)
            }
            Content::Ladder(ladder) => {
                let rungs = ladder.solution.iter().enumerate().map(|(step, word)| self.word(step, word)).collect();
                (ladder.difficulty, String::new(), vec![("Printed solution", rungs)], self.solutions(ladder))
            }
        };
        let messages = |fails: bool| {
            findings.iter().filter(|finding| finding.fails == fails).map(|finding| finding.message.clone()).collect()
        };
        Card {
            id: id.clone(),
            anchor: format!("{}.{id}", self.pack.name()),
            difficulty,
            mean_score: self.scores.mean(),
            is_crossword: matches!(content, Content::Crossword(_)),
            shape: shape(content),
            template,
            weak: self.scores.weak_count(),
            missing: lists.iter().flat_map(|(_, rows)| rows).filter(|row| row.missing).count(),
            edited: self.puzzle.is_edited(),
            approved: self.puzzle.is_approved(),
            imported: provenance.imported,
            credits: self.puzzle.credits.clone(),
            theme: content.crossword().and_then(|crossword| crossword.theme.as_ref()?.id.clone()),
            rerolls: provenance.take,
            replaced: provenance.replaced,
            faults: messages(true),
            warnings: messages(false),
            reroll: self.commands.reroll(self.pack, self.puzzle),
            board: Board::marking_words(content, |word| self.scores.is_weak(word), |word| self.scores.is_theme(word)),
            lists,
            solutions,
        }
    }

    fn entry(&self, entry: &Entry) -> Row {
        let clue = entry.clue.clone().filter(|clue| !clue.trim().is_empty());
        let edited = !self.puzzle.provenance.clue_hashes.is_empty() && !self.puzzle.has_generated_clue(entry);
        let level = self.scores.level_of(entry);
        Row {
            missing: clue.is_none(),
            display: entry.display.clone(),
            clue,
            level,
            edited,
            ..self.word(entry.number, &entry.answer)
        }
    }

    fn word(&self, number: usize, word: &str) -> Row {
        let shares_it = |other: &&Puzzle| {
            other.id != self.puzzle.id
                && discriminant(&other.content) == discriminant(&self.puzzle.content)
                && other.content.words().contains(&word)
        };
        Row {
            number,
            answer: word.to_owned(),
            display: None,
            clue: None,
            level: None,
            missing: false,
            edited: false,
            score: self.scores.of(word),
            weak: self.scores.is_weak(word),
            given: self.puzzle.provenance.given.iter().any(|given| given == word),
            is_theme: self.scores.is_theme(word),
            last: self.ledger.last_run(word, self.pack, self.puzzle),
            also_in: self.pack.puzzles.iter().find(shares_it).map(|other| other.id.clone()),
            refill: self.commands.refill(self.pack, self.puzzle, word),
            ban: self.commands.ban(self.pack, self.puzzle, word),
        }
    }

    /// `None` if today's lists lack an end, which `verify` reports.
    fn solutions(&self, ladder: &Ladder) -> Option<Solutions> {
        let query =
            Query::run(self.scores.words.as_ref()?, &ladder.start, &ladder.end, Algorithm::Bidirectional).ok()?;
        let judged = |word: String| {
            let is_weak = self.scores.is_weak(&word);
            (word, is_weak)
        };
        let shown = query.all().take(MOST_SOLUTIONS).map(|words| words.into_iter().map(judged).collect()).collect();
        Some(Solutions { count: query.count(), shown })
    }
}
