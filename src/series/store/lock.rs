//! The right to write to a folder of packs, and the only code that writes one.

use std::fs::{self, File, TryLockError};

use super::atomic::{remove_unfinished, sync_folder, with_line_ends_of, write_atomically};
use super::folder::Folder;
use crate::error::{Error, Result};
use crate::inputs::MAX_DOCUMENT_BYTES;
use crate::pack::PackName;

/// The system takes it back when the process ends in any way.
pub struct Lock {
    pub(super) folder: Folder,
    _handle: File,
}

impl Lock {
    /// Creates the folder if need be, and waits until no other run is writing to it.
    pub fn take(folder: &Folder, on_wait: impl FnOnce()) -> Result<Self> {
        let path = folder.path();
        fs::create_dir_all(path).map_err(|error| Error::io("create", path, &error))?;
        let failed = |error| Error::io("lock", path, &error);
        // Where a folder itself can be locked, no lock file is left among the packs.
        let handle = if cfg!(unix) { File::open(path) } else { File::create(path.join(".lock")) }.map_err(failed)?;
        match handle.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => {
                on_wait();
                handle.lock().map_err(failed)?;
            }
            Err(TryLockError::Error(error)) => return Err(failed(error)),
        }
        remove_unfinished(path);
        Ok(Self { folder: folder.clone(), _handle: handle })
    }

    /// Writes a pack whose file held `before`, or did not exist, when this run looked.
    pub fn write(&self, name: &PackName, before: Option<&str>, yaml: &str) -> Result<()> {
        let path = self.folder.path_of(name);
        if yaml.len() as u64 > MAX_DOCUMENT_BYTES {
            return Err(Error::input(format!("{} would be larger than the limit of 4 MiB", path.display()))
                .help("use fewer puzzles or shorter clues"));
        }
        self.check_unchanged(name, before)?;
        write_atomically(&path, with_line_ends_of(&path, yaml).as_bytes())
    }

    /// Deletes a pack whose file held `before` when this run looked.
    pub fn remove(&self, name: &PackName, before: Option<&str>) -> Result<()> {
        self.check_unchanged(name, before)?;
        let path = self.folder.path_of(name);
        fs::remove_file(&path).map_err(|error| Error::io("remove", &path, &error))
    }

    /// The lock keeps out other runs, but not a text editor or version control.
    pub fn check_unchanged(&self, name: &PackName, before: Option<&str>) -> Result<()> {
        let unchanged = match before {
            Some(before) => self.folder.read(name).is_ok_and(|now| now.text == before),
            None => !self.folder.has(name),
        };
        if unchanged {
            return Ok(());
        }
        let path = self.folder.path_of(name);
        Err(Error::input(format!("{} changed during this run, and was left as it is", path.display()))
            .help("run the same command again"))
    }
}

/// One sync of the folder makes all the run's new names last.
impl Drop for Lock {
    fn drop(&mut self) {
        sync_folder(self.folder.path());
    }
}

#[cfg(test)]
mod tests {
    use super::{Folder, Lock, PackName, fs};

    #[test]
    fn a_pack_saved_by_another_program_during_a_run_is_not_overwritten() {
        let scratch = tempfile::tempdir().unwrap();
        let (folder, name) = (Folder::new(scratch.path()), PackName::Seed("1".into()));
        let (lock, first) = (Lock::take(&folder, || {}).unwrap(), "format: 1\nseed: \"1\"\npuzzles: []\n");
        lock.write(&name, None, first).unwrap();
        let edited = format!("# Approved\n{first}");
        fs::write(folder.path_of(&name), &edited).unwrap();
        for refused in
            [lock.write(&name, None, first), lock.write(&name, Some(first), first), lock.remove(&name, Some(first))]
        {
            assert!(refused.unwrap_err().message().contains("changed during this run"));
        }
        assert_eq!(folder.read(&name).unwrap().text, edited);
        lock.write(&name, Some(&edited), first).unwrap();
    }
}
