//! How long the themes and pairs will last before one has to return.

use std::collections::{BTreeMap, HashMap, HashSet};

use crate::day::Day;
use crate::error::Result;
use crate::generator::{Parts, turn_of};
use crate::pack::PackName;
use crate::series::context::Series;
use crate::series::history::TURN_MEMORY;
use crate::series::supplies::Supplies;

/// The first day to come on which a puzzle's theme or pair will be one that has run before.
pub struct Runway {
    pub id: String,
    /// `themes` or `pairs`.
    pub what: &'static str,
    /// `None` if that is more than five years after the last pack.
    pub first_return: Option<Day>,
}

impl Series<'_> {
    /// One for each id that takes themes or pairs in turn. Dated themes are meant to return, and do not count.
    pub fn runways(&self, supplies: &Supplies) -> Result<Vec<Runway>> {
        let names = self.names()?;
        let Some(last) = names.iter().filter_map(PackName::day).max() else { return Ok(Vec::new()) };
        if !supplies.jobs.iter().any(|job| job.kit.takes_turns()) {
            return Ok(Vec::new());
        }
        let next = PackName::Day(last.plus(1));
        let mut archive = self.archive(&names);
        let mut used: HashSet<(&str, String)> = HashSet::new();
        for (_, _, pack) in archive.visit(std::slice::from_ref(&next)).around(&next) {
            used.extend(pack.puzzles.iter().filter_map(|puzzle| Some((puzzle.id.as_str(), turn_of(&puzzle.content)?))));
        }

        let mut runways: BTreeMap<&str, Runway> = BTreeMap::new();
        let mut waiting: HashMap<_, Vec<String>> = HashMap::new();
        for day in last.plus(1).through(last.plus(TURN_MEMORY.into())) {
            for job in supplies.on(&PackName::Day(day)).into_iter().filter(|job| job.kit.takes_turns()) {
                let (what, is_dated) = match &job.kit.parts {
                    Parts::Crossword(kit) => ("themes", kit.themes.iter().any(|theme| theme.is_due(day))),
                    Parts::Ladder(_) => ("pairs", false),
                };
                let queue = waiting.entry(job.variant.id).or_insert_with(|| job.kit.contenders(None));
                if is_dated || queue.is_empty() {
                    continue;
                }
                let runway =
                    runways.entry(job.id()).or_insert(Runway { id: job.id().to_owned(), what, first_return: None });
                if runway.first_return.is_none() && !queue.iter().any(|name| used.insert((job.id(), name.clone()))) {
                    runway.first_return = Some(day);
                }
            }
        }
        Ok(runways.into_values().collect())
    }
}
