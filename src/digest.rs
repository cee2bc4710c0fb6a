//! Short, stable fingerprints of parsed content.

/// A hash over a sequence of fields. Each field carries its length, so fields cannot run together.
#[derive(Default)]
pub struct Digest(blake3::Hasher);

impl Digest {
    pub fn of<T: AsRef<[u8]>>(fields: impl IntoIterator<Item = T>) -> Self {
        let mut digest = Self::default();
        for field in fields {
            digest.add(field);
        }
        digest
    }

    pub fn add(&mut self, field: impl AsRef<[u8]>) {
        let field = field.as_ref();
        self.0.update(&(field.len() as u64).to_le_bytes()).update(field);
    }

    pub fn bytes(&self) -> [u8; 32] {
        self.0.finalize().into()
    }

    /// The first `digits` hexadecimal digits, at most 64.
    pub fn hex(&self, digits: usize) -> String {
        self.0.finalize().to_hex()[..digits].to_owned()
    }

    /// The form that provenance stores.
    pub fn short(&self) -> String {
        self.hex(10)
    }
}
