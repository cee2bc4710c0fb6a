//! The recipe's `site`: what makes the exported site the publisher's own. No puzzle depends on it.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use serde::{Deserialize, Deserializer};

use super::values::from_scalar;
use crate::text::excerpt;
use crate::yaml;

const PICTURE_ENDINGS: [&str; 6] = ["svg", "png", "jpg", "jpeg", "webp", "gif"];

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "keys such as `logo`, `accent`, `css` and `url`")]
pub struct Site {
    pub logo: Option<Logo>,
    #[serde(default, deserialize_with = "never_absent")]
    pub accent: Option<Colour>,
    pub css: Option<PathBuf>,
    pub url: Option<Address>,
    pub description: Option<String>,
    /// A folder of old packs that stay on the site.
    pub archive: Option<PathBuf>,
}

/// A picture that browsers show.
pub struct Logo {
    pub path: PathBuf,
    pub ending: &'static str,
}

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour(pub [u8; 3]);

/// The address of the site's page or, with a last `/`, of its folder. It needs no escaping in HTML.
pub struct Address(pub String);

from_scalar!(Logo, Colour, Address);

impl Site {
    /// The same keys, with relative paths taken from `folder`.
    pub(super) fn under(self, folder: &Path) -> Self {
        Self {
            logo: self.logo.map(|logo| Logo { path: folder.join(logo.path), ..logo }),
            css: self.css.map(|path| folder.join(path)),
            archive: self.archive.map(|path| folder.join(path)),
            ..self
        }
    }
}

/// To YAML, `accent: #b3202c` is a key and a comment, so an empty value is a slip and no choice.
fn never_absent<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Colour>, D::Error> {
    Colour::deserialize(deserializer).map(Some)
}

impl FromStr for Logo {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let path = PathBuf::from(text);
        let written = path.extension().unwrap_or_default();
        match PICTURE_ENDINGS.into_iter().find(|ending| written.eq_ignore_ascii_case(ending)) {
            _ if text.contains("://") => Err("the logo must be a file, as the site makes no outside request".into()),
            Some(ending) => Ok(Self { path, ending }),
            None => Err(format!("{} is not a picture that ends in .{}", excerpt(text), PICTURE_ENDINGS.join(", ."))),
        }
    }
}

impl FromStr for Colour {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let hexadecimal = text.strip_prefix('#').unwrap_or(text);
        let digits: Option<Vec<u8>> = hexadecimal.chars().map(|digit| Some(digit.to_digit(16)? as u8)).collect();
        let byte = |high: u8, low: u8| high * 16 + low;
        match digits.as_deref() {
            Some(&[red, green, blue]) => Ok(Self([red, green, blue].map(|digit| byte(digit, digit)))),
            Some(&[r1, r2, g1, g2, b1, b2]) => Ok(Self([byte(r1, r2), byte(g1, g2), byte(b1, b2)])),
            _ if text.is_empty() => Err("write the colour in quotes, as \"#b3202c\", or `#` starts a comment".into()),
            _ => Err(format!("{} is not a colour such as \"#b3202c\"", excerpt(text))),
        }
    }
}

impl FromStr for Address {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let rest = text.strip_prefix("https://").or_else(|| text.strip_prefix("http://")).unwrap_or_default();
        let is_stray = |character: char| character.is_whitespace() || "?#&\"'<>".contains(character);
        if rest.is_empty() || rest.starts_with('/') || rest.contains(is_stray) {
            return Err(format!("{} is not a plain address such as `https://example.com/puzzles/`", excerpt(text)));
        }
        let is_complete = text.ends_with('/') || text.ends_with(".html");
        Ok(Self(if is_complete { text.to_owned() } else { format!("{text}/") }))
    }
}

impl Address {
    /// The address of a file beside the page.
    pub fn of_file(&self, name: &str) -> String {
        let folder = self.0.rsplit_once('/').map_or("", |(folder, _)| folder);
        format!("{folder}/{name}")
    }
}
