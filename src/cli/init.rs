//! `wordmill init`.

use std::path::PathBuf;

use super::Console;
use super::series_args::RECIPE_FILE;
use crate::digest::Digest;
use crate::error::{Error, Result};
use crate::generator::Revision;
use crate::series::store::write_text;

/// Write a commented wordmill.yaml with a fresh random seed
#[derive(clap::Args)]
#[command(after_help = "Example:\n  wordmill init daily && cd daily && wordmill generate")]
pub struct Init {
    /// The folder for the recipe, which is created if need be
    #[arg(default_value = ".")]
    dir: PathBuf,
}

impl Init {
    pub fn run(self, console: &Console) -> Result<()> {
        let path = self.dir.join(RECIPE_FILE);
        if path.symlink_metadata().is_ok() {
            return Err(Error::input(format!("{} exists already, and was left as it is", path.display())));
        }
        let mut noise = [0; 16];
        getrandom::fill(&mut noise).map_err(|error| Error::input(format!("cannot get a random seed: {error}")))?;
        let recipe =
            Revision::LATEST.recipe.replace("# seed: wordmill", &format!("seed: \"{}\"", Digest::of([noise]).hex(20)));
        std::fs::create_dir_all(&self.dir).map_err(|error| Error::io("create", &self.dir, &error))?;
        write_text(&path, &recipe)?;
        console.line(format!("wrote {}", path.display()));
        Ok(())
    }
}
