//! `wordmill export`.

use std::path::PathBuf;

use super::Console;
use super::print_args::PrintArgs;
use super::series_args::SeriesArgs;
use crate::day::Day;
use crate::error::{Error, Result};
use crate::formats::xd::Headings;
use crate::publish::{App, Product, Selection, export};
use crate::text::counted;

/// Write packs in a form for solvers: app formats, print, or a playable site
#[derive(clap::Args)]
#[command(after_help = "Examples:
  wordmill export --format site --to public
  wordmill export --format pdf --to print --from 2027-01-04 --until 2027-01-10
  wordmill export --format pdf --to print --book --paper 6x9in
  wordmill export --format svg --to art --only daily --width 95mm --solutions previous
  wordmill export --format json --to app --bundle")]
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
    /// Export only the puzzles with this id; repeat it for several
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    only: Vec<String>,
    /// Write nothing, and exit 1, unless every exported puzzle is approved
    #[arg(long)]
    approved: bool,
    /// Let a site replace an index.html, site.js or site.css that wordmill did not write
    #[arg(long)]
    force: bool,
    /// For json: one bundle.json, with each entry's position and the words that ladders accept
    #[arg(long)]
    bundle: bool,
    /// For xd: the older form without `##` headings, which xdfile.py reads
    #[arg(long)]
    no_headings: bool,
    /// For pdf: one book.pdf, with a title page and numbered puzzles
    #[arg(long, conflicts_with = "width", help_heading = "Print")]
    book: bool,
    #[command(flatten)]
    print: PrintArgs,
    #[command(flatten)]
    series: SeriesArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// One .ipuz file for each crossword
    Ipuz,
    /// One Across Lite file for each crossword
    Puz,
    /// One .xd file for each crossword
    Xd,
    /// One file for each pack
    Json,
    /// A page and a solution page for each puzzle
    Svg,
    /// One printable document for each pack
    Pdf,
    /// A static site on which the puzzles can be played
    Site,
}

impl Export {
    pub fn run(self, console: &Console) -> Result<()> {
        self.check_flags()?;
        let selection = Selection { from: self.from, until: self.until, only: self.only.clone() };
        let written =
            self.series.with(console, |series| export(series, self.product(), &selection, self.approved, &self.to))?;
        console.line(format!("wrote {} to {}", counted(written, "file"), self.to.display()));
        Ok(())
    }

    /// Fails for a flag that the format would ignore.
    fn check_flags(&self) -> Result<()> {
        let flags = [
            (self.bundle.then_some("--bundle"), &[Format::Json][..], "json"),
            (self.no_headings.then_some("--no-headings"), &[Format::Xd][..], "xd"),
            (self.book.then_some("--book"), &[Format::Pdf][..], "pdf"),
            (self.print.first_given(), &[Format::Pdf, Format::Svg][..], "pdf or svg"),
        ];
        for (flag, formats, names) in flags {
            if let Some(flag) = flag.filter(|_| !formats.contains(&self.format)) {
                return Err(Error::input(format!("{flag} needs --format {names}")));
            }
        }
        Ok(())
    }

    fn product(&self) -> Product {
        match self.format {
            Format::Ipuz => Product::App(App::Ipuz),
            Format::Puz => Product::App(App::Puz),
            Format::Xd => Product::App(App::Xd(if self.no_headings { Headings::Without } else { Headings::With })),
            Format::Json if self.bundle => Product::Bundle,
            Format::Json => Product::Json,
            Format::Svg => Product::Svg(self.print.options(false)),
            Format::Pdf => Product::Pdf(self.print.options(self.book)),
            Format::Site => Product::Site { force: self.force },
        }
    }
}
