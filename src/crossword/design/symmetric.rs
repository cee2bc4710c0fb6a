//! Designs an American or lattice grid: anneal a layout, probe it, and repair it where the probe failed.

use std::collections::BTreeSet;

use super::aims::{self, Aims};
use super::anneal::{Annealer, Schedule};
use super::attempts::{Attempt, first_success};
use super::estimate::Choices;
use super::feature::{Featurer, Seeded};
use super::frame::{Cast, Entry, Frame};
use super::layout::Layout;
use super::limits::per_area;
use super::outset::first_layout;
use super::place::Place;
use super::request::{Brief, Style};
use super::survey::Surveyor;
use crate::crossword::fill::Budget;
use crate::crossword::transposed;
use crate::error::{Error, Result};
use crate::lexicon::Spelling;
use crate::random::Random;
use crate::text::counted;

/// Changes tried for each square in the first run, and its temperatures.
const STEPS_PER_SQUARE: usize = 25;
const HOT: usize = 60;
const COLD: usize = 17;
/// How many times as long that run is when it has featured words to place too.
const FEATURE_EFFORT: usize = 4;
/// The changes and the first temperature in a repair, which has one length in any grid.
const REPAIR_STEPS: usize = 1_000;
const REPAIR_HOT: usize = 50;
/// Probes in one attempt at a 15x15. Larger grids have more places to mend, and get more.
const PROBES: usize = 16;
/// Dead ends in one probe of a 15x15. A repair is a better use of any more.
const PROBE_DEAD_ENDS: usize = 120;
/// Repairs in a row that may find nothing new to probe, before the attempt is dropped.
const PATIENCE: usize = 2;
/// The points charged for a slot that has failed, in a proof that there is no fill and in a search that ran out.
const BLAME: i32 = 120;
const SUSPICION: i32 = 50;
/// The part of a budget's dead ends that stands for one attempt, with its annealing.
const DEAD_ENDS_PER_ATTEMPT: u64 = 10_000;
/// Featured words that the annealer chooses among, besides those required. Later ones only fill gaps.
const CANDIDATES: usize = 40;

struct Designer<'a> {
    brief: &'a Brief<'a>,
    featurer: &'a Featurer<'a>,
    cast: &'a Cast<'a>,
    avoided: BTreeSet<Vec<u64>>,
}

/// A grid that holds the theme and enough featured words, with a fill that shows that it can be filled.
pub fn design<'a>(
    brief: &'a Brief,
    cast: &'a Cast<'a>,
    featurer: &'a Featurer<'a>,
    budget: Budget,
    random: &mut Random,
) -> Result<Seeded<'a>> {
    let designer = Designer { brief, featurer, cast, avoided: avoided_patterns(brief) };
    let attempts = (budget.dead_ends() / DEAD_ENDS_PER_ATTEMPT).clamp(1, u32::MAX.into()) as usize;
    first_success(attempts, random, |attempt, random| {
        designer.attempt(aims::step(attempt.number, attempts, brief.design.size), attempt, random)
    })
    .ok_or_else(|| gave_up(brief, attempts))
}

impl<'a> Designer<'a> {
    fn attempt(&self, step: usize, attempt: Attempt, random: &mut Random) -> Option<Seeded<'a>> {
        let aims = Aims::new(self.brief, step, random);
        let frame = Frame::new(self.brief, self.cast, aims, random);
        let mut choices = Choices::new(self.featurer.odds);
        let first = first_layout(&frame, &mut choices, random)?;
        let mut annealer = Annealer::new(&frame, Surveyor::new(&frame, choices), &self.avoided, first);

        let mut schedule = self.first_schedule();
        let mut failed_slots = Vec::new();
        let mut disproved = None;
        let mut stalls = 0;
        for _ in (0..self.scaled(PROBES)).take_while(|_| !attempt.is_outrun()) {
            let is_worth_a_probe = |&layout: &&Layout| {
                disproved.as_ref() != Some(layout) && (frame.is_lattice || !layout.pattern.has_bottleneck())
            };
            let mut blame = BLAME;
            match annealer.run(schedule, &failed_slots, random).filter(is_worth_a_probe) {
                None if stalls == PATIENCE => break,
                None => stalls += 1,
                Some(layout) => {
                    let template = layout.to_grid(&frame).ok()?;
                    let given = layout.spellings(self.cast);
                    let probe = self.featurer.probe(&template, &given);
                    let obstacle = match probe.run(self.scaled(PROBE_DEAD_ENDS) as u64, random).outcome {
                        Ok(draft) => return Some(Seeded { template, given, draft: Some(draft) }),
                        Err(obstacle) => obstacle,
                    };
                    failed_slots =
                        obstacle.slots.iter().map(|&slot| Place::of(&template.slots()[slot], frame.size)).collect();
                    disproved = obstacle.is_proved.then(|| layout.clone());
                    blame = if obstacle.is_proved { BLAME } else { SUSPICION };
                    stalls = 0;
                }
            }
            annealer.blame(&failed_slots, blame);
            schedule = Schedule { steps: REPAIR_STEPS, hot: REPAIR_HOT, cold: COLD };
        }
        None
    }

    fn first_schedule(&self) -> Schedule {
        let effort = if self.cast.featured.is_empty() { 1 } else { FEATURE_EFFORT };
        Schedule { steps: STEPS_PER_SQUARE * self.brief.design.size.pow(2) * effort, hot: HOT, cold: COLD }
    }

    /// A count for a 15x15, raised for a larger grid.
    fn scaled(&self, count: usize) -> usize {
        per_area(count, self.brief.design.size).max(count)
    }
}

pub fn cast<'a>(brief: &'a Brief, featurer: &'a Featurer<'a>) -> Cast<'a> {
    let entry = |spelling: &'a Spelling| Entry { spelling, codes: featurer.odds.encode(&spelling.letters) };
    let candidates = &featurer.words[..featurer.words.len().min(featurer.at_least + CANDIDATES)];
    let relatives = |word: usize| (0..candidates.len()).filter(|&other| featurer.are_related(word, other)).collect();
    Cast {
        theme: brief.theme.iter().map(entry).collect(),
        featured: candidates.iter().copied().map(entry).collect(),
        relatives: (0..candidates.len()).map(relatives).collect(),
        at_least: featurer.at_least,
    }
}

/// The open squares of each earlier grid of this size, and of its transpose.
fn avoided_patterns(brief: &Brief) -> BTreeSet<Vec<u64>> {
    let open_squares = |row: &String| row.chars().rev().fold(0, |open, square| open << 1 | u64::from(square != '#'));
    let pattern = |rows: &[String]| rows.iter().map(open_squares).collect();
    let same_size = brief.avoided_patterns.iter().filter(|rows| rows.len() == brief.design.size);
    same_size.flat_map(|rows| [pattern(rows), pattern(&transposed(rows))]).collect()
}

fn gave_up(brief: &Brief, attempts: usize) -> Error {
    let design = brief.design;
    let (size, style) = (design.size, design.style);
    let (fewest, most) = design.word_range().into_inner();
    let mut remedies = Vec::new();
    let mut error = Error::gave_up(format!(
        "found no {size}x{size} {style} grid that can be filled, in {}",
        counted(attempts, "attempt")
    ))
    .note(format!("it was to have {fewest} to {most} words, and at most {}", counted(design.block_limit(), "block")));
    if !brief.theme.is_empty() {
        let squares: usize = brief.theme.iter().map(Spelling::length).sum();
        error = error.note(format!(
            "the theme has {} in {}",
            counted(squares, "square"),
            counted(brief.theme.len(), "entry")
        ));
        remedies.push("use fewer or shorter theme entries");
    }
    if brief.at_least > 0 {
        error = error.note(format!("it was to have at least {}", counted(brief.at_least, "featured word")));
        remedies.push("ask for fewer featured words");
    }
    remedies.push(if style == Style::American { "allow more words or blocks" } else { "allow other word counts" });
    error.help(format!("{}, lower the minimum score, or try another seed or a larger budget", remedies.join(", ")))
}
