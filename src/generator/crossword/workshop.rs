//! The words and rules with which every grid of one attempt is filled.

use std::sync::Arc;

use rayon::prelude::*;

use super::palette::{self, Taste};
use crate::crossword::Grid;
use crate::crossword::fill::{Budget, Rules, Vocabulary};
use crate::error::{Error, Result};
use crate::generator::kit::CrosswordKit;
use crate::generator::order::Order;
use crate::generator::revision::Wear;
use crate::generator::theme::ThemeSet;
use crate::lexicon::roots::roots;
use crate::lexicon::{Spelling, Word};

pub struct Workshop<'a> {
    pub order: &'a Order<'a>,
    pub kit: &'a CrosswordKit,
    pub vocabulary: Arc<Vocabulary>,
    /// The words that are out of use, but still in `vocabulary`.
    excluded: Vec<Word>,
}

/// A grid with all its letters, and the words that it was built round.
pub struct Filled<'a> {
    /// That of its template.
    pub name: String,
    pub grid: Grid,
    /// Its theme, featured and prefilled entries.
    pub given: Vec<String>,
    pub theme: Vec<Spelling>,
    /// Where the theme came from, unless it was set by hand.
    pub set: Option<ThemeSet<'a>>,
    pub featured: Vec<Spelling>,
}

impl<'a> Workshop<'a> {
    pub fn new(order: &'a Order<'a>, kit: &'a CrosswordKit, taste: Taste) -> Self {
        let avoid = order.avoid;
        let find = |word: &str| order.kit.lexicon.find(word);
        let mut excluded: Vec<Word> = avoid.words.par_iter().copied().filter_map(find).collect();
        excluded.extend(order.banned.iter().filter_map(|word| find(word)));
        for word in &avoid.beside {
            let other_number = word.strip_suffix('S').map_or_else(|| format!("{word}S"), String::from);
            excluded.extend(find(&other_number));
        }
        let has_history = !avoid.runs.is_empty() || !avoid.resting_clues.is_empty();
        if order.kit.revision.wear != Wear::Discounted || !(has_history || order.kit.settings.difficulty.is_some()) {
            return Self { order, kit, vocabulary: kit.vocabulary.clone(), excluded };
        }
        excluded.extend(avoid.given.iter().copied().filter_map(find));
        let vocabulary = Arc::new(palette::steered(order, kit, taste, &excluded));
        Self { order, kit, vocabulary, excluded: Vec::new() }
    }

    /// The rules for a grid with this theme. What the theme's clues or circles spell is no entry.
    pub fn rules_for(&self, theme: &[Spelling], set: Option<&ThemeSet>) -> Rules {
        let mut excluded = self.excluded.clone();
        for entry in set.iter().flat_map(|set| &set.entries) {
            let mut words = self.order.kit.settings.folding.words(entry.clue.as_deref().unwrap_or_default());
            words.push(entry.marked.iter().filter_map(|&at| entry.answer.letters.chars().nth(at)).collect());
            let forms = words.into_iter().flat_map(|letters| roots(&Spelling { letters, breaks: 0 }));
            excluded.extend(forms.filter_map(|form| self.order.kit.lexicon.find(&form)));
        }
        // A designed grid gets a new pattern instead, which is far cheaper than comparing whole fills.
        let is_designed = self.kit.settings.design.as_ref().is_some_and(|design| !is_small(design.size));
        Rules {
            max_glue: self.kit.settings.max_glue,
            avoid_related: self.kit.settings.avoid_related,
            excluded,
            avoided_fills: if is_designed { Vec::new() } else { self.order.avoid.grids.clone() },
            theme: theme.to_vec(),
            method: self.order.kit.revision.method,
        }
    }

    /// The recipe's budget if it sets one, and otherwise `usual`.
    pub fn budget(&self, usual: Budget) -> Budget {
        self.kit.settings.budget.map_or(usual, Budget::of)
    }

    /// Why a given entry may not be printed, if it may not.
    pub fn objection_to(&self, entry: &Spelling) -> Option<String> {
        self.order.kit.objection_to(entry, self.order.banned)
    }

    /// Refuses a theme, set by hand, that has a blocked, banned or repeated entry.
    pub fn check_theme(&self, entries: &[Spelling]) -> Result<()> {
        for entry in entries {
            let letters = &entry.letters;
            if let Some(reason) = self.objection_to(entry) {
                return Err(Error::impossible(format!("the theme entry {letters} {reason}")).help("change the theme"));
            }
            if entries.iter().filter(|other| other.letters == *letters).count() > 1 {
                return Err(Error::impossible(format!("the theme has {letters} twice")));
            }
        }
        Ok(())
    }
}

/// Whether grids of this side have so few patterns that one must return.
fn is_small(side: usize) -> bool {
    side < 11
}
