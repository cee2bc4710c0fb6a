//! What a program that runs many operations brings to each, and keeps of it.
//!
//! It brings the inputs that it has loaded, and the version of a pack that its user has seen. It keeps
//! the texts that the operation replaced. None of this changes what an operation writes.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::bans;
use super::loader::Loader;
use super::recipe::{Recipe, Sources};
use super::store::{Change, Stored};
use crate::error::{Error, Result};
use crate::generator::Revision;
use crate::inputs::Source;
use crate::pack::PackName;

/// One recipe's loaded inputs, by revision. They hold while [`Recipe::input_paths`] are unchanged.
#[derive(Default)]
pub struct Stock(Mutex<HashMap<u32, Loader>>);

/// All that one operation wrote.
#[derive(Default)]
pub struct Step {
    pub(super) packs: Vec<Change>,
    /// The text of `bans.txt`, before and after.
    pub(super) bans: Option<[String; 2]>,
}

pub struct Sitting {
    pub(super) stock: Arc<Stock>,
    /// A pack with its [`Stored::version`]. No other version of it may be changed.
    seen: Option<(PackName, String)>,
    is_stale: AtomicBool,
    step: Mutex<Step>,
}

impl Sitting {
    pub fn new(stock: Arc<Stock>, seen: Option<(PackName, String)>) -> Self {
        Self { stock, seen, is_stale: AtomicBool::new(false), step: Mutex::default() }
    }

    /// Fails if this is the pack that the user has seen, and it has changed since.
    pub fn check_seen(&self, name: &PackName, stored: &Stored) -> Result<()> {
        if self.seen.as_ref().is_none_or(|(seen, version)| seen != name || *version == stored.version()) {
            return Ok(());
        }
        self.is_stale.store(true, Ordering::Relaxed);
        Err(Error::input(format!("{name} has changed since it was shown, and was left as it is")))
    }

    /// Whether [`Self::check_seen`] has failed.
    pub fn is_stale(&self) -> bool {
        self.is_stale.load(Ordering::Relaxed)
    }

    /// What has been written so far, even by an operation that then failed.
    pub fn take_step(&self) -> Option<Step> {
        Some(std::mem::take(&mut *self.step())).filter(|step| !step.packs.is_empty() || step.bans.is_some())
    }

    pub(super) fn step(&self) -> MutexGuard<'_, Step> {
        self.step.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Stock {
    /// Lends the loader of a revision, and keeps what it then has read.
    pub(super) fn lend<T>(
        &self,
        recipe: &Recipe,
        revision: &'static Revision,
        load: impl FnOnce(&mut Loader) -> T,
    ) -> T {
        let loaders = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        // A loader's copies share what it has read. To hold the lock while the thread pool reads could deadlock.
        let known = loaders().get(&revision.number).cloned();
        let mut loader = known.unwrap_or_else(|| Loader::new(recipe, revision));
        let loaded = load(&mut loader);
        loaders().insert(revision.number, loader);
        loaded
    }
}

impl Recipe {
    /// The files and folders that its puzzles are made from, in order. The bans are not among them.
    pub fn input_paths(&self) -> Vec<&Path> {
        let mut sources: Vec<&Source> = self.blocklists.iter().collect();
        let mut paths = Vec::new();
        for variant in self.calendar.variants() {
            let Sources { dictionaries, grids, keep_fill: _, clues, themes, featured, pairs } = &variant.sources;
            sources.extend([dictionaries, grids, clues, themes, pairs].into_iter().flatten());
            paths.extend(featured.as_deref());
        }
        for source in sources {
            if let Source::Path(path) = source {
                paths.push(path);
            }
        }
        paths.sort_unstable();
        paths.dedup();
        paths
    }

    pub fn bans_path(&self) -> PathBuf {
        self.folder.join(bans::FILE)
    }
}
