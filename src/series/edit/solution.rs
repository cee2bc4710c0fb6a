//! Choosing which of its shortest solutions a ladder prints.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::address::Address;
use crate::error::{Error, Result};
use crate::ladder::{Algorithm, Query};
use crate::lexicon::{Lexicon, Score};
use crate::pack::{Content, Puzzle};
use crate::series::bans::Bans;
use crate::series::context::Series;

/// One shortest solution of a ladder.
pub struct Solution {
    pub rungs: Vec<String>,
    pub is_printed: bool,
    /// Why it may not be printed: a rung that is banned, or too rare.
    pub objection: Option<String>,
}

/// What a ladder's rungs are judged by.
struct Rungs {
    lexicon: Arc<Lexicon>,
    min_score: Score,
    banned: BTreeSet<String>,
}

impl Series<'_> {
    /// The first `limit` shortest solutions, in alphabetical order.
    pub fn solutions(&self, at: Address, limit: usize) -> Result<Vec<Solution>> {
        let pack = self.folder.read(at.name)?.pack;
        let puzzle = pack.require(at.id)?;
        let Content::Ladder(ladder) = &puzzle.content else { return Err(not_a_ladder(at)) };
        let judge = self.rungs(at, puzzle)?;
        let solution = |rungs: Vec<String>| Solution {
            is_printed: rungs == ladder.solution,
            objection: judge.objection(&rungs),
            rungs,
        };
        let query = Query::run(&judge.lexicon, &ladder.start, &ladder.end, Algorithm::Bidirectional)?;
        Ok(query.all().take(limit).map(solution).collect())
    }

    /// Prints these rungs, both ends included, as the ladder's solution.
    pub fn set_solution(&self, at: Address, rungs: &[String], force: bool) -> Result<()> {
        self.amend(at, force, |puzzle| {
            let rungs: Vec<String> = rungs.iter().map(|rung| rung.to_uppercase()).collect();
            let objection = self.rungs(at, puzzle)?.objection(&rungs);
            let Content::Ladder(ladder) = &mut puzzle.content else { return Err(not_a_ladder(at)) };
            if let Some(objection) = objection {
                return Err(Error::input(format!("{at} cannot print that solution: {objection}")));
            }
            // The transaction refuses rungs that do not lead from the start to the end in `steps`.
            ladder.solution = rungs;
            Ok(())
        })
    }

    fn rungs(&self, at: Address, puzzle: &Puzzle) -> Result<Rungs> {
        let variant = self.require_variant(at)?;
        let (lexicon, _) = self.load(self.revision_of(puzzle), |loader| loader.lexicon(variant))?;
        let banned = Bans::load(&self.recipe.folder, &mut Vec::new())?.all(&variant.settings.folding);
        Ok(Rungs { lexicon, min_score: variant.settings.min_score, banned })
    }
}

impl Rungs {
    /// The ends are not chosen here, so only the rungs between them are judged.
    fn objection(&self, rungs: &[String]) -> Option<String> {
        let between = rungs.get(1..rungs.len().saturating_sub(1))?;
        between.iter().find_map(|rung| match self.lexicon.score_of(rung) {
            _ if self.banned.contains(rung) => Some(format!("{rung} is banned")),
            None => Some(format!("{rung} is not in the word lists")),
            Some(score) if score < self.min_score => {
                Some(format!("{rung} scores {score}, and `min_score` is {}", self.min_score))
            }
            Some(_) => None,
        })
    }
}

fn not_a_ladder(at: Address) -> Error {
    Error::input(format!("{at} is a crossword, and this is for a ladder"))
}
