//! Designs a grid round its words. `docs/design.md` has the styles, the limits and the method.
//!
//! `request` and `limits` say what is asked, and `theme_check` refuses a theme that cannot fit.
//!
//! `symmetric` makes American and lattice grids, in `attempts`. `aims`, `plan` and `frame` set one up, and `outset`
//! picks a `seating` for the theme by its `sketch`, which is built of `columns`. `anneal` then changes the `layout`
//! by `moves`, to lower the `cost` of its `survey`. Both searches rest on `estimate`.
//!
//! `feature` adds words to a finished pattern, and `freeform` packs a list on its own. `faults` checks a result,
//! and uses none of the rest.

mod aims;
mod anneal;
mod attempts;
mod columns;
mod cost;
mod estimate;
mod faults;
mod feature;
mod frame;
mod freeform;
mod layout;
mod limits;
mod moves;
mod outset;
mod place;
mod plan;
mod request;
mod seating;
mod sketch;
mod survey;
mod symmetric;
#[cfg(test)]
mod tests;
mod theme_check;

pub use faults::faults;
pub use request::{Brief, Design, Designed, Style};

use self::attempts::{Attempt, first_success};
use self::estimate::Odds;
use self::feature::{Featurer, PASS_DEAD_ENDS, Seeded};
use super::Grid;
use super::fill::{Budget, Rules, Stock, Vocabulary};
use crate::error::{Error, Result};
use crate::lexicon::Spelling;
use crate::random::Random;
use crate::text::counted;

/// The most passes through the list that `feature_in` makes to reach `at_least`.
const MAX_PASSES: u64 = 40;

/// Designs and fills a grid. The result is the same on any number of threads.
pub fn design(
    brief: &Brief,
    vocabulary: &Vocabulary,
    rules: &Rules,
    effort: u32,
    budget: Budget,
    random: &mut Random,
) -> Result<Designed> {
    let Design { size, style, .. } = *brief.design;
    brief.design.check()?;
    theme_check::check(brief, vocabulary.lexicon().alphabet())?;
    if style == Style::Freeform {
        return Ok(Designed::new(freeform::design(brief, random)?, brief.featured));
    }
    let stock = Stock::new(vocabulary, &rules.excluded);
    let odds = Odds::new(&stock, rules.max_glue, size * size);
    let fits = |length| (3..=size).contains(&length);
    let featurer = Featurer::new(&odds, rules, brief.featured, brief.at_least, brief.theme, fits)?;
    let cast = symmetric::cast(brief, &featurer);
    let mut seeded = symmetric::design(brief, &cast, &featurer, budget, random)?;
    featurer.add_words(&mut seeded, 0..featurer.words.len(), random);
    Ok(Designed::new(featurer.finish(seeded, effort, budget, random)?, brief.featured))
}

/// Works featured words into a template, which may have prefilled letters, and fills it.
#[allow(clippy::too_many_arguments, reason = "those of a fill, and the words")]
pub fn feature_in(
    template: &Grid,
    featured: &[Spelling],
    at_least: usize,
    vocabulary: &Vocabulary,
    rules: &Rules,
    effort: u32,
    budget: Budget,
    random: &mut Random,
) -> Result<Designed> {
    let stock = Stock::new(vocabulary, &rules.excluded);
    let odds = Odds::new(&stock, rules.max_glue, template.cells().len());
    let prefilled = template.answers().into_iter().map(|answer| vocabulary.lexicon().spelling_of(&answer));
    let present: Vec<Spelling> = prefilled.chain(rules.theme.iter().cloned()).collect();
    let fits =
        |length| template.slots().iter().any(|slot| slot.cells.len() == length && template.answer(slot).is_none());
    let featurer = Featurer::new(&odds, rules, featured, at_least, &present, fits)?;

    let passes = if featurer.at_least == 0 { 1 } else { (budget.dead_ends() / PASS_DEAD_ENDS).clamp(1, MAX_PASSES) };
    let pass = |attempt: Attempt, random: &mut Random| {
        let mut order: Vec<usize> = (0..featurer.words.len()).collect();
        if attempt.number > 0 {
            random.shuffle(&mut order);
        }
        let mut seeded = Seeded::bare(template);
        featurer.add_words(&mut seeded, order, random);
        (seeded.given.len() >= featurer.at_least).then_some(seeded)
    };
    // If no pass has enough, and the template has no fill even on its own, that is the cause to report.
    let found = first_success(passes as usize, random, pass).unwrap_or_else(|| Seeded::bare(template));
    let grid = featurer.finish(found, effort, budget, random)?;
    let designed = Designed::new(grid, featured);
    if designed.featured.len() < at_least {
        return Err(Error::gave_up(format!("found no fill with at least {}", counted(at_least, "featured word")))
            .help("add words to the list, ask for fewer, or let `design` build the grid round them"));
    }
    Ok(designed)
}
