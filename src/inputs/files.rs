//! Reading whole files, within a limit, with the file's name in every message.

use std::io::Read;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use super::source::{Source, is_stdin};
use crate::error::{Error, Result, Warnings};
use crate::text;

/// The limit on a recipe, a grid, a pack, or a file of themes or pairs.
pub const MAX_DOCUMENT_BYTES: u64 = 4 << 20;
/// The limit on a word list, a clue file or a block list.
const MAX_LIST_BYTES: u64 = 256 << 20;
/// The limit on one of their lines, which has room for some 30,000 clues.
const MAX_LINE_BYTES: usize = 1 << 20;

/// Standard input belongs to the process, and a second reader would find it empty.
static STDIN_TAKEN: AtomicBool = AtomicBool::new(false);

/// Reads a file, or standard input for `-`, and refuses one of more than `limit` bytes.
pub fn read_limited(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let name = if is_stdin(path) { Path::new("standard input") } else { path };
    let failed = |error| Error::io("read", name, &error);
    let too_large = || Error::input(format!("{} is larger than the limit of {} MiB", name.display(), limit >> 20));
    let mut bytes = Vec::new();
    if is_stdin(path) {
        std::io::stdin().take(limit + 1).read_to_end(&mut bytes).map_err(failed)?;
    } else {
        let file = std::fs::File::open(path).map_err(failed)?;
        let size = file.metadata().map_err(failed)?.len();
        if size > limit {
            return Err(too_large());
        }
        bytes.reserve_exact(size as usize + 1);
        file.take(limit + 1).read_to_end(&mut bytes).map_err(failed)?;
    }
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(bytes) }
}

/// Reads a file and hands its bytes to `parse`, naming the file in every error and warning.
pub fn with_bytes<T>(
    path: &Path,
    limit: u64,
    warnings: &mut Warnings,
    parse: impl FnOnce(Vec<u8>, &mut Warnings) -> Result<T>,
) -> Result<T> {
    if is_stdin(path) && STDIN_TAKEN.swap(true, Ordering::Relaxed) {
        return Err(Error::input("`-` (standard input) is named twice, and can be read only once")
            .help("save one of the inputs as a file"));
    }
    let name = Source::Path(path.to_owned());
    let mut own = Vec::new();
    let parsed = parse(read_limited(path, limit)?, &mut own);
    warnings.extend(own.iter().map(|warning| format!("{name}: {warning}")));
    parsed.map_err(|error| error.within(name))
}

/// Like [`with_bytes`], for a text file.
pub fn with_text<T>(
    path: &Path,
    limit: u64,
    warnings: &mut Warnings,
    parse: impl FnOnce(&str, &mut Warnings) -> Result<T>,
) -> Result<T> {
    with_bytes(path, limit, warnings, |bytes, warnings| parse(&text::decode(bytes, warnings)?, warnings))
}

/// Like [`with_text`], for a word list, a clue file or a block list.
pub fn with_list<T>(
    path: &Path,
    warnings: &mut Warnings,
    parse: impl FnOnce(&str, &mut Warnings) -> Result<T>,
) -> Result<T> {
    with_bytes(path, MAX_LIST_BYTES, warnings, |bytes, warnings| {
        check_line_lengths(&bytes)?;
        parse(&text::decode(bytes, warnings)?, warnings)
    })
}

/// Leaps to the last line end within the limit, so it looks at few bytes of a file that keeps to it.
fn check_line_lengths(bytes: &[u8]) -> Result<()> {
    let mut start = 0;
    while let Some(reach) = bytes.get(start..=start + MAX_LINE_BYTES) {
        let Some(end) = memchr::memrchr2(b'\n', b'\r', reach) else {
            let count = |line_end| memchr::memchr_iter(line_end, &bytes[..start]).count();
            let line = count(b'\n').max(count(b'\r')) + 1;
            return Err(
                Error::at_line(line, "it is longer than the limit of 1 MiB for a line").help("write one entry a line")
            );
        };
        start += end + 1;
    }
    Ok(())
}
