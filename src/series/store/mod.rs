//! Packs on disk: their folder, its lock, and writes that happen whole or not at all.

mod atomic;
mod folder;
mod journal;
mod lock;

pub use atomic::{remove_unfinished, sync_folder, write_atomically, write_text};
pub use folder::{Folder, Parsed, Stored};
pub use journal::{Change, Recovery};
pub use lock::Lock;
