//! The packs around the one in hand, in memory. Days and seeds alike have a *position*, and the
//! distance between two packs is the difference of their positions.

use std::collections::{BTreeMap, HashMap};
use std::ops::RangeInclusive;

use super::recipe::Recipe;
use crate::error::Result;
use crate::pack::{Pack, PackName};

/// How far back a theme or a pair is remembered to have had its turn: five years.
pub const TURN_MEMORY: u32 = 1_830;
/// The position of the first seed, far from that of any day.
const FIRST_SEED: i64 = 1 << 40;

pub struct History<'a> {
    pub recipe: &'a Recipe,
    seed_positions: HashMap<String, i64>,
    /// By position. A damaged pack is kept as the reason why it cannot be read.
    packs: BTreeMap<i64, (PackName, Result<Pack>)>,
}

impl<'a> History<'a> {
    /// An empty history that can hold any day, and the seeds among `names`. A level set's seeds are in
    /// the recipe's order, and any others follow in the order of their names.
    pub fn new<'n>(recipe: &'a Recipe, names: impl Iterator<Item = &'n PackName>) -> Self {
        let mut others: Vec<&PackName> = names.filter(|name| name.day().is_none()).collect();
        others.sort_unstable();
        let levels = recipe.seeds.iter().flatten().filter(|_| recipe.is_unique).map(String::as_str);
        let mut seed_positions = HashMap::new();
        for seed in levels.chain(others.into_iter().filter_map(PackName::seed)) {
            let next = FIRST_SEED + seed_positions.len() as i64;
            seed_positions.entry(seed.to_owned()).or_insert(next);
        }
        Self { recipe, seed_positions, packs: BTreeMap::new() }
    }

    pub fn position(&self, name: &PackName) -> i64 {
        match name {
            PackName::Day(day) => day.number(),
            PackName::Seed(seed) => {
                let after_all = FIRST_SEED + self.seed_positions.len() as i64;
                self.seed_positions.get(seed).copied().unwrap_or(after_all)
            }
        }
    }

    /// The positions of the packs that may bind a puzzle of `name`.
    pub fn window(&self, name: &PackName) -> RangeInclusive<i64> {
        let reach = match name {
            PackName::Day(_) => self.recipe.calendar.longest_window(),
            PackName::Seed(_) if self.recipe.is_unique => u32::MAX,
            PackName::Seed(_) => 0,
        };
        self.within(name, reach)
    }

    /// The window, and beyond it the packs that tell whose turn it is.
    pub fn memory(&self, name: &PackName) -> RangeInclusive<i64> {
        let window = self.window(name);
        let takes_turns = self.recipe.calendar.variants().iter().any(|variant| variant.takes_turns());
        let turns = self.within(name, if takes_turns && name.day().is_some() { TURN_MEMORY } else { 0 });
        if turns.end() > window.end() { turns } else { window }
    }

    fn within(&self, name: &PackName, reach: u32) -> RangeInclusive<i64> {
        let position = self.position(name);
        position - i64::from(reach)..=position + i64::from(reach)
    }

    pub fn get(&self, name: &PackName) -> Option<&Result<Pack>> {
        self.packs.get(&self.position(name)).map(|(_, pack)| pack)
    }

    /// Takes note of a pack that was read, made or changed.
    pub fn put(&mut self, name: PackName, pack: Result<Pack>) {
        self.packs.insert(self.position(&name), (name, pack));
    }

    pub fn forget_before(&mut self, position: i64) {
        self.packs = self.packs.split_off(&position);
    }

    /// The other readable packs in the memory of `name`, in order, each with how far after it they lie.
    pub fn around(&self, name: &PackName) -> impl Iterator<Item = (i64, &PackName, &Pack)> {
        let own = self.position(name);
        let others = self.packs.range(self.memory(name)).filter(move |&(&position, _)| position != own);
        others.filter_map(move |(position, (name, pack))| Some((position - own, name, pack.as_ref().ok()?)))
    }

    /// Fails on the first damaged pack that a puzzle for `name` would have to know.
    pub fn check_window(&self, name: &PackName) -> Result<()> {
        let mut others = self.packs.range(self.window(name)).filter(|(_, (other, _))| other != name);
        match others.find_map(|(_, (_, pack))| pack.as_ref().err()) {
            Some(error) => Err(error
                .clone()
                .note(format!("it lies in the freshness window of {name}, and was left untouched"))
                .help("mend it, restore it from version control, or delete it to have it made again")),
            None => Ok(()),
        }
    }
}
