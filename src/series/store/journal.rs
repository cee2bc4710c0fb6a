//! Changes to several packs that belong together.
//!
//! They are first written to one journal file in the folder, and then made pack by pack. The next
//! run that writes there makes those that an interrupted run did not get to.

use std::fs;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::atomic::{sync_folder, write_text};
use super::lock::Lock;
use crate::error::{Error, Result};
use crate::pack::PackName;

const FILE: &str = ".wordmill-journal";

/// A pack's text before and after; `None` where it has no file.
#[derive(Serialize, Deserialize)]
pub struct Change {
    pub name: String,
    pub before: Option<String>,
    pub after: Option<String>,
}

/// What became of the changes that an interrupted run had not made.
#[derive(Debug, Default, PartialEq)]
pub struct Recovery {
    pub finished: Vec<PackName>,
    /// These packs have been published or changed since.
    pub dropped: Vec<PackName>,
}

impl Lock {
    /// Makes the changes in order. A pack that another program has saved meanwhile is left as it
    /// is, and is the error.
    pub fn change_together(&self, changes: &[Change]) -> Result<()> {
        if changes.is_empty() {
            return Ok(());
        }
        let journal = serde_json::to_string(changes).map_err(|error| Error::input(error.to_string()))?;
        write_text(&self.journal_path(), &journal)?;
        let mut passed_over = Ok(());
        for change in changes {
            let name = change.pack_name()?;
            match self.check_unchanged(&name, change.before.as_deref()) {
                Ok(()) => self.apply(&name, change)?,
                changed => passed_over = passed_over.and(changed),
            }
        }
        self.remove_journal().and(passed_over)
    }

    /// Finishes the journal of an interrupted run, if there is one, in the packs that `may_change`.
    pub fn finish_journal(&self, may_change: impl Fn(&PackName) -> bool) -> Result<Option<Recovery>> {
        let path = self.journal_path();
        let journal = match fs::read(&path) {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(None),
            read => read.map_err(|error| Error::io("read", &path, &error))?,
        };
        let damaged =
            |_| Error::input(format!("{} is damaged", path.display())).help("delete it, and run `wordmill check`");
        let mut recovery = Recovery::default();
        for change in serde_json::from_slice::<Vec<Change>>(&journal).map_err(damaged)? {
            let name = change.pack_name()?;
            if self.check_unchanged(&name, change.after.as_deref()).is_ok() {
                continue;
            } else if may_change(&name) && self.check_unchanged(&name, change.before.as_deref()).is_ok() {
                self.apply(&name, &change)?;
                recovery.finished.push(name);
            } else {
                recovery.dropped.push(name);
            }
        }
        self.remove_journal()?;
        Ok(Some(recovery))
    }

    pub fn apply(&self, name: &PackName, change: &Change) -> Result<()> {
        match &change.after {
            Some(after) => self.write(name, change.before.as_deref(), after),
            None => self.remove(name, change.before.as_deref()),
        }
    }

    fn remove_journal(&self) -> Result<()> {
        sync_folder(self.folder.path());
        let path = self.journal_path();
        fs::remove_file(&path).map_err(|error| Error::io("remove", &path, &error))
    }

    fn journal_path(&self) -> PathBuf {
        self.folder.path().join(FILE)
    }
}

impl Change {
    pub fn pack_name(&self) -> Result<PackName> {
        self.name.parse().map_err(Error::input)
    }
}

#[cfg(test)]
mod tests {
    use super::{Change, FILE, Lock, PackName, Recovery, fs};
    use crate::series::store::Folder;

    #[test]
    fn the_next_run_finishes_a_journal_but_spares_a_pack_edited_or_published_since() {
        let scratch = tempfile::tempdir().unwrap();
        let pack = |seed: u8, title: &str| format!("format: 1\nseed: \"{seed}\"\ntitle: {title}\npuzzles: []\n");
        let path = |seed: u8| scratch.path().join(format!("seed-{seed}.yaml"));
        let name = |seed: u8| PackName::Seed(seed.to_string());
        let change = |seed| Change {
            name: name(seed).to_string(),
            before: Some(pack(seed, "old")),
            after: Some(pack(seed, "new")),
        };
        fs::write(scratch.path().join(FILE), serde_json::to_vec(&[1, 2, 3, 4].map(change)).unwrap()).unwrap();
        for (seed, title) in [(1, "new"), (2, "edited"), (3, "old"), (4, "old")] {
            fs::write(path(seed), pack(seed, title)).unwrap();
        }
        let lock = Lock::take(&Folder::new(scratch.path()), || {}).unwrap();
        let recovery = lock.finish_journal(|other| *other != name(4)).unwrap();
        assert_eq!(recovery, Some(Recovery { finished: vec![name(3)], dropped: vec![name(2), name(4)] }));
        assert_eq!(
            [1, 2, 3, 4].map(|seed| fs::read_to_string(path(seed)).unwrap()),
            [pack(1, "new"), pack(2, "edited"), pack(3, "new"), pack(4, "old")]
        );
        assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 4);
    }
}
