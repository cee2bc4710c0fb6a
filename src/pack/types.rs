//! A pack and its puzzles, and what their provenance tells of them.

use serde::{Serialize, Serializer};

use super::name::PackName;
use super::provenance::Provenance;
use crate::day::Day;
use crate::error::{Error, Result};
use crate::generator::{Content, Credits, Entry, digests};
use crate::text::listed;
use crate::yaml;

/// A mini or a ladder has no more, and can be typed again from its words.
const MOST_WORDS_NAMED: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub struct Pack {
    /// Absent in a seed set.
    pub date: Option<Day>,
    pub seed: String,
    pub title: Option<String>,
    pub author: Option<String>,
    pub puzzles: Vec<Puzzle>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Puzzle {
    pub id: String,
    /// As the pack says. [`Self::is_approved`] also asks whether it has changed since.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub approved: bool,
    #[serde(flatten)]
    pub credits: Credits,
    #[serde(flatten)]
    pub content: Content,
    pub provenance: Provenance,
}

impl Pack {
    /// The newest format that this release reads.
    pub const NEWEST_FORMAT: u32 = 2;

    pub fn name(&self) -> PackName {
        self.date.map_or_else(|| PackName::Seed(self.seed.clone()), PackName::Day)
    }

    pub fn puzzle(&self, id: &str) -> Option<&Puzzle> {
        self.puzzles.iter().find(|puzzle| puzzle.id == id)
    }

    /// The puzzle that a user has named.
    pub fn require(&self, id: &str) -> Result<&Puzzle> {
        self.puzzle(id).ok_or_else(|| {
            let ids: Vec<&str> = self.puzzles.iter().map(|puzzle| puzzle.id.as_str()).collect();
            Error::input(format!("{} has no puzzle `{id}`", self.name())).help(format!("it has: {}", ids.join(", ")))
        })
    }

    /// The oldest format that has all its keys.
    pub fn format(&self) -> u32 {
        self.puzzles.iter().map(|puzzle| if puzzle.approved { 2 } else { puzzle.public_format() }).max().unwrap_or(1)
    }

    pub fn heading_hash(&self) -> String {
        digests::heading(self.title.as_deref(), self.author.as_deref())
    }

    /// Whether the title or author is no longer as any of its puzzles was generated with.
    pub fn is_heading_edited(&self) -> bool {
        let hash = self.heading_hash();
        self.puzzles.iter().all(|puzzle| puzzle.provenance.heading != hash)
    }

    pub fn to_yaml(&self) -> Result<String> {
        yaml::write(self)
    }
}

impl Serialize for Pack {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Keys<'a> {
            format: u32,
            #[serde(skip_serializing_if = "Option::is_none")]
            date: &'a Option<Day>,
            seed: &'a str,
            #[serde(skip_serializing_if = "Option::is_none")]
            title: &'a Option<String>,
            #[serde(skip_serializing_if = "Option::is_none")]
            author: &'a Option<String>,
            puzzles: &'a [Puzzle],
        }
        let Self { date, seed, title, author, puzzles } = self;
        Keys { format: self.format(), date, seed, title, author, puzzles }.serialize(serializer)
    }
}

impl Puzzle {
    /// The oldest format that has all the keys that a reader sees.
    pub fn public_format(&self) -> u32 {
        if digests::details(&self.credits, &self.content).is_empty() { 1 } else { 2 }
    }

    /// Whether a reader would find the two the same.
    pub fn reads_as(&self, other: &Self) -> bool {
        self.content == other.content && self.credits == other.credits
    }

    /// Whether it is no longer as it was generated.
    pub fn is_edited(&self) -> bool {
        let was = &self.provenance;
        self.has_edited_answers()
            || digests::details(&self.credits, &self.content) != was.details
            || digests::clue_hashes(&self.content) != was.clue_hashes
    }

    /// Whether its squares or answers are not the generator's.
    pub fn has_edited_answers(&self) -> bool {
        self.provenance.imported || digests::answers(&self.content) != self.provenance.answers
    }

    /// What an editor has changed, in words that would let it be typed again.
    pub fn edits(&self) -> Vec<String> {
        let was = &self.provenance;
        if was.imported {
            return vec!["the whole imported puzzle".to_owned()];
        }
        let mut edits = Vec::new();
        if digests::answers(&self.content) != was.answers {
            edits.push(self.changed_words());
        }
        if digests::details(&self.credits, &self.content) != was.details {
            let Credits { title, author, copyright, note } = &self.credits;
            let texts = [("title", title), ("author", author), ("copyright", copyright), ("note", note)];
            edits.extend(texts.into_iter().filter_map(|(key, text)| Some(format!("the {key}: {}", text.as_ref()?))));
        }
        for (place, entry) in self.content.crossword().into_iter().flat_map(|crossword| crossword.entries()) {
            if let Some(clue) = entry.clue.as_ref().filter(|_| !self.has_generated_clue(entry)) {
                edits.push(format!("the clue of {place} {}: {clue}", entry.answer));
            }
        }
        edits
    }

    /// Which words were changed is not recorded, so a large grid is known by those that someone chose.
    fn changed_words(&self) -> String {
        let words = self.content.words();
        match &self.provenance.given[..] {
            _ if words.len() <= MOST_WORDS_NAMED => format!("the words {}", words.join(" ")),
            [] => format!("the grid of {} words", words.len()),
            given => format!("the grid of {} words, with {}", words.len(), listed(given)),
        }
    }

    /// Whether the generator gave this entry this clue.
    pub fn has_generated_clue(&self, entry: &Entry) -> bool {
        let hash = digests::clue(&entry.answer, entry.clue.as_deref());
        self.provenance.clue_hashes.split(' ').any(|generated| generated == hash)
    }

    /// Whether it was approved as it is now. An approval that was typed into the pack has no hash, and holds.
    pub fn is_approved(&self) -> bool {
        let approval = &self.provenance.approval;
        self.approved && (approval.is_empty() || *approval == digests::whole(&self.credits, &self.content))
    }

    pub fn set_approved(&mut self, approved: bool) {
        self.approved = approved;
        self.provenance.approval = if approved { digests::whole(&self.credits, &self.content) } else { String::new() };
    }

    /// Whether someone chose this entry. A given entry need not be listed, and has no least score.
    pub fn is_given(&self, word: &str) -> bool {
        self.provenance.imported || self.provenance.given.iter().any(|given| given == word)
    }

    /// The words that `fresh` is about: a ladder's ends, or the entries that the generator or a
    /// contributor chose.
    pub fn fresh_words(&self) -> impl Iterator<Item = &str> {
        let words = match &self.content {
            Content::Ladder(ladder) => vec![ladder.start.as_str(), ladder.end.as_str()],
            crossword => crossword.words(),
        };
        words.into_iter().filter(|word| self.provenance.imported || !self.is_given(word))
    }
}
