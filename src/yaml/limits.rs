//! How much a document may ask of the reader, and the message for each excess.

pub const MAX_DEPTH: usize = 64;
/// Well above `MAX_DEPTH`, since brackets that text leaves open may be counted too.
pub const MAX_BRACKETS: usize = 256;
pub const TOO_DEEP: &str = "nested more than 64 levels deep";

/// Bytes that a document may come to with its aliases written out.
pub const MAX_EXPANDED: usize = 8 << 20;
pub const TOO_WIDE: &str = "aliases expand to more than the limit of 8 MiB";

/// Marks that can begin a value. A pack of 4 MiB has about 650,000.
pub const MAX_MARKS: usize = 1_000_000;
pub const TOO_MANY: &str = "there are more than 1,000,000 values, which is the limit";
