//! Making a crossword: choosing the day's words, laying out and filling a grid, and cluing it.

mod amended;
mod cluing;
mod layout;
mod palette;
mod templates;
mod theme_order;
mod workshop;

pub use amended::reclued;

use self::cluing::{Clued, Cluer};
use self::palette::Taste;
use self::workshop::{Filled, Workshop};
use super::kit::CrosswordKit;
use super::order::{Made, Order};
use super::puzzle::{Content, Crossword, Entry, ThemeNote};
use super::revision::Spoilers;
use crate::crossword::rework::Rework;
use crate::crossword::{ClueBank, Direction, Grid, Slot, difficulty};
use crate::difficulty::Difficulty;
use crate::error::{Error, Result};
use crate::lexicon::{Lexicon, Spelling};
use crate::random::Random;

/// Crosswords that are made in search of one with the wanted grade.
const ATTEMPTS: usize = 12;
/// Refills that are tried in one grid, to be rid of clues that give another answer away.
const SPOILER_REFILLS: usize = 6;

pub fn make(order: &Order, kit: &CrosswordKit, random: &mut Random) -> Result<Made> {
    let mut taste = Taste::Familiar;
    let mut miss = String::new();
    for _ in 0..ATTEMPTS {
        let made = attempt(order, kit, taste, random)?;
        let grade = made.content.difficulty();
        match order.kit.settings.difficulty {
            Some(wanted) if wanted != grade => {
                taste = if grade < wanted && taste == Taste::Familiar { Taste::Unfamiliar } else { Taste::Familiar };
                miss = format!("{wanted}; the last was {grade}");
            }
            _ if kit.settings.design.is_some() && is_repeat(order, &made) => miss = "new".to_owned(),
            _ => return Ok(made),
        }
    }
    let error = Error::gave_up(format!("none of {ATTEMPTS} crosswords was {miss}"));
    Err(match order.kit.settings.difficulty {
        Some(wanted) => error.help(format!("add clues whose `level` is {wanted}, or change `difficulty`")),
        None => error.help("add words"),
    })
}

/// The filler keeps away from earlier grids by itself, but a freeform grid is not filled.
fn is_repeat(order: &Order, made: &Made) -> bool {
    made.content.crossword().is_some_and(|crossword| order.avoid.grids.contains(&crossword.grid))
}

/// The grade of a finished crossword, by these word lists and these clues' levels.
pub fn grade(crossword: &Crossword, lexicon: &Lexicon, clues: &ClueBank) -> Result<Difficulty> {
    let level = |entry: &Entry| clues.level_of(&entry.answer, entry.clue.as_deref()?);
    let levels: Vec<Difficulty> = crossword.entries().filter_map(|(_, entry)| level(entry)).collect();
    Ok(difficulty::grade(&crossword.to_grid()?, lexicon, &levels))
}

fn attempt(order: &Order, kit: &CrosswordKit, taste: Taste, random: &mut Random) -> Result<Made> {
    let cluer = Cluer::new(order, kit, random.fork().word());
    let workshop = Workshop::new(order, kit, taste);
    let mut filled = layout::fill(&workshop, random)?;
    let mut clued = cluer.clue(&filled.grid, filled.set.as_ref());
    if order.kit.revision.spoilers == Spoilers::Forms {
        refill_spoilers(&workshop, &cluer, &mut filled, &mut clued, random);
    }
    let mut crossword = written_out(order, &filled, &clued);
    crossword.difficulty = grade(&crossword, &order.kit.lexicon, &kit.clues)?;
    let title = filled.set.as_ref().and_then(|set| set.theme.title.as_ref());
    Ok(Made { content: Content::Crossword(crossword), credits: order.credits(title), given: filled.given })
}

/// Where a clue gives another answer away, refills the grid without one of the two.
fn refill_spoilers(workshop: &Workshop, cluer: &Cluer, filled: &mut Filled, clued: &mut Clued, random: &mut Random) {
    let rules = workshop.rules_for(&filled.theme, filled.set.as_ref());
    let effort = workshop.kit.settings.effort.min(1);
    let rework = Rework { vocabulary: &workshop.vocabulary, rules: &rules, fixed: &filled.given, effort };
    let mut tried: Vec<String> = Vec::new();
    while tried.len() < SPOILER_REFILLS {
        let involved = clued.spoilers.iter().flatten();
        let untried = involved.filter(|word| !filled.given.contains(word) && !tried.contains(word));
        let Some(word) = untried.min_by_key(|word| word.len()).cloned() else { return };
        if let Some(grid) = rework.without(&filled.grid, &word, random) {
            let anew = cluer.clue(&grid, filled.set.as_ref());
            if anew.spoilers.len() < clued.spoilers.len() {
                filled.grid = grid;
                *clued = anew;
            }
        }
        tried.push(word);
    }
}

/// The crossword as a pack has it, but for its grade.
fn written_out(order: &Order, filled: &Filled, clued: &Clued) -> Crossword {
    let annotates = order.kit.revision.annotates;
    let entry_in = |slot: &Slot| {
        let answer = filled.grid.answer(slot).unwrap_or_default();
        let given = filled.theme.iter().chain(&filled.featured).find(|given| given.letters == answer);
        let spelling = given.filter(|given| given.breaks != 0).cloned();
        let spelling = spelling.unwrap_or_else(|| order.kit.lexicon.spelling_of(&answer));
        Entry {
            number: slot.number,
            display: order.kit.display_of(&spelling),
            clue: clued.clues.get(&answer).cloned(),
            answer,
        }
    };
    let mut crossword = Crossword::new(filled.name.clone(), Difficulty::Easy, &filled.grid, entry_in);
    if annotates && !filled.theme.is_empty() {
        crossword.theme = Some(ThemeNote {
            id: filled.set.as_ref().map(|set| set.theme.id.clone()),
            entries: from_the_top(&filled.theme, &filled.grid),
        });
        crossword.circles = circles(filled);
    }
    crossword
}

fn from_the_top(theme: &[Spelling], grid: &Grid) -> Vec<String> {
    let mut answers = grid.answers();
    answers.retain(|answer| theme.iter().any(|entry| entry.letters == *answer));
    answers
}

fn circles(Filled { grid, set, .. }: &Filled) -> Vec<[usize; 2]> {
    let mut cells = Vec::new();
    for slot in grid.slots().iter().filter(|slot| slot.direction == Direction::Across) {
        let answer = grid.answer(slot).unwrap_or_default();
        for entry in set.iter().flat_map(|set| &set.entries).filter(|entry| entry.answer.letters == answer) {
            cells.extend(entry.marked.iter().map(|&position| slot.cells[position]));
        }
    }
    cells.into_iter().map(|cell| [cell / grid.width(), cell % grid.width()]).collect()
}
