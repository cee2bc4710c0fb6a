//! Tells the files that wordmill wrote from the publisher's own, which an export neither replaces nor removes.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use super::{assets, data, page};
use crate::error::{Error, Result};
use crate::inputs::{MAX_DOCUMENT_BYTES, read_limited};

/// Every signature lies within this many bytes of its file's start.
const HEAD_BYTES: u64 = 1024;

/// For each file that release 1 wrote, words in its head that no other program's would have.
const RELEASE_1_SIGNATURES: [(&str, &str); 3] = [
    (page::PAGE_FILE, "default-src 'none'; script-src 'self' file:; style-src 'self' file:; img-src data:;"),
    (page::SCRIPT_FILE, "// Making and finding elements. Text only ever enters the page as text nodes"),
    (page::STYLE_FILE, "/* Colours, type, and the controls that every view uses. */"),
];

/// Fails if any of the files is there already, and is not wordmill's.
pub fn check_replaceable(site: &Path, files: &[String]) -> Result<()> {
    let is_foreign = |file: &&String| site.join(file).exists() && !is_ours(site, file);
    let foreign: Vec<String> =
        files.iter().filter(is_foreign).map(|file| site.join(file).display().to_string()).collect();
    if foreign.is_empty() {
        return Ok(());
    }
    Err(Error::input(format!("the site would replace {}, which wordmill did not write", foreign.join(", ")))
        .help("export to a folder of its own, or add --force"))
}

/// Removes wordmill's data files that are not `current`, since a withdrawn day would still give away its answers.
pub fn remove_others(site: &Path, current: &HashSet<String>) -> Result<()> {
    let folder = site.join(data::FOLDER);
    let unlisted = |error| Error::io("list", &folder, &error);
    for entry in fs::read_dir(&folder).map_err(unlisted)? {
        let entry = entry.map_err(unlisted)?;
        let file = format!("{}/{}", data::FOLDER, entry.file_name().to_string_lossy());
        if !current.contains(&file) && is_ours(site, &file) {
            fs::remove_file(entry.path()).map_err(|error| Error::io("remove", &entry.path(), &error))?;
        }
    }
    Ok(())
}

fn is_ours(site: &Path, file: &str) -> bool {
    let path = site.join(file);
    if !path.is_file() {
        return false;
    }
    let in_data = file.strip_prefix(data::FOLDER).and_then(|rest| rest.strip_prefix('/')?.rsplit_once('.'));
    match in_data {
        Some((name, "js")) => head_of(&path).starts_with(&data::opening(name)),
        Some((name, ending)) if name.starts_with("logo-") => {
            read_limited(&path, MAX_DOCUMENT_BYTES).is_ok_and(|bytes| data::logo_file(&bytes, ending) == file)
        }
        Some(_) => false,
        None => {
            let head = head_of(&path);
            let is_release_1 = RELEASE_1_SIGNATURES.iter().any(|&(name, words)| name == file && head.contains(words));
            is_release_1 || head.contains(assets::SIGNATURE)
        }
    }
}

/// A file that cannot be read has none.
fn head_of(path: &Path) -> String {
    let mut head = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head));
    String::from_utf8_lossy(&head).into_owned()
}
