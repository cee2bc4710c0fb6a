//! The flags that every command on a series takes.

use std::path::{Path, PathBuf};

use super::Console;
use crate::day::Day;
use crate::error::{Result, Warnings};
use crate::publish::review::Flags;
use crate::series::recipe::Recipe;
use crate::series::store::Folder;
use crate::series::{Series, recipe_for};

pub const RECIPE_FILE: &str = "wordmill.yaml";

#[derive(clap::Args)]
#[command(next_help_heading = "Series")]
pub struct SeriesArgs {
    /// The recipe [default: wordmill.yaml here, else the built-in recipe]
    #[arg(long, value_name = "FILE")]
    pub recipe: Option<PathBuf>,
    /// The folder of packs [default: packs, beside the recipe]
    #[arg(long, value_name = "DIR")]
    pub packs: Option<PathBuf>,
    /// The last published day [default: the clock, in the recipe's time zone]
    #[arg(long, value_name = "DATE")]
    today: Option<Day>,
}

impl SeriesArgs {
    /// Reads the recipe, and runs `command` on its series.
    pub fn with<T>(&self, console: &Console, command: impl FnOnce(&Series) -> Result<T>) -> Result<T> {
        let (recipe, folder, today) = console.warning_of(|warnings| self.open(warnings))?;
        let series = Series { recipe: &recipe, folder, today, observer: console };
        let outcome = command(&series);
        console.warning_of(|warnings| warnings.extend(series.folder.guesses()));
        outcome
    }

    /// The recipe, the folder of packs and today's date, as they are now.
    pub fn open(&self, warnings: &mut Warnings) -> Result<(Recipe, Folder, Day)> {
        let here = Some(Path::new(RECIPE_FILE)).filter(|path| path.symlink_metadata().is_ok());
        let recipe = match self.recipe.as_deref().or(here) {
            Some(path) => Recipe::load(path, warnings)?,
            None => recipe_for(&self.folder_beside(Path::new("")))?,
        };
        let folder = self.folder_beside(&recipe.folder);
        let today = self.today.unwrap_or_else(|| Day::at(jiff::Timestamp::now(), &recipe.timezone));
        Ok((recipe, folder, today))
    }

    /// These flags as they were given, for a command that is offered to the user.
    pub fn flags(&self) -> Result<Flags> {
        Flags::new(self.recipe.as_deref(), self.packs.as_deref(), self.today)
    }

    fn folder_beside(&self, recipe_folder: &Path) -> Folder {
        Folder::new(self.packs.clone().unwrap_or_else(|| recipe_folder.join("packs")))
    }
}
