//! Loads word lists, clue files and block lists.

use std::path::Path;

use super::{MAX_LIST_BYTES, Source, builtin, check_not_meant_as_builtin, with_text};
use crate::crossword::ClueBank;
use crate::error::{Error, Result, Warnings};
use crate::lexicon::{BlockList, Builder, Folding, Lengths, Lexicon, Score, read_list};

/// Word lists to be merged, of which a later one overrides an earlier one's scores.
pub struct WordLists<'a> {
    pub sources: &'a [Source],
    /// The list that a plain `builtin` means: `crossword` or `ladder`.
    pub usual: &'a str,
    pub lengths: Lengths,
    /// It is an error if no word scores this much.
    pub min_score: Score,
}

impl WordLists<'_> {
    pub fn load(&self, folding: &Folding, blocks: &BlockList, warnings: &mut Warnings) -> Result<Lexicon> {
        let mut builder = Builder::new(self.lengths);
        for source in self.sources {
            match source {
                Source::Builtin(name) => {
                    add_builtin(if name.is_empty() { self.usual } else { name }, folding, &mut builder)?
                }
                Source::Path(path) => {
                    check_not_meant_as_builtin(path, &["crossword", "ladder"])?;
                    read_words(path, warnings, |text, warnings| read_list(text, folding, &mut builder, warnings))?;
                }
            }
        }
        let names = || self.sources.iter().map(Source::to_string).collect::<Vec<_>>().join(", ");
        match builder.best_score() {
            None => return Err(Error::input("no usable word: the list is empty").within(names())),
            Some(best) if best < self.min_score => {
                return Err(Error::input(format!(
                    "no usable word: every score is under the minimum of {}, and the best is {best}",
                    self.min_score
                ))
                .within(names())
                .help("lower `min_score` in the recipe, or --min-score"));
            }
            Some(_) => {}
        }
        let mut lexicon = builder.finish().map_err(|error| error.within(names()))?;
        lexicon.remove_blocked(blocks);
        Ok(lexicon)
    }
}

/// Reads a file with `read`, which counts its words, and warns if there are none.
fn read_words(
    path: &Path,
    warnings: &mut Warnings,
    read: impl FnOnce(&str, &mut Warnings) -> Result<usize>,
) -> Result<()> {
    with_text(path, MAX_LIST_BYTES, warnings, |text, warnings| {
        if read(text, warnings)? == 0 {
            warnings.push("it has no words".into());
        }
        Ok(())
    })
}

fn add_builtin(name: &str, folding: &Folding, builder: &mut Builder) -> Result<()> {
    match name {
        "ladder" => read_list(builtin::LADDER_WORDS, folding, builder, &mut Vec::new()).map(drop),
        "crossword" => {
            builder.begin_list();
            builtin::crossword_entries()
                .try_for_each(|entry| builder.add(&folding.spell(entry.text).map_err(Error::input)?, entry.score))
        }
        _ => Err(Error::input(format!("there is no word list `builtin:{name}`"))
            .help("use builtin:crossword or builtin:ladder")),
    }
}

/// There is one built-in clue bank and one built-in block list.
fn check_only_builtin(name: &str, alias: &str, what: &str) -> Result<()> {
    if name.is_empty() || name == alias {
        return Ok(());
    }
    Err(Error::input(format!("there is no {what} `builtin:{name}`")).help("write just `builtin`"))
}

/// Loads clue files, without the clues that have a blocked word.
pub fn load_clues(
    sources: &[Source],
    folding: &Folding,
    blocks: &BlockList,
    warnings: &mut Warnings,
) -> Result<ClueBank> {
    let mut bank = ClueBank::default();
    for source in sources {
        match source {
            Source::Builtin(name) => {
                check_only_builtin(name, "clues", "clue bank")?;
                bank.begin_file();
                for entry in builtin::crossword_entries() {
                    bank.add(folding.spell(entry.text).map_err(Error::input)?.letters, entry.clues());
                }
            }
            Source::Path(path) => {
                with_text(path, MAX_LIST_BYTES, warnings, |text, warnings| bank.read(text, folding, warnings))?
            }
        }
    }
    bank.finish(blocks, folding);
    Ok(bank)
}

pub fn load_blocks(sources: &[Source], folding: &Folding, warnings: &mut Warnings) -> Result<BlockList> {
    let mut blocks = BlockList::default();
    for source in sources {
        match source {
            Source::Builtin(name) => {
                check_only_builtin(name, "blocklist", "block list")?;
                blocks.read(builtin::BLOCK_LIST, folding, warnings);
            }
            Source::Path(path) => {
                read_words(path, warnings, |text, warnings| Ok(blocks.read(text, folding, warnings)))?
            }
        }
    }
    Ok(blocks)
}
