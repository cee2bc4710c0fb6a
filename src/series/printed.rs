//! What an export adds to a pack: the enumerations of its clues.

use super::recipe::Recipe;
use super::supplies::Supplies;
use crate::generator::Kit;
use crate::pack::{Content, Entry, Pack};

impl Recipe {
    pub fn has_enumerations(&self) -> bool {
        self.calendar.variants().iter().filter_map(|variant| variant.settings.crossword()).any(|own| own.enumerations)
    }
}

impl Supplies<'_> {
    /// The pack with `(3,5)` after each clue of the crosswords that ask for it.
    pub fn as_printed(&self, pack: &Pack) -> Pack {
        let mut printed = pack.clone();
        for puzzle in &mut printed.puzzles {
            let Some(kit) = self.job(&pack.name(), &puzzle.id).map(|job| &job.kit) else { continue };
            let Content::Crossword(crossword) = &mut puzzle.content else { continue };
            if kit.settings.crossword().is_some_and(|own| own.enumerations) {
                crossword.entries_mut().for_each(|entry| enumerate(entry, kit));
            }
        }
        printed
    }
}

fn enumerate(entry: &mut Entry, kit: &Kit) {
    let lengths: Vec<String> = word_lengths(entry, kit).iter().map(usize::to_string).collect();
    if let Some(clue) = entry.clue.as_mut().filter(|clue| enumeration_of(clue).is_none()) {
        *clue = format!("{} ({})", clue.trim_end(), lengths.join(","));
    }
}

/// The lengths of an answer's words: by its `display`, or else as the theme or the word lists write it.
pub fn word_lengths(entry: &Entry, kit: &Kit) -> Vec<usize> {
    let displayed = entry.display.as_ref().and_then(|display| kit.settings.folding.spell(display).ok());
    let theme = kit.settings.crossword().map_or(&[][..], |own| &own.theme);
    let spelling = displayed.into_iter().chain(theme.iter().cloned()).find(|spelling| spelling.letters == entry.answer);
    let spelling = spelling.unwrap_or_else(|| kit.lexicon.spelling_of(&entry.answer));
    spelling.words().iter().map(|word| word.chars().count()).collect()
}

/// The lengths that end a clue such as `Taxi (3)` or `Treat (3,5)`. A year is none.
pub fn enumeration_of(clue: &str) -> Option<Vec<usize>> {
    let (_, inside) = clue.trim_end().strip_suffix(')')?.rsplit_once('(')?;
    inside.split([',', '-']).map(|length| length.trim().parse().ok().filter(|&length| length < 100)).collect()
}
