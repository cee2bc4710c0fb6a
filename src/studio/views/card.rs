//! A puzzle at a glance, and which puzzle is the next to be read.

use serde::Serialize;
use serde_json::{Value, json};

use crate::pack::{Content, Pack, PackName, Puzzle};
use crate::publish::review::scores::Scores;
use crate::series::Series;
use crate::series::supplies::Supplies;
use crate::series::verify::Finding;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum State {
    Unread,
    /// It needs a look: `verify` has something to say of it, or it has a weak word.
    Look,
    Edited,
    Approved,
}

/// An approval answers any doubt, and an edit shows that the weak words were seen. Neither hides a fault.
fn state(puzzle: &Puzzle, findings: &[Finding], weak_words: usize) -> State {
    if findings.iter().any(|finding| finding.fails) {
        State::Look
    } else if puzzle.is_approved() {
        State::Approved
    } else if !findings.is_empty() {
        State::Look
    } else if puzzle.is_edited() {
        State::Edited
    } else if weak_words > 0 {
        State::Look
    } else {
        State::Unread
    }
}

pub fn card(supplies: &Supplies, pack: &Pack, puzzle: &Puzzle, findings: &[Finding]) -> Value {
    let scores = Scores::new(supplies, pack, puzzle);
    let weak = scores.weak_count();
    let shape = match &puzzle.content {
        Content::Crossword(crossword) => json!({
            "kind": "crossword",
            "grid": crossword.grid,
            "words": crossword.entries().count(),
            "theme": crossword.theme_entries(),
        }),
        Content::Ladder(ladder) => json!({ "kind": "ladder", "rungs": ladder.solution }),
    };
    let finding = |finding: &Finding| json!({ "fails": finding.fails, "message": finding.message });
    json!({
        "id": puzzle.id,
        "state": state(puzzle, findings, weak),
        "isApproved": puzzle.is_approved(),
        "title": puzzle.credits.title,
        "difficulty": puzzle.content.difficulty(),
        "meanScore": scores.mean(),
        "weak": weak,
        "findings": findings.iter().map(finding).collect::<Vec<_>>(),
        "shape": shape,
    })
}

/// The puzzles of the queued packs, in order.
pub struct Reading(Vec<Queued>);

struct Queued {
    address: [String; 2],
    is_approved: bool,
}

impl Reading {
    pub fn of(series: &Series, names: &[PackName]) -> Self {
        let mut queued = Vec::new();
        for name in names.iter().filter(|name| !series.is_published(name)) {
            for puzzle in series.folder.read(name).into_iter().flat_map(|stored| stored.pack.puzzles) {
                queued.push(Queued { is_approved: puzzle.is_approved(), address: [name.to_string(), puzzle.id] });
            }
        }
        Self(queued)
    }

    /// The counts, and the first other puzzle after `here` that is not approved, going round the end.
    pub fn summary(&self, here: Option<&[String; 2]>) -> Value {
        let position = self.0.iter().position(|queued| Some(&queued.address) == here);
        let (before, after) = position.map_or((&self.0[..0], &self.0[..]), |at| (&self.0[..at], &self.0[at + 1..]));
        let next = after.iter().chain(before).find(|queued| !queued.is_approved);
        json!({
            "queued": self.0.len(),
            "approved": self.0.iter().filter(|queued| queued.is_approved).count(),
            "next": next.map(|queued| &queued.address),
        })
    }
}
