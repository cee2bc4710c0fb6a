//! The page, and the files beside it.

use minijinja::{Environment, Value, context};

use super::assets;
use super::brand::Brand;
use super::data::{Sink, version};
use crate::error::{Error, Result};
use crate::series::recipe::Site;
use crate::text::escape_script_json;

pub const PAGE_FILE: &str = "index.html";
pub const SCRIPT_FILE: &str = "site.js";
pub const STYLE_FILE: &str = "site.css";
const WORKER_FILE: &str = "wordmill-worker.js";
const EMBEDDER_FILE: &str = "wordmill-embed.js";
pub const FILES: [&str; 5] = [PAGE_FILE, SCRIPT_FILE, STYLE_FILE, WORKER_FILE, EMBEDDER_FILE];

const TEMPLATE: &str = include_str!("index.html");

pub struct Page<'a> {
    pub title: &'a str,
    pub description: &'a str,
    pub catalog_version: &'a str,
    pub site: &'a Site,
    pub brand: &'a Brand,
    /// Whether the reader's browser keeps its files.
    pub offline: bool,
}

impl Page<'_> {
    /// The page itself comes last.
    pub fn write(&self, sink: &mut Sink) -> Result<()> {
        let page = self.render(None)?;
        if let Some(logo) = &self.brand.logo {
            sink(&logo.file, &logo.bytes)?;
        }
        sink(WORKER_FILE, assets::WORKER.as_bytes())?;
        sink(EMBEDDER_FILE, assets::EMBEDDER.as_bytes())?;
        sink(STYLE_FILE, self.brand.style.as_bytes())?;
        sink(SCRIPT_FILE, assets::SCRIPT.as_bytes())?;
        sink(PAGE_FILE, page.as_bytes())
    }

    /// With `data`, by name, the page holds that and its script and style, and needs no other file.
    pub fn render(&self, data: Option<&serde_json::Value>) -> Result<String> {
        let data = data.map(|data| escape_script_json(&data.to_string()));
        let logo = self.brand.logo.as_ref().map(|logo| logo.file.as_str());
        // The previews of links show no SVG.
        let raster = logo.filter(|file| !file.ends_with(".svg"));
        let url = self.site.url.as_ref();
        // Escaping would change only their slashes, which some readers of links don't change back.
        let plain = |address: Option<String>| address.map(Value::from_safe_string);
        let values = context! {
            signature => assets::SIGNATURE,
            title => self.title,
            description => self.description,
            url => plain(url.map(|url| url.0.clone())),
            picture => plain(url.zip(raster).map(|(url, file)| url.of_file(file))),
            logo => plain(logo.map(str::to_owned)),
            offline => self.offline,
            own_script => plain(data.is_some().then(|| assets::SCRIPT.to_owned())),
            own_style => plain(data.is_some().then(|| self.brand.style.clone())),
            own_data => plain(data),
            catalog_version => self.catalog_version,
            script_version => version(assets::SCRIPT),
            style_version => version(&self.brand.style),
        };
        // The name's `.html` is what turns escaping on.
        let page = Environment::new().render_named_str(PAGE_FILE, TEMPLATE, values);
        page.map(|page| page + "\n").map_err(|error| Error::input(format!("cannot render the site's page: {error}")))
    }
}
