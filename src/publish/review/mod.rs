//! The editor's review page: one HTML file that needs no script and makes no request.
//!
//! The code here gathers facts, and the templates escape and show them. No view has a pack's
//! seed, nor the text of an error from reading a pack, which may quote the seed.

mod board;
mod card;
mod changes;
mod chart;
mod commands;
pub mod ledger;
mod queue;
mod reviewed;
pub mod scores;

use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{Environment, UndefinedBehavior};
use serde::Serialize;

pub use self::commands::Flags;
use crate::error::{Error, Result};
use crate::series::Series;
use crate::series::store::Folder;
use crate::text::counted;

/// A name that ends in `.html` turns escaping on.
const TEMPLATES: [(&str, &str); 6] = [
    ("page.html", include_str!("templates/page.html")),
    ("parts.html", include_str!("templates/parts.html")),
    ("queue.html", include_str!("templates/queue.html")),
    ("card.html", include_str!("templates/card.html")),
    ("changes.html", include_str!("templates/changes.html")),
    ("style.css", include_str!("templates/style.css")),
];

/// The page of the queued days, or of what differs from the folder `against`.
pub fn page(series: &Series, against: Option<&Folder>, flags: &Flags) -> Result<String> {
    match against {
        Some(other) => render("changes.html", &changes::between(other, series)?),
        None => render("queue.html", &queue::of(series, flags)?),
    }
}

fn render(template: &str, view: &impl Serialize) -> Result<String> {
    let render = || {
        let mut environment = Environment::new();
        environment.set_syntax(SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build()?);
        environment.set_undefined_behavior(UndefinedBehavior::Strict);
        environment.add_filter("counted", |count: u64, noun: &str| counted(count, noun));
        TEMPLATES.iter().try_for_each(|(name, source)| environment.add_template(name, source))?;
        environment.get_template(template)?.render(Serde(view))
    };
    render().map_err(|error| Error::input(format!("cannot render the review page: {error}")))
}
