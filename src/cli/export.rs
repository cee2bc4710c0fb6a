//! `wordmill export`.

use std::path::PathBuf;

use super::Console;
use super::series_args::SeriesArgs;
use crate::day::Day;
use crate::error::Result;
use crate::publish::{Format, Span, export};
use crate::text::counted;

/// Write packs in a form for solvers: app formats, print, or a playable site
#[derive(clap::Args)]
#[command(after_help = "Examples:
  wordmill export --format site --to public
  wordmill export --format pdf --to print --from 2027-01-04 --until 2027-01-10")]
pub struct Export {
    /// What to write
    #[arg(long, value_name = "F", value_enum, ignore_case = true)]
    format: Format,
    /// The folder to write to, which is created if need be
    #[arg(long, value_name = "DIR")]
    to: PathBuf,
    /// The first day to export
    #[arg(long, value_name = "DATE")]
    from: Option<Day>,
    /// The last day to export [default: the last pack; today for a site]
    #[arg(long, value_name = "DATE")]
    until: Option<Day>,
    /// Write nothing, and exit 1, unless every exported puzzle is approved
    #[arg(long)]
    approved: bool,
    /// Let a site replace an index.html, site.js or site.css that wordmill did not write
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    series: SeriesArgs,
}

impl Export {
    pub fn run(self, console: &Console) -> Result<()> {
        let span = Span { from: self.from, until: self.until, must_be_approved: self.approved };
        let written = self.series.with(console, |series| export(series, self.format, span, self.force, &self.to))?;
        console.line(format!("wrote {} to {}", counted(written, "file"), self.to.display()));
        Ok(())
    }
}
