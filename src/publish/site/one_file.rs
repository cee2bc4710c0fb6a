//! A pack of crosswords as one page that holds its own script, style and data.

use serde_json::Value;

use super::brand::Brand;
use super::catalog::{self, Catalog};
use super::page::Page;
use super::{data, puzzles};
use crate::day::Day;
use crate::error::{Error, Result};
use crate::generator::Revision;
use crate::pack::Pack;
use crate::series::Series;
use crate::series::recipe::Recipe;
use crate::series::store::Folder;

/// There are no other packs to go to.
const STYLE: &str = "#days, #archive { display: none; }\n";

/// The pack is undated, so it is open on any day.
pub fn page(pack: &Pack) -> Result<Vec<u8>> {
    let recipe = Recipe::builtin(Revision::LATEST.number)?;
    let any_day: Day = "2000-01-01".parse().map_err(Error::input)?;
    let series = Series { recipe: &recipe, folder: Folder::new(""), today: any_day, observer: &() };
    let mut brand = Brand::load(&recipe.site, &mut Vec::new())?;
    brand.style += STYLE;
    let playable = puzzles::crosswords_alone(pack)?;
    let mut catalog = Catalog::new(&series);
    catalog.add(pack, &data::version(playable.to_string()));
    let page = Page {
        title: catalog.title(),
        description: catalog.description(),
        catalog_version: "",
        site: &recipe.site,
        brand: &brand,
        offline: false,
    };
    let data = [(pack.name().to_string(), playable), (catalog::NAME.to_owned(), catalog.to_json())];
    Ok(page.render(Some(&Value::from_iter(data)))?.into_bytes())
}
