//! Asking the generator for a pack's puzzles: under which bans, avoiding which neighbours, and with
//! what provenance. Nothing here touches the disk.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::avoiding::Avoiding;
use super::history::History;
use super::neighbours::{Neighbour, Place, Sides};
use super::supplies::{Job, Supplies};
use crate::error::{Error, ErrorKind, Result};
use crate::generator::{self, Avoid, Key, Made, digests, turn_of};
use crate::pack::{Pack, PackName, Provenance, Puzzle};
use crate::text::{counted, listed};

/// How often a puzzle is made under just the bans that it has run into, before it is made under all.
/// More restores a deleted pack after later bans more often; fewer is quicker with a long `bans.txt`.
const PARTIAL_BAN_ROUNDS: usize = 2;

/// One puzzle to be made.
#[derive(Clone, Copy)]
pub struct Order<'a> {
    pub supplies: &'a Supplies<'a>,
    pub job: &'a Job<'a>,
    pub place: Place<'a>,
    pub seed: &'a str,
    pub take: u32,
    /// How many of the bans apply.
    pub bans: usize,
}

/// The pack of one seed, with no folder. A level comes after the levels before it.
pub fn pack_in_memory(supplies: &Supplies, seed: &str) -> Result<Pack> {
    let recipe = supplies.recipe;
    let name = PackName::Seed(seed.to_owned());
    let mut history = History::new(recipe, [&name].into_iter());
    let levels = recipe.seeds.iter().flatten().filter(|_| recipe.is_unique);
    for earlier in levels.take_while(|level| *level != seed) {
        let earlier_name = PackName::Seed(earlier.clone());
        let pack = supplies.make_pack(&earlier_name, earlier, &history)?;
        history.put(earlier_name, Ok(pack));
    }
    supplies.make_pack(&name, seed, &history)
}

impl Supplies<'_> {
    /// The first take of a puzzle for `pack`, under all the bans.
    pub fn order<'a>(
        &'a self,
        job: &'a Job<'a>,
        history: &'a History,
        name: &'a PackName,
        pack: &'a Pack,
    ) -> Order<'a> {
        let place = Place { history, name, settings: &job.kit.settings, siblings: &pack.puzzles };
        Order { supplies: self, job, place, seed: &pack.seed, take: 0, bans: self.bans.count() }
    }

    pub fn make_pack(&self, name: &PackName, seed: &str, history: &History) -> Result<Pack> {
        let (title, author) = (self.recipe.title.clone(), self.recipe.author.clone());
        let mut pack = Pack { date: name.day(), seed: seed.to_owned(), title, author, puzzles: Vec::new() };
        pack.puzzles = self.make_each(&self.on(name), history, &pack, |order| order.fill_gap())?;
        Ok(pack)
    }

    /// Makes some puzzles to go beside those of `pack`, and returns them in the order of `jobs`.
    /// Those of one pool are made one after another, and all others at once.
    pub fn make_each(
        &self,
        jobs: &[&Job],
        history: &History,
        pack: &Pack,
        make: impl Fn(Order) -> Result<Puzzle> + Sync,
    ) -> Result<Vec<Puzzle>> {
        let name = pack.name();
        let make_in_turn = |group: Vec<usize>| {
            let mut pack = pack.clone();
            let mut made = Vec::new();
            for at in group {
                let puzzle = make(self.order(jobs[at], history, &name, &pack));
                pack.puzzles.extend(puzzle.as_ref().ok().cloned());
                made.push((at, puzzle));
            }
            made
        };
        let mut made: Vec<_> = by_pool(jobs).into_par_iter().flat_map_iter(make_in_turn).collect();
        made.sort_by_key(|&(at, _)| at);
        made.into_iter().map(|(_, puzzle)| puzzle).collect()
    }
}

/// The positions of the jobs, with those of one pool together.
fn by_pool(jobs: &[&Job]) -> Vec<Vec<usize>> {
    let pool = |at: usize| jobs[at].kit.settings.pool();
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for at in 0..jobs.len() {
        match pool(at).and_then(|own| groups.iter_mut().find(|group| pool(group[0]) == Some(own))) {
            Some(group) => group.push(at),
            None => groups.push(vec![at]),
        }
    }
    groups
}

impl<'a> Order<'a> {
    pub fn avoiding(&self, sides: Sides) -> Avoiding<'a> {
        self.avoiding_only(&self.place.neighbours(sides))
    }

    fn avoiding_only(&self, neighbours: &[Neighbour<'a>]) -> Avoiding<'a> {
        Avoiding::of(self.place, &self.job.kit, neighbours)
    }

    /// Makes a missing puzzle from its earlier days alone, which restores a deleted one exactly.
    /// If that clashes with a later day, it is made again avoiding both sides.
    pub fn fill_gap(&self) -> Result<Puzzle> {
        let puzzle = self.make(&self.avoiding(Sides::Earlier))?;
        if self.clashes_later(&puzzle) { self.replace(None) } else { Ok(puzzle) }
    }

    /// Like [`Self::fill_gap`], for `check --accept`. After a clash it first avoids only the later
    /// days that `--accept` cannot have written. A run that resumes an interrupted one finds the
    /// others on disk, where an undisturbed run did not, and must still make the same puzzle.
    pub fn mend_gap(&self) -> Result<Puzzle> {
        let from_earlier = self.make(&self.avoiding(Sides::Earlier))?;
        if !self.clashes_later(&from_earlier) {
            return Ok(from_earlier);
        }
        let mut settled = self.place.neighbours(Sides::Both);
        settled.retain(|neighbour| neighbour.is_earlier || !self.is_current(neighbour));
        let among_settled = as_replacement(self.make(&self.avoiding_only(&settled))?);
        if self.clashes_later(&among_settled) { self.replace(None) } else { Ok(among_settled) }
    }

    /// Makes a puzzle that fits among the days on both sides, and is not `old`.
    pub fn replace(&self, old: Option<&Puzzle>) -> Result<Puzzle> {
        let mut avoiding = self.avoiding(Sides::Both);
        if let Some(old) = old {
            avoiding.avoid.add_whole(&old.content);
            // A reroll asks for another theme, where a ban would rather keep it.
            if self.take != old.provenance.take {
                avoiding.avoid.turns.extend(turn_of(&old.content).map(|name| (name, 0)));
            }
        }
        self.make(&avoiding).map(as_replacement)
    }

    pub fn clashes_later(&self, puzzle: &Puzzle) -> bool {
        let later = self.avoiding(Sides::Later);
        later.clashes_with(puzzle) || self.jumps_its_turn(puzzle, &later.avoid)
    }

    /// Whether a later day has the puzzle's theme or pair, though another has a longer rest on both sides.
    fn jumps_its_turn(&self, puzzle: &Puzzle, later: &Avoid) -> bool {
        let Some(own) = turn_of(&puzzle.content).filter(|name| later.turns.contains_key(name)) else { return false };
        let both = self.avoiding(Sides::Both).avoid;
        self.job.kit.contenders(self.place.name.day()).iter().any(|other| both.rest_of(other) > both.rest_of(&own))
    }

    /// Whether a puzzle is an unedited first take from today's inputs.
    fn is_current(&self, Neighbour { name, puzzle, .. }: &Neighbour) -> bool {
        let has_same_inputs = |job| self.supplies.changes_since(job, name, &puzzle.provenance).is_empty();
        puzzle.provenance.take == 0
            && !puzzle.is_edited()
            && self.supplies.job(name, &puzzle.id).is_some_and(has_same_inputs)
    }

    pub fn make(&self, avoiding: &Avoiding) -> Result<Puzzle> {
        let (Made { content, credits, given }, bans) = self.make_clear_of_bans(&avoiding.avoid)?;
        let recipe = self.supplies.recipe;
        let provenance = Provenance {
            take: self.take,
            bans,
            avoided: avoiding.digest.clone(),
            given,
            heading: digests::heading(recipe.title.as_deref(), recipe.author.as_deref()),
            answers: digests::answers(&content),
            details: digests::details(&credits, &content),
            clue_hashes: digests::clue_hashes(&content),
            ..self.supplies.inputs(self.job, self.place.name)
        };
        Ok(Puzzle { id: self.job.id().to_owned(), approved: false, credits, content, provenance })
    }

    /// The puzzle, and how many bans it was made under.
    ///
    /// A ban comes into play only if the puzzle would otherwise show it, and then with the bans before
    /// it. So a later ban changes no puzzle that it does not concern, not even one that is made again.
    fn make_clear_of_bans(&self, avoid: &Avoid) -> Result<(Made, usize)> {
        let mut bans = 0;
        let mut made = self.make_under(bans, avoid)?;
        for round in 0..=PARTIAL_BAN_ROUNDS {
            let Some(needed) = self.bans_through_first_shown(&made) else { break };
            bans = if round < PARTIAL_BAN_ROUNDS { needed } else { self.bans };
            made = self.make_under(bans, avoid)?;
        }
        Ok((made, bans))
    }

    /// How many bans there are up to and including the first that a puzzle shows.
    fn bans_through_first_shown(&self, made: &Made) -> Option<usize> {
        let first = self.supplies.bans.first_among(&made.content.words(), &self.job.kit.settings.folding)?;
        (first < self.bans).then_some(first + 1)
    }

    fn make_under(&self, bans: usize, avoid: &Avoid) -> Result<Made> {
        let banned = self.supplies.bans.first(bans, &self.job.kit.settings.folding);
        self.attempt(avoid, &banned).map_err(|error| self.explain(error, avoid, &banned))
    }

    fn attempt(&self, avoid: &Avoid, banned: &BTreeSet<String>) -> Result<Made> {
        let name = self.place.name;
        let key = Key { seed: self.seed, day: name.day(), take: self.take, turn: self.job.turn(name) };
        generator::make(&self.job.kit, key, avoid, banned)
    }

    /// Names the day and the puzzle, and the rule if the puzzle can be made without it.
    fn explain(&self, error: Error, avoid: &Avoid, banned: &BTreeSet<String>) -> Error {
        let place = format!("{}: cannot make `{}`", self.place.name, self.job.id());
        if !banned.is_empty() {
            return error.within(format!("{place} without the words in bans.txt"));
        }
        let is_proved = error.kind() == ErrorKind::Impossible;
        if avoid.is_empty() {
            return error.within(place);
        } else if is_proved && let Err(anyway) = self.attempt(&Avoid::default(), banned) {
            return if anyway.kind() == ErrorKind::Impossible { anyway } else { error }.within(place);
        }
        let rules = self.rules_behind(avoid);
        if rules.is_empty() {
            return error.within(format!("{place} any differently"));
        }
        let mut error = error.within(format!("{place} under the rule {}", listed(&rules)));
        let words = avoid.words.iter().collect::<BTreeSet<_>>().len();
        if words > 0 {
            error = error.note(format!("the days in its window keep {} away", counted(words, "word")));
        }
        match is_proved {
            false => error,
            true if rules.len() == 1 && rules[0].starts_with("`fresh:") => error.help("shorten `fresh`, or add words"),
            true => error.help("loosen that, or add words, clues or pairs"),
        }
    }

    /// The recipe's rules that keep something away from this puzzle.
    fn rules_behind(&self, avoid: &Avoid) -> Vec<String> {
        let settings = &self.job.kit.settings;
        let pool = settings.pool();
        let is_level = self.place.name.day().is_none() && self.supplies.recipe.is_unique;
        let rules = [
            (settings.fresh.longest() > 0 || !avoid.runs.is_empty(), format!("`fresh: {}`", settings.fresh)),
            (!avoid.resting_clues.is_empty(), format!("`fresh_clues: {}`", settings.fresh_clues())),
            (!avoid.resting_featured.is_empty(), format!("`feature: {{fresh: {}}}`", settings.fresh_featured())),
            (pool.is_some(), format!("`pool: {}`", pool.unwrap_or_default())),
            (is_level, "`unique: true`".to_owned()),
        ];
        rules.into_iter().filter_map(|(applies, rule)| applies.then_some(rule)).collect()
    }
}

fn as_replacement(mut puzzle: Puzzle) -> Puzzle {
    puzzle.provenance.replaced = true;
    puzzle
}
