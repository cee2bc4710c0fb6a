//! Gets the day's given words into a filled grid: a theme whose turn it is, and featured words,
//! in a template or in a grid that is designed round them.

use super::templates::{Fill, TemplateSearch};
use super::theme_order::{THEMES_TRIED, sets_of, themes_in_turn};
use super::workshop::{Filled, Workshop};
use crate::crossword::design::{Brief, Design, Style, design};
use crate::crossword::fill::{Budget, Rules};
use crate::crossword::{Grid, Template};
use crate::error::{Error, ErrorKind, Result};
use crate::generator::revision::ThemeGrids;
use crate::generator::settings::Feature;
use crate::generator::theme::{Theme, ThemeSet};
use crate::lexicon::Spelling;
use crate::random::Random;
use crate::text::counted;

/// Shares of the featured words that may fail before the day is offered them all.
const SHARES_TRIED: usize = 3;
/// For one set of a theme in rotation, which gives way to the next. Other designs get the whole default.
const SET_BUDGET: Budget = Budget::DEFAULT.part(50);
/// A dated theme has no other day. With more than this, the designer would take its entries out of order.
const DATED_SET_BUDGET: Budget = Budget::DEFAULT.part(18);

pub fn fill<'a>(workshop: &'a Workshop<'a>, random: &mut Random) -> Result<Filled<'a>> {
    let layout = Layout { workshop, featured: featured_words(workshop, random)? };
    let by_hand = &workshop.kit.settings.theme;
    workshop.check_theme(by_hand)?;
    let themes = if by_hand.is_empty() { themes_in_turn(workshop, random) } else { Vec::new() };
    if themes.is_empty() { layout.round(by_hand.clone(), None, random) } else { layout.round_one_of(&themes, random) }
}

struct Layout<'a> {
    workshop: &'a Workshop<'a>,
    featured: Vec<Spelling>,
}

impl<'a> Layout<'a> {
    /// The first of these themes that can be placed.
    fn round_one_of(&self, themes: &[&'a Theme], random: &mut Random) -> Result<Filled<'a>> {
        let mut first_failure = None;
        let usable = themes.iter().map(|theme| sets_of(self.workshop, theme)).filter(|sets| !sets.is_empty());
        for set in usable.take(THEMES_TRIED).flatten() {
            let id = &set.theme.id;
            match self.round(set.answers(), Some(set), random) {
                Ok(filled) => return Ok(filled),
                Err(error) if error.kind() == ErrorKind::Input => return Err(error),
                Err(error) => _ = first_failure.get_or_insert(error.within(format!("the theme `{id}`"))),
            }
        }
        Err(match first_failure {
            Some(first) if themes.len() == 1 => first,
            Some(first) => Error::gave_up("could not place any of the themes whose turn is next")
                .note(format!("the first to fail was {}", first.message()))
                .help("use shorter theme entries, or loosen `design`"),
            None => Error::impossible(format!("none of {} has enough usable entries", counted(themes.len(), "theme")))
                .note("an entry is left out if it is longer than the grid, is blocked or banned, or has a blocked clue")
                .help("add entries, or use a larger grid"),
        })
    }

    /// A grid with this theme, which may be empty, and the day's share of the featured words.
    fn round(&self, theme: Vec<Spelling>, set: Option<ThemeSet<'a>>, random: &mut Random) -> Result<Filled<'a>> {
        let rules = self.workshop.rules_for(&theme, set.as_ref());
        let with_share = self.shares().find_map(|share| self.fill(&rules, set.as_ref(), share, random).ok());
        let (template, grid) = match with_share {
            Some(fill) => fill,
            None => self.fill(&rules, set.as_ref(), &self.featured, random)?,
        };
        let answers = grid.answers();
        let mut featured = self.featured.clone();
        featured.retain(|word| answers.contains(&word.letters));
        let prefilled = template.grid.answers();
        let is_given = |answer: &String| {
            prefilled.contains(answer) || theme.iter().chain(&featured).any(|given| given.letters == *answer)
        };
        let given = answers.into_iter().filter(is_given).collect();
        Ok(Filled { name: template.name, grid, given, theme, set, featured })
    }

    /// Parts of the featured words, each so small that the list will last through its window.
    fn shares(&self) -> impl Iterator<Item = &[Spelling]> {
        let kit = self.workshop.kit;
        let share = match kit.settings.feature {
            Some(Feature { at_least, fresh }) if fresh > 0 => (kit.featured.len() / (fresh as usize + 1)).max(at_least),
            _ => usize::MAX,
        };
        let count = if share < self.featured.len() { SHARES_TRIED } else { 0 };
        self.featured.chunks_exact(share.max(1)).take(count)
    }

    fn fill(&self, rules: &Rules, set: Option<&ThemeSet>, featured: &[Spelling], random: &mut Random) -> Result<Fill> {
        let Workshop { order, kit, .. } = self.workshop;
        if let Some(design) = &kit.settings.design {
            return self.designed(design, rules, set, featured, random);
        }
        let mut search = TemplateSearch::new(self.workshop, rules, featured);
        if rules.theme.is_empty() || order.kit.revision.theme_grids == ThemeGrids::Made {
            return search.run(random);
        }
        let shape = Design { size: kit.side(), style: Style::American, words: None, max_blocks: None };
        let can_design = shape.check().is_ok();
        // The templates know nothing of a revealer's place.
        if let Some(found) = (!can_design || !self.has_revealer(set)).then(|| search.place_theme(random)).flatten() {
            return Ok(found);
        } else if !can_design {
            return Err(Error::impossible("no template can be filled round the theme")
                .help("add a template that has slots for it"));
        }
        self.designed(&shape, rules, set, featured, random)
    }

    fn has_revealer(&self, set: Option<&ThemeSet>) -> bool {
        set.map_or(self.workshop.kit.settings.has_revealer, |set| set.theme.revealer.is_some())
    }

    fn designed(
        &self,
        shape: &Design,
        rules: &Rules,
        set: Option<&ThemeSet>,
        featured: &[Spelling],
        random: &mut Random,
    ) -> Result<Fill> {
        let Workshop { order, kit, vocabulary, .. } = self.workshop;
        let brief = Brief {
            design: shape,
            theme: &rules.theme,
            has_revealer: self.has_revealer(set),
            featured,
            at_least: kit.settings.feature.map_or(0, |feature| feature.at_least),
            avoided_patterns: &order.avoid.grids,
        };
        let budget = self.workshop.budget(match set {
            Some(set) if set.theme.dates.is_empty() => SET_BUDGET,
            Some(_) => DATED_SET_BUDGET,
            None => Budget::DEFAULT,
        });
        let grid = design(&brief, vocabulary, rules, kit.settings.effort, budget, random)?.grid;
        let name = match shape.style {
            Style::American => format!("design/{0}x{0}", shape.size),
            style => format!("design/{style}-{}x{}", grid.width(), grid.height()),
        };
        Ok((Template { name, grid: without_letters(&grid)? }, grid))
    }
}

fn without_letters(grid: &Grid) -> Result<Grid> {
    let rows: Vec<String> = grid.rows().iter().map(|row| row.replace(|cell| cell != '#', ".")).collect();
    Grid::from_rows(&rows)
}

/// The words that may be featured today, in the order of preference.
fn featured_words(workshop: &Workshop, random: &mut Random) -> Result<Vec<Spelling>> {
    let Workshop { order, kit, .. } = workshop;
    let Some(feature) = kit.settings.feature else { return Ok(Vec::new()) };
    let is_free = |word: &&Spelling| {
        let letters = word.letters.as_str();
        let clues = kit.clues.of(letters);
        workshop.objection_to(word).is_none()
            && !order.avoid.resting_featured.contains(letters)
            && !order.avoid.words.contains(&letters)
            && (clues.is_empty() || clues.iter().any(|clue| !order.avoid.is_resting(letters, clue.text)))
    };
    let mut words: Vec<Spelling> = kit.featured.iter().filter(is_free).cloned().collect();
    if words.len() < feature.at_least {
        let (free, all) = (words.len(), counted(kit.featured.len(), "word"));
        return Err(Error::impossible(format!(
            "`feature` asks for {}, and {free} of its {all} may be used",
            feature.at_least
        ))
        .note("the others are resting, blocked or banned")
        .help("add words to its list, or lower its `at_least` or `fresh`"));
    }
    random.shuffle(&mut words);
    Ok(words)
}
