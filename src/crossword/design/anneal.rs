//! Simulated annealing over layouts.
//!
//! The current layout is always settled and in one piece, and its survey and cost are those that
//! measuring it afresh would give.

use std::collections::BTreeSet;

use super::cost::{Cost, USUAL_PRESSURE};
use super::estimate::{BIT, log2};
use super::frame::Frame;
use super::layout::Layout;
use super::moves;
use super::place::Place;
use super::survey::{Measure, Survey, Surveyor};
use crate::lexicon::letters_in as bits;
use crate::random::Random;

/// The steps between changes to the weight of misses, and its bounds: about a third of the usual, and eight times it.
const PRESSURE_PERIOD: usize = 50;
const LEAST_PRESSURE: i32 = 5;
const MOST_PRESSURE: i32 = 128;

/// How long a run is, and its temperatures: the rise in points that is accepted half of the time.
#[derive(Clone, Copy)]
pub struct Schedule {
    pub steps: usize,
    pub hot: usize,
    pub cold: usize,
}

impl Schedule {
    /// The rise in points that a step will accept.
    fn tolerance(self, step: usize, random: &mut Random) -> i32 {
        let temperature = self.cold + (self.hot - self.cold) * (self.steps - step) / self.steps;
        let luck = 32 * BIT - log2(random.word() >> 32);
        temperature as i32 * luck / BIT
    }
}

pub struct Annealer<'a> {
    frame: &'a Frame<'a>,
    surveyor: Surveyor<'a>,
    /// The open squares of each pattern that should not return, by row.
    avoided: &'a BTreeSet<Vec<u64>>,
    layout: Layout,
    survey: Survey,
    measures: Vec<Measure>,
    /// The weight of misses.
    pressure: i32,
    /// The layout being tried, and the measures of the lines in which it differs.
    trial: Layout,
    remeasured: Vec<(usize, Measure)>,
}

impl<'a> Annealer<'a> {
    pub fn new(
        frame: &'a Frame<'a>,
        mut surveyor: Surveyor<'a>,
        avoided: &'a BTreeSet<Vec<u64>>,
        layout: Layout,
    ) -> Self {
        let (survey, measures) = surveyor.survey(&layout);
        Self {
            frame,
            surveyor,
            avoided,
            trial: layout.clone(),
            layout,
            survey,
            measures,
            pressure: USUAL_PRESSURE,
            remeasured: Vec::new(),
        }
    }

    fn adopt(&mut self, layout: Layout) {
        (self.survey, self.measures) = self.surveyor.survey(&layout);
        self.layout = layout;
    }

    fn cost(&self) -> Cost {
        Cost::of(&self.layout, &self.survey, self.frame).with_necks(&self.layout, self.frame)
    }

    /// Charges for these slots of the current layout from now on.
    pub fn blame(&mut self, slots: &[Place], points: i32) {
        slots.iter().for_each(|&slot| self.surveyor.blame(&self.layout, slot, points));
        (self.survey, self.measures) = self.surveyor.survey(&self.layout);
    }

    /// Anneals near `focus`, and ends on the cheapest layout that met every aim, if there was one.
    pub fn run(&mut self, schedule: Schedule, focus: &[Place], random: &mut Random) -> Option<&Layout> {
        let mut cost = self.cost();
        let mut best = self.will_do(cost).then(|| (cost.points, self.layout.clone()));
        for step in 0..schedule.steps {
            if step % PRESSURE_PERIOD == 0 {
                self.adjust_pressure(cost);
            }
            let limit = cost.under(self.pressure) + schedule.tolerance(step, random);
            let Some(accepted) = self.try_change(limit, focus, random) else { continue };
            cost = accepted;
            if best.as_ref().is_none_or(|(points, _)| cost.points < *points) && self.will_do(cost) {
                best = Some((cost.points, self.layout.clone()));
            }
        }
        debug_assert_eq!(self.survey, self.surveyor.survey(&self.layout).0);
        self.adopt(best?.1);
        Some(&self.layout)
    }

    /// Raises the weight of misses while there are any, and lowers it while there are none. So the
    /// search keeps crossing the edge of what will do, which is where the best layouts lie.
    fn adjust_pressure(&mut self, cost: Cost) {
        let change = (self.pressure / 8).max(1);
        let pressure = if cost.misses > 0 { self.pressure + change } else { self.pressure - change };
        self.pressure = pressure.clamp(LEAST_PRESSURE, MOST_PRESSURE);
    }

    fn will_do(&self, cost: Cost) -> bool {
        cost.misses == 0 && (self.frame.aims.may_repeat_pattern || !self.avoided.contains(self.layout.pattern.rows()))
    }

    /// Tries one change, and keeps it if the layout then costs at most `limit`.
    fn try_change(&mut self, limit: i32, focus: &[Place], random: &mut Random) -> Option<Cost> {
        self.trial.copy_from(&self.layout);
        if !moves::change(&mut self.trial, self.frame, focus, random) {
            return None;
        }
        let survey = self.survey_trial()?;
        let cost = Cost::of(&self.trial, &survey, self.frame);
        if cost.under(self.pressure) > limit {
            return None;
        }
        let cost = cost.with_necks(&self.trial, self.frame);
        if cost.under(self.pressure) > limit || !self.trial.pattern.is_connected() {
            return None;
        }
        std::mem::swap(&mut self.layout, &mut self.trial);
        self.survey = survey;
        for &(line, measure) in &self.remeasured {
            self.measures[line] = measure;
        }
        Some(cost)
    }

    /// The survey of the trial layout; `None` if the change came to nothing.
    fn survey_trial(&mut self) -> Option<Survey> {
        let mut lines = self.trial.lines_unlike(&self.layout);
        if lines == 0 {
            return None;
        }
        if self.frame.is_lattice {
            // Whether a square is checked depends on the lines beside its own.
            lines = (lines | lines << 1 | lines >> 1) & ((1 << self.measures.len()) - 1);
        }
        let mut survey = self.survey;
        self.remeasured.clear();
        for line in bits(lines) {
            let measure = self.surveyor.measure(&self.trial, line);
            self.surveyor.exchange(&mut survey, line, &self.measures[line], &measure);
            self.remeasured.push((line, measure));
        }
        Some(survey)
    }
}
