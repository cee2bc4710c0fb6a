//! The playable site: one page, one script, one style sheet, and a data script for each pack.
//!
//! It must work from `file://`, where a page can neither fetch nor import, so data comes as plain
//! scripts that the page loads when it needs them. The page is written last and names every file by
//! its version, so an export that fails leaves the old site playable.

mod accent;
mod assets;
mod brand;
mod catalog;
mod data;
pub mod one_file;
mod ownership;
mod page;
mod puzzles;
#[cfg(test)]
mod tests;
mod words;

use std::collections::BTreeMap;

use self::brand::Brand;
use self::catalog::Catalog;
use self::data::Sink;
use self::page::Page;
pub(super) use self::words::WordShelves;
use super::selection::Selection;
use super::target::Target;
use crate::error::{Error, Result};
use crate::pack::{Pack, PackName};
use crate::series::Series;
use crate::series::store::{Folder, remove_unfinished, sync_folder};

#[derive(Clone, Copy, PartialEq)]
enum Audience {
    Readers,
    /// A browser keeps no copy of the files, which change with every edit.
    Editor,
}

/// Writes a site of the wanted packs, archived or not, and removes the data that an earlier export left of
/// others. Unless `force` is set, it replaces only files that wordmill wrote.
pub fn write(series: &Series, selection: &Selection, force: bool, target: &mut Target) -> Result<()> {
    let archive = archive_of(series)?;
    let mut packs = packs_of(series, archive.as_ref())?;
    packs.retain(|(name, _)| selection.has_pack(name));
    if !force {
        let scripts = packs.iter().map(|(name, _)| name.to_string()).chain([catalog::NAME.to_owned()]);
        let mut files = page::FILES.map(str::to_owned).to_vec();
        files.extend(scripts.map(|name| data::script_file(&name)));
        ownership::check_replaceable(target.folder, &files)?;
    }
    let data_folder = target.folder.join(data::FOLDER);
    remove_unfinished(&data_folder);
    series.observer.begin(packs.len());
    let read = packs.iter().map(|(name, home)| selection.read(home, name).inspect(|_| series.observer.advance(name)));
    let mut read = read.filter_map(Result::transpose).peekable();
    if read.peek().is_none() {
        let wanted = if packs.is_empty() { "pack" } else { "puzzle that --only names" };
        let reason = format!("no {wanted} lies between --from and --until, which defaults to today");
        series.observer.warn(&format!("the site has no puzzles: {reason}"));
    }
    render(series, read, Audience::Readers, &mut |file, bytes| target.write(file, bytes))?;
    ownership::remove_others(target.folder, &target.written)?;
    sync_folder(&data_folder);
    Ok(())
}

/// Fails unless every wanted puzzle that the site would take from its archive is approved.
pub fn require_approved_archive(series: &Series, selection: &Selection) -> Result<()> {
    let Some(archive) = archive_of(series)? else { return Ok(()) };
    let mut names = archived_names(series, &archive)?;
    names.retain(|name| selection.has_pack(name));
    archive.require_approved(&names, |id| selection.has_id(id)).map_err(|error| {
        let folder = archive.folder.path().display();
        error.help(format!("approve archived packs with `wordmill approve --packs {folder}`; nothing was written"))
    })
}

/// The files of a site that has one sound pack, by their paths. The pack is open even if it is queued.
pub fn in_memory(series: &Series, pack: Pack) -> Result<BTreeMap<String, Vec<u8>>> {
    let on_its_day = Series { today: pack.date.unwrap_or(series.today), folder: series.folder.clone(), ..*series };
    let mut files = BTreeMap::new();
    render(&on_its_day, [Ok(pack)], Audience::Editor, &mut |file, bytes| {
        files.insert(file.to_owned(), bytes.to_vec());
        Ok(())
    })?;
    Ok(files)
}

fn render(
    series: &Series,
    packs: impl IntoIterator<Item = Result<Pack>>,
    audience: Audience,
    sink: &mut Sink,
) -> Result<()> {
    let site = &series.recipe.site;
    let mut warnings = Vec::new();
    let brand = Brand::load(site, &mut warnings)?;
    warnings.iter().for_each(|warning| series.observer.warn(warning));
    let supplies = series.supplies()?;
    let mut shelves = WordShelves::new(&supplies, series.observer);
    let mut catalog = Catalog::new(series);
    for pack in packs {
        let pack = pack?;
        let name = pack.name();
        let playable = puzzles::playable(&pack, &supplies, &mut shelves).map_err(|error| error.within(&name))?;
        catalog.add(&pack, &data::write_script(&name.to_string(), &playable, sink)?);
    }
    for (name, list) in shelves.lists() {
        data::write_script(name, list, sink)?;
    }
    let page = Page {
        title: catalog.title(),
        description: catalog.description(),
        catalog_version: &data::write_script(catalog::NAME, &catalog.to_json(), sink)?,
        site,
        brand: &brand,
        offline: audience == Audience::Readers,
    };
    page.write(sink)
}

/// The series with its archive for a folder. A missing one is an error, as its days would leave the site.
fn archive_of<'a>(series: &Series<'a>) -> Result<Option<Series<'a>>> {
    match &series.recipe.site.archive {
        None => Ok(None),
        Some(path) if path.is_dir() => Ok(Some(Series { folder: Folder::new(path), ..*series })),
        Some(path) => Err(Error::input(format!("the site's archive {} is not a folder", path.display()))
            .help("mend `archive` in the recipe's `site`, or take it out")),
    }
}

/// A pack that lies in both places is the series' own.
fn archived_names(series: &Series, archive: &Series) -> Result<Vec<PackName>> {
    Ok(archive.folder.names()?.into_iter().filter(|name| !series.folder.has(name)).collect())
}

/// Every pack in order, with where it lies.
fn packs_of<'s, 'a>(
    series: &'s Series<'a>,
    archive: Option<&'s Series<'a>>,
) -> Result<Vec<(PackName, &'s Series<'a>)>> {
    let mut packs = Vec::new();
    if let Some(archive) = archive {
        packs.extend(archived_names(series, archive)?.into_iter().map(|name| (name, archive)));
    }
    packs.extend(series.names()?.into_iter().map(|name| (name, series)));
    // The sort is stable, so a set keeps the order of its seeds.
    packs.sort_by_key(|(name, _)| (name.day().is_none(), name.day()));
    Ok(packs)
}
