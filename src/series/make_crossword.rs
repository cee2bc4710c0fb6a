//! Making a day's crossword: choosing a template, falling back to others, filling and cluing.

use std::collections::BTreeSet;

use super::history::Avoid;
use super::make::Order;
use super::supplies::CrosswordKit;
use crate::crossword::fill::{Budget, Filler, Rules, check_prefilled};
use crate::crossword::theme::Theme;
use crate::crossword::{Direction, Grid, cluing, difficulty};
use crate::error::{Error, ErrorKind, Result};
use crate::inputs::Template;
use crate::pack::{Crossword, Entry};
use crate::random::Random;
use crate::text::counted;

/// Templates that may give up before the day does. One that is proved unfillable does not count.
const GIVE_UPS: usize = 8;
/// A theme makes most templates hard, so more of them get a shorter search.
const THEME_GIVE_UPS: usize = 40;
/// Tries at making a template for a theme.
const THEME_TEMPLATES: usize = 600;

pub struct CrosswordMaker<'a> {
    order: &'a Order<'a>,
    kit: &'a CrosswordKit<'a>,
    avoid: &'a Avoid<'a>,
    banned: &'a BTreeSet<String>,
    rules: Rules,
    /// The templates that have failed, and the first failure of the least certain kind.
    tried: usize,
    failure: Option<Error>,
    gave_up: Vec<Template>,
}

impl<'a> CrosswordMaker<'a> {
    pub fn new(
        order: &'a Order<'a>,
        kit: &'a CrosswordKit<'a>,
        avoid: &'a Avoid<'a>,
        banned: &'a BTreeSet<String>,
    ) -> Self {
        let words = avoid.words.iter().copied().chain(banned.iter().map(String::as_str));
        let rules = Rules {
            max_glue: kit.settings.max_glue,
            avoid_related: kit.settings.avoid_related,
            excluded: words.filter_map(|word| order.job.lexicon.find(word)).collect(),
            avoided_fills: avoid.grids.clone(),
            theme: kit.settings.theme.clone(),
        };
        Self { order, kit, avoid, banned, rules, tried: 0, failure: None, gave_up: Vec::new() }
    }

    /// The crossword, and its theme and prefilled entries.
    pub fn make(mut self, random: &mut Random) -> Result<(Crossword, Vec<String>)> {
        let (mut for_clues, templates) = (random.fork(), self.templates_in_order());
        let found = if self.rules.theme.is_empty() {
            let budget = Budget::DEFAULT.part(100);
            let unworn = templates.first().and_then(|template| self.without_worn(template, budget, random));
            unworn.or_else(|| self.first_to_fill(templates.into_iter().cloned(), GIVE_UPS, budget, random))
        } else {
            self.with_theme(&templates, random)?
        };
        // Without a budget from the recipe, each search so far was short. The first two get a long one.
        let retries = if self.kit.settings.budget.is_none() { std::mem::take(&mut self.gave_up) } else { Vec::new() };
        let tried = self.tried;
        match found.or_else(|| self.first_to_fill(retries.into_iter(), 2, Budget::DEFAULT.part(3), random)) {
            Some((template, filled)) => Ok((self.clued(&template, &filled, &mut for_clues), template.grid.answers())),
            None => Err(self.failure(tried)),
        }
    }

    /// The day's first choice, and then the others from half a rotation away, which are the ones
    /// least lately used and least soon due.
    fn templates_in_order(&self) -> Vec<&'a Template> {
        let mut templates: Vec<&Template> = self.kit.templates.iter().collect();
        Random::keyed(&[self.order.seed, &self.order.job.settings.id]).shuffle(&mut templates);
        let turn = self.order.name.day().map_or(0, |day| self.order.job.variant.turn(day));
        let count = templates.len();
        templates.rotate_left(turn.rem_euclid(count as i64) as usize);
        templates[1..].rotate_left((count - 1) / 2);
        templates
    }

    /// One short search that also keeps out the worn entries. Its failure is no failure of the template.
    fn without_worn(&self, template: &Template, usual: Budget, random: &mut Random) -> Option<(Template, Grid)> {
        if self.avoid.worn.is_empty() {
            return None;
        }
        let mut rules = self.rules.clone();
        rules.excluded.extend(self.avoid.worn.iter().filter_map(|word| self.order.job.lexicon.find(word)));
        let filled = self.fill(&template.grid, &rules, usual, random);
        Some((template.clone(), filled.ok()?))
    }

    fn with_theme(&mut self, templates: &[&Template], random: &mut Random) -> Result<Option<(Template, Grid)>> {
        let entries = &self.kit.settings.theme;
        for entry in entries {
            let banned = self.banned.contains(&entry.letters).then(|| "is banned".to_owned());
            if let Some(reason) =
                self.order.job.blocks.in_entry(entry).map(|word| format!("has the blocked word {word}")).or(banned)
            {
                return Err(
                    Error::impossible(format!("the theme entry {} {reason}", entry.letters)).help("change the theme")
                );
            } else if entries.iter().filter(|other| other.letters == entry.letters).count() > 1 {
                return Err(Error::impossible(format!("the theme has {} twice", entry.letters)));
            }
        }
        let placed = |template: &&Template| {
            let grids = Theme::new(entries, template.grid.width())
                .map(|theme| theme.placements(&template.grid))
                .unwrap_or_default();
            grids.into_iter().map(|grid| Template { name: template.name.clone(), grid }).collect::<Vec<_>>()
        };
        let budget = Budget::DEFAULT.part(1_000);
        if let Some(found) = self.first_to_fill(templates.iter().flat_map(placed), THEME_GIVE_UPS, budget, random) {
            return Ok(Some(found));
        }
        let size = templates.iter().map(|template| template.grid.width()).max().unwrap_or(0);
        let theme = Theme::new(entries, size)?;
        if let Err(no_room) = theme.check_room(size) {
            return if self.tried == 0 { Err(no_room) } else { Ok(None) };
        }
        let (name, mut for_templates) = (format!("made/{size}x{size}"), random.fork());
        let tries = THEME_TEMPLATES * 225 / (size * size).max(225);
        let made = (0..tries)
            .filter_map(|_| theme.make_template(size, &mut for_templates))
            .map(|grid| Template { name: name.clone(), grid });
        let found = self.first_to_fill(made, THEME_GIVE_UPS, budget, random);
        if found.is_none() {
            // Only some of the possible templates were tried, so nothing is proved.
            let error = Error::gave_up(format!("found no {size}x{size} template in which the theme can be filled"));
            let error = self
                .failure
                .iter()
                .fold(error, |error, first| error.note(format!("the first to fail was {}", first.message())));
            self.failure = Some(error.help("use shorter or fewer theme entries, or ones with commoner letters"));
        }
        Ok(found)
    }

    fn first_to_fill(
        &mut self,
        templates: impl Iterator<Item = Template>,
        give_ups: usize,
        usual: Budget,
        random: &mut Random,
    ) -> Option<(Template, Grid)> {
        let enough = self.gave_up.len() + give_ups;
        for template in templates {
            let error = match self.fill(&template.grid, &self.rules, usual, random) {
                Ok(filled) => return Some((template, filled)),
                Err(error) => error.within(format!("template {}", template.name)),
            };
            self.tried += 1;
            if error.kind() == ErrorKind::GaveUp {
                self.gave_up.push(template);
                self.failure.take_if(|failure| failure.kind() != ErrorKind::GaveUp);
            }
            self.failure.get_or_insert(error);
            if self.gave_up.len() == enough {
                break;
            }
        }
        None
    }

    /// One search, with the recipe's budget if it sets one, and otherwise `usual`.
    fn fill(&self, grid: &Grid, rules: &Rules, usual: Budget, random: &mut Random) -> Result<Grid> {
        check_prefilled(grid, &self.order.job.blocks)?;
        if let Some(word) = grid.answers().iter().find(|word| self.banned.contains(*word)) {
            return Err(Error::impossible(format!("the prefilled entry {word} is banned")));
        }
        let budget = self.kit.settings.budget.map_or(usual, Budget::of);
        Filler::new(grid, &self.kit.vocabulary, rules, budget).fill(self.kit.settings.effort, random)
    }

    fn failure(self, tried: usize) -> Error {
        let mut error = self.failure.unwrap_or_else(|| Error::impossible("there is no template"));
        if tried > 1 {
            error = error.note(format!("{} were tried", counted(tried, "template")));
        }
        if self.kit.settings.require_clues {
            error = error.note("`require_clues` admits only the words that have a clue");
        }
        error
    }

    fn clued(&self, template: &Template, filled: &Grid, random: &mut Random) -> Crossword {
        let answers = filled.answers();
        let clues =
            cluing::choose(&answers, &self.kit.clues, &self.order.job.settings.folding, &self.avoid.clues, random);
        let (mut across, mut down) = (Vec::new(), Vec::new());
        for ((slot, answer), clue) in filled.slots().iter().zip(answers).zip(clues) {
            let list = if slot.direction == Direction::Across { &mut across } else { &mut down };
            list.push(Entry { number: slot.number, answer, clue });
        }
        let difficulty = difficulty::grade(filled, &self.order.job.lexicon);
        Crossword { template: template.name.clone(), difficulty, grid: filled.rows(), across, down }
    }
}
