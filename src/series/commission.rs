//! One crossword outside any series, as `make` and the library order it.
//!
//! A commission is the built-in recipe's daily with some settings changed, and it goes through the
//! same loader and generator. Every word of its list ends up in `featured` or in `left_out`.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::loader::Loader;
use super::recipe::{Recipe, Sources, Variant};
use crate::crossword::MAX_SIDE;
use crate::crossword::design::{Design, Style};
use crate::error::{Error, Result, Warnings};
use crate::generator::{
    self, Avoid, Content, Credits, Crossword, CrosswordSettings, Feature, Fresh, Key, KindSettings, Kit, Made, Parts,
    Revision, Settings, digests,
};
use crate::inputs::{Featured, Source};
use crate::lexicon::Spelling;
use crate::pack::{Pack, PackName, Provenance, Puzzle};
use crate::text::{counted, excerpt, listed};

/// The id of the one puzzle in a commission's pack.
pub const ID: &str = "crossword";
/// The built-in puzzle whose rules are the defaults.
const MODEL: &str = "daily";

pub struct Commission {
    recipe: Recipe,
    variant: Variant,
    /// Its `design` is set from the two fields below.
    pub rules: CrosswordSettings,
    pub design: Design,
    /// The fewest words of the list that will do.
    pub at_least: usize,
    list: Option<Arc<Featured>>,
}

pub struct Delivery {
    /// It holds just the crossword.
    pub pack: Pack,
    pub crossword: Crossword,
    /// The words of the list that are in the grid, and the others, in alphabetical order.
    pub featured: Vec<String>,
    pub left_out: Vec<String>,
}

impl Commission {
    /// The style defaults to freeform if there is a list, and a freeform grid may take all the room that it needs.
    pub fn new(revision: &Revision, list: Option<Featured>, style: Option<Style>, size: Option<usize>) -> Result<Self> {
        let recipe = Recipe::builtin(revision.number)?;
        let (mut variant, rules, usual_size) = model(&recipe).ok_or_else(|| {
            let number = revision.number;
            Error::input(format!("`make` needs generator revision 2, since revision {number} designs no grids"))
                .help("leave out --generator, or use `wordmill fill`")
        })?;
        variant.settings.id = ID.to_owned();
        variant.settings.difficulty = None;
        variant.settings.fresh = Fresh::default();
        variant.sources.themes.clear();
        let style = style.unwrap_or(if list.is_some() { Style::Freeform } else { Style::American });
        let size = size.unwrap_or(if style == Style::Freeform { MAX_SIDE } else { usual_size });
        Ok(Self {
            recipe,
            variant,
            rules: CrosswordSettings { pool: None, fresh_clues: 0, ..rules },
            design: Design { size, style, words: None, max_blocks: None },
            at_least: usize::from(list.is_some()),
            list: list.map(Arc::new),
        })
    }

    pub fn settings(&mut self) -> &mut Settings {
        &mut self.variant.settings
    }

    pub fn sources(&mut self) -> &mut Sources {
        &mut self.variant.sources
    }

    pub fn blocklists(&mut self) -> &mut Vec<Source> {
        &mut self.recipe.blocklists
    }

    /// Spells the theme's entries, with the letters that the settings keep.
    pub fn set_theme(&mut self, entries: &[String]) -> Result<()> {
        let spell = |entry: &String| {
            let refusal = |reason| Error::input(format!("the theme entry {} {reason}", excerpt(entry)));
            if entry.split(',').skip(1).any(|after| after.starts_with(char::is_alphabetic)) {
                return Err(refusal("may be one entry or several").help("give each entry on its own"));
            }
            self.variant.settings.folding.spell(entry).map_err(refusal)
        };
        self.rules.theme = entries.iter().map(spell).collect::<Result<_>>()?;
        Ok(())
    }

    /// Designs, fills and clues the crossword.
    pub fn deliver(mut self, seed: &str, warnings: &mut Warnings) -> Result<Delivery> {
        self.check()?;
        let (mut kit, inputs) = self.load(warnings)?;
        let set_aside = self.set_aside(&mut kit, warnings)?;
        let key = Key { seed, day: None, take: 0, turn: 0 };
        let Made { content, credits, given } = generator::make(&kit, key, &Avoid::default(), &BTreeSet::new())?;
        let crossword = content.crossword().cloned().ok_or_else(|| Error::input("the generator made no crossword"))?;

        let answers = content.words();
        let wanted = self.words().iter().map(|word| word.letters.clone());
        let (featured, left_out): (Vec<_>, Vec<_>) = wanted.partition(|word| answers.contains(&word.as_str()));
        let unplaced: Vec<String> = left_out.iter().filter(|word| !set_aside.contains(*word)).cloned().collect();
        if !unplaced.is_empty() {
            let count = counted(unplaced.len(), "word");
            warnings.push(format!("left out {count} for which no place was found: {}", listed(&unplaced)));
        }
        warnings.extend(missing_clues(&crossword));
        let provenance = Provenance { generator: kit.revision.number, given, ..inputs };
        Ok(Delivery { pack: pack_of(seed, credits, content, provenance), crossword, featured, left_out })
    }

    fn words(&self) -> &[Spelling] {
        self.list.as_ref().map_or(&[], |list| &list.words)
    }

    fn check(&self) -> Result<()> {
        if self.design.style == Style::Freeform && self.list.is_none() && self.rules.theme.is_empty() {
            return Err(Error::input("a freeform grid has only your words, and none were given")
                .help("name a word list or a clue file"));
        }
        self.design.check()
    }

    /// The kit, in which an answer that has clues of the user's has no others.
    fn load(&mut self, warnings: &mut Warnings) -> Result<(Kit, Provenance)> {
        self.variant.settings.kind = KindSettings::Crossword(CrosswordSettings {
            design: Some(self.design.clone()),
            feature: Some(Feature { at_least: self.at_least, fresh: 0 }),
            ..self.rules.clone()
        });
        let mut loader = Loader::new(&self.recipe, self.recipe.revision);
        let loaded = loader.kit_featuring(&self.variant, self.list.clone());
        warnings.append(&mut loader.warnings);
        // The kit is then the bank's only owner, so changing it copies nothing.
        drop(loader);
        let (mut kit, inputs) = loaded?;
        if let Parts::Crossword(parts) = &mut kit.parts {
            let clues = Arc::make_mut(&mut parts.clues);
            clues.keep_latest();
            // A freeform grid has few crossings to help with a hard clue.
            if self.design.style == Style::Freeform {
                clues.keep_easiest();
            }
        }
        for (answer, clue) in self.list.iter().flat_map(|list| list.clues()) {
            if let Some(word) = kit.blocks.in_text(clue, &kit.settings.folding) {
                warnings.push(format!("did not use the clue {} of {answer}: {word} is blocked", excerpt(clue)));
            }
        }
        Ok((kit, inputs))
    }

    /// Takes from the kit, and returns, the words of the list that no such grid can have.
    fn set_aside(&self, kit: &mut Kit, warnings: &mut Warnings) -> Result<BTreeSet<String>> {
        let mut by_reason: BTreeMap<String, Vec<String>> = BTreeMap::new();
        for word in self.words() {
            if let Some(reason) = self.objection_to(word, kit) {
                by_reason.entry(reason).or_default().push(word.letters.clone());
            }
        }
        warnings.extend(by_reason.iter().map(|(reason, words)| format!("left out {}: {reason}", listed(words))));
        let set_aside: BTreeSet<String> = by_reason.into_values().flatten().collect();
        let usable = self.words().len() - set_aside.len();
        if usable < self.at_least {
            let (wanted, all) = (counted(self.at_least, "word"), self.words().len());
            let message = format!("the grid is to have {wanted} of the list, and {usable} of its {all} can go in");
            return Err(Error::impossible(message).help("add words to the list, or raise the size"));
        }
        if let Parts::Crossword(parts) = &mut kit.parts {
            parts.featured.retain(|word| !set_aside.contains(&word.letters));
        }
        Ok(set_aside)
    }

    fn objection_to(&self, word: &Spelling, kit: &Kit) -> Option<String> {
        let Design { size, style, .. } = self.design;
        let shortest = if style == Style::Freeform { 2 } else { 3 };
        if kit.blocked_word_in(word).is_some() {
            Some("blocked, by the built-in block list or one of yours".to_owned())
        } else if word.length() > size {
            Some(format!("longer than the grid's {size} squares"))
        } else if word.length() < shortest {
            Some(format!("shorter than the shortest slot, which has {shortest} squares"))
        } else {
            None
        }
    }
}

/// The built-in daily with its rules and its size, if its grid is designed.
fn model(recipe: &Recipe) -> Option<(Variant, CrosswordSettings, usize)> {
    let any_seed = PackName::Seed(String::new());
    let variant = recipe.calendar.on(&any_seed).find(|variant| variant.settings.id == MODEL)?;
    let rules = variant.settings.crossword()?;
    Some((variant.clone(), rules.clone(), rules.design.as_ref()?.size))
}

fn missing_clues(crossword: &Crossword) -> Option<String> {
    let unclued = crossword.entries().filter(|(_, entry)| entry.clue.is_none());
    let names: Vec<String> = unclued.map(|(place, entry)| format!("{} ({place})", entry.answer)).collect();
    let advice = "write each word with its clue after a tab, in the word list or a clue file";
    (!names.is_empty()).then(|| format!("no clue for {}; {advice}", listed(&names)))
}

fn pack_of(seed: &str, credits: Credits, content: Content, inputs: Provenance) -> Pack {
    let provenance = Provenance {
        heading: digests::heading(None, None),
        answers: digests::answers(&content),
        details: digests::details(&credits, &content),
        clue_hashes: digests::clue_hashes(&content),
        ..inputs
    };
    let puzzle = Puzzle { id: ID.to_owned(), approved: false, credits, content, provenance };
    Pack { date: None, seed: seed.to_owned(), title: None, author: None, puzzles: vec![puzzle] }
}
