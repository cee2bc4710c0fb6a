//! The folder of packs, which is a series' only state.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use super::file::UNFINISHED;
use super::{MAX_DOCUMENT_BYTES, Pack, PackName, read_limited, write_atomically};
use crate::error::{Error, Result};
use crate::text;

#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

/// A pack with the text that it was read from.
pub struct Stored {
    pub pack: Pack,
    pub text: String,
}

/// The right to write to a folder. The system takes it back when the process ends in any way.
pub struct Lock {
    pub(super) folder: Folder,
    _handle: File,
}

impl Stored {
    /// Reads a pack from any file.
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = read_limited(path, MAX_DOCUMENT_BYTES)?;
        let read = |text: String| Ok(Self { pack: Pack::from_yaml(&text)?, text });
        text::decode(bytes, &mut Vec::new()).and_then(read).map_err(|error| error.within(path.display()))
    }
}

impl Folder {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn path_of(&self, name: &PackName) -> PathBuf {
        self.0.join(format!("{name}.yaml"))
    }

    /// Whether anything has this pack's file name, even a link that leads nowhere.
    pub fn has(&self, name: &PackName) -> bool {
        self.path_of(name).symlink_metadata().is_ok()
    }

    /// The packs' names in order, without opening any. A folder that does not exist has none.
    pub fn names(&self) -> Result<Vec<PackName>> {
        let name = |file: &String| {
            let stem = file.strip_suffix(".yaml")?;
            stem.parse::<PackName>().ok().filter(|name| name.to_string() == stem)
        };
        let mut names: Vec<PackName> = self.files()?.iter().filter_map(name).collect();
        names.sort_unstable();
        Ok(names)
    }

    fn files(&self) -> Result<Vec<String>> {
        let list =
            || fs::read_dir(&self.0)?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect();
        match list() {
            Err::<_, std::io::Error>(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(Vec::new()),
            files => files.map_err(|error| Error::io("list", &self.0, &error)),
        }
    }

    /// Reads a pack, and checks that it is the one that its file name says.
    pub fn read(&self, name: &PackName) -> Result<Stored> {
        let path = self.path_of(name);
        match fs::metadata(&path) {
            Ok(found) if !found.is_file() => return Err(Error::input("it is not a file").within(path.display())),
            Err(error) if error.kind() == std::io::ErrorKind::NotFound && !self.has(name) => {
                return Err(Error::input(format!("there is no pack {}", path.display()))
                    .help("run `wordmill generate`, or name the folder with --packs"));
            }
            _ => {}
        }
        let stored = Stored::read(&path)?;
        if stored.pack.name() != *name {
            let inside = text::excerpt(&stored.pack.name().to_string());
            return Err(Error::input(format!("it holds the pack for {inside}")).within(path.display()));
        }
        Ok(stored)
    }

    /// Creates the folder if need be, waits until no other run is writing to it, and clears up
    /// after an interrupted one.
    pub fn lock(&self, on_wait: impl FnOnce()) -> Result<Lock> {
        fs::create_dir_all(&self.0).map_err(|error| Error::io("create", &self.0, &error))?;
        let failed = |error| Error::io("lock", &self.0, &error);
        // Where a folder itself can be locked, no lock file is left among the packs.
        let handle =
            if cfg!(unix) { File::open(&self.0) } else { File::create(self.0.join(".lock")) }.map_err(failed)?;
        match handle.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => {
                on_wait();
                handle.lock().map_err(failed)?;
            }
            Err(TryLockError::Error(error)) => return Err(failed(error)),
        }
        for leftover in self.files()?.iter().filter(|file| file.starts_with(UNFINISHED)) {
            // A killed run's half-written file harms nothing, so failing to remove it is no error.
            let _ = fs::remove_file(self.0.join(leftover));
        }
        let lock = Lock { folder: self.clone(), _handle: handle };
        lock.finish_journal()?;
        Ok(lock)
    }
}

impl Lock {
    /// Writes a pack whose file held `before`, or did not exist, when this run looked.
    pub fn write(&self, name: &PackName, before: Option<&str>, yaml: &str) -> Result<()> {
        let path = self.folder.path_of(name);
        if yaml.len() as u64 > MAX_DOCUMENT_BYTES {
            return Err(Error::input(format!("{} would be larger than the limit of 4 MiB", path.display()))
                .help("use fewer puzzles or shorter clues"));
        }
        self.check_unchanged(name, before)?;
        write_atomically(&path, yaml.as_bytes())
    }

    /// Deletes a pack whose file held `before` when this run looked.
    pub fn remove(&self, name: &PackName, before: Option<&str>) -> Result<()> {
        self.check_unchanged(name, before)?;
        let path = self.folder.path_of(name);
        fs::remove_file(&path).map_err(|error| Error::io("remove", &path, &error))
    }

    /// The lock keeps out other runs, but not a text editor or version control.
    pub(super) fn check_unchanged(&self, name: &PackName, before: Option<&str>) -> Result<()> {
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

#[cfg(test)]
mod tests {
    use super::{Folder, PackName, fs};

    #[test]
    fn a_pack_saved_by_another_program_during_a_run_is_not_overwritten() {
        let scratch = tempfile::tempdir().unwrap();
        let (folder, name) = (Folder::new(scratch.path()), PackName::Seed("1".into()));
        let (lock, first) = (folder.lock(|| {}).unwrap(), "format: 1\nseed: \"1\"\npuzzles: []\n");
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
