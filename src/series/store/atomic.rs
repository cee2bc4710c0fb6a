//! Writes a file whole or not at all, even if the process is killed or the disk is full.

use std::borrow::Cow;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::Path;

use crate::error::{Error, Result};

/// Files that are still being written start with this, and are never read.
const UNFINISHED: &str = ".wordmill-tmp-";

/// A link stays, and its target is written. The new name lasts through a power cut only after [`sync_folder`].
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let mut file = tempfile::Builder::new().prefix(UNFINISHED).make_in(folder_of(&target), create_locked)?;
        if let Ok(old) = fs::metadata(&target) {
            file.as_file().set_permissions(old.permissions())?;
        }
        file.as_file_mut().write_all(bytes)?;
        file.as_file().sync_data()?;
        file.persist(target).map(drop).map_err(|error| error.error)
    };
    write().map_err(|error| Error::io("write", path, &error))
}

/// The lock tells [`remove_unfinished`] that the writer lives. If that came first, another name is asked for.
fn create_locked(path: &Path) -> io::Result<File> {
    let file = File::create_new(path)?;
    let _ = file.lock();
    if path.exists() { Ok(file) } else { Err(io::ErrorKind::AlreadyExists.into()) }
}

/// Writes a text file of its own, with the line ends that it had, and syncs its folder.
pub fn write_text(path: &Path, text: &str) -> Result<()> {
    write_atomically(path, with_line_ends_of(path, text).as_bytes())?;
    sync_folder(folder_of(path));
    Ok(())
}

pub(super) fn with_line_ends_of<'a>(path: &Path, text: &'a str) -> Cow<'a, str> {
    let has_crlf = path.is_file() && fs::read(path).is_ok_and(|old| memchr::memmem::find(&old, b"\r\n").is_some());
    if has_crlf { text.replace('\n', "\r\n").into() } else { text.into() }
}

/// Not every system can sync a folder, and its files are whole without it, so failing is no error.
pub fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// Removes what a killed run left half written, but not what a live one is writing. Failing harms nothing.
pub fn remove_unfinished(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(UNFINISHED)
            && let Ok(file) = File::open(entry.path())
            && !matches!(file.try_lock(), Err(TryLockError::WouldBlock))
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
