//! The order in which a day tries its themes.
//!
//! Themes that have yet to run come first. The ones that are hard to place are left over at the end, and
//! must not take all of a day's tries, so only some of them stand before the themes that have run.

use std::cmp::Reverse;

use crate::generator::digests;
use crate::generator::kit::CrosswordKit;
use crate::generator::order::Order;
use crate::generator::theme::{Theme, themes_for};
use crate::random::Random;

/// When fewer than one theme in this many has yet to run, those are the leftovers.
const LEFTOVER_SHARE: usize = 10;
/// How many that have yet to run are tried first: as a rule, and of leftovers.
const NEW_TRIED: usize = 6;
const LEFTOVERS_TRIED: usize = 1;
/// If those fail, how many new themes of another difficulty are tried before one returns.
const STAND_INS_TRIED: usize = 2;

pub fn themes_in_turn<'a>(order: &Order, kit: &'a CrosswordKit, random: &mut Random) -> Vec<&'a Theme> {
    if kit.themes.is_empty() {
        return Vec::new();
    }
    let draw = random.word();
    let rest = |theme: &Theme| order.avoid.rest_of(&theme.id);
    let is_new = |theme: &&Theme| rest(theme) == u32::MAX;
    let sorted = |mut themes: Vec<&'a Theme>| {
        // Big themes are scarce, so they are kept back for a grid that may need them.
        themes.sort_by_cached_key(|theme| {
            (Reverse(rest(theme)), Reverse(theme.file), theme.is_big(), digests::lot(draw, &theme.id))
        });
        themes
    };
    let wanted = order.kit.settings.difficulty;
    let [dated, usual] = themes_for(&kit.themes, order.key.day, wanted, kit.side()).map(sorted);
    let (new, returning) = usual.split_at(usual.partition_point(is_new));
    let tried = if are_leftovers(new, &usual) { LEFTOVERS_TRIED } else { NEW_TRIED };
    let (first, last) = new.split_at(tried.min(new.len()));

    let [_, mut others] = themes_for(&kit.themes, None, None, kit.side());
    others.retain(|theme| usual.iter().all(|own| !std::ptr::eq(*own, *theme)));
    let mut stand_ins = sorted(others.iter().copied().filter(is_new).collect());
    let may_stand_in = !new.is_empty() && !are_leftovers(&stand_ins, &others);
    stand_ins.truncate(if may_stand_in { STAND_INS_TRIED } else { 0 });
    [&dated, first, &stand_ins, returning, last].concat()
}

fn are_leftovers(new: &[&Theme], all: &[&Theme]) -> bool {
    new.len() * LEFTOVER_SHARE < all.len()
}
