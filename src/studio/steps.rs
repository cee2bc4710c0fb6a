//! What can be undone and redone. There is one record for all tabs, and it ends with the process.

use serde::{Deserialize, Serialize};

use super::refusal::Refusal;
use crate::series::Series;
use crate::series::sitting::Step;

/// Each step holds two texts of every pack that it changed.
const MOST_STEPS: usize = 200;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Way {
    Undo,
    Redo,
}

/// What the page knows of a step.
#[derive(Clone, Serialize)]
pub struct Label {
    /// A tab names the step that it means, so that it never takes back another tab's by mistake.
    serial: u64,
    text: String,
    /// The pack and id of the puzzle that it was about.
    puzzle: Option<[String; 2]>,
}

#[derive(Default)]
pub struct Steps {
    done: Vec<(Label, Step)>,
    undone: Vec<(Label, Step)>,
    serial: u64,
}

impl Steps {
    pub fn record(&mut self, text: String, puzzle: Option<[String; 2]>, step: Step) {
        self.serial += 1;
        self.undone.clear();
        self.done.push((Label { serial: self.serial, text, puzzle }, step));
        if self.done.len() > MOST_STEPS {
            self.done.remove(0);
        }
    }

    /// What an undo and a redo would take.
    pub fn next(&self) -> [Option<Label>; 2] {
        [&self.done, &self.undone].map(|steps| steps.last().map(|(label, _)| label.clone()))
    }

    /// Undoes or redoes the step `serial`. One that fails is forgotten, so that those before it stay in reach.
    pub fn retrace(&mut self, series: &Series, way: Way, serial: u64, agreed: bool) -> Result<String, Refusal> {
        let (from, to, done) = match way {
            Way::Undo => (&mut self.done, &mut self.undone, "Undone"),
            Way::Redo => (&mut self.undone, &mut self.done, "Redone"),
        };
        let (label, step) = from.pop_if(|(label, _)| label.serial == serial).ok_or(Refusal::Stale)?;
        let published = step.names().filter(|name| series.is_published(name));
        let facts: Vec<String> = published.map(|name| format!("{name} is published.")).collect();
        if !agreed && !facts.is_empty() {
            from.push((label, step));
            return Err(Refusal::Ask { facts, losses: Vec::new() });
        }
        let back = series.undo(&step).map_err(|error| error.note("so that step was left as it is, and forgotten"))?;
        let said = format!("{done}: {}", label.text);
        to.push((label, back));
        Ok(said)
    }
}
