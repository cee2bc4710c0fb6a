//! What is asked of the generator, and what it hands back.

use std::collections::BTreeSet;

use super::avoid::Avoid;
use super::kit::Kit;
use super::puzzle::{Content, Credits};
use crate::day::Day;

/// What tells one puzzle from another of the same kit.
#[derive(Clone, Copy)]
pub struct Key<'a> {
    pub seed: &'a str,
    /// `None` in a seed set.
    pub day: Option<Day>,
    /// How often the puzzle has been rerolled.
    pub take: u32,
    /// How many turns its templates have had before.
    pub turn: i64,
}

pub struct Order<'a> {
    pub kit: &'a Kit,
    pub key: Key<'a>,
    pub avoid: &'a Avoid<'a>,
    pub banned: &'a BTreeSet<String>,
}

pub struct Made {
    pub content: Content,
    pub credits: Credits,
    /// The entries that were given rather than found: theme, featured and prefilled ones.
    pub given: Vec<String>,
}

impl Order<'_> {
    /// The recipe's credits, with a theme's title or a ladder's caption in place of its title.
    pub fn credits(&self, title: Option<&String>) -> Credits {
        let usual = &self.kit.settings.credits;
        Credits { title: title.or(usual.title.as_ref()).cloned(), ..usual.clone() }
    }
}
