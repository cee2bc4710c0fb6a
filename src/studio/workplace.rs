//! The series as its files are now. Each request opens it anew, and only what has changed is loaded.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::Serialize;
use walkdir::WalkDir;

use crate::day::Day;
use crate::digest::Digest;
use crate::error::{Result, Warnings};
use crate::pack::PackName;
use crate::series::recipe::Recipe;
use crate::series::sitting::{Sitting, Stock};
use crate::series::store::{Folder, Parsed};
use crate::series::{Observer, Series};

/// Gives the recipe, the folder of packs and today's date.
type Open = Box<dyn Fn(&mut Warnings) -> Result<(Recipe, Folder, Day)> + Send + Sync>;

pub struct Workplace {
    recipe_file: PathBuf,
    open: Open,
    parsed: Arc<Parsed>,
    /// The loaded inputs, with the stamp that their files had just before.
    stock: Mutex<(String, Arc<Stock>)>,
    progress: Mutex<Option<Progress>>,
}

/// How far a job that goes through packs has come.
#[derive(Clone, Copy, Serialize)]
pub struct Progress {
    done: usize,
    total: usize,
}

/// One request's view of the series, and the observer of what it does.
pub struct Visit<'a> {
    workplace: &'a Workplace,
    recipe: Recipe,
    folder: Folder,
    today: Day,
    pub sitting: Sitting,
    warnings: Mutex<Warnings>,
}

/// A request that has panicked leaves nothing half done in memory, so the others go on.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Workplace {
    pub fn new(recipe_file: PathBuf, open: Open) -> Self {
        Self { recipe_file, open, parsed: Arc::default(), stock: Mutex::default(), progress: Mutex::default() }
    }

    /// Loads the recipe and its inputs, so that a fault in them is told at once.
    pub fn load(&self, warnings: &mut Warnings) -> Result<()> {
        let visit = self.visit(None)?;
        let loaded = visit.series().supplies().map(drop);
        warnings.extend(visit.into_warnings());
        loaded
    }

    /// `seen` is a pack with the version of it that the page shows.
    pub(super) fn visit(&self, seen: Option<(PackName, String)>) -> Result<Visit<'_>> {
        let mut warnings = Vec::new();
        let (recipe, folder, today) = (self.open)(&mut warnings)?;
        let stamp = self.stamp_of_inputs(&recipe);
        let mut stock = locked(&self.stock);
        if stock.0 == stamp {
            warnings.clear();
        } else {
            *stock = (stamp, Arc::default());
        }
        let sitting = Sitting::new(stock.1.clone(), seen);
        let folder = folder.remembering(self.parsed.clone());
        Ok(Visit { workplace: self, recipe, folder, today, sitting, warnings: Mutex::new(warnings) })
    }

    /// Changes whenever the day, or any file that a view depends on, does.
    pub(super) fn stamp(&self) -> String {
        match (self.open)(&mut Vec::new()) {
            Ok((recipe, folder, today)) => {
                let written = stamp_of([folder.path(), &recipe.bans_path()]);
                format!("{today} {} {written}", self.stamp_of_inputs(&recipe))
            }
            Err(error) => error.to_string(),
        }
    }

    fn stamp_of_inputs(&self, recipe: &Recipe) -> String {
        let paths = recipe.input_paths().into_iter().chain([self.recipe_file.as_path()]);
        format!("{} {}", recipe.revision.number, stamp_of(paths))
    }

    pub(super) fn progress(&self) -> Option<Progress> {
        *locked(&self.progress)
    }

    pub(super) fn end_progress(&self) {
        *locked(&self.progress) = None;
    }
}

/// A digest of the names, sizes and times of the files at or under these paths. It opens none.
fn stamp_of<'a>(paths: impl IntoIterator<Item = &'a Path>) -> String {
    let mut digest = Digest::default();
    for entry in paths.into_iter().flat_map(|path| WalkDir::new(path).sort_by_file_name()).flatten() {
        if let Some(file) = entry.path().metadata().ok().filter(|found| found.is_file()) {
            digest.add_formatted(format_args!("{:?} {} {:?}", entry.path(), file.len(), file.modified().ok()));
        }
    }
    digest.hex(16)
}

impl Visit<'_> {
    pub fn series(&self) -> Series<'_> {
        Series { recipe: &self.recipe, folder: self.folder.clone(), today: self.today, observer: self }
    }

    pub fn into_warnings(self) -> Warnings {
        std::mem::take(&mut locked(&self.warnings))
    }
}

impl Observer for Visit<'_> {
    fn warn(&self, warning: &str) {
        locked(&self.warnings).push(warning.to_owned());
    }

    fn begin(&self, packs: usize) {
        *locked(&self.workplace.progress) = Some(Progress { done: 0, total: packs });
    }

    fn advance(&self, _name: &PackName) {
        if let Some(progress) = locked(&self.workplace.progress).as_mut() {
            progress.done += 1;
        }
    }

    fn sitting(&self) -> Option<&Sitting> {
        Some(&self.sitting)
    }
}
