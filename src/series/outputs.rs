//! No output replaces an input.

use std::path::{Path, PathBuf};

use super::context::Series;
use crate::error::{Error, Result};

impl Series<'_> {
    /// Fails if `output` is, by any path, a file that the series reads or one of the `others`. A folder
    /// among them stands for the files in it, but for web pages.
    pub fn refuse_to_replace_input(&self, output: &Path, others: &[PathBuf]) -> Result<()> {
        let Ok(target) = output.canonicalize() else { return self.refuse_to_become_input(output) };
        let is_page = target.extension().is_some_and(|ending| ending == "html");
        let mut inputs = self.input_paths()?;
        inputs.extend_from_slice(others);
        let mut inputs = inputs.iter().filter_map(|input| input.canonicalize().ok());
        if inputs.any(|input| input == target || !is_page && target.starts_with(&input)) {
            return Err(Error::input(format!(
                "{} is an input of this series, and was left as it is",
                output.display()
            ))
            .help("give --to a file of its own, such as week.html"));
        }
        Ok(())
    }

    /// Fails if a new file would be read as the bans or as a pack.
    fn refuse_to_become_input(&self, output: &Path) -> Result<()> {
        let is_yaml = output.extension().is_some_and(|ending| ending == "yaml");
        if is_yaml || output.file_name() == self.recipe.bans_path().file_name() {
            return Err(Error::input(format!("{} would be taken for an input of a series", output.display()))
                .help("give --to a name such as week.html"));
        }
        Ok(())
    }

    /// The files and folders that the series reads.
    pub fn input_paths(&self) -> Result<Vec<PathBuf>> {
        let mut paths = vec![self.recipe.bans_path()];
        paths.extend(self.folder.names()?.iter().map(|name| self.folder.path_of(name)));
        paths.extend(self.recipe.input_paths().into_iter().map(Path::to_owned));
        let site = &self.recipe.site;
        paths.extend(site.css.iter().chain(site.logo.as_ref().map(|logo| &logo.path)).chain(&site.archive).cloned());
        Ok(paths)
    }
}
