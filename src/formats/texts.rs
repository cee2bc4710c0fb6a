//! What a puzzle file holds beside its squares. Every text is plain, trimmed and not empty.

use std::collections::BTreeMap;

use crate::crossword::EntryRef;
use crate::text::normalize;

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
        if self.remarks.iter().all(|made| made != remark) {
            self.remarks.push(remark.to_owned());
        }
    }
}

pub(super) fn tidy(text: &str) -> Option<String> {
    Some(normalize(text.trim().to_owned())).filter(|text| !text.is_empty())
}

pub(super) const DROPPED_STYLE: &str = "its italics and other styles were dropped, as a pack holds plain text";
pub(super) const SHADING_AS_CIRCLES: &str = "its shaded squares became circles";
