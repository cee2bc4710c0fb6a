//! Which puzzles a pack has, and with what settings.
//!
//! Every combination of entries that some pack can have is resolved when the recipe is read, so
//! that the inputs of all of them are loaded, and checked, before anything is written.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::{Index, Range};

use jiff::civil::Weekday;

use super::entry::Entry;
use super::resolve::Context;
use super::values::{self, Seeds};
use super::variant::{Rotation, Variant, VariantId};
use crate::day::Day;
use crate::pack::PackName;
use crate::yearly::{Occasion, Yearly};

/// Years in which a date falls on every weekday, and in which Easter falls on every date that it can.
const SOLAR_CYCLE: Range<i16> = 2000..2028;
const EVERY_EASTER: Range<i16> = 1818..2286;

/// Positions in the recipe's `puzzles`, in order.
type Entries = Vec<usize>;

/// All that decides which entries apply to a pack.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Kind {
    /// `None` in a seed set.
    weekday: Option<Weekday>,
    /// The entries that name its date or its seed.
    naming_it: Entries,
}

#[derive(Default)]
pub struct Calendar {
    variants: Vec<Variant>,
    by_date: BTreeMap<Day, Entries>,
    by_seed: BTreeMap<String, Entries>,
    yearly: Vec<(Yearly, usize)>,
    /// For each kind of pack, its puzzles in order.
    lineups: HashMap<Kind, Vec<VariantId>>,
}

impl Calendar {
    pub fn new(entries: &[Entry], context: Context) -> Result<Self, String> {
        let mut calendar = Self::default();
        for (at, entry) in entries.iter().enumerate() {
            calendar.note_named_packs(at, entry)?;
        }
        let mut resolver = Resolver::new(entries, context);
        for kind in calendar.kinds() {
            calendar.lineups.entry(kind).or_insert_with_key(|kind| resolver.lineup(kind));
        }
        calendar.variants = resolver.variants;
        Ok(calendar)
    }

    fn note_named_packs(&mut self, at: usize, entry: &Entry) -> Result<(), String> {
        for &occasion in entry.occasions() {
            match occasion {
                Occasion::Once(day) => self.by_date.entry(day).or_default().push(at),
                Occasion::Yearly(yearly) => self.yearly.push((yearly, at)),
            }
        }
        for seed in entry.seeds.as_ref().map_or(Ok(Vec::new()), |seeds| Seeds::expand(&seeds.0))? {
            self.by_seed.entry(seed).or_default().push(at);
        }
        Ok(())
    }

    /// Every kind of pack that there can be, some of them several times.
    fn kinds(&self) -> Vec<Kind> {
        let weekdays = [None].into_iter().chain(week().map(Some));
        let mut kinds: Vec<Kind> = weekdays.map(|weekday| Kind { weekday, naming_it: Vec::new() }).collect();
        let mut days: BTreeSet<Day> = self.by_date.keys().copied().collect();
        for &(yearly, _) in &self.yearly {
            let years = if yearly == Yearly::Easter { EVERY_EASTER } else { SOLAR_CYCLE };
            days.extend(years.filter_map(|year| yearly.in_year(year)));
        }
        kinds.extend(days.into_iter().map(|day| self.kind_of(&PackName::Day(day))));
        kinds.extend(self.by_seed.keys().map(|seed| self.kind_of(&PackName::Seed(seed.clone()))));
        kinds
    }

    fn kind_of(&self, name: &PackName) -> Kind {
        let mut naming_it = match name {
            PackName::Day(day) => self.by_date.get(day),
            PackName::Seed(seed) => self.by_seed.get(seed),
        }
        .cloned()
        .unwrap_or_default();
        if let Some(day) = name.day() {
            let due = self.yearly.iter().filter(|&&(yearly, _)| Occasion::Yearly(yearly).falls_on(day));
            naming_it.extend(due.map(|&(_, at)| at));
        }
        naming_it.sort_unstable();
        naming_it.dedup();
        Kind { weekday: name.day().map(Day::weekday), naming_it }
    }

    pub fn variants(&self) -> &[Variant] {
        &self.variants
    }

    /// The puzzles of a pack, in order.
    pub fn on(&self, name: &PackName) -> impl Iterator<Item = &Variant> + Clone + use<'_> {
        self.lineups.get(&self.kind_of(name)).into_iter().flatten().map(|&id| &self[id])
    }

    pub fn has_puzzles(&self, name: &PackName) -> bool {
        self.on(name).next().is_some()
    }

    /// The longest window of any puzzle: days further apart cannot conflict.
    pub fn longest_window(&self) -> u32 {
        self.variants.iter().map(|variant| variant.settings.longest_window()).max().unwrap_or(0)
    }
}

impl Index<VariantId> for Calendar {
    type Output = Variant;

    fn index(&self, id: VariantId) -> &Variant {
        &self.variants[id.index()]
    }
}

fn week() -> impl Iterator<Item = Weekday> {
    Weekday::Monday.cycle_forward().take(7)
}

/// Makes one variant for each distinct stack of entries.
struct Resolver<'a> {
    entries: &'a [Entry],
    context: Context<'a>,
    variants: Vec<Variant>,
    known: HashMap<Entries, VariantId>,
    /// For each entry, the weekdays on which its templates are the ones in use.
    turns: HashMap<usize, Vec<Weekday>>,
    /// The entries that apply on each weekday, and under `None` to every seed.
    usual: HashMap<Option<Weekday>, Entries>,
}

impl<'a> Resolver<'a> {
    fn new(entries: &'a [Entry], context: Context<'a>) -> Self {
        let matching = |test: &dyn Fn(&Entry) -> bool| (0..entries.len()).filter(|&at| test(&entries[at])).collect();
        let mut usual = HashMap::from([(None, matching(&Entry::applies_always))]);
        let mut turns: HashMap<usize, Vec<Weekday>> = HashMap::new();
        for weekday in week() {
            let applying: Entries = matching(&|entry| entry.applies_on(values::Weekday(weekday)));
            for stack in stacks_by_id(entries, &applying) {
                turns.entry(grids_entry(entries, &stack)).or_default().push(weekday);
            }
            usual.insert(Some(weekday), applying);
        }
        Self { entries, context, variants: Vec::new(), known: HashMap::new(), turns, usual }
    }

    fn lineup(&mut self, kind: &Kind) -> Vec<VariantId> {
        let mut applying = [&self.usual[&kind.weekday][..], &kind.naming_it].concat();
        applying.sort_unstable();
        applying.dedup();
        stacks_by_id(self.entries, &applying).into_iter().map(|stack| self.variant(stack)).collect()
    }

    fn variant(&mut self, stack: Entries) -> VariantId {
        if let Some(&id) = self.known.get(&stack) {
            return id;
        }
        let mut merged = self.entries[stack[0]].clone();
        for &at in &stack[1..] {
            merged.overlay(&self.entries[at]);
        }
        let source = grids_entry(self.entries, &stack);
        let rotation = match self.turns.get(&source) {
            Some(weekdays) => Rotation::Weekdays(weekdays.clone()),
            None => Rotation::Dates(self.entries[source].occasions().to_vec()),
        };
        let id = VariantId(self.variants.len());
        let (settings, sources) = merged.resolve(self.context);
        self.variants.push(Variant { id, settings, sources, rotation });
        self.known.insert(stack, id);
        id
    }
}

/// The applying entries grouped by id, in the order in which the ids first appear.
fn stacks_by_id(entries: &[Entry], applying: &[usize]) -> Vec<Entries> {
    let mut stacks: Vec<Entries> = Vec::new();
    let mut positions = HashMap::new();
    for &at in applying {
        let position = *positions.entry(&entries[at].id).or_insert(stacks.len());
        if position == stacks.len() {
            stacks.push(Vec::new());
        }
        stacks[position].push(at);
    }
    stacks
}

/// The entry of a stack that supplies the templates.
fn grids_entry(entries: &[Entry], stack: &[usize]) -> usize {
    stack.iter().copied().rfind(|&at| entries[at].grids.is_some() || entries[at].design.is_some()).unwrap_or(stack[0])
}
