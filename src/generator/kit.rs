//! Everything that a puzzle is made from, loaded and ready.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use super::clue_index::ClueIndex;
use super::puzzle::Ladder;
use super::revision::Revision;
use super::settings::{CrosswordSettings, LadderSettings, Settings};
use super::theme::Theme;
use crate::crossword::fill::Vocabulary;
use crate::crossword::{ClueBank, Template};
use crate::ladder::puzzle::Setter;
use crate::lexicon::{BlockList, Lexicon, Spelling};

pub struct Kit {
    pub revision: &'static Revision,
    pub settings: Settings,
    pub blocks: Arc<BlockList>,
    /// The dictionaries at any score, less the block lists.
    pub lexicon: Arc<Lexicon>,
    pub parts: Parts,
}

pub enum Parts {
    Crossword(CrosswordKit),
    Ladder(LadderKit),
}

pub struct CrosswordKit {
    pub settings: CrosswordSettings,
    /// Empty if the grid is designed.
    pub templates: Arc<Vec<Template>>,
    /// The words that may be used before any day's history is known.
    pub vocabulary: Arc<Vocabulary>,
    pub clues: Arc<ClueBank>,
    pub clue_index: Arc<ClueIndex>,
    pub themes: Arc<Vec<Theme>>,
    /// The words to work in, in alphabetical order.
    pub featured: Vec<Spelling>,
}

pub struct LadderKit {
    pub settings: LadderSettings,
    /// By the length of their words.
    pub setters: BTreeMap<usize, Arc<Setter>>,
    /// If there are any, the ladder's ends are one of them.
    pub pairs: Arc<Vec<Pair>>,
}

/// Two words that belong together.
pub struct Pair {
    pub start: String,
    pub end: String,
    pub caption: Option<String>,
    /// Which file it came from. A later file's pairs have their turn first.
    pub file: usize,
    /// Its puzzle when nothing is banned, once it has been looked for.
    pub ladder: OnceLock<Result<Ladder, String>>,
}

impl Kit {
    /// The blocked word that a given entry has, as it is given or as the word lists space it.
    pub fn blocked_word_in(&self, entry: &Spelling) -> Option<String> {
        let listed = self.lexicon.spelling_of(&entry.letters);
        [entry, &listed].into_iter().find_map(|spelling| self.blocks.in_entry(spelling))
    }

    /// Why a given entry may not be printed, if it may not.
    pub fn objection_to(&self, entry: &Spelling, banned: &BTreeSet<String>) -> Option<String> {
        let banned = banned.contains(&entry.letters).then(|| "is banned".to_owned());
        self.blocked_word_in(entry).map(|word| format!("has the blocked word {word}")).or(banned)
    }

    /// The `display` that this kit's revision records for an entry.
    pub fn display_of(&self, entry: &Spelling) -> Option<String> {
        (self.revision.annotates && entry.breaks != 0).then(|| entry.spaced())
    }

    /// Whether a word is on the list to be worked in.
    pub fn features(&self, letters: &str) -> bool {
        let Parts::Crossword(kit) = &self.parts else { return false };
        kit.featured.binary_search_by(|word| word.letters.as_str().cmp(letters)).is_ok()
    }
}

impl CrosswordKit {
    /// No grid of its has a longer slot.
    pub fn longest_slot(&self) -> usize {
        self.templates.iter().map(|template| template.grid.height()).fold(self.side(), usize::max)
    }

    /// The width of its widest grid.
    pub fn side(&self) -> usize {
        let widths = self.templates.iter().map(|template| template.grid.width());
        widths.chain(self.settings.design.as_ref().map(|design| design.size)).max().unwrap_or(0)
    }
}

impl LadderKit {
    /// The puzzle of a pair when nothing is banned, or why it makes none.
    pub fn ladder_of<'a>(&self, pair: &'a Pair) -> &'a Result<Ladder, String> {
        pair.ladder.get_or_init(|| self.ladder_without(pair, &[]))
    }

    pub fn ladder_without(&self, pair: &Pair, banned: &[String]) -> Result<Ladder, String> {
        let setter = self.setters.get(&pair.start.chars().count()).ok_or("`letters` rules it out")?;
        setter.between([&pair.start, &pair.end], banned).map(Ladder::from)
    }
}
