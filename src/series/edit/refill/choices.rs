//! The refills of one crossword, under its recipe's rules and fresh towards the days on both sides.

use std::collections::HashSet;

use super::explain;
use super::mender::Mender;
use super::plan::{Hold, Plan};
use super::request::{EntryChange, RefillChoice, Refilling};
use crate::crossword::Grid;
use crate::crossword::fill::Rules;
use crate::crossword::refill::Refill;
use crate::error::{Error, Result};
use crate::generator::{Avoid, CrosswordKit, reclued};
use crate::series::avoiding::Avoiding;
use crate::series::neighbours::Sides;
use crate::series::supplies::weak_below;

struct Found {
    grid: Grid,
    is_no_better: bool,
}

impl Mender<'_> {
    pub fn choices(&self, refilling: Refilling, count: usize) -> Result<Vec<RefillChoice>> {
        let kit = self.parts()?;
        let plan = Plan::new(self, kit, refilling)?;
        self.history.check_window(self.at.name)?;
        let avoid = Avoiding::of(self.place(), self.kit, &self.place().neighbours(Sides::Both)).avoid;
        let search = |stays: fn(Hold) -> bool| self.search(&plan, &avoid, stays, count);
        let found = search(|_| true).or_else(|error| {
            let has_edits = plan.holds.contains(&Some(Hold::EditedClue));
            match has_edits.then(|| search(|hold| hold != Hold::EditedClue)) {
                Some(forced) if refilling.force => forced,
                Some(Ok(forced)) => Err(explain::needs_force(error, &plan, &forced[0].grid)),
                _ => Err(error),
            }
        })?;
        found.into_iter().map(|found| self.choice(&plan, &avoid, found)).collect()
    }

    fn search(&self, plan: &Plan, avoid: &Avoid, stays: fn(Hold) -> bool, count: usize) -> Result<Vec<Found>> {
        let kit = self.parts()?;
        let hold_on = |&slot: &usize| Some((slot, plan.holds[slot].filter(|&hold| stays(hold))?));
        if let (Some((slot, hold)), Some((_, word))) = (plan.open.iter().find_map(hold_on), &plan.own) {
            let obstacle = format!("it would change {}, which {}", plan.describe(slot), hold.reason(1));
            return Err(Error::impossible(format!("{}: {} does not fit: {obstacle}", self.at, word.letters)));
        }
        let is_glue = |slot: &usize| {
            let answer = &plan.entries[*slot].answer;
            let is_low = self.own_words.score_of(answer).is_some_and(|score| score < self.kit.settings.min_score);
            is_low && !self.puzzle.is_given(answer) && !plan.named.contains(slot)
        };
        let clues = plan.entries.iter().filter_map(|entry| entry.clue.as_deref());
        let refill = Refill {
            grid: &plan.grid,
            vocabulary: &kit.vocabulary,
            rules: &self.rules(plan, kit, avoid),
            open: &plan.open,
            limits: &plan.limits(kit, stays),
            glue: &(0..plan.entries.len()).filter(is_glue).collect::<Vec<_>>(),
            weak_below: weak_below(&self.kit.settings),
            spoiled: &clues.flat_map(|clue| self.kit.settings.folding.words(clue)).collect::<HashSet<_>>(),
            distinct_in: if plan.own.is_some() { &[] } else { &plan.named },
        };
        let grids = refill.choices(count).map_err(|blocked| explain::blocked(plan, &blocked, stays).within(self.at))?;
        Ok(grids.into_iter().map(|grid| Found { is_no_better: refill.is_no_better(&grid), grid }).collect())
    }

    fn rules(&self, plan: &Plan, kit: &CrosswordKit, avoid: &Avoid) -> Rules {
        let lexicon = &self.kit.lexicon;
        let has_no_rested_clue = |answer: &&str| {
            let clues = kit.clues.of(answer);
            !clues.is_empty() && clues.iter().all(|clue| avoid.is_resting(answer, clue.text))
        };
        let leaving = plan.named.iter().map(|&slot| plan.entries[slot].answer.as_str());
        let stale = avoid.words.iter().chain(&avoid.given).copied();
        let resting = avoid.resting_clues.keys().copied().filter(has_no_rested_clue);
        let words = leaving.chain(stale).chain(resting).chain(self.banned.iter().map(String::as_str));
        let mut excluded: Vec<_> = words.filter_map(|word| lexicon.find(word)).collect();
        if !std::ptr::eq(self.own_words, &**lexicon) {
            let is_sound = |word| self.own_words.score_of(&lexicon.text(word)) >= Some(self.kit.settings.min_score);
            excluded.extend(lexicon.words().filter(|&word| !is_sound(word)));
        }
        let displays = plan.entries.iter().filter_map(|entry| entry.display.as_ref());
        let phrases = displays.filter_map(|display| self.kit.settings.folding.spell(display).ok());
        Rules {
            max_glue: kit.settings.max_glue,
            avoid_related: kit.settings.avoid_related,
            excluded,
            method: self.kit.revision.method,
            avoided_fills: avoid.grids.clone(),
            theme: phrases.chain(plan.own.iter().map(|(_, word)| word.clone())).collect(),
        }
    }

    fn choice(&self, plan: &Plan, avoid: &Avoid, Found { grid, is_no_better }: Found) -> Result<RefillChoice> {
        let own = plan.own.as_ref().map(|(_, word)| word);
        let entries = reclued(self.kit, self.parts()?, avoid, plan.crossword, &grid, own);
        let mut changes = Vec::new();
        for ((slot, &old), new) in grid.slots().iter().zip(&plan.entries).zip(entries) {
            if new.answer != old.answer {
                let new_score = self.kit.lexicon.score_of(&new.answer);
                let is_own = own.is_some_and(|own| own.letters == new.answer);
                changes.push(EntryChange {
                    place: slot.entry_ref(),
                    old_score: self.kit.lexicon.score_of(&old.answer),
                    new_score,
                    is_weak: !is_own && new_score.is_some_and(|score| score < weak_below(&self.kit.settings)),
                    loses_edit: self.has_edited_clue(old),
                    old: old.clone(),
                    new,
                });
            }
        }
        changes.sort_by_key(|change| change.place);
        Ok(RefillChoice { grid: grid.rows(), changes, is_no_better })
    }
}
