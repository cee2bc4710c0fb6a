//! One pack on the page: its heading and its puzzles' cards.

use serde::Serialize;

use super::card::Card;
use crate::pack::{Pack, PackName};

#[derive(Serialize)]
pub struct Reviewed {
    pub name: String,
    /// The name in a few characters.
    pub short: String,
    dateline: String,
    title: Option<String>,
    author: Option<String>,
    pub cards: Vec<Card>,
}

impl Reviewed {
    pub fn new(pack: &Pack, cards: Vec<Card>) -> Self {
        let name = pack.name();
        Self {
            short: name.day().map_or_else(|| name.to_string(), |day| day.format("%a %b %-d")),
            dateline: dateline(&name),
            name: name.to_string(),
            title: pack.title.clone(),
            author: pack.author.clone(),
            cards,
        }
    }
}

/// A pack's name as a heading.
pub fn dateline(name: &PackName) -> String {
    name.day().map_or_else(|| name.to_string(), |day| day.format("%A, %B %-d, %Y"))
}
