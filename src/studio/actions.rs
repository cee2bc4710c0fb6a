//! What the page may have done. Whatever an action writes is one step, which can be undone.

use serde::{Deserialize, Serialize};

use super::consent;
use super::edits::Edit;
use super::refills::swaps;
use super::refusal::Refusal;
use super::steps::{Steps, Way};
use super::workplace::Visit;
use crate::day::Day;
use crate::error::{Error, Result};
use crate::pack::PackName;
use crate::series::ban::{self, Ban, Shown};
use crate::series::edit::Address;
use crate::series::generate::{Extent, Request};
use crate::series::{Observer, Series};
use crate::text::{counted, listed};

#[derive(Deserialize)]
pub struct Order {
    action: Action,
    puzzle: Option<Seen>,
    /// The editor has been asked, and has said yes.
    #[serde(default)]
    agreed: bool,
}

/// A puzzle, with the version of its pack that the page shows.
#[derive(Deserialize)]
struct Seen {
    pack: PackName,
    id: String,
    version: String,
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "camelCase")]
enum Action {
    Retrace {
        way: Way,
        serial: u64,
    },
    /// Without a day, it makes what the recipe lacks.
    Generate {
        until: Option<Day>,
    },
    Ban {
        word: String,
    },
    #[serde(untagged)]
    Edit(Edit),
}

#[derive(Serialize)]
pub struct Outcome {
    said: String,
    notes: Vec<String>,
}

impl Order {
    pub fn seen(&self) -> Option<(PackName, String)> {
        self.puzzle.as_ref().map(|seen| (seen.pack.clone(), seen.version.clone()))
    }

    pub fn carry_out(&self, visit: &Visit, steps: &mut Steps) -> std::result::Result<Outcome, Refusal> {
        let series = visit.series();
        let mut notes = Vec::new();
        let said = match &self.action {
            Action::Retrace { way, serial } => steps.retrace(&series, *way, *serial, self.agreed),
            Action::Generate { until } => generate(&series, *until).map_err(Refusal::from),
            Action::Ban { word } => ban(visit, word, &mut notes).map_err(Refusal::from),
            Action::Edit(edit) => self.edit(visit, edit),
        };
        if let Some(step) = visit.sitting.take_step() {
            let text = said.as_deref().unwrap_or("What was written before a failure").to_owned();
            let puzzle = self.puzzle.as_ref().map(|seen| [seen.pack.to_string(), seen.id.clone()]);
            steps.record(text, puzzle, step);
        }
        Ok(Outcome { said: said?, notes })
    }

    fn edit(&self, visit: &Visit, edit: &Edit) -> std::result::Result<String, Refusal> {
        let seen = self.puzzle.as_ref().ok_or_else(|| Error::input("the request names no puzzle"))?;
        let at = Address { name: &seen.pack, id: &seen.id };
        if let Some(intent) = edit.intent() {
            consent::check(visit, at, intent, self.agreed)?;
        }
        Ok(edit.apply(&visit.series(), at, self.agreed)?)
    }
}

fn generate(series: &Series, until: Option<Day>) -> Result<String> {
    let request = Request { extent: until.map(Extent::Until).unwrap_or_default(), ..Request::default() };
    Ok(format!("Generated {}", counted(series.generate(&request)?.written.len(), "pack")))
}

/// What became of each puzzle goes into `notes`, or is a warning if it still shows the word.
fn ban(visit: &Visit, word: &str, notes: &mut Vec<String>) -> Result<String> {
    let report = |Shown { name, id, words, action }| {
        let at = Address { name: &name, id: &id };
        let shown = format!("{at}, with {},", listed(&words));
        match action {
            ban::Action::Replaced => notes.push(format!("{shown} was replaced")),
            ban::Action::Repaired(choice) => notes.push(format!("{shown} was refilled: {}", swaps(&choice))),
            ban::Action::Published => notes.push(format!("{shown} is published, and stays")),
            ban::Action::Left(error) => visit.warn(&format!("{shown} was left: {}", error.message_at(at))),
        }
    };
    let damaged = visit.series().ban(&Ban { words: &[word.to_owned()], force: false, repair: true }, report)?;
    damaged.iter().for_each(|error| visit.warn(error.message()));
    Ok(format!("Banned {word}"))
}
