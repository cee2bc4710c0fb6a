//! Loads word lists, clue files and block lists.

use std::path::Path;

use super::builtin;
use super::featured::Featured;
use super::files::with_list;
use super::source::{Source, check_not_meant_as_builtin, check_only_builtin};
use crate::crossword::{ClueBank, Gathering, read_clues};
use crate::error::{Error, Result, Warnings};
use crate::generator::Revision;
use crate::lexicon::{BlockList, Builder, Folding, Lengths, Lexicon, Score, read_list};

/// How lists are read: which built-in data they mean, and which letters they keep.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub revision: &'a Revision,
    pub folding: &'a Folding,
}

/// Word lists to be merged, of which a later one overrides an earlier one's scores.
pub struct WordLists<'a> {
    pub sources: &'a [Source],
    /// The list that a plain `builtin` means: `crossword` or `ladder`.
    pub usual: &'a str,
    pub lengths: Lengths,
    /// It is an error if no word scores this much.
    pub min_score: Score,
}

impl Reader<'_> {
    /// Loads word lists, without the blocked words.
    pub fn words(self, lists: &WordLists, blocks: &BlockList, warnings: &mut Warnings) -> Result<Lexicon> {
        let mut builder = Builder::new(lists.lengths);
        for source in lists.sources {
            match source {
                Source::Builtin(name) => {
                    self.add_builtin(if name.is_empty() { lists.usual } else { name }, &mut builder)?
                }
                Source::Path(path) => {
                    check_not_meant_as_builtin(path, &["crossword", "ladder"])?;
                    read_words(path, warnings, |text, warnings| read_list(text, self.folding, &mut builder, warnings))?;
                }
            }
        }
        let names = || lists.sources.iter().map(Source::to_string).collect::<Vec<_>>().join(", ");
        check_usable(builder.best_score(), lists.min_score).map_err(|error| error.within(names()))?;
        let mut lexicon = builder.finish().map_err(|error| error.within(names()))?;
        lexicon.remove_blocked(blocks);
        Ok(lexicon)
    }

    fn add_builtin(self, name: &str, builder: &mut Builder) -> Result<()> {
        match name {
            "ladder" => {
                for text in builtin::ladder_texts(self.revision, builder.longest()) {
                    read_list(text, self.folding, builder, &mut Vec::new())?;
                }
            }
            "crossword" => {
                builder.begin_list();
                for (entry, score) in builtin::crossword_entries(self.revision) {
                    if entry.bytes().all(|byte| byte.is_ascii_uppercase()) {
                        builder.add_ascii(entry.as_bytes(), entry.len(), score);
                    } else {
                        builder.add(&self.folding.spell(entry).map_err(Error::input)?, score)?;
                    }
                }
            }
            _ => {
                return Err(Error::input(format!("there is no word list `builtin:{name}`"))
                    .help("use builtin:crossword or builtin:ladder"));
            }
        }
        Ok(())
    }

    /// Loads clue files, and then the clues of the featured words, without the clues that have a blocked word.
    pub fn clues(
        self,
        sources: &[Source],
        featured: Option<&Featured>,
        blocks: &BlockList,
        warnings: &mut Warnings,
    ) -> Result<ClueBank> {
        // The data tests show that no built-in clue has a word of the built-in block list.
        let blocks_more = blocks.has_own_file;
        if *sources == [Source::builtin("")] && featured.is_none() && !blocks_more {
            return Ok(builtin::clues(self.revision));
        }
        let is_clean = |clue: &str| blocks.in_text(clue, self.folding).is_none();
        let mut gathering = Gathering::default();
        for (source, file) in sources.iter().zip(1..) {
            match source {
                Source::Builtin(name) => {
                    check_only_builtin(name, "clues", "clue bank")?;
                    for (answer, clues) in builtin::clues(self.revision).answers() {
                        for clue in clues.filter(|clue| !blocks_more || is_clean(clue.text)) {
                            gathering.add(answer, clue.text, clue.level, file);
                        }
                    }
                }
                Source::Path(path) => with_list(path, warnings, |text, warnings| {
                    read_clues(text, self.folding, self.revision.clue_levels, warnings, |row| {
                        for clue in row.clues.iter().filter(|clue| is_clean(clue)) {
                            gathering.add(&row.answer.letters, clue, row.level, file);
                        }
                    })
                })?,
            }
        }
        // The featured words' clues count as a file of their own, which is preferred to those before it.
        for ((answer, clue), level) in featured.iter().flat_map(|featured| featured.clues().zip(featured.levels())) {
            if is_clean(clue) {
                gathering.add(answer, clue, level, sources.len() + 1);
            }
        }
        Ok(gathering.finish())
    }

    pub fn blocks(self, sources: &[Source], warnings: &mut Warnings) -> Result<BlockList> {
        let mut blocks = BlockList::default();
        for source in sources {
            match source {
                Source::Builtin(name) => {
                    check_only_builtin(name, "blocklist", "block list")?;
                    for text in builtin::texts(self.revision, "blocklist.txt") {
                        blocks.read(text, self.folding, warnings)?;
                        // English has one I, whichever of the Turkish two a word list has made of it.
                        if self.folding.dots_capital_i() {
                            blocks.read(text, &Folding::default(), warnings)?;
                        }
                    }
                }
                Source::Path(path) => {
                    blocks.has_own_file = true;
                    read_words(path, warnings, |text, warnings| blocks.read(text, self.folding, warnings))?
                }
            }
        }
        Ok(blocks)
    }
}

fn check_usable(best_score: Option<Score>, min_score: Score) -> Result<()> {
    match best_score {
        None => Err(Error::input("no usable word: the list is empty")),
        Some(best) if best < min_score => Err(Error::input(format!(
            "no usable word: every score is under the minimum of {min_score}, and the best is {best}"
        ))
        .help("lower `min_score` in the recipe, or --min-score")),
        Some(_) => Ok(()),
    }
}

/// Reads a file with `read`, which counts its words, and warns if there are none.
fn read_words(
    path: &Path,
    warnings: &mut Warnings,
    read: impl FnOnce(&str, &mut Warnings) -> Result<usize>,
) -> Result<()> {
    with_list(path, warnings, |text, warnings| {
        if read(text, warnings)? == 0 {
            warnings.push("it has no words".into());
        }
        Ok(())
    })
}
