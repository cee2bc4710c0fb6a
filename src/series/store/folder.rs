//! The folder of packs, which is a series' only state.

use std::fs;
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::inputs::{MAX_DOCUMENT_BYTES, read_limited};
use crate::pack::{Pack, PackName};
use crate::text;

#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

/// A pack with the text that it was read from.
pub struct Stored {
    pub pack: Pack,
    pub text: String,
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

    /// The error for a command that needs packs and finds none.
    pub fn no_packs(&self) -> Error {
        Error::input(format!("there are no packs in {}", self.0.display()))
            .help("run `wordmill generate`, or name the folder with --packs")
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
}
