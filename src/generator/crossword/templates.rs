//! Filling the day's template, and falling back on the others.

use super::palette::worn;
use super::workshop::Workshop;
use crate::crossword::design::feature_in;
use crate::crossword::fill::{Budget, Filler, Rules, check_prefilled};
use crate::crossword::theme::Theme;
use crate::crossword::{Grid, Template};
use crate::error::{Error, ErrorKind, Result};
use crate::generator::digests;
use crate::generator::revision::{ThemeGrids, Wear};
use crate::lexicon::Spelling;
use crate::random::Random;
use crate::text::counted;

/// One round of searches.
#[derive(Clone, Copy)]
struct Round {
    /// Templates that may give up before the round does. One that is proved unfillable does not count.
    give_ups: usize,
    /// For each template, unless the recipe sets a budget.
    budget: Budget,
}

const PLAIN: Round = Round { give_ups: 8, budget: Budget::DEFAULT.part(100) };
/// A theme makes most templates hard, so more of them get a shorter search.
const THEMED: Round = Round { give_ups: 40, budget: Budget::DEFAULT.part(1_000) };
/// For the first templates that gave up, when nothing else is left.
const LAST_RESORT: Round = Round { give_ups: 2, budget: Budget::DEFAULT.part(3) };
/// Tries at making a 15x15 template for a theme. A larger one gets fewer.
const THEME_TEMPLATES: usize = 600;
const STANDARD_SQUARES: usize = 15 * 15;

/// A template with its prefilled and theme letters, and the same with all its letters.
pub type Fill = (Template, Grid);

pub struct TemplateSearch<'a> {
    workshop: &'a Workshop<'a>,
    rules: &'a Rules,
    featured: &'a [Spelling],
    /// How many templates have failed, and the first failure of the least certain kind.
    tried: usize,
    failure: Option<Error>,
    gave_up: Vec<Template>,
}

impl<'a> TemplateSearch<'a> {
    pub fn new(workshop: &'a Workshop<'a>, rules: &'a Rules, featured: &'a [Spelling]) -> Self {
        Self { workshop, rules, featured, tried: 0, failure: None, gave_up: Vec::new() }
    }

    /// Fills some template, with the rules' theme in it if they have one.
    pub fn run(mut self, random: &mut Random) -> Result<Fill> {
        let found = if self.rules.theme.is_empty() { self.without_theme(random) } else { self.with_theme(random)? };
        let tried = self.tried;
        found.or_else(|| self.last_resort(random)).ok_or_else(|| self.failure(tried))
    }

    /// Fills one of the templates that have slots for the theme, if one can be filled.
    pub fn place_theme(&mut self, random: &mut Random) -> Option<Fill> {
        let entries = &self.rules.theme;
        let placed = |template: &Template| {
            let grids = Theme::new(entries, template.grid.width()).map(|theme| theme.placements(&template.grid));
            let named = |grid| Template { name: template.name.clone(), grid };
            grids.unwrap_or_default().into_iter().map(named).collect::<Vec<_>>()
        };
        self.first_to_fill(self.in_order().into_iter().flat_map(placed), THEMED, random)
    }

    /// The day's first choice, and then the others from half a rotation away, which are the ones
    /// least lately used and least soon due.
    fn in_order(&self) -> Vec<&'a Template> {
        let order = self.workshop.order;
        let mut templates: Vec<&Template> = self.workshop.kit.templates.iter().collect();
        digests::rotation_stream(order.key.seed, &order.kit.settings.id).shuffle(&mut templates);
        let count = templates.len();
        templates.rotate_left(order.key.turn.rem_euclid(count as i64) as usize);
        templates[1..].rotate_left((count - 1) / 2);
        templates
    }

    fn without_theme(&mut self, random: &mut Random) -> Option<Fill> {
        let templates = self.in_order();
        let unworn = self.without_worn(templates[0], random);
        unworn.or_else(|| self.first_to_fill(templates.into_iter().cloned(), PLAIN, random))
    }

    /// One short search that also keeps out the worn entries. Its failure is no failure of the template.
    fn without_worn(&self, template: &Template, random: &mut Random) -> Option<Fill> {
        let order = self.workshop.order;
        let worn = if order.kit.revision.wear == Wear::PassedOver { worn(&order.avoid.runs) } else { Vec::new() };
        if worn.is_empty() {
            return None;
        }
        let mut rules = self.rules.clone();
        rules.excluded.extend(worn.iter().filter_map(|word| order.kit.lexicon.find(word)));
        let filled = self.fill(&template.grid, &rules, PLAIN.budget, random).ok()?;
        Some((template.clone(), filled))
    }

    fn with_theme(&mut self, random: &mut Random) -> Result<Option<Fill>> {
        debug_assert!(self.workshop.order.kit.revision.theme_grids == ThemeGrids::Made);
        if let Some(found) = self.place_theme(random) {
            return Ok(Some(found));
        }
        let size = self.workshop.kit.side();
        let theme = Theme::new(&self.rules.theme, size)?;
        if let Err(no_room) = theme.check_room(size) {
            return if self.tried == 0 { Err(no_room) } else { Ok(None) };
        }
        let name = format!("made/{size}x{size}");
        let mut for_templates = random.fork();
        let tries = THEME_TEMPLATES * STANDARD_SQUARES / (size * size).max(STANDARD_SQUARES);
        let made = (0..tries)
            .filter_map(|_| theme.make_template(size, &mut for_templates))
            .map(|grid| Template { name: name.clone(), grid });
        let found = self.first_to_fill(made, THEMED, random);
        if found.is_none() {
            // Only some of the possible templates were tried, so nothing is proved.
            let mut error = Error::gave_up(format!("found no {size}x{size} template in which the theme can be filled"));
            if let Some(first) = &self.failure {
                error = error.note(format!("the first to fail was {}", first.message()));
            }
            self.failure = Some(error.help("use shorter or fewer theme entries, or ones with commoner letters"));
        }
        Ok(found)
    }

    /// Without a budget from the recipe, each search so far was short.
    fn last_resort(&mut self, random: &mut Random) -> Option<Fill> {
        if self.workshop.kit.settings.budget.is_some() {
            return None;
        }
        let templates = std::mem::take(&mut self.gave_up);
        self.first_to_fill(templates.into_iter(), LAST_RESORT, random)
    }

    fn first_to_fill(
        &mut self,
        templates: impl Iterator<Item = Template>,
        round: Round,
        random: &mut Random,
    ) -> Option<Fill> {
        let enough = self.gave_up.len() + round.give_ups;
        for template in templates {
            match self.fill(&template.grid, self.rules, round.budget, random) {
                Ok(filled) => return Some((template, filled)),
                Err(error) => self.record_failure(template, error),
            }
            if self.gave_up.len() == enough {
                break;
            }
        }
        None
    }

    /// Keeps the first failure, unless this is the first that proves nothing.
    fn record_failure(&mut self, template: Template, error: Error) {
        let gave_up = error.kind() == ErrorKind::GaveUp;
        let is_telling = self.failure.as_ref().is_none_or(|first| gave_up && first.kind() != ErrorKind::GaveUp);
        if is_telling {
            self.failure = Some(error.within(format!("template {}", template.name)));
        }
        self.tried += 1;
        if gave_up {
            self.gave_up.push(template);
        }
    }

    fn fill(&self, grid: &Grid, rules: &Rules, usual: Budget, random: &mut Random) -> Result<Grid> {
        let Workshop { order, kit, vocabulary, .. } = self.workshop;
        check_prefilled(grid, &order.kit.blocks)?;
        if let Some(word) = grid.answers().iter().find(|word| order.banned.contains(*word)) {
            return Err(Error::impossible(format!("the prefilled entry {word} is banned")));
        }
        let budget = self.workshop.budget(usual);
        let effort = kit.settings.effort;
        match kit.settings.feature {
            None => Filler::new(grid, vocabulary, rules, budget).fill(effort, random),
            Some(feature) => {
                feature_in(grid, self.featured, feature.at_least, vocabulary, rules, effort, budget, random)
                    .map(|designed| designed.grid)
            }
        }
    }

    fn failure(self, tried: usize) -> Error {
        let mut error = self.failure.unwrap_or_else(|| Error::impossible("there is no template"));
        if tried > 1 {
            error = error.note(format!("{} were tried", counted(tried, "template")));
        }
        if self.workshop.kit.settings.require_clues {
            error = error.note("`require_clues` admits only the words that have a clue");
        }
        error
    }
}
