//! What a puzzle file holds beside its squares. Every text is plain, trimmed and not empty.

use std::collections::BTreeMap;

use crate::crossword::EntryRef;
use crate::text::{counted, excerpt, has_markup, is_garbled, listed, normalize};

/// A file may have any number of faulty lines.
const MOST_REMARKS: usize = 20;
const MORE_REMARKS: &str = "more of it was dropped than is named here";
/// The damaged texts that one remark names.
const NAMED_TEXTS: usize = 5;

#[derive(Debug, Default)]
pub struct Texts {
    pub title: Option<String>,
    pub author: Option<String>,
    pub copyright: Option<String>,
    pub note: Option<String>,
    pub clues: BTreeMap<EntryRef, String>,
    /// The circled squares, counted row by row.
    pub circles: Vec<usize>,
    /// What the reader left out or changed, which matters only if the texts are kept.
    pub remarks: Vec<String>,
    /// Why the clues cannot be matched with the entries, if they cannot.
    pub obstacle: Option<String>,
}

impl Texts {
    pub(super) fn set_clue(&mut self, place: EntryRef, clue: &str) {
        let Some(clue) = tidy(clue) else { return };
        if self.clues.insert(place, clue).is_some() {
            self.obstacle.get_or_insert(format!("it has two clues for {place}"));
        }
    }

    pub(super) fn remark(&mut self, remark: &str) {
        let remark = if self.remarks.len() < MOST_REMARKS { remark } else { MORE_REMARKS };
        if self.remarks.iter().all(|made| made != remark) {
            self.remarks.push(remark.to_owned());
        }
    }

    /// Notes a credit or the like that a pack has no key for.
    pub(super) fn drop_field(&mut self, key: &str, value: &str) {
        if !value.trim().is_empty() {
            self.remark(&format!("dropped {}, as a pack has no place for it", excerpt(&format!("{key}: {value}"))));
        }
    }

    /// Warnings of what another tool has left in the texts, which are kept as they are.
    pub(super) fn damage(&self) -> Vec<String> {
        let garbled = self.places_of(is_garbled).map(|places| format!("there are garbled letters in {places}"));
        let markup =
            self.places_of(has_markup).map(|places| format!("there is markup in {places}, which will show as typed"));
        garbled.into_iter().chain(markup).collect()
    }

    fn places_of(&self, is_damaged: fn(&str) -> bool) -> Option<String> {
        let credits =
            [("title", &self.title), ("author", &self.author), ("copyright", &self.copyright), ("note", &self.note)];
        let credits = credits.into_iter().filter(|(_, text)| text.as_deref().is_some_and(is_damaged));
        let mut places: Vec<String> = credits.map(|(key, _)| format!("the {key}")).collect();
        let clues = self.clues.iter().filter(|(_, clue)| is_damaged(clue));
        places.extend(clues.map(|(place, _)| format!("the clue of {place}")));
        if places.len() > NAMED_TEXTS {
            let others = places.split_off(NAMED_TEXTS);
            places.push(counted(others.len(), "other clue"));
        }
        (!places.is_empty()).then(|| listed(&places))
    }
}

pub(super) fn tidy(text: &str) -> Option<String> {
    Some(normalize(text.trim().to_owned())).filter(|text| !text.is_empty())
}

pub(super) const DROPPED_STYLE: &str = "its italics and other styles were dropped, as a pack holds plain text";
pub(super) const SHADING_AS_CIRCLES: &str = "its shaded squares became circles";
