//! The recipe: what a series or a seed set consists of.

mod calendar;
mod entry;
mod fresh;
mod resolve;
mod site;
#[cfg(test)]
mod tests;
mod values;
mod variant;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use jiff::tz::TimeZone;
use serde::Deserialize;

pub use calendar::Calendar;
pub use resolve::Sources;
pub use site::{Colour, Site};
pub use values::{MAX_DAYS, RelatedWords, Seeds, Steps, WordCount};
pub use variant::{Variant, VariantId};

use self::entry::{Entry, Fault};
use self::resolve::Context;
use crate::day::Day;
use crate::error::{Error, Result, Warnings};
use crate::generator::Revision;
use crate::inputs::{MAX_DOCUMENT_BYTES, Source, with_text};
use crate::yaml::{self, Flag, OneOrMany};

/// Each date has a layering of all undated entries, so their product is what a recipe costs.
const MAX_CALENDAR: usize = 1_000_000;
/// The first revision that has level sets.
const UNIQUE_SINCE: u32 = 2;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a recipe with the key `puzzles`")]
struct Keys {
    title: Option<String>,
    author: Option<String>,
    copyright: Option<String>,
    seed: Option<String>,
    seeds: Option<OneOrMany<Seeds>>,
    unique: Option<Flag>,
    start: Option<Day>,
    timezone: Option<values::Zone>,
    generator: Option<values::Whole<u32>>,
    blocklists: Option<OneOrMany<Source>>,
    site: Option<Site>,
    #[serde(deserialize_with = "yaml::map_or_list")]
    puzzles: Vec<Entry>,
}

pub struct Recipe {
    pub title: Option<String>,
    pub author: Option<String>,
    pub seed: Option<String>,
    /// In the order given.
    pub seeds: Option<Vec<String>>,
    /// Its seed set is a level set.
    pub is_unique: bool,
    pub start: Option<Day>,
    pub timezone: TimeZone,
    /// The revision that it names, which this release may lack.
    pub generator: Option<u32>,
    /// That revision; the first if it names none, and the latest if it names an unknown one.
    pub revision: &'static Revision,
    /// No file holds it.
    pub is_builtin: bool,
    pub blocklists: Vec<Source>,
    pub site: Site,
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

    /// The built-in recipe of a revision, or else the latest one, which then makes no puzzle.
    pub fn builtin(generator: u32) -> Result<Self> {
        let revision = Revision::numbered(generator).unwrap_or(Revision::LATEST);
        Ok(Self { generator: Some(generator), is_builtin: true, ..Self::parse(revision.recipe, Path::new(""))? })
    }

    pub fn parse(text: &str, folder: &Path) -> Result<Self> {
        let keys: Keys = yaml::read_advising(text, advice_on_key)?;
        let generator = keys.generator.map(|revision| revision.0);
        let revision =
            generator.map_or(Revision::FIRST, |number| Revision::numbered(number).unwrap_or(Revision::LATEST));
        let at_key = |fault: Fault| located(text, &[], fault);
        keys.fault(revision).map_or(Ok(()), |fault| Err(at_key(fault)))?;
        keys.check_entries(text, revision)?;
        let seeds = keys.seeds.map(|seeds| Seeds::expand(&seeds.0)).transpose();
        let context = Context { revision, folder, copyright: keys.copyright.as_ref() };
        let calendar = Calendar::new(&keys.puzzles, context);
        let blocklists = keys.blocklists.map_or_else(|| vec![Source::builtin("")], |lists| lists.0);
        Ok(Self {
            title: keys.title,
            author: keys.author,
            seed: keys.seed,
            seeds: seeds.map_err(|message| at_key(Fault::new("seeds", message)))?,
            is_unique: keys.unique.is_some_and(|flag| flag.0),
            start: keys.start,
            timezone: keys.timezone.map_or(TimeZone::UTC, |zone| zone.0),
            generator,
            revision,
            is_builtin: false,
            blocklists: blocklists.iter().map(|source| source.under(folder)).collect(),
            site: keys.site.unwrap_or_default().under(folder),
            calendar: calendar.map_err(|message| at_key(Fault::new("puzzles", message)))?,
            folder: folder.to_owned(),
        })
    }

    /// Fails if it names a revision that this release cannot produce.
    pub fn check_revision(&self) -> Result<()> {
        self.generator.map_or(Ok(()), |number| Revision::numbered(number).map(drop))
    }
}

impl Keys {
    fn fault(&self, revision: &Revision) -> Option<Fault> {
        let is_dated = self.seed.is_some() || self.start.is_some();
        if self.puzzles.is_empty() {
            Some(Fault::new("puzzles", "`puzzles` is empty"))
        } else if self.seeds.is_some() && is_dated {
            let help = Some("remove one or the other".to_owned());
            Some(Fault { help, ..Fault::new("seeds", "`seeds` stands in place of `seed` and `start`") })
        } else if self.unique.is_some() && revision.number < UNIQUE_SINCE {
            Some(Fault::too_new("unique", "`unique`", UNIQUE_SINCE))
        } else if self.unique.is_some_and(|flag| flag.0) && is_dated {
            Some(Fault::new("unique", "`unique` is for a set of `seeds`; a dated series keeps days apart with `fresh`"))
        } else if self.calendar_size() > MAX_CALENDAR {
            Some(Fault::new("puzzles", "its dates times its undated entries exceed the limit of 1,000,000"))
        } else {
            None
        }
    }

    fn calendar_size(&self) -> usize {
        let dates: usize = self.puzzles.iter().map(|entry| entry.occasions().len()).sum();
        let undated = self.puzzles.iter().filter(|entry| entry.dates.is_none() || entry.weekdays.is_some());
        dates.saturating_mul(undated.count())
    }

    fn check_entries(&self, text: &str, revision: &Revision) -> Result<()> {
        let mut ids = HashSet::new();
        for (index, entry) in self.puzzles.iter().enumerate() {
            let is_repeat = !ids.insert(&entry.id) && entry.applies_always();
            let repeat = is_repeat.then(|| {
                Fault::new(
                    "id",
                    format!("the id `{}` is used again by an entry without `weekdays` or `dates`", entry.id),
                )
            });
            if let Some(fault) = entry.fault(revision).or(repeat) {
                return Err(located(text, &["puzzles", &index.to_string()], fault));
            }
        }
        Ok(())
    }
}

/// The error for a key that lies under `path`.
fn located(text: &str, path: &[&str], Fault { key, message, help }: Fault) -> Error {
    let error = Error::at_line(yaml::line_of(text, &[path, &[key]].concat()).unwrap_or(1), message);
    help.into_iter().fold(error, Error::help)
}

/// Advice on a real key in the wrong place, or on a flag that is written as a key.
fn advice_on_key(key: &str) -> Option<&'static str> {
    match key {
        "seed" | "unique" | "start" | "timezone" | "generator" | "blocklists" | "site" | "puzzles" => {
            Some("it is a key of the whole recipe, so write it at the top, without indentation")
        }
        _ if Entry::KEYS.contains(&key) => Some("it is a key of one puzzle, so write it in an entry of `puzzles`"),
        "size" | "style" | "max_blocks" => Some("it is a key of a crossword's `design`"),
        "logo" | "accent" | "css" | "url" | "description" | "archive" => Some("it is a key of `site`"),
        "days" | "until" | "ahead" | "packs" => Some("there is a flag of that name for `wordmill generate`"),
        _ => None,
    }
}
