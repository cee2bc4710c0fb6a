//! Making a ladder: between a linked pair whose turn it is, or else between any two common words.

use std::cmp::Reverse;

use super::avoid::pair_name;
use super::digests;
use super::kit::{Kit, LadderKit, Pair};
use super::order::{Made, Order};
use super::puzzle::{Content, Ladder};
use super::settings::LadderSettings;
use crate::error::{Error, Result};
use crate::ladder::puzzle::Avoid;
use crate::random::Random;
use crate::text::counted;

/// Ladders that are drawn in search of one with the wanted grade.
const DRAWS: usize = 400;

pub fn make(order: &Order, kit: &LadderKit, random: &mut Random) -> Result<Made> {
    let (ladder, caption) =
        if kit.pairs.is_empty() { (drawn(order, kit, random)?, None) } else { linked(order, kit, random)? };
    Ok(Made { content: Content::Ladder(ladder), credits: order.credits(caption), given: Vec::new() })
}

fn drawn(order: &Order, kit: &LadderKit, random: &mut Random) -> Result<Ladder> {
    let setter = kit.setters.values().next().ok_or_else(|| Error::input("the ladder has no `letters`"))?;
    let steps = kit.settings.steps.clone().unwrap_or(LadderSettings::USUAL_STEPS);
    let avoid = Avoid {
        banned: order.banned.iter().cloned().collect(),
        ends: order.avoid.words.iter().map(|&word| word.to_owned()).collect(),
        pairs: order.avoid.pairs.clone(),
    };
    let Some(wanted) = order.kit.settings.difficulty else {
        return Ok(setter.make(steps, &avoid, random)?.into());
    };
    for _ in 0..DRAWS {
        let ladder = setter.make(steps.clone(), &avoid, random)?;
        if ladder.difficulty == wanted {
            return Ok(ladder.into());
        }
    }
    Err(Error::gave_up(format!("none of {DRAWS} ladders of that size was {wanted}"))
        .help("a ladder is harder the more its `steps` exceed its `letters`; change one of them, or `difficulty`"))
}

/// The ladder of the pair that has rested longest, and its caption.
fn linked<'a>(order: &Order, kit: &'a LadderKit, random: &mut Random) -> Result<(Ladder, Option<&'a String>)> {
    let Order { avoid, banned, .. } = order;
    let draw = random.word();
    let mut pairs: Vec<&Pair> = kit.pairs.iter().collect();
    pairs.sort_by_cached_key(|pair| {
        let name = pair_name(&pair.start, &pair.end);
        (Reverse(avoid.rest_of(&name)), Reverse(pair.file), digests::lot(draw, &name))
    });
    let banned: Vec<String> = banned.iter().cloned().collect();
    for pair in pairs {
        let ends = [&pair.start, &pair.end];
        let Some(usual) = fitting_ladder(order.kit, kit, pair) else { continue };
        let is_avoided = ends.iter().any(|end| avoid.words.contains(&end.as_str()) || banned.contains(end))
            || avoid.has_pair(&pair.start, &pair.end);
        if is_avoided {
            continue;
        }
        let shows_ban = usual.solution.iter().any(|rung| banned.contains(rung));
        if let Ok(ladder) = if shows_ban { kit.ladder_without(pair, &banned) } else { Ok(usual.clone()) } {
            return Ok((ladder, pair.caption.as_ref()));
        }
    }
    Err(match fitting_pairs(order.kit, kit).len() {
        0 => Error::impossible(format!("none of the {} makes such a ladder", counted(kit.pairs.len(), "pair")))
            .help("add pairs, or loosen `letters`, `steps` or `difficulty`"),
        fitting => {
            Error::impossible(format!("of the {} that fit, none is left", counted(fitting, "pair"))).help("add pairs")
        }
    })
}

/// The pairs whose ladders have the size and grade that the settings ask for.
pub fn fitting_pairs<'a>(whole: &Kit, kit: &'a LadderKit) -> Vec<&'a Pair> {
    kit.pairs.iter().filter(|pair| fitting_ladder(whole, kit, pair).is_some()).collect()
}

fn fitting_ladder<'a>(whole: &Kit, kit: &LadderKit, pair: &'a Pair) -> Option<&'a Ladder> {
    if !kit.settings.admits_letters(pair.start.chars().count()) {
        return None;
    }
    let ladder = kit.ladder_of(pair).as_ref().ok()?;
    let has_grade = whole.settings.difficulty.is_none_or(|wanted| wanted == ladder.difficulty);
    (has_grade && kit.settings.admits_steps(ladder.steps)).then_some(ladder)
}
