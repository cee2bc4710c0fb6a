//! The recipe: what a series or a seed set consists of.

mod entry;
mod fresh;
#[cfg(test)]
mod tests;
mod values;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use jiff::tz::TimeZone;
use serde::Deserialize;

pub use entry::{CrosswordSettings, Entry, KindSettings, LadderSettings, Settings};
pub use fresh::Fresh;
pub use values::{MAX_DAYS, RelatedWords, Seeds, Steps};

use super::calendar::Calendar;
use crate::day::Day;
use crate::error::{Error, Result, Warnings};
use crate::inputs::{Source, with_text};
use crate::pack::MAX_DOCUMENT_BYTES;
use crate::yaml::{self, OneOrMany};

/// The recipe that is used where there is none, and that `init` starts from.
pub const BUILTIN: &str = include_str!("builtin.yaml");

/// Each date has a layering of all undated entries, so their product is what a recipe costs.
const MAX_CALENDAR: usize = 1_000_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a recipe with the key `puzzles`")]
struct Keys {
    title: Option<String>,
    author: Option<String>,
    seed: Option<String>,
    seeds: Option<OneOrMany<Seeds>>,
    start: Option<Day>,
    timezone: Option<values::Zone>,
    generator: Option<values::Whole<u32>>,
    blocklists: Option<OneOrMany<Source>>,
    #[serde(deserialize_with = "yaml::map_or_list")]
    puzzles: Vec<Entry>,
}

pub struct Recipe {
    pub title: Option<String>,
    pub author: Option<String>,
    pub seed: Option<String>,
    pub seeds: Option<Vec<String>>,
    pub start: Option<Day>,
    pub timezone: TimeZone,
    /// The generator revision that the recipe insists on.
    pub generator: Option<u32>,
    pub blocklists: Vec<Source>,
    pub calendar: Calendar,
    /// Where the recipe lies: its paths, `bans.txt` and `packs` are taken from here.
    pub folder: PathBuf,
}

impl Recipe {
    pub fn load(path: &Path, warnings: &mut Warnings) -> Result<Self> {
        with_text(path, MAX_DOCUMENT_BYTES, warnings, |text, _| {
            Self::parse(text, path.parent().unwrap_or(Path::new("")))
        })
    }

    pub fn parse(text: &str, folder: &Path) -> Result<Self> {
        let keys: Keys = yaml::read_advising(text, advice_on_key)?;
        let fault = |path: &[&str], message: String| Error::at_line(yaml::line_of(text, path).unwrap_or(1), message);
        if keys.puzzles.is_empty() {
            return Err(fault(&["puzzles"], "`puzzles` is empty".into()));
        } else if keys.seeds.is_some() && (keys.seed.is_some() || keys.start.is_some()) {
            return Err(fault(&["seeds"], "`seeds` stands in place of `seed` and `start`".into())
                .help("remove one or the other"));
        }
        let mut ids = HashSet::new();
        for (index, entry) in keys.puzzles.iter().enumerate() {
            let repeat = (!ids.insert(&entry.id) && entry.applies_always()).then(|| {
                ("id", format!("the id `{}` is used again by an entry without `weekdays` or `dates`", entry.id))
            });
            if let Some((key, message)) = entry.fault().or(repeat) {
                return Err(fault(&["puzzles", &index.to_string(), key], message));
            }
        }
        if calendar_size(&keys.puzzles) > MAX_CALENDAR {
            return Err(fault(
                &["puzzles"],
                "its dates times its undated entries exceed the limit of 1,000,000".into(),
            ));
        }
        let blocklists = keys.blocklists.map_or_else(|| vec![Source::builtin("")], |lists| lists.0);
        Ok(Self {
            title: keys.title,
            author: keys.author,
            seed: keys.seed,
            seeds: keys
                .seeds
                .map(|seeds| Seeds::expand(&seeds.0))
                .transpose()
                .map_err(|message| fault(&["seeds"], message))?,
            start: keys.start,
            timezone: keys.timezone.map_or(TimeZone::UTC, |zone| zone.0),
            generator: keys.generator.map(|revision| revision.0),
            blocklists: blocklists.iter().map(|source| source.under(folder)).collect(),
            calendar: Calendar::new(&keys.puzzles, folder),
            folder: folder.to_owned(),
        })
    }
}

fn calendar_size(entries: &[Entry]) -> usize {
    let dates: usize = entries.iter().flat_map(|entry| &entry.dates).map(|dates| dates.0.len()).sum();
    dates.saturating_mul(entries.iter().filter(|entry| entry.dates.is_none() || entry.weekdays.is_some()).count())
}

/// Advice on a real key in the wrong place, or on a flag that is written as a key.
fn advice_on_key(key: &str) -> Option<&'static str> {
    match key {
        "title" | "author" | "seed" | "seeds" | "start" | "timezone" | "generator" | "blocklists" | "puzzles" => {
            Some("it is a key of the whole recipe, so write it at the top, without indentation")
        }
        "id" | "kind" | "weekdays" | "dates" | "dictionaries" | "min_score" | "keep_letters" | "fresh" | "grids"
        | "clues" | "max_glue" | "related_words" | "require_clues" | "effort" | "budget" | "keep_fill" | "theme"
        | "letters" | "steps" => Some("it is a key of one puzzle, so write it in an entry of `puzzles`"),
        "days" | "until" | "ahead" | "packs" => Some("there is a flag of that name for `wordmill generate`"),
        _ => None,
    }
}
