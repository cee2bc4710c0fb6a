//! Writes a changed pack into the text of the old one, so that an editor's comments and layout stay.
//!
//! A puzzle that the generator made anew is swapped whole, and the comments inside it go with it.
//! Any other change touches only its own lines. Whatever comes out is read back before it is used.

use std::ops::Range;

use super::types::{Pack, Puzzle};
use crate::error::Result;
use crate::yaml;

/// How the emitter begins a puzzle.
const PUZZLE_START: &str = "  - ";

impl Pack {
    /// The YAML of this pack, with as much as can stay of `text`, which holds `old`.
    pub fn to_yaml_within(&self, old: &Self, text: &str) -> Result<String> {
        let reads_back = |spliced: &String| Self::from_yaml(spliced).is_ok_and(|read| read == *self);
        let by_lines = self.splice(old, text, Puzzle::has_same_origin).filter(reads_back);
        let by_puzzles = || self.splice(old, text, Puzzle::eq).filter(reads_back);
        let reindented = || {
            let usual = yaml::with_indents_of(&old.to_yaml().ok()?, text);
            self.splice(old, &usual, Puzzle::has_same_origin).filter(reads_back)
        };
        by_lines.or_else(by_puzzles).or_else(reindented).map_or_else(|| self.to_yaml(), Ok)
    }

    /// Keeps the text of each old puzzle that `stays`, and then merges in the lines that still differ.
    fn splice(&self, old: &Self, text: &str, stays: fn(&Puzzle, &Puzzle) -> bool) -> Option<String> {
        let staying = |new: &Puzzle| old.puzzle(&new.id).filter(|&was| stays(was, new)).unwrap_or(new).clone();
        let halfway = Self { puzzles: self.puzzles.iter().map(staying).collect(), ..old.clone() };
        let swapped =
            if halfway == *old { text.to_owned() } else { Sections::of(old, text)?.with(&halfway.puzzles)? };
        // The text may claim another format than its keys need, so that line is compared as it stands.
        let base = halfway.to_yaml().ok()?;
        let claimed = swapped.lines().find(|line| line.starts_with("format:"));
        let base = claimed.map_or(base.clone(), |claimed| base.replacen(base.lines().next().unwrap_or(""), claimed, 1));
        Some(yaml::merge_lines(&base, &swapped, &self.to_yaml().ok()?))
    }
}

impl Puzzle {
    /// Whether the two began as the same generated or imported puzzle.
    fn has_same_origin(&self, other: &Self) -> bool {
        let (own, theirs) = (&self.provenance, &other.provenance);
        // A refill appends the hashes of its clues.
        (own.take, own.imported, &own.answers) == (theirs.take, theirs.imported, &theirs.answers)
            && theirs.clue_hashes.starts_with(&own.clue_hashes)
    }
}

/// A pack's text, cut at its puzzles.
struct Sections<'a> {
    lines: Vec<&'a str>,
    head: Range<usize>,
    puzzles: Vec<Section<'a>>,
    tail: Range<usize>,
}

struct Section<'a> {
    puzzle: &'a Puzzle,
    /// The comments and blank lines above it, which stay even if it is swapped.
    remarks: Range<usize>,
    body: Range<usize>,
}

impl<'a> Sections<'a> {
    /// `None` unless each puzzle starts as the emitter starts it.
    fn of(pack: &'a Pack, text: &'a str) -> Option<Self> {
        let lines: Vec<&str> = text.lines().collect();
        let mut starts: Vec<usize> = (0..lines.len()).filter(|&at| lines[at].starts_with(PUZZLE_START)).collect();
        if starts.len() != pack.puzzles.len() {
            return None;
        }
        starts.push(lines.len());
        let above = |start: usize| start - lines[..start].iter().rev().take_while(|line| yaml::is_remark(line)).count();
        let section = |(puzzle, bounds): (&'a Puzzle, &[usize])| Section {
            puzzle,
            remarks: above(bounds[0])..bounds[0],
            body: bounds[0]..above(bounds[1]),
        };
        let puzzles = pack.puzzles.iter().zip(starts.windows(2)).map(section).collect();
        let head = 0..above(starts[0]);
        let tail = above(lines.len())..lines.len();
        Some(Self { lines, head, puzzles, tail })
    }

    /// The text with these puzzles in place of its own.
    fn with(&self, puzzles: &[Puzzle]) -> Option<String> {
        let mut text = self.text(&self.head);
        for puzzle in puzzles {
            let old = self.puzzles.iter().find(|section| section.puzzle.id == puzzle.id);
            text.extend(old.map(|section| self.text(&section.remarks)));
            text += &match old.filter(|section| section.puzzle == puzzle) {
                Some(section) => self.text(&section.body),
                None => yaml::write(&[puzzle]).ok()?,
            };
        }
        Some(text + &self.text(&self.tail))
    }

    fn text(&self, lines: &Range<usize>) -> String {
        self.lines[lines.clone()].iter().flat_map(|line| [line, "\n"]).collect()
    }
}
