//! The list of a site's packs: enough to choose today's and to draw the archive without opening any.

use serde_json::{Value, json};

use super::puzzles::fingerprint;
use crate::pack::{Pack, PackName};
use crate::series::Series;

/// The name of its data script.
pub const NAME: &str = "catalog";

pub struct Catalog<'a> {
    series: &'a Series<'a>,
    /// That of the latest pack that is not queued.
    title: Option<String>,
    /// The latest published day. Up to it, packs are open whatever a reader's clock says.
    published: Option<PackName>,
    /// For each pack: its name, its version and its puzzles' fingerprints, with spaces between.
    packs: Vec<String>,
}

impl<'a> Catalog<'a> {
    pub fn new(series: &'a Series<'a>) -> Self {
        Self { series, title: None, published: None, packs: Vec::new() }
    }

    /// Adds the next pack in order.
    pub fn add(&mut self, pack: &Pack, version: &str) {
        let name = pack.name();
        let fingerprints: Vec<String> = pack.puzzles.iter().map(fingerprint).collect();
        self.packs.push(format!("{name} {version} {}", fingerprints.join(" ")));
        if self.series.is_published(&name) {
            self.published = Some(name);
        } else if name.day().is_some() {
            return;
        }
        self.title.clone_from(&pack.title);
    }

    pub fn title(&self) -> &str {
        let titles = self.title.iter().chain(&self.series.recipe.title);
        titles.map(String::as_str).find(|title| !title.trim().is_empty()).unwrap_or("Puzzles")
    }

    pub fn to_json(&self) -> Value {
        json!({
            "title": self.title(),
            "zone": self.series.recipe.timezone.iana_name().unwrap_or("UTC"),
            "published": self.published.as_ref().map(PackName::to_string),
            "packs": self.packs,
        })
    }
}
