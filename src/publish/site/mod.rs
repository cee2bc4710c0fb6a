//! The playable site: one page, one script, one style sheet, and a data script for each pack.
//!
//! It must work from `file://`, where a page can neither fetch nor import, so data comes as plain
//! scripts that the page loads when it needs them. The page is written last and names every file by
//! its version, so an export that fails leaves the old site playable.

mod catalog;
mod data;
mod page;
mod puzzles;
mod words;

use self::catalog::Catalog;
use self::data::DataFolder;
use self::words::WordShelves;
use super::{Target, read_sound};
use crate::error::Result;
use crate::pack::PackName;
use crate::series::Series;

/// Writes a site of the named packs, and removes the data that an earlier export left of others.
pub fn write(series: &Series, names: &[PackName], target: &mut Target) -> Result<()> {
    if names.is_empty() {
        series
            .observer
            .warn("the site has no puzzles: no pack lies between --from and --until, which defaults to today");
    }
    let supplies = series.supplies()?;
    let mut shelves = WordShelves::new(&supplies, series.observer);
    let mut catalog = Catalog::new(series);
    let mut data = DataFolder::new(target);
    series.observer.begin(names.len());
    for name in names {
        let pack = read_sound(series, name)?;
        let playable = puzzles::playable(&pack, &supplies, &mut shelves).map_err(|error| error.within(name))?;
        let version = data.write(&name.to_string(), &playable)?;
        catalog.add(&pack, &version);
        series.observer.advance(name);
    }
    for (name, list) in shelves.lists() {
        data.write(name, list)?;
    }
    let version = data.write(catalog::NAME, &catalog.to_json())?;
    let current = data.finish();
    page::write(catalog.title(), &version, target)?;
    data::remove_others(target.folder, &current)
}
