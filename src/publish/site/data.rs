//! The site's `data` folder, in which each file is a script that hands one JSON value to the page.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use serde_json::Value;

use crate::digest::Digest;
use crate::error::{Error, Result};
use crate::publish::Target;

const FOLDER: &str = "data";

pub struct DataFolder<'a, 'b> {
    target: &'a mut Target<'b>,
    written: HashSet<String>,
}

impl<'a, 'b> DataFolder<'a, 'b> {
    pub fn new(target: &'a mut Target<'b>) -> Self {
        Self { target, written: HashSet::new() }
    }

    /// Writes one script, and returns its version.
    pub fn write(&mut self, name: &str, value: &Value) -> Result<String> {
        // Without a `<`, no text can pass for markup even if a host serves the script as a page.
        let script = format!("{}{});\n", opening(name), value.to_string().replace('<', "\\u003c"));
        self.target.write(&format!("{FOLDER}/{name}.js"), script.as_bytes())?;
        self.written.insert(name.to_owned());
        Ok(version(&script))
    }

    /// The names of the scripts that were written.
    pub fn finish(self) -> HashSet<String> {
        self.written
    }
}

/// What goes after `?v=` in a file's address, so that no cache serves an older one.
pub fn version(text: &str) -> String {
    Digest::of([text]).hex(8)
}

/// Removes the data scripts that are not `current`, since a withdrawn day would still give away its
/// answers. A file that does not begin as our script of its name does is someone else's, and stays.
pub fn remove_others(site: &Path, current: &HashSet<String>) -> Result<()> {
    let folder = site.join(FOLDER);
    let unlisted = |error| Error::io("list", &folder, &error);
    for entry in fs::read_dir(&folder).map_err(unlisted)? {
        let path = entry.map_err(unlisted)?.path();
        let name = path.file_name().and_then(|file| file.to_str()?.strip_suffix(".js"));
        if name.is_some_and(|name| !current.contains(name) && begins_with(&path, &opening(name))) {
            fs::remove_file(&path).map_err(|error| Error::io("remove", &path, &error))?;
        }
    }
    Ok(())
}

fn opening(name: &str) -> String {
    format!("wordmill.receive(\"{name}\", ")
}

fn begins_with(path: &Path, text: &str) -> bool {
    let mut start = vec![0; text.len()];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == text.as_bytes()
}
