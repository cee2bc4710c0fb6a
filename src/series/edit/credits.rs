//! Setting what is printed with a puzzle.

use super::address::Address;
use crate::error::Result;
use crate::pack::Credits;
use crate::series::context::Series;
use crate::text::normalize;

impl Series<'_> {
    /// Replaces a puzzle's title (a ladder's caption), author, copyright and note. A blank one is removed.
    pub fn set_credits(&self, at: Address, credits: Credits, force: bool) -> Result<()> {
        self.amend(at, force, |puzzle| {
            let Credits { title, author, copyright, note } = credits;
            let [title, author, copyright, note] = [title, author, copyright, note].map(tidied);
            puzzle.credits = Credits { title, author, copyright, note };
            Ok(())
        })
    }
}

/// Typed text as a pack holds it.
pub(super) fn tidied(text: Option<String>) -> Option<String> {
    text.map(|text| normalize(text.trim().to_owned())).filter(|text| !text.is_empty())
}
