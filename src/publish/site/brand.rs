//! The publisher's logo and style sheet, read before anything is written.

use super::{accent, assets, data};
use crate::error::{Result, Warnings};
use crate::inputs::{MAX_DOCUMENT_BYTES, read_limited, with_text};
use crate::series::recipe::Site;

pub struct Brand {
    /// The whole of `site.css`: the player's rules, then the accent, then the publisher's own.
    pub style: String,
    pub logo: Option<Picture>,
}

pub struct Picture {
    /// Its path in the site.
    pub file: String,
    pub bytes: Vec<u8>,
}

impl Brand {
    pub fn load(site: &Site, warnings: &mut Warnings) -> Result<Self> {
        let mut style = assets::STYLE.to_owned();
        style.extend(site.accent.map(accent::rule));
        if let Some(path) = &site.css {
            style += &with_text(path, MAX_DOCUMENT_BYTES, warnings, |text, warnings| Ok(house_style(text, warnings)))?;
        }
        let mut logo = None;
        if let Some(named) = &site.logo {
            let bytes = read_limited(&named.path, MAX_DOCUMENT_BYTES)?;
            logo = Some(Picture { file: data::logo_file(&bytes, named.ending), bytes });
        }
        Ok(Self { style, logo })
    }
}

fn house_style(text: &str, warnings: &mut Warnings) -> String {
    let mut style = String::new();
    for (index, line) in text.lines().enumerate() {
        let bare = line.to_lowercase().replace(['"', '\'', ' '], "");
        if ["@import", "url(http", "url(//"].iter().any(|start| bare.contains(start)) {
            let advice = "put the rules in this file, and fonts and pictures in the site's folder";
            warnings.push(format!(
                "line {}: the site loads no `@import` and nothing from another host; {advice}",
                index + 1
            ));
        }
        style.extend([line, "\n"]);
    }
    style
}
