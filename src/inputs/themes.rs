//! Reads theme files.

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::builtin;
use super::files::{MAX_DOCUMENT_BYTES, with_text};
use super::lists::Reader;
use super::source::{Source, check_only_builtin};
use crate::difficulty::Difficulty;
use crate::error::{Error, Result, Warnings};
use crate::generator::{Theme, ThemeEntry};
use crate::lexicon::{BlockList, Folding, Spelling};
use crate::text::{damage_in, excerpt};
use crate::yaml::{self, Flag, OneOrMany};
use crate::yearly::Occasion;

/// The most entries that a theme may offer.
const MAX_ENTRIES: usize = 100;
/// In a `mark`, this stands for the letters between the two ends of the answer.
const GAP: &str = "...";

#[derive(Deserialize)]
#[serde(transparent)]
struct File(#[serde(deserialize_with = "yaml::map_or_list")] Vec<ThemeKeys>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a theme with `id` and `entries`")]
struct ThemeKeys {
    id: String,
    title: Option<String>,
    difficulty: Option<Difficulty>,
    dates: Option<OneOrMany<Occasion>>,
    ordered: Option<Flag>,
    revealer: Option<EntryKeys>,
    entries: Vec<EntryKeys>,
    /// For the writer and the data tests, like an entry's `key` and `from`.
    #[serde(rename = "mechanism")]
    _mechanism: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an entry such as {answer: SOAK UP THE SUN, clue: Bask}")]
struct EntryKeys {
    answer: String,
    clue: Option<String>,
    mark: Option<String>,
    #[serde(rename = "key")]
    _key: Option<IgnoredAny>,
    #[serde(rename = "from")]
    _from: Option<IgnoredAny>,
}

/// The themes of all the files, in order of id. A later file's theme replaces one with the same id.
pub fn load_themes(
    sources: &[Source],
    reader: Reader,
    blocks: &BlockList,
    warnings: &mut Warnings,
) -> Result<Vec<Theme>> {
    let mut themes = Vec::new();
    for (file, source) in sources.iter().enumerate() {
        match source {
            Source::Builtin(name) => {
                check_only_builtin(name, "themes", "list of themes")?;
                let files = builtin::theme_files(reader.revision);
                let read: Result<Vec<_>> = files.par_iter().map(|text| read(text, file, reader.folding)).collect();
                themes.extend(read?.into_iter().flatten());
            }
            Source::Path(path) => themes.extend(with_text(path, MAX_DOCUMENT_BYTES, warnings, |text, warnings| {
                let themes = read(text, file, reader.folding)?;
                warnings.extend(themes.iter().filter_map(|theme| blocked_part(theme, blocks, reader.folding)));
                warnings.extend(themes.iter().filter_map(damaged_text));
                warnings.extend(text.lines().zip(1..).find_map(cut_short));
                Ok(themes)
            })?),
        }
    }
    let by_id: BTreeMap<String, Theme> = themes.into_iter().map(|theme| (theme.id.clone(), theme)).collect();
    Ok(by_id.into_values().collect())
}

fn read(text: &str, file: usize, folding: &Folding) -> Result<Vec<Theme>> {
    if text.lines().all(yaml::is_remark) {
        return Err(Error::input("it has no themes"));
    }
    let File(listed) = yaml::read_advising(text, advice_on_key)?;
    let mut themes: Vec<Theme> = Vec::new();
    let mut places = BTreeMap::new();
    for (index, keys) in listed.into_iter().enumerate() {
        let fault = |(path, message): Fault| {
            let steps = [index.to_string()].into_iter().chain(path).collect::<Vec<_>>();
            let line = yaml::line_of(text, &steps.iter().map(String::as_str).collect::<Vec<_>>());
            Error::at_line(line.unwrap_or(1), message)
        };
        if places.insert(keys.id.clone(), index).is_some() {
            return Err(fault((vec!["id".into()], format!("the id {} is used twice", excerpt(&keys.id)))));
        }
        themes.push(theme_of(keys, file, folding).map_err(fault)?);
    }
    Ok(themes)
}

/// The way from a theme to what is wrong in it, and why that is wrong.
type Fault = (Vec<String>, String);

fn theme_of(keys: ThemeKeys, file: usize, folding: &Folding) -> std::result::Result<Theme, Fault> {
    if !(1..=MAX_ENTRIES).contains(&keys.entries.len()) {
        return Err((vec!["entries".into()], "a theme has 1 to 100 `entries`".into()));
    }
    let mut seen = Vec::new();
    let mut entry = |path: Vec<String>, keys: EntryKeys| {
        let entry = entry_of(keys, folding).map_err(|message| (path.clone(), message))?;
        if seen.contains(&entry.answer.letters) {
            return Err((path, format!("the theme has {} twice", entry.answer.letters)));
        }
        seen.push(entry.answer.letters.clone());
        Ok(entry)
    };
    let listed = keys.entries.into_iter().enumerate();
    let entries = listed.map(|(at, keys)| entry(vec!["entries".into(), at.to_string()], keys));
    let entries = entries.collect::<std::result::Result<_, _>>()?;
    Ok(Theme {
        id: keys.id,
        title: keys.title,
        difficulty: keys.difficulty,
        dates: keys.dates.map_or(Vec::new(), |dates| dates.0),
        is_ordered: keys.ordered.is_some_and(|flag| flag.0),
        revealer: keys.revealer.map(|keys| entry(vec!["revealer".into()], keys)).transpose()?,
        entries,
        file,
    })
}

fn entry_of(keys: EntryKeys, folding: &Folding) -> std::result::Result<ThemeEntry, String> {
    let answer = folding.spell(&keys.answer).map_err(|reason| format!("{} {reason}", excerpt(&keys.answer)))?;
    let marked = match &keys.mark {
        None => Vec::new(),
        Some(mark) => positions(&answer, mark, folding)
            .ok_or_else(|| format!("the mark {} is not in {}", excerpt(mark), answer.spaced()))?,
    };
    Ok(ThemeEntry { answer, clue: keys.clue.filter(|clue| !clue.trim().is_empty()), marked })
}

/// Where a mark lies in an answer: at its first occurrence, or for `CA...T` at the two ends.
fn positions(answer: &Spelling, mark: &str, folding: &Folding) -> Option<Vec<usize>> {
    let length = answer.length();
    match mark.replace('…', GAP).split_once(GAP) {
        Some((head, tail)) => {
            let head = folding.spell(head).ok().filter(|head| answer.letters.starts_with(&head.letters))?;
            let tail = folding.spell(tail).ok().filter(|tail| answer.letters.ends_with(&tail.letters))?;
            Some((0..length).filter(|&at| at < head.length() || at >= length - tail.length()).collect())
        }
        None => {
            let mark = folding.spell(mark).ok()?;
            let start = answer.letters[..answer.letters.find(&mark.letters)?].chars().count();
            Some((start..start + mark.length()).collect())
        }
    }
}

/// A warning about the first part of a theme that can never be printed.
fn blocked_part(theme: &Theme, blocks: &BlockList, folding: &Folding) -> Option<String> {
    let in_text = |text: &Option<String>| blocks.in_text(text.as_ref()?, folding);
    let in_entry = |entry: &ThemeEntry| {
        let word = blocks.in_entry(&entry.answer).or_else(|| in_text(&entry.clue))?;
        Some((entry.answer.spaced(), word))
    };
    let in_title = in_text(&theme.title).map(|word| ("its title".to_owned(), word));
    let (part, word) = in_title.or_else(|| theme.entries.iter().chain(&theme.revealer).find_map(in_entry))?;
    Some(format!("the theme {} cannot run with {part}, which has the blocked word {word}", excerpt(&theme.id)))
}

fn damaged_text(theme: &Theme) -> Option<String> {
    let clues = theme.entries.iter().chain(&theme.revealer).flat_map(|entry| &entry.clue);
    let (text, damage) = clues.chain(&theme.title).find_map(|text| Some((text, damage_in(text)?)))?;
    Some(format!("in the theme {}, {} {damage}, and is printed as it stands", excerpt(&theme.id), excerpt(text)))
}

/// A warning for a line such as `clue: Their #1 hit`, in which YAML sees a comment.
fn cut_short((line, number): (&str, usize)) -> Option<String> {
    let keyed = line.trim_start_matches([' ', '-']);
    let value = keyed.strip_prefix("clue:").or_else(|| keyed.strip_prefix("title:"))?;
    let (kept, comment) = value.split_once(" #")?;
    let is_cut = !kept.trim_start().starts_with(['"', '\'']) && comment.starts_with(char::is_alphanumeric);
    is_cut.then(|| {
        format!("line {number}: `#` starts a comment; to keep {}, put it in double quotes", excerpt(value.trim()))
    })
}

/// In `{answer: A, clue: One, two}`, the parser takes `two` for a key.
fn advice_on_key(key: &str) -> Option<&'static str> {
    key.contains(' ').then_some("put a clue that has a comma in double quotes")
}
