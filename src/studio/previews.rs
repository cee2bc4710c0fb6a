//! A pack as its readers will get it, made by the exports' own code and never written to disk.

use serde_json::{Value, json};

use crate::error::Result;
use crate::pack::{Pack, PackName};
use crate::publish::print::{Options, Printer};
use crate::publish::{read_sound, site};
use crate::series::Series;
use crate::series::edit::Address;

/// One file of a site that has only this pack.
pub fn site_file(series: &Series, name: &PackName, file: &str) -> Result<Option<Vec<u8>>> {
    Ok(site::in_memory(series, read_sound(series, name)?)?.remove(file))
}

/// A puzzle's page and its solution's, as SVG.
pub fn printed(series: &Series, at: Address) -> Result<Value> {
    let pack = series.supplies()?.as_printed(&read_sound(series, at.name)?);
    let alone = Pack { puzzles: vec![pack.require(at.id)?.clone()], ..pack };
    let mut warnings = Vec::new();
    let printer = Printer::new(Options::default())?;
    let files = printer.svg(&printer.edition(&alone, &[], &mut warnings)?)?;
    let pages: Vec<_> = files.iter().map(|(_, image)| String::from_utf8_lossy(image)).collect();
    Ok(json!({ "pages": pages, "notes": warnings }))
}
