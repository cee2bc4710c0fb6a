//! `export`: takes the chosen packs through one format's writer, in order.

use std::path::Path;

use super::bundle::Bundle;
use super::files::{self, App};
use super::print::{self, Edition, Printer, Solutions};
use super::selection::{Selection, earlier_puzzles};
use super::target::Target;
use super::{json, site};
use crate::error::{Error, Result, Warnings};
use crate::pack::{Pack, PackName};
use crate::series::Series;

/// What is written.
#[derive(Clone, Copy)]
pub enum Product {
    App(App),
    Json,
    Bundle,
    Svg(print::Options),
    Pdf(print::Options),
    /// With `force`, it replaces files that wordmill did not write.
    Site {
        force: bool,
    },
}

type Files = Vec<(String, Vec<u8>)>;

struct Export<'a> {
    series: &'a Series<'a>,
    selection: &'a Selection,
    /// The names of all the series' packs, and of the chosen ones.
    all: Vec<PackName>,
    names: Vec<PackName>,
}

/// Returns the number of files written. With `must_be_approved`, that is none unless every puzzle is approved.
pub fn export(
    series: &Series,
    product: Product,
    selection: &Selection,
    must_be_approved: bool,
    folder: &Path,
) -> Result<usize> {
    let all = series.names()?;
    selection.check(series, &all)?;
    let is_site = matches!(product, Product::Site { .. });
    let selection = &Selection { until: selection.until.or(is_site.then_some(series.today)), ..selection.clone() };
    let names: Vec<PackName> = all.iter().filter(|name| selection.has_pack(name)).cloned().collect();
    series.warn_of_unlisted_seeds(&names);
    if must_be_approved {
        series.require_approved(&names, |id| selection.has_id(id))?;
        if is_site {
            site::require_approved_archive(series, selection)?;
        }
    }
    series.require_printable(&names, |id| selection.has_id(id))?;
    let mut target = Target::open(folder, &series.input_paths()?);
    Export { series, selection, all, names }.write(product, &mut target)?;
    Ok(target.finish())
}

impl Export<'_> {
    fn write(&self, product: Product, target: &mut Target) -> Result<()> {
        match product {
            Product::Site { force } => site::write(self.series, self.selection, force, target),
            Product::App(app) => self.each_pack(target, |pack, warnings| files::of_pack(pack, app, warnings)),
            Product::Json => {
                self.each_pack(target, |pack, _| Ok(vec![(format!("{}.json", pack.name()), json::of_pack(pack)?)]))
            }
            Product::Bundle => {
                let supplies = self.series.supplies()?;
                let mut bundle = Bundle::new(&supplies, self.series.observer);
                self.each_pack(target, |pack, _| bundle.add(pack).map(|()| Vec::new()))?;
                target.write("bundle.json", &bundle.finish()?)
            }
            Product::Svg(options) => {
                let printer = self.printer(options, false)?;
                self.each_pack(target, |pack, warnings| printer.svg(&self.edition(&printer, pack, warnings)?))
            }
            Product::Pdf(options) => self.write_pdf(options, target),
        }
    }

    fn write_pdf(&self, options: print::Options, target: &mut Target) -> Result<()> {
        let printer = self.printer(options, !matches!(options.size, print::Size::Box(_)))?;
        let mut for_book = Vec::new();
        self.each_pack(target, |pack, warnings| {
            let edition = self.edition(&printer, pack, warnings)?;
            if options.is_book {
                for_book.push(edition);
                return Ok(Vec::new());
            }
            Ok(vec![(format!("{}.pdf", pack.name()), printer.pdf(&edition)?)])
        })?;
        if options.is_book { target.write("book.pdf", &printer.book(for_book)?) } else { Ok(()) }
    }

    /// A printer whose size suits every chosen puzzle, so that a size too small writes no file.
    fn printer(&self, options: print::Options, is_paged: bool) -> Result<Printer> {
        let printer = Printer::new(options)?;
        let packs = self.names.iter().filter_map(|name| self.selection.read(self.series, name).transpose());
        printer.check_size(packs, is_paged)?;
        Ok(printer)
    }

    fn edition(&self, printer: &Printer, pack: &Pack, warnings: &mut Warnings) -> Result<Edition> {
        let needs_earlier = printer.options.solutions == Solutions::Previous;
        let earlier = if needs_earlier { earlier_puzzles(self.series, &self.all, pack)? } else { Vec::new() };
        printer.edition(pack, &earlier, warnings)
    }

    /// Hands each chosen pack, as printed, to `convert`, and writes the files that it gives. There must be one.
    fn each_pack(
        &self,
        target: &mut Target,
        mut convert: impl FnMut(&Pack, &mut Warnings) -> Result<Files>,
    ) -> Result<()> {
        if self.names.is_empty() {
            return Err(Error::input("no pack lies between --from and --until"));
        }
        let Series { recipe, observer, .. } = self.series;
        let supplies = recipe.has_enumerations().then(|| self.series.supplies()).transpose()?;
        let mut is_empty = true;
        observer.begin(self.names.len());
        for name in &self.names {
            if let Some(stored) = self.selection.read(self.series, name)? {
                let pack = supplies.as_ref().map(|supplies| supplies.as_printed(&stored)).unwrap_or(stored);
                let mut warnings = Vec::new();
                let files = convert(&pack, &mut warnings);
                warnings.iter().for_each(|warning| observer.warn(&format!("{name} {warning}")));
                for (file, bytes) in files.map_err(|error| error.within(name))? {
                    target.write(&file, &bytes)?;
                }
                is_empty = false;
            }
            observer.advance(name);
        }
        if is_empty {
            Err(Error::input("no pack between --from and --until has a puzzle that --only names"))
        } else {
            Ok(())
        }
    }
}
