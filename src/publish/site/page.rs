//! The page, its script and its style sheet, put together from the embedded sources.

use minijinja::{Environment, context};

use super::data::version;
use crate::error::{Error, Result};
use crate::publish::Target;

const PAGE: &str = include_str!("index.html");

const STYLE: &str = concat!(
    include_str!("styles/base.css"),
    include_str!("styles/frame.css"),
    include_str!("styles/keyboard.css"),
    include_str!("styles/crossword.css"),
    include_str!("styles/ladder.css"),
    include_str!("styles/archive.css"),
);

/// The sources share one scope, and only the last does anything when it is loaded.
const SCRIPT: &str = concat!(
    "(() => {\n\"use strict\";\n",
    include_str!("scripts/dom.js"),
    include_str!("scripts/data.js"),
    include_str!("scripts/calendar.js"),
    include_str!("scripts/progress.js"),
    include_str!("scripts/widgets.js"),
    include_str!("scripts/timer.js"),
    include_str!("scripts/alphabet.js"),
    include_str!("scripts/typing.js"),
    include_str!("scripts/crossword-game.js"),
    include_str!("scripts/crossword-board.js"),
    include_str!("scripts/crossword.js"),
    include_str!("scripts/ladder-game.js"),
    include_str!("scripts/ladder.js"),
    include_str!("scripts/archive.js"),
    include_str!("scripts/frame.js"),
    include_str!("scripts/main.js"),
    "})();\n",
);

pub fn write(title: &str, catalog_version: &str, target: &mut Target) -> Result<()> {
    let values = context!(title, catalog_version, script_version => version(SCRIPT), style_version => version(STYLE));
    // The name's `.html` is what turns escaping on.
    let page = Environment::new()
        .render_named_str("index.html", PAGE, values)
        .map_err(|error| Error::input(format!("cannot render the site's page: {error}")))?;
    target.write("site.css", STYLE.as_bytes())?;
    target.write("site.js", SCRIPT.as_bytes())?;
    target.write("index.html", (page + "\n").as_bytes())
}
