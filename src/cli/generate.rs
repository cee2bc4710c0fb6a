//! `wordmill generate`.

use super::Console;
use super::series_args::SeriesArgs;
use crate::day::Day;
use crate::error::{Error, Result};
use crate::generator::Revision;
use crate::series::generate::{Extent, Request};
use crate::series::recipe::Seeds;
use crate::text::counted;

/// Write each missing pack of a dated series or a fixed-seed set; never overwrites
#[derive(clap::Args)]
#[command(after_help = "Examples:
  wordmill generate                                 Up to six days past today
  wordmill generate --start 2027-01-01 --days 365   A year
  wordmill generate --ahead 14                      Keep two weeks queued
  wordmill generate --seeds 1..20 --packs golden    A fixed-seed set")]
pub struct Generate {
    /// The series' seed [default: the recipe's, else the packs', else `wordmill`]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<String>,
    /// The first day [default: the recipe's, else the first pack's, else today]
    #[arg(long, value_name = "DATE")]
    start: Option<Day>,
    /// This many days, counted from the start
    #[arg(long, value_name = "N", group = "extent")]
    days: Option<u64>,
    /// Up to and including this day
    #[arg(long, value_name = "DATE", group = "extent")]
    until: Option<Day>,
    /// Up to today + N
    #[arg(long, value_name = "N", group = "extent")]
    ahead: Option<u64>,
    /// One undated pack for each seed: `1..20` (inclusive) or `a,b,c`
    #[arg(long, conflicts_with_all = ["seed", "start", "extent"])]
    seeds: Option<Seeds>,
    #[command(flatten)]
    series: SeriesArgs,
}

impl Generate {
    pub fn run(self, console: &Console) -> Result<()> {
        let extent = self.days.map(Extent::Days).or(self.until.map(Extent::Until)).or(self.ahead.map(Extent::Ahead));
        let seeds = self.seeds.map(|seeds| Seeds::expand(&[seeds])).transpose().map_err(Error::input)?;
        let request = Request { seed: self.seed, start: self.start, extent: extent.unwrap_or_default(), seeds };
        self.series.with(console, |series| {
            if series.recipe.generator.is_none() {
                let (first, latest) = (Revision::FIRST.number, Revision::LATEST.number);
                console.status(format!(
                    "note: the recipe has no `generator`, so it uses revision {first}; the latest is {latest}"
                ));
            }
            let generated = series.generate(&request)?;
            let (folder, count) = (series.folder.path().display(), generated.written.len());
            let kept = if generated.wanted > count {
                format!("; {} existed already", generated.wanted - count)
            } else {
                String::new()
            };
            console.line(match generated.written.as_slice() {
                [] => format!("no pack is missing from {folder}{kept}"),
                [only] => format!("wrote 1 pack to {folder} ({only}){kept}"),
                [first, .., last] => format!("wrote {} to {folder} ({first} to {last}){kept}", counted(count, "pack")),
            });
            Ok(())
        })
    }
}
