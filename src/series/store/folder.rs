//! The folder of packs, which is a series' only state.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use crate::digest::Digest;
use crate::error::{Error, Result, Warnings};
use crate::inputs::{MAX_DOCUMENT_BYTES, read_limited};
use crate::pack::{Pack, PackName};
use crate::text;

#[derive(Clone)]
pub struct Folder {
    path: PathBuf,
    parsed: Option<Arc<Parsed>>,
    /// What was guessed in decoding its packs, each once, whichever thread or clone read them.
    guesses: Arc<Mutex<BTreeSet<String>>>,
}

/// The packs that have been read, so that a file is parsed again only if its text is another.
#[derive(Default)]
pub struct Parsed(Mutex<HashMap<PathBuf, Arc<Stored>>>);

/// A pack with the text that it was read from.
#[derive(Clone)]
pub struct Stored {
    pub pack: Pack,
    pub text: String,
}

impl Stored {
    /// Reads a pack from any file.
    pub fn read(path: &Path, warnings: &mut Warnings) -> Result<Self> {
        Self::parse(path, read_text(path, warnings)?)
    }

    fn parse(path: &Path, text: String) -> Result<Self> {
        let pack = Pack::from_yaml(&text).map_err(|error| error.within(path.display()))?;
        Ok(Self { pack, text })
    }

    /// Tells this text from any other that the file has had.
    pub fn version(&self) -> String {
        Digest::of([&self.text]).hex(16)
    }
}

fn read_text(path: &Path, warnings: &mut Warnings) -> Result<String> {
    let bytes = read_limited(path, MAX_DOCUMENT_BYTES)?;
    let mut own = Vec::new();
    let text = text::decode(bytes, &mut own).map_err(|error| error.within(path.display()))?;
    warnings.extend(own.iter().map(|warning| format!("{}: {warning}", path.display())));
    Ok(text)
}

impl Parsed {
    fn read(&self, path: &Path, warnings: &mut Warnings) -> Result<Stored> {
        let packs = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let text = read_text(path, warnings)?;
        let known = packs().get(path).cloned();
        if let Some(known) = known.filter(|known| known.text == text) {
            return Ok(Stored::clone(&known));
        }
        let stored = Stored::parse(path, text)?;
        packs().insert(path.to_owned(), Arc::new(stored.clone()));
        Ok(stored)
    }
}

impl Folder {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), parsed: None, guesses: Arc::default() }
    }

    /// The same folder, for a program that reads it again and again.
    pub fn remembering(self, parsed: Arc<Parsed>) -> Self {
        Self { parsed: Some(parsed), ..self }
    }

    /// The warnings about how the packs that have been read were saved.
    pub fn guesses(&self) -> Warnings {
        self.guesses.lock().unwrap_or_else(PoisonError::into_inner).iter().cloned().collect()
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn path_of(&self, name: &PackName) -> PathBuf {
        self.path.join(format!("{name}.yaml"))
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
        Error::input(format!("there are no packs in {}", self.path.display()))
            .help("run `wordmill generate`, or name the folder with --packs")
    }

    fn files(&self) -> Result<Vec<String>> {
        let list =
            || fs::read_dir(&self.path)?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect();
        match list() {
            Err::<_, std::io::Error>(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(Vec::new()),
            files => files.map_err(|error| Error::io("list", &self.path, &error)),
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
        let mut warnings = Vec::new();
        let stored = match &self.parsed {
            Some(parsed) => parsed.read(&path, &mut warnings)?,
            None => Stored::read(&path, &mut warnings)?,
        };
        self.guesses.lock().unwrap_or_else(PoisonError::into_inner).extend(warnings);
        if stored.pack.name() != *name {
            let inside = text::excerpt(&stored.pack.name().to_string());
            return Err(Error::input(format!("it holds the pack for {inside}")).within(path.display()));
        }
        Ok(stored)
    }
}
