//! Reads a folder into a [`History`] that slides forward, so memory does not grow with the series.

use rayon::prelude::*;

use super::history::History;
use super::recipe::Recipe;
use super::store::Folder;
use crate::pack::{Pack, PackName};

/// Packs that are read together, and then worked on in parallel.
pub const BATCH: usize = 128;

pub struct Archive<'a> {
    folder: &'a Folder,
    /// The packs that were there at the start, by position.
    on_disk: Vec<(i64, PackName)>,
    history: History<'a>,
}

impl<'a> Archive<'a> {
    /// `coming` are the packs that are yet to be made.
    pub fn new(folder: &'a Folder, recipe: &'a Recipe, existing: &[PackName], coming: &[PackName]) -> Self {
        let history = History::new(recipe, existing.iter().chain(coming));
        let mut on_disk: Vec<_> = existing.iter().map(|name| (history.position(name), name.clone())).collect();
        on_disk.sort_unstable();
        Self { folder, on_disk, history }
    }

    pub fn history(&self) -> &History<'a> {
        &self.history
    }

    /// Puts names in the order in which their packs are made.
    pub fn sort(&self, names: &mut [PackName]) {
        names.sort_by_key(|name| self.history.position(name));
    }

    /// Reads the packs with these names that exist, and all that they remember, and forgets the packs
    /// before those. `names` are in order.
    pub fn visit(&mut self, names: &[PackName]) -> &History<'a> {
        let mut wanted = Vec::new();
        let mut done = 0;
        for memory in names.iter().map(|name| self.history.memory(name)) {
            let first = self.on_disk.partition_point(|(position, _)| position < memory.start()).max(done);
            done = self.on_disk.partition_point(|(position, _)| position <= memory.end()).max(done);
            wanted.extend(self.on_disk[first..done].iter().map(|(_, name)| name));
        }
        if let Some(first) = names.first() {
            self.history.forget_before(*self.history.memory(first).start());
        }
        wanted.retain(|name| self.history.get(name).is_none());
        let read: Vec<_> = wanted.par_iter().map(|name| self.folder.read(name).map(|stored| stored.pack)).collect();
        for (name, pack) in wanted.into_iter().zip(read) {
            self.history.put(name.clone(), pack);
        }
        &self.history
    }

    /// Takes note of a pack that was made or changed.
    pub fn put(&mut self, pack: Pack) {
        self.history.put(pack.name(), Ok(pack));
    }
}

#[cfg(test)]
mod tests {
    use super::{Archive, Folder, PackName, Recipe};
    use crate::day::Day;

    #[test]
    fn only_the_window_is_read_and_kept() {
        let recipe = Recipe::parse("puzzles: [{id: a, kind: ladder, fresh: 3}]", "".as_ref()).unwrap();
        let scratch = tempfile::tempdir().unwrap();
        let first: Day = "2027-01-01".parse().unwrap();
        let names: Vec<PackName> = first.through(first.plus(3_650)).map(PackName::Day).collect();
        let folder = Folder::new(scratch.path());
        let mut archive = Archive::new(&folder, &recipe, &names, &[]);
        for at in [100, 101, 3_000] {
            let history = archive.visit(&names[at..=at]);
            assert!(names.iter().filter(|name| history.get(name).is_some()).eq(&names[at - 3..=at + 3]));
        }
    }
}
