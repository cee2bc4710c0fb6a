//! Refills that are too large to search for exactly: the filler takes ever larger areas round the open slots.

use super::frame::Frame;
use super::job::Refill;
use crate::crossword::Grid;
use crate::crossword::fill::{Probe, Rules, Stock};
use crate::random::Random;

const EVERYWHERE: usize = usize::MAX;
/// How many steps from the open slots each area reaches, and the dead ends that it gets. A small area that
/// has no fill is mostly proved so long before that.
const AREAS: [(usize, u64); 14] = [
    (1, 600),
    (2, 600),
    (3, 600),
    (4, 600),
    (5, 600),
    (6, 900),
    (7, 900),
    (8, 900),
    (10, 1_500),
    (13, 1_500),
    (EVERYWHERE, 1_500),
    (EVERYWHERE, 3_000),
    (EVERYWHERE, 6_000),
    (EVERYWHERE, 12_000),
];
/// The further fills that are sought in the first area that has one. More finds smaller refills, and is slower.
const MORE_FILLS: usize = 3;
const DEAD_ENDS_FOR_MORE: u64 = 300;

#[derive(Debug, PartialEq, Eq)]
pub enum NoFill {
    Impossible,
    GaveUp,
}

/// How far a search goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    /// There is another refill to fall back on, so the whole grid is never cleared.
    Nearby,
    WholeGrid,
}

/// Some refills of the least area in which any is found. Only the whole grid is called impossible.
pub fn refills(frame: &Frame, extent: Extent) -> Result<Vec<Grid>, NoFill> {
    let job = frame.job;
    let stock = Stock::new(job.vocabulary, &job.rules.excluded);
    let steps = frame.steps_from(job.open);
    let mut random = Random::keyed(&[]);
    for (reach, dead_ends) in AREAS {
        if extent == Extent::Nearby && reach == EVERYWHERE {
            break;
        }
        let cells = job.confined(|cell| steps[cell] <= reach);
        let cleared = Grid::new(job.grid.width(), cells).map_err(|_| NoFill::GaveUp)?;
        let rules = rules_for(job, &cleared);
        let probe = Probe::new(&cleared, &stock, &rules, []);
        let mut fill = |dead_ends| fill(frame, &probe, dead_ends, &mut random);
        match fill(dead_ends) {
            Ok(first) => {
                let more = (0..MORE_FILLS).filter_map(|_| fill(DEAD_ENDS_FOR_MORE).ok());
                return Ok(more.chain([first]).collect());
            }
            Err(NoFill::Impossible) if reach == EVERYWHERE => return Err(NoFill::Impossible),
            Err(_) => {}
        }
    }
    Err(NoFill::GaveUp)
}

/// Only the entries that are left use up glue, and keep other words away. One that was cleared may come back.
pub fn rules_for(job: &Refill, cleared: &Grid) -> Rules {
    let kept = cleared.answers();
    let is_glue = |&slot: &usize| match job.has_changed(cleared, slot) {
        true => job.score_in(cleared, slot).is_some_and(|score| score < job.vocabulary.min_score()),
        false => job.glue.contains(&slot),
    };
    let kept_glue = (0..cleared.slots().len()).filter(is_glue).count();
    Rules {
        max_glue: job.rules.max_glue.saturating_sub(kept_glue),
        theme: job.rules.theme.iter().filter(|phrase| kept.contains(&phrase.letters)).cloned().collect(),
        ..job.rules.clone()
    }
}

pub fn fill(frame: &Frame, probe: &Probe, dead_ends: u64, random: &mut Random) -> Result<Grid, NoFill> {
    match probe.run(dead_ends, random).outcome {
        Ok(draft) => {
            let grid = probe.finish(draft, 0, random);
            // The filler takes an entry on trust if all its letters are given.
            if frame.is_lawful(&grid) { Ok(grid) } else { Err(NoFill::Impossible) }
        }
        Err(obstacle) if obstacle.is_proved => Err(NoFill::Impossible),
        Err(_) => Err(NoFill::GaveUp),
    }
}
