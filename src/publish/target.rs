//! The folder that an export goes to. No file in it is written twice in one run, or left half written.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::series::store::{remove_unfinished, sync_folder, write_atomically};

pub struct Target<'a> {
    pub(super) folder: &'a Path,
    pub(super) written: HashSet<String>,
    /// These are never replaced, even by force.
    inputs: HashSet<PathBuf>,
}

impl<'a> Target<'a> {
    /// Removes what a killed export left there.
    pub fn open(folder: &'a Path, inputs: &[PathBuf]) -> Self {
        remove_unfinished(folder);
        let inputs = inputs.iter().filter_map(|input| input.canonicalize().ok()).collect();
        Self { folder, written: HashSet::new(), inputs }
    }

    /// Writes one file atomically. `name` is made of checked ids and pack names, never of free text.
    pub fn write(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        let path = self.folder.join(name);
        let folder = path.parent().unwrap_or(self.folder);
        std::fs::create_dir_all(folder).map_err(|error| Error::io("create", folder, &error))?;
        if !self.written.insert(name.to_owned()) {
            return Err(Error::input(format!("two puzzles would both be exported as {name}"))
                .help("rename one of the ids or seeds"));
        } else if path.canonicalize().is_ok_and(|path| self.inputs.contains(&path)) {
            return Err(Error::input(format!("{} is an input of this series, and was left as it is", path.display()))
                .help("export to a folder of its own"));
        }
        write_atomically(&path, bytes)
    }

    /// Makes the files last, and returns their number.
    pub fn finish(self) -> usize {
        sync_folder(self.folder);
        self.written.len()
    }
}
