//! Which packs and puzzles an export has, and reading them.

use crate::day::Day;
use crate::error::{Error, Result};
use crate::pack::{Pack, PackName};
use crate::series::Series;
use crate::series::verify::structural_faults;
use crate::text::excerpt;

/// How many packs before a puzzle are searched for the last one of its id: enough for a yearly one.
const LOOK_BACK: usize = 366;

/// The days to export, both ends included, and the ids. A seed set is exported whatever the days.
#[derive(Clone)]
pub struct Selection {
    pub from: Option<Day>,
    pub until: Option<Day>,
    /// Empty for all.
    pub only: Vec<String>,
}

impl Selection {
    pub fn has_pack(&self, name: &PackName) -> bool {
        let is_within = |day| self.from.is_none_or(|from| from <= day) && self.until.is_none_or(|until| day <= until);
        name.day().is_none_or(is_within)
    }

    pub fn has_id(&self, id: &str) -> bool {
        self.only.is_empty() || self.only.iter().any(|wanted| wanted == id)
    }

    /// Fails for days in the wrong order, or an id that is in none of the packs, as a mistyped one is.
    pub fn check(&self, series: &Series, all: &[PackName]) -> Result<()> {
        if let Some((from, until)) = self.from.zip(self.until).filter(|(from, until)| from > until) {
            return Err(Error::input(format!("--from {from} is after --until {until}")).help("swap them"));
        }
        let mut known: Vec<String> = Vec::new();
        let unknown = |known: &[String]| self.only.iter().find(|id| !known.contains(id));
        // A pack that cannot be read is reported if it is exported.
        let mut packs = all.iter().rev().filter_map(|name| series.folder.read(name).ok());
        while let Some(id) = unknown(&known) {
            let Some(stored) = packs.next() else {
                known.sort_unstable();
                known.dedup();
                return Err(Error::input(format!("no pack has a puzzle {}", excerpt(id)))
                    .help(format!("--only takes: {}", known.join(", "))));
            };
            known.extend(stored.pack.puzzles.into_iter().map(|puzzle| puzzle.id));
        }
        Ok(())
    }

    /// A pack with just the chosen puzzles, which must be sound. `None` if `only` leaves it empty.
    pub fn read(&self, series: &Series, name: &PackName) -> Result<Option<Pack>> {
        let mut pack = series.folder.read(name)?.pack;
        pack.puzzles.retain(|puzzle| self.has_id(&puzzle.id));
        check_sound(&pack)?;
        Ok((self.only.is_empty() || !pack.puzzles.is_empty()).then_some(pack))
    }
}

/// A whole pack, which must be sound.
pub fn read_sound(series: &Series, name: &PackName) -> Result<Pack> {
    let pack = series.folder.read(name)?.pack;
    check_sound(&pack).map(|()| pack)
}

/// For each of a pack's ids, the last pack before it in `all` that has that id, with just such puzzles.
pub fn earlier_puzzles(series: &Series, all: &[PackName], pack: &Pack) -> Result<Vec<Pack>> {
    let own = pack.name();
    let before = &all[..all.iter().position(|name| *name == own).unwrap_or(0)];
    let mut wanted: Vec<&String> = pack.puzzles.iter().map(|puzzle| &puzzle.id).collect();
    let mut found = Vec::new();
    for name in before.iter().rev().filter(|name| name.day().is_some() == own.day().is_some()).take(LOOK_BACK) {
        if wanted.is_empty() {
            break;
        }
        let mut earlier = series.folder.read(name)?.pack;
        earlier.puzzles.retain(|puzzle| wanted.contains(&&puzzle.id));
        wanted.retain(|id| earlier.puzzle(id).is_none());
        check_sound(&earlier)?;
        found.extend((!earlier.puzzles.is_empty()).then_some(earlier));
    }
    Ok(found)
}

/// Fails unless its grids, entries and rungs agree with each other.
fn check_sound(pack: &Pack) -> Result<()> {
    for puzzle in &pack.puzzles {
        if let Some(fault) = structural_faults(&puzzle.content).first() {
            return Err(Error::impossible(format!("{} {}: {fault}", pack.name(), puzzle.id))
                .help("`wordmill verify` lists every fault"));
        }
    }
    Ok(())
}
