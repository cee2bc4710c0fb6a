//! Short, stable fingerprints of parsed content.

use std::fmt::{self, Display};
use std::io::Write;

/// Fields are gathered to about this many bytes, since hashing is far quicker in bulk.
const BATCH: usize = 64 << 10;
const LENGTH_BYTES: usize = size_of::<u64>();

/// A hash over a sequence of fields. Each field carries its length, so fields cannot run together.
#[derive(Default)]
pub struct Digest {
    hasher: blake3::Hasher,
    /// Fields that the hasher has yet to see.
    pending: Vec<u8>,
}

impl Digest {
    pub fn of<T: AsRef<[u8]>>(fields: impl IntoIterator<Item = T>) -> Self {
        let mut digest = Self::default();
        for field in fields {
            digest.add(field);
        }
        digest
    }

    pub fn add(&mut self, field: impl AsRef<[u8]>) {
        self.add_with(|pending| pending.extend_from_slice(field.as_ref()));
    }

    /// The same as adding the formatted string, without making one.
    pub fn add_formatted(&mut self, field: fmt::Arguments) {
        // Writing to memory cannot fail.
        self.add_with(|pending| drop(pending.write_fmt(field)));
    }

    /// The same as adding the parts as one string.
    pub fn add_joined(&mut self, parts: &[&str]) {
        self.add_with(|pending| parts.iter().for_each(|part| pending.extend_from_slice(part.as_bytes())));
    }

    /// Adds a value under its name, or nothing if there is none.
    pub fn add_named(&mut self, name: &str, value: Option<impl Display>) {
        if let Some(value) = value {
            self.add_formatted(format_args!("{name}: {value}"));
        }
    }

    fn add_with(&mut self, write: impl FnOnce(&mut Vec<u8>)) {
        let start = self.pending.len() + LENGTH_BYTES;
        self.pending.resize(start, 0);
        write(&mut self.pending);
        let length = (self.pending.len() - start) as u64;
        self.pending[start - LENGTH_BYTES..start].copy_from_slice(&length.to_le_bytes());
        if self.pending.len() >= BATCH {
            self.hasher.update(&self.pending);
            self.pending.clear();
        }
    }

    pub fn is_empty(&self) -> bool {
        self.pending.is_empty() && self.hasher.count() == 0
    }

    fn hash(mut self) -> blake3::Hash {
        self.hasher.update(&self.pending).finalize()
    }

    pub fn bytes(self) -> [u8; 32] {
        self.hash().into()
    }

    /// The first `digits` hexadecimal digits, at most 64.
    pub fn hex(self, digits: usize) -> String {
        self.hash().to_hex()[..digits].to_owned()
    }

    /// The form that provenance stores.
    pub fn short(self) -> String {
        self.hex(10)
    }
}
