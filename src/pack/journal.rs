//! Changes to several packs that belong together.
//!
//! They are first written to one journal file in the folder, and then made pack by pack. Whoever
//! next takes the folder's lock makes those that an interrupted run did not get to.

use std::fs;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Lock, PackName, write_atomically};
use crate::error::{Error, Result};

const FILE: &str = ".wordmill-journal";

/// A pack's text before and after; `None` where it has no file.
#[derive(Serialize, Deserialize)]
pub struct Change {
    pub name: String,
    pub before: Option<String>,
    pub after: Option<String>,
}

impl Lock {
    /// Makes the changes in order. A pack that another program has saved meanwhile is left as it
    /// is, and is the error.
    pub fn change_together(&self, changes: &[Change]) -> Result<()> {
        if changes.is_empty() {
            return Ok(());
        }
        let journal = serde_json::to_vec(changes).map_err(|error| Error::input(error.to_string()))?;
        write_atomically(&self.journal_path(), &journal)?;
        self.work_off(changes)?.map_or(Ok(()), Err)
    }

    /// Finishes the journal of an interrupted run, if there is one.
    pub(super) fn finish_journal(&self) -> Result<()> {
        let path = self.journal_path();
        let journal = match fs::read(&path) {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(()),
            read => read.map_err(|error| Error::io("read", &path, &error))?,
        };
        let damaged =
            |_| Error::input(format!("{} is damaged", path.display())).help("delete it, and run `wordmill check`");
        self.work_off(&serde_json::from_slice::<Vec<Change>>(&journal).map_err(damaged)?).map(drop)
    }

    /// Makes the changes whose packs are as they were before, and removes the journal. Returns why
    /// the first of the others was passed over.
    fn work_off(&self, changes: &[Change]) -> Result<Option<Error>> {
        let mut passed_over = None;
        for Change { name, before, after } in changes {
            let (name, before): (PackName, _) = (name.parse().map_err(Error::input)?, before.as_deref());
            match (self.check_unchanged(&name, before), after) {
                (Err(changed), _) => passed_over = passed_over.or(Some(changed)),
                (Ok(()), Some(after)) => self.write(&name, before, after)?,
                (Ok(()), None) => self.remove(&name, before)?,
            }
        }
        let path = self.journal_path();
        fs::remove_file(&path).map_err(|error| Error::io("remove", &path, &error))?;
        Ok(passed_over)
    }

    fn journal_path(&self) -> PathBuf {
        self.folder.path().join(FILE)
    }
}

#[cfg(test)]
mod tests {
    use super::{Change, FILE, fs};
    use crate::pack::Folder;

    #[test]
    fn the_next_run_finishes_a_journal_but_spares_a_pack_edited_since() {
        let scratch = tempfile::tempdir().unwrap();
        let pack = |seed: u8, title: &str| format!("format: 1\nseed: \"{seed}\"\ntitle: {title}\npuzzles: []\n");
        let path = |seed: u8| scratch.path().join(format!("seed-{seed}.yaml"));
        let change = |seed| Change {
            name: format!("seed-{seed}"),
            before: Some(pack(seed, "old")),
            after: Some(pack(seed, "new")),
        };
        fs::write(scratch.path().join(FILE), serde_json::to_vec(&[1, 2, 3].map(change)).unwrap()).unwrap();
        for (seed, title) in [(1, "new"), (2, "edited"), (3, "old")] {
            fs::write(path(seed), pack(seed, title)).unwrap();
        }
        Folder::new(scratch.path()).lock(|| {}).unwrap();
        assert_eq!(
            [1, 2, 3].map(|seed| fs::read_to_string(path(seed)).unwrap()),
            [pack(1, "new"), pack(2, "edited"), pack(3, "new")]
        );
        assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 3);
    }
}
