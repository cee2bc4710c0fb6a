//! A pack's YAML, and whole files in and out.

use std::io::{Read, Write};
use std::path::Path;

use serde::{Deserialize, Deserializer};

use super::{Content, Crossword, Entry, Ladder, Pack, Provenance, Puzzle, check_file_word};
use crate::difficulty::Difficulty;
use crate::error::{Error, Result};
use crate::text::excerpt;
use crate::yaml;

/// The newest pack format that this release reads, and the one that it writes.
pub const FORMAT: u32 = 1;
/// The limit on a recipe, a grid or a pack.
pub const MAX_DOCUMENT_BYTES: u64 = 4 << 20;
/// Files that are still being written start with this, and are never read.
pub(super) const UNFINISHED: &str = ".wordmill-tmp-";

impl Pack {
    pub fn from_yaml(text: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        let pack = yaml::read::<Self>(text);
        // A newer format may have any shape, so its number is looked for on its own.
        let format = pack
            .as_ref()
            .map(|pack| pack.format)
            .or_else(|_| yaml::read::<Version>(text).map(|version| version.format));
        match format {
            Ok(0) => Err(Error::input("there is no pack format 0")),
            Ok(format) if format > FORMAT => {
                Err(Error::input(format!("it has the newer format {format}, and this release reads up to {FORMAT}"))
                    .help("upgrade wordmill"))
            }
            _ => pack.and_then(Self::with_sound_ids),
        }
    }

    fn with_sound_ids(self) -> Result<Self> {
        let mut ids: Vec<&String> = self.puzzles.iter().map(|puzzle| &puzzle.id).collect();
        ids.sort_unstable();
        match ids.windows(2).find(|pair| pair[0] == pair[1]) {
            Some(pair) => Err(Error::input(format!("two puzzles have the id `{}`", pair[0]))),
            None => Ok(self),
        }
    }

    pub fn to_yaml(&self) -> Result<String> {
        yaml::write(self)
    }

    /// The YAML of this pack, made by replacing only the changed puzzles in `text`, which holds
    /// `old`. So an editor's comments and spacing survive elsewhere in the file.
    pub fn to_yaml_within(&self, old: &Self, text: &str) -> Result<String> {
        match self.splice(old, text).filter(|spliced| Self::from_yaml(spliced).is_ok_and(|read| read == *self)) {
            Some(spliced) => Ok(spliced),
            None => self.to_yaml(),
        }
    }

    /// Needs each puzzle to start as the emitter starts it. Only the comments inside a replaced
    /// puzzle go with it.
    fn splice(&self, old: &Self, text: &str) -> Option<String> {
        let lines: Vec<&str> = text.lines().collect();
        let is_remark = |line: &&&str| line.trim().is_empty() || line.trim_start().starts_with('#');
        let with_remarks = |at: usize| at - lines[..at].iter().rev().take_while(is_remark).count();
        let firsts: Vec<usize> = (0..lines.len()).filter(|&at| lines[at].starts_with("  - ")).collect();
        (firsts.len() == old.puzzles.len()).then_some(())?;
        // A puzzle owns the remarks above it. Those after the last puzzle are the file's.
        let starts: Vec<usize> = firsts.iter().copied().chain([lines.len()]).map(with_remarks).collect();
        let joined = |lines: &[&str]| lines.iter().flat_map(|line| [line, "\n"]).collect::<String>();
        let head = &lines[..starts[0]];
        let mut spliced = if (&self.title, &self.author) == (&old.title, &old.author) {
            joined(head)
        } else {
            let heading = Self { puzzles: Vec::new(), ..self.clone() }.to_yaml().ok()?;
            joined(&head.iter().filter(is_remark).copied().collect::<Vec<_>>())
                + &heading.replace("puzzles: []\n", "puzzles:\n")
        };
        for puzzle in &self.puzzles {
            let at = old.puzzles.iter().position(|stored| stored.id == puzzle.id);
            spliced.extend(at.map(|at| joined(&lines[starts[at]..firsts[at]])));
            spliced += &match at.filter(|&at| old.puzzles[at] == *puzzle) {
                Some(at) => joined(&lines[firsts[at]..starts[at + 1]]),
                None => yaml::write(&[puzzle]).ok()?,
            };
        }
        Some(spliced + &joined(&lines[starts[firsts.len()]..]))
    }
}

/// The keys of both kinds of puzzle. Reading them flat keeps each scalar's text and line number.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PuzzleKeys {
    id: String,
    kind: String,
    difficulty: Difficulty,
    template: Option<String>,
    grid: Option<Vec<String>>,
    across: Option<Vec<Entry>>,
    down: Option<Vec<Entry>>,
    start: Option<String>,
    end: Option<String>,
    steps: Option<usize>,
    solution: Option<Vec<String>>,
    shortest_ladders: Option<u64>,
    #[serde(default)]
    provenance: Provenance,
}

impl TryFrom<PuzzleKeys> for Puzzle {
    type Error = String;

    fn try_from(keys: PuzzleKeys) -> std::result::Result<Self, String> {
        check_file_word("id", &keys.id)?;
        let missing = |key: &str| format!("the puzzle `{}` has no `{key}`", keys.id);
        let upper = |words: Vec<String>| words.iter().map(|word| word.to_uppercase()).collect();
        let content = match keys.kind.to_lowercase().as_str() {
            "crossword" => Content::Crossword(Crossword {
                template: keys.template.unwrap_or_default(),
                difficulty: keys.difficulty,
                grid: upper(keys.grid.ok_or_else(|| missing("grid"))?),
                across: keys.across.ok_or_else(|| missing("across"))?,
                down: keys.down.ok_or_else(|| missing("down"))?,
            }),
            "ladder" => Content::Ladder(Ladder {
                difficulty: keys.difficulty,
                start: keys.start.ok_or_else(|| missing("start"))?.to_uppercase(),
                end: keys.end.ok_or_else(|| missing("end"))?.to_uppercase(),
                steps: keys.steps.ok_or_else(|| missing("steps"))?,
                solution: upper(keys.solution.ok_or_else(|| missing("solution"))?),
                shortest_ladders: keys.shortest_ladders.ok_or_else(|| missing("shortest_ladders"))?,
            }),
            other => return Err(format!("{} is no kind of puzzle", excerpt(other))),
        };
        Ok(Self { id: keys.id, content, provenance: keys.provenance })
    }
}

pub(super) fn capitals<'de, D: Deserializer<'de>>(deserializer: D) -> std::result::Result<String, D::Error> {
    String::deserialize(deserializer).map(|text| text.to_uppercase())
}

/// Reads a file, or standard input for `-`, and refuses one of more than `limit` bytes.
pub fn read_limited(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let is_stdin = path == Path::new("-");
    let name = if is_stdin { Path::new("standard input") } else { path };
    let failed = |error| Error::io("read", name, &error);
    let too_large = || Error::input(format!("{} is larger than the limit of {} MiB", name.display(), limit >> 20));
    let mut bytes = Vec::new();
    if is_stdin {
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

/// Writes a file whole or not at all, even if the process is killed or the disk is full.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let create = |path: &Path| std::fs::File::create_new(path);
        let mut file = tempfile::Builder::new().prefix(UNFINISHED).make_in(folder, create)?;
        if let Ok(old) = std::fs::metadata(path) {
            file.as_file().set_permissions(old.permissions())?;
        }
        file.as_file_mut().write_all(bytes)?;
        file.as_file().sync_data()?;
        file.persist(path).map(drop).map_err(|error| error.error)
    };
    write().map_err(|error| Error::io("write", path, &error))
}
