//! Why a refill failed, and what to try.

use super::plan::{Hold, Plan};
use crate::crossword::Grid;
use crate::crossword::refill::Blocked;
use crate::error::{Error, ErrorKind};
use crate::text::listed;

/// `stays` picks the holds that the search kept.
pub fn blocked(plan: &Plan, blocked: &Blocked, stays: fn(Hold) -> bool) -> Error {
    let with = plan.own.as_ref().map(|(_, word)| format!(" with {}", word.letters)).unwrap_or_default();
    let (kind, verdict) = match blocked.is_proved {
        true => (ErrorKind::Impossible, "cannot refill"),
        false => (ErrorKind::GaveUp, "gave up refilling"),
    };
    let headline = format!("{verdict} {}{with}", described(plan, &plan.named));
    let dead_end = match blocked.pattern == plan.entries[blocked.slot].answer {
        true => format!("no letter of {} is free to change", plan.describe(blocked.slot)),
        false => format!("no usable word fits {} ({})", plan.grid.slots()[blocked.slot], blocked.pattern),
    };
    let mut error = if blocked.slot == blocked.crossing {
        Error::new(kind, format!("{headline}: {dead_end}"))
    } else {
        Error::new(kind, format!("{headline}: the crossing {} blocks it", plan.describe(blocked.crossing)))
            .note(format!("other words there lead to dead ends: most often, {dead_end}"))
    };
    for hold in [Hold::Theme, Hold::Given, Hold::EditedClue].into_iter().filter(|&hold| stays(hold)) {
        let held = crossings_held_by(plan, blocked.slot, hold);
        if !held.is_empty() {
            error = error.note(format!("it meets {}, which {}", described(plan, &held), hold.reason(held.len())));
        }
    }
    error.help(match plan.own {
        Some(_) => "try a word that keeps more of the old letters, or use --list without --with to see what fits",
        None => "put in a word of your own with --with, add words to the lists, or use `wordmill reroll`",
    })
}

/// Adds what `forced`, a refill that spares no edited clue, would cost.
pub fn needs_force(error: Error, plan: &Plan, forced: &Grid) -> Error {
    let is_lost = |slot: &usize| {
        plan.holds[*slot] == Some(Hold::EditedClue)
            && forced.answer(&forced.slots()[*slot]).as_ref() != Some(&plan.entries[*slot].answer)
    };
    let lost: Vec<usize> = (0..plan.entries.len()).filter(is_lost).collect();
    error.help(format!("pass --force to change {} too, and lose what an editor wrote there", described(plan, &lost)))
}

fn crossings_held_by(plan: &Plan, slot: usize, hold: Hold) -> Vec<usize> {
    let slots = plan.grid.slots();
    let crosses = |other: &usize| slots[*other].cells.iter().any(|cell| slots[slot].cells.contains(cell));
    (0..slots.len()).filter(crosses).filter(|&other| plan.holds[other] == Some(hold)).collect()
}

fn described(plan: &Plan, slots: &[usize]) -> String {
    listed(&slots.iter().map(|&slot| plan.describe(slot)).collect::<Vec<_>>())
}
