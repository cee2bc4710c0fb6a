//! The order in which a day tries its themes, and which of their entries.
//!
//! Themes that have yet to run come first, and then the longest rested. The ones that are hard to place
//! are left over at the end, and must not take all of a day's tries, so only some stand before those that have run.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::workshop::Workshop;
use crate::generator::digests;
use crate::generator::theme::{Theme, ThemeEntry, ThemeSet, themes_for};
use crate::random::Random;

/// Themes that may fail before the day does, and the sets of each that are tried.
pub const THEMES_TRIED: usize = 16;
const SETS_TRIED: usize = 3;
/// Before a theme returns, so many are tried of those that have yet to run, of those that would
/// rather wait, and of new ones of another difficulty.
const NEW_TRIED: usize = 7;
const WAITING_TRIED: usize = 3;
const STAND_INS_TRIED: usize = 3;
/// The themes count as used up once one in this many is left. Then only one stands before those
/// that have had three years' rest.
const LEFT_OVER: usize = 20;
const FULL_REST: u32 = 1_096;

pub fn themes_in_turn<'a>(workshop: &Workshop<'a>, random: &mut Random) -> Vec<&'a Theme> {
    let Workshop { order, kit, .. } = *workshop;
    if kit.themes.is_empty() {
        return Vec::new();
    }
    let draw = random.word();
    let rest = |theme: &Theme| order.avoid.rest_of(&theme.id);
    let is_new = |theme: &&Theme| rest(theme) == u32::MAX;
    let is_ready = |theme: &&Theme| !would_rather_wait(workshop, theme);
    let sorted = |mut themes: Vec<&'a Theme>| {
        themes.sort_by_cached_key(|theme| (Reverse(rest(theme)), Reverse(theme.file), digests::lot(draw, &theme.id)));
        themes
    };
    let [dated, usual] = themes_for(&kit.themes, order.key.day, order.kit.settings.difficulty, kit.side()).map(sorted);
    let (new, returning) = usual.split_at(usual.partition_point(is_new));
    let ready = || new.iter().copied().filter(is_ready);

    let mut themes = dated;
    // Big themes are scarce, so the first try keeps them back for a grid that may need them.
    let latest_file = ready().next().map(|theme| theme.file);
    let small = ready().take_while(|theme| Some(theme.file) == latest_file).find(|theme| !theme.is_big());
    themes.extend(small.or_else(|| ready().next()));
    if new.len() <= usual.len() / LEFT_OVER {
        themes.extend(returning.iter().take_while(|theme| rest(theme) >= FULL_REST).take(NEW_TRIED));
    }
    themes.extend(ready().take(NEW_TRIED));
    themes.extend(new.iter().copied().filter(|theme| !is_ready(theme)).take(WAITING_TRIED));
    if !new.is_empty() {
        let [_, mut others] = themes_for(&kit.themes, None, None, kit.side());
        others.retain(|theme| is_new(theme) && new.iter().all(|own| !std::ptr::eq(*own, *theme)));
        themes.extend(sorted(others).into_iter().filter(is_ready).take(STAND_INS_TRIED));
    }
    themes.extend(returning.iter().chain(new));
    let mut seen = FxHashSet::default();
    themes.retain(|theme| seen.insert(&theme.id));
    themes
}

/// The sets to try. Entries that ran lately are left out, unless the theme cannot do without them.
pub fn sets_of<'a>(workshop: &Workshop, theme: &'a Theme) -> Vec<ThemeSet<'a>> {
    if theme.title.as_ref().is_some_and(|title| is_blocked(workshop, title)) {
        return Vec::new();
    }
    let any = || theme.sets(workshop.kit.side(), |entry| is_allowed(workshop, entry));
    let mut sets = rested_sets(workshop, theme).unwrap_or_else(any);
    sets.truncate(SETS_TRIED);
    sets
}

/// Whether a theme needs an entry that ran lately, and there are plenty of others.
fn would_rather_wait(workshop: &Workshop, theme: &Theme) -> bool {
    let mut entries = theme.entries.iter().chain(&theme.revealer);
    workshop.kit.themes.len() > THEMES_TRIED
        && !entries.all(|entry| is_rested(workshop, entry))
        && rested_sets(workshop, theme).is_none()
}

/// The sets of rested entries, if the best has no flaw.
fn rested_sets<'a>(workshop: &Workshop, theme: &'a Theme) -> Option<Vec<ThemeSet<'a>>> {
    let side = workshop.kit.side();
    let sets = theme.sets(side, |entry| is_allowed(workshop, entry) && is_rested(workshop, entry));
    sets.first()?.is_flawless(side).then_some(sets)
}

fn is_allowed(workshop: &Workshop, entry: &ThemeEntry) -> bool {
    workshop.objection_to(&entry.answer).is_none()
        && !entry.clue.as_ref().is_some_and(|clue| is_blocked(workshop, clue))
}

fn is_rested(Workshop { order, .. }: &Workshop, entry: &ThemeEntry) -> bool {
    let answer = entry.answer.letters.as_str();
    !order.avoid.words.contains(&answer)
        && !entry.clue.as_ref().is_some_and(|clue| order.avoid.is_resting(answer, clue))
}

fn is_blocked(Workshop { order, .. }: &Workshop, text: &str) -> bool {
    order.kit.blocks.in_text(text, &order.kit.settings.folding).is_some()
}
