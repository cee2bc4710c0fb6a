//! What readers see: exports of packs, and the editor's review page.
//!
//! An export never holds a series' seed or provenance, since those give away future puzzles.

mod files;
mod json;
pub mod print;
pub mod review;
pub mod single;
pub mod site;

use std::collections::HashSet;
use std::path::Path;

use crate::day::Day;
use crate::error::{Error, Result};
use crate::pack::{Pack, PackName};
use crate::series::Series;
use crate::series::store::{remove_unfinished, sync_folder, write_atomically};
use crate::series::verify::structural_faults;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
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

/// The days to export, both ends included. A seed set is always exported whole.
#[derive(Clone, Copy)]
pub struct Span {
    pub from: Option<Day>,
    pub until: Option<Day>,
    /// Nothing is written if one of their puzzles is not approved.
    pub must_be_approved: bool,
}

/// The folder that an export goes to.
pub struct Target<'a> {
    folder: &'a Path,
    written: HashSet<String>,
}

impl Target<'_> {
    /// Writes one file atomically. `name` is made of checked ids and pack names, never of free text.
    pub fn write(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        let path = self.folder.join(name);
        let folder = path.parent().unwrap_or(self.folder);
        std::fs::create_dir_all(folder).map_err(|error| Error::io("create", folder, &error))?;
        if !self.written.insert(name.to_owned()) {
            return Err(Error::input(format!("two puzzles would both be exported as {name}"))
                .help("rename one of the ids or seeds"));
        }
        write_atomically(&path, bytes)
    }
}

/// Exports the packs within `span`, and returns the number of files written. With `force`, a site
/// replaces files that wordmill did not write.
pub fn export(series: &Series, format: Format, span: Span, force: bool, folder: &Path) -> Result<usize> {
    let until = span.until.or((format == Format::Site).then_some(series.today));
    let is_wanted = |name: &PackName| {
        name.day().is_none_or(|day| span.from.is_none_or(|from| from <= day) && until.is_none_or(|until| day <= until))
    };
    let mut names = series.names()?;
    names.retain(is_wanted);
    series.warn_of_unlisted_seeds(&names);
    if span.must_be_approved {
        series.require_approved(&names, |_| true)?;
    }
    remove_unfinished(folder);
    let mut target = Target { folder, written: HashSet::new() };
    if format == Format::Site {
        site::write(series, is_wanted, force, &mut target)?;
        sync_folder(folder);
        return Ok(target.written.len());
    } else if names.is_empty() {
        return Err(Error::input("no pack lies between --from and --until"));
    }
    let supplies = series.recipe.has_enumerations().then(|| series.supplies()).transpose()?;
    series.observer.begin(names.len());
    for name in &names {
        let stored = read_sound(series, name)?;
        let pack = supplies.as_ref().map(|supplies| supplies.as_printed(&stored)).unwrap_or(stored);
        let mut warnings = Vec::new();
        let files = match format {
            Format::Svg => print::svg(&pack, &mut warnings),
            Format::Pdf => print::pdf(&pack, &mut warnings),
            _ => files::of_pack(&pack, format, &mut warnings),
        };
        warnings.iter().for_each(|warning| series.observer.warn(&format!("{name} {warning}")));
        files.map_err(|error| error.within(name))?.iter().try_for_each(|(file, bytes)| target.write(file, bytes))?;
        series.observer.advance(name);
    }
    sync_folder(folder);
    Ok(target.written.len())
}

/// Reads a pack whose grids, entries and rungs agree with each other.
pub fn read_sound(series: &Series, name: &PackName) -> Result<Pack> {
    let pack = series.folder.read(name)?.pack;
    match pack
        .puzzles
        .iter()
        .find_map(|puzzle| Some((&puzzle.id, structural_faults(&puzzle.content).into_iter().next()?)))
    {
        Some((id, fault)) => {
            Err(Error::impossible(format!("{name} {id}: {fault}")).help("`wordmill verify` lists every fault"))
        }
        None => Ok(pack),
    }
}
