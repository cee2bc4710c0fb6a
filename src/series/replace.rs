//! `reroll` and `ban`: replacing single puzzles, and leaving every other byte alone.

use std::path::Path;

use super::history::BATCH;
use super::make::Order;
use super::supplies::Supplies;
use super::{Bans, History, Series, no_packs};
use crate::error::{Error, Result};
use crate::pack::{Folder, Lock, Pack, PackName, Puzzle, Stored};

/// What `ban` did about a puzzle that shows banned words.
pub struct Shown {
    pub name: PackName,
    pub id: String,
    pub words: Vec<String>,
    pub action: Action,
}

pub enum Action {
    Replaced,
    Published,
    /// It is queued but was not replaced, for this reason.
    Left(Error),
}

impl Series<'_> {
    /// Replaces one puzzle of a pack, or all of them, with the next take. Returns their ids.
    pub fn reroll(&self, name: &PackName, id: Option<&str>, force: bool) -> Result<Vec<String>> {
        self.names()?;
        let (lock, supplies) = self.begin_writing()?;
        let mut history = self.history(&self.names()?);
        history.visit(std::slice::from_ref(name));
        let stored = &self.folder.read(name)?;
        let chosen: Vec<&Puzzle> =
            stored.pack.puzzles.iter().filter(|puzzle| id.is_none_or(|id| id == puzzle.id)).collect();
        if chosen.is_empty() {
            let ids: Vec<&str> = stored.pack.puzzles.iter().map(|puzzle| puzzle.id.as_str()).collect();
            return Err(Error::input(format!("{name} has no puzzle `{}`", id.unwrap_or_default()))
                .help(format!("it has: {}", ids.join(", "))));
        }
        chosen.iter().try_for_each(|puzzle| self.check_replaceable(name, Some(puzzle), force))?;
        let next =
            |old: &&Puzzle| remake(&supplies, &history, &stored.pack, old, old.provenance.take.saturating_add(1));
        let new: Vec<Puzzle> = chosen.iter().map(next).collect::<Result<_>>()?;
        let ids = new.iter().map(|puzzle| puzzle.id.clone()).collect();
        self.rewrite(&lock, stored, new)?;
        Ok(ids)
    }

    /// Records the words, then replaces the queued puzzles that show any banned word. It looks at
    /// every pack whether or not a word was new, so running it again finishes an interrupted run.
    /// Returns the damaged packs that are not published.
    pub fn ban(&self, words: &[String], force: bool, mut report: impl FnMut(Shown)) -> Result<Vec<Error>> {
        let mut supplies = self.supplies()?;
        supplies.check_generator()?;
        self.record_bans(words)?;
        if !self.folder.path().exists() {
            self.observer.warn(no_packs(&self.folder).message());
            return Ok(Vec::new());
        }
        let lock = self.lock_for(&mut supplies)?;
        let names = self.folder.names()?;
        let (mut history, mut damaged) = (self.history(&names), Vec::new());
        for batch in names.chunks(BATCH) {
            history.visit(batch);
            for name in batch {
                match history.get(name) {
                    Some(Ok(stored)) => {
                        let (shown, new) = self.clear_of_bans(&supplies, &history, &stored.pack, words, force);
                        if !new.is_empty() {
                            let Stored { pack, text } = self.rewrite(&lock, stored, new)?;
                            history.put(pack, text);
                        }
                        shown.into_iter().for_each(&mut report);
                    }
                    Some(Err(error)) if self.is_published(name) => self.warn_of_damage(error),
                    Some(Err(error)) => damaged.push(error.clone()),
                    None => {}
                }
            }
        }
        Ok(damaged)
    }

    /// Several folders of packs may share one `bans.txt`, so it has its own folder's lock. That lock
    /// is given up before the packs' is taken, as the two folders may be one.
    fn record_bans(&self, words: &[String]) -> Result<()> {
        let folder = &self.recipe.folder;
        let _lock = self.wait_for(&Folder::new(if folder.as_os_str().is_empty() { Path::new(".") } else { folder }))?;
        Bans::load(folder, &mut Vec::new())?.record(folder, words)
    }

    /// Writes a pack with `new` in place of the puzzles that have their ids.
    fn rewrite(&self, lock: &Lock, stored: &Stored, new: Vec<Puzzle>) -> Result<Stored> {
        let (mut pack, name) = (stored.pack.clone(), stored.pack.name());
        self.warn_of_unclued_given(&name, &new);
        for puzzle in new {
            if let Some(old) = pack.puzzles.iter_mut().find(|old| old.id == puzzle.id) {
                *old = puzzle;
            }
        }
        let text = pack.to_yaml_within(&stored.pack, &stored.text)?;
        lock.write(&name, Some(&stored.text), &text)?;
        Ok(Stored { pack, text })
    }

    /// The puzzles of a pack that show a banned word, and the replacements that could be made.
    /// A published puzzle is mentioned only for the words `named` just now.
    fn clear_of_bans(
        &self,
        supplies: &Supplies,
        history: &History,
        pack: &Pack,
        named: &[String],
        force: bool,
    ) -> (Vec<Shown>, Vec<Puzzle>) {
        let (name, mut shown, mut new) = (pack.name(), Vec::new(), Vec::new());
        let published = self.is_published(&name);
        for puzzle in &pack.puzzles {
            let folding =
                supplies.job(pack.date, &puzzle.id).map(|job| job.settings.folding.clone()).unwrap_or_default();
            let banned = match published {
                true => {
                    named.iter().filter_map(|word| folding.spell(word).ok()).map(|spelling| spelling.letters).collect()
                }
                false => supplies.bans.all(&folding),
            };
            let words: Vec<String> =
                puzzle.content.words().into_iter().filter(|word| banned.contains(*word)).map(String::from).collect();
            if words.is_empty() {
                continue;
            }
            let mut replace = || {
                self.check_replaceable(&name, Some(puzzle), force)?;
                new.push(remake(supplies, history, pack, puzzle, puzzle.provenance.take)?);
                Ok(Action::Replaced)
            };
            let action = if published { Action::Published } else { replace().unwrap_or_else(Action::Left) };
            shown.push(Shown { name: name.clone(), id: puzzle.id.clone(), words, action });
        }
        (shown, new)
    }

    /// Replacing a published or hand-edited puzzle needs `force`.
    pub(super) fn check_replaceable(&self, name: &PackName, puzzle: Option<&Puzzle>, force: bool) -> Result<()> {
        let protected = match puzzle {
            _ if force => return Ok(()),
            _ if self.is_published(name) => format!("{name} is published (today is {})", self.today),
            Some(puzzle) if puzzle.is_edited() => format!("`{}` of {name} was edited by hand", puzzle.id),
            _ => return Ok(()),
        };
        Err(Error::input(protected).help("pass --force to replace it all the same"))
    }
}

fn remake(supplies: &Supplies, history: &History, pack: &Pack, old: &Puzzle, take: u32) -> Result<Puzzle> {
    let name = pack.name();
    history.check_window(&name)?;
    let job = supplies
        .job(pack.date, &old.id)
        .ok_or_else(|| Error::input(format!("the recipe has no puzzle `{}` for {name}", old.id)))?;
    let mut puzzle = Order { take, ..supplies.order(job, &name, &pack.seed) }.replace(history, Some(old))?;
    // The pack's title stays as it is, so its record of the generated title must too.
    puzzle.provenance.heading.clone_from(&old.provenance.heading);
    Ok(puzzle)
}
