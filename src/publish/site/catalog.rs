//! The list of a site's packs: enough to choose today's and to draw the archive without opening any.

use serde_json::{Value, json};

use super::puzzles::fingerprint;
use crate::pack::{Content, Pack, PackName};
use crate::series::Series;

/// The name of its data script.
pub const NAME: &str = "catalog";

pub struct Catalog<'a> {
    series: &'a Series<'a>,
    /// That of the latest pack that is not queued.
    title: Option<String>,
    /// The latest published day. Up to it, packs are open whatever a reader's clock says.
    published: Option<PackName>,
    /// For each pack: its name, its version and an `id:fingerprint` for each puzzle, with spaces between.
    packs: Vec<String>,
    has_crosswords: bool,
    has_ladders: bool,
}

impl<'a> Catalog<'a> {
    pub fn new(series: &'a Series<'a>) -> Self {
        Self { series, title: None, published: None, packs: Vec::new(), has_crosswords: false, has_ladders: false }
    }

    /// Adds the next pack in order.
    pub fn add(&mut self, pack: &Pack, version: &str) {
        let name = pack.name();
        let mut line = format!("{name} {version}");
        for puzzle in &pack.puzzles {
            line += &format!(" {}:{}", puzzle.id, fingerprint(puzzle));
            match puzzle.content {
                Content::Crossword(_) => self.has_crosswords = true,
                Content::Ladder(_) => self.has_ladders = true,
            }
        }
        self.packs.push(line);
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

    /// What a shared link says under the title.
    pub fn description(&self) -> &str {
        self.series.recipe.site.description.as_deref().unwrap_or(match (self.has_crosswords, self.has_ladders) {
            (true, true) => "Crosswords and word ladders to solve in your browser.",
            (true, false) => "Crosswords to solve in your browser.",
            (false, true) => "Word ladders to solve in your browser.",
            (false, false) => "Puzzles to solve in your browser.",
        })
    }

    pub fn to_json(&self) -> Value {
        json!({
            "title": self.title(),
            "zone": self.series.recipe.timezone.iana_name().unwrap_or("UTC"),
            "published": self.published.as_ref().map(PackName::to_string),
            "url": self.series.recipe.site.url.as_ref().map(|url| &url.0),
            "packs": self.packs,
        })
    }
}
