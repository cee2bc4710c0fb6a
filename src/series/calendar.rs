//! Which puzzles a day has, and with what settings.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use super::recipe::{Entry, Settings};
use crate::day::Day;

/// One combination of a recipe's entries for one id.
pub struct Variant {
    pub settings: Settings,
    /// The days that advance its rotation of templates.
    rotation: Rotation,
}

enum Rotation {
    /// Monday first.
    Weekdays([bool; 7]),
    /// In order.
    Dates(Vec<Day>),
}

/// Lists of indexes into `variants`, each in the order of its pack.
pub struct Calendar {
    pub variants: Vec<Variant>,
    seed_set: Vec<usize>,
    weekdays: [Vec<usize>; 7],
    dates: BTreeMap<Day, Vec<usize>>,
}

impl Calendar {
    pub fn new(entries: &[Entry], folder: &Path) -> Self {
        let matching =
            |test: &dyn Fn(&Entry) -> bool| (0..entries.len()).filter(|&at| test(&entries[at])).collect::<Vec<_>>();
        let weekly: [Vec<usize>; 7] =
            std::array::from_fn(|weekday| matching(&|entry| entry.applies_on_weekday(weekday)));
        let mut dated: BTreeMap<Day, Vec<usize>> = BTreeMap::new();
        for (at, entry) in entries.iter().enumerate() {
            entry.dates.iter().flat_map(|dates| &dates.0).for_each(|&day| dated.entry(day).or_default().push(at));
        }
        let weekly_layers = weekly.each_ref().map(|applying| layers_by_id(entries, applying));
        let rotating: [Vec<usize>; 7] =
            weekly_layers.each_ref().map(|ids| ids.iter().map(|layers| grids_entry(entries, layers)).collect());

        let (mut variants, mut known) = (Vec::new(), HashMap::new());
        let mut resolve = |ids: Vec<Vec<usize>>| -> Vec<usize> {
            let index = |layers: Vec<usize>| {
                *known.entry(layers).or_insert_with_key(|layers| {
                    variants.push(Variant::new(entries, layers, &rotating, folder));
                    variants.len() - 1
                })
            };
            ids.into_iter().map(index).collect()
        };
        let seed_set = resolve(layers_by_id(entries, &matching(&Entry::applies_always)));
        let weekdays = weekly_layers.map(&mut resolve);
        let on_date = |(day, mut applying): (Day, Vec<usize>)| {
            applying.extend(&weekly[day.weekday()]);
            applying.sort_unstable();
            applying.dedup();
            (day, resolve(layers_by_id(entries, &applying)))
        };
        let dates = dated.into_iter().map(on_date).collect();
        Self { variants, seed_set, weekdays, dates }
    }

    /// The variants of a day, or of a seed set's pack.
    pub fn on(&self, day: Option<Day>) -> &[usize] {
        day.map_or(&self.seed_set, |day| self.dates.get(&day).unwrap_or(&self.weekdays[day.weekday()]))
    }

    pub fn settings(&self, day: Option<Day>, id: &str) -> Option<&Settings> {
        self.on(day).iter().map(|&variant| &self.variants[variant].settings).find(|settings| settings.id == id)
    }

    /// The longest freshness window of any puzzle: days further apart cannot conflict.
    pub fn horizon(&self) -> i64 {
        self.variants.iter().map(|variant| variant.settings.fresh.longest()).max().unwrap_or(0).into()
    }
}

/// The applying entries grouped by id, in the order in which the ids first appear.
fn layers_by_id(entries: &[Entry], applying: &[usize]) -> Vec<Vec<usize>> {
    let (mut groups, mut positions): (Vec<Vec<usize>>, _) = (Vec::new(), HashMap::new());
    for &at in applying {
        let position = *positions.entry(&entries[at].id).or_insert(groups.len());
        groups.resize_with(groups.len().max(position + 1), Vec::new);
        groups[position].push(at);
    }
    groups
}

/// The layer that supplies the templates.
fn grids_entry(entries: &[Entry], layers: &[usize]) -> usize {
    layers.iter().copied().rfind(|&at| entries[at].grids.is_some()).unwrap_or(layers[0])
}

impl Variant {
    /// `rotating` has, for each weekday, the entries that supply its templates.
    fn new(entries: &[Entry], layers: &[usize], rotating: &[Vec<usize>; 7], folder: &Path) -> Self {
        let mut merged = entries[layers[0]].clone();
        layers[1..].iter().for_each(|&at| merged.overlay(&entries[at]));
        let source = grids_entry(entries, layers);
        let weekdays = rotating.each_ref().map(|entries| entries.contains(&source));
        let rotation = match &entries[source].dates {
            Some(dates) if !weekdays.contains(&true) => {
                let mut dates = dates.0.clone();
                dates.sort_unstable();
                Rotation::Dates(dates)
            }
            _ => Rotation::Weekdays(weekdays),
        };
        Self { settings: merged.settings(folder), rotation }
    }

    /// How often its templates have had a turn from 1970-01-01 up to `day`. Single dates with other
    /// templates still count, so that adding one moves no other day's template.
    pub fn turn(&self, day: Day) -> i64 {
        match &self.rotation {
            Rotation::Dates(dates) => dates.partition_point(|&date| date < day) as i64,
            Rotation::Weekdays(applies) => {
                let per_week = applies.iter().filter(|&&applies| applies).count() as i64;
                let rest =
                    (1..=day.number().rem_euclid(7) as usize).filter(|back| applies[(day.weekday() + 7 - back) % 7]);
                day.number().div_euclid(7) * per_week + rest.count() as i64
            }
        }
    }
}
