//! The flags that choose the words for a command on one puzzle.

use super::Console;
use super::revision_arg::RevisionArg;
use crate::error::Result;
use crate::inputs::{Reader, Source, WordLists};
use crate::lexicon::{BlockList, Folding, Lengths, Lexicon, Score};

#[derive(clap::Args)]
#[command(next_help_heading = "Words")]
pub struct ListArgs {
    /// A word list: a file, `-`, builtin:crossword or builtin:ladder. A later one overrides scores
    #[arg(long, value_name = "SOURCE")]
    pub dict: Vec<Source>,
    /// A block list: a file, or `builtin`. With --dict FILE, only these remove words
    #[arg(long, value_name = "FILE")]
    pub block: Vec<Source>,
    /// Accented letters that stay letters of their own, such as Ñ
    #[arg(long, value_name = "LETTERS")]
    keep_letters: Vec<String>,
    #[command(flatten)]
    pub revision: RevisionArg,
}

impl ListArgs {
    pub fn folding(&self) -> Folding {
        Folding::keeping(&self.keep_letters.concat())
    }

    /// The block lists: those named, and the built-in one unless a word list is a file.
    pub fn blocks(&self) -> Vec<Source> {
        let builtin = self.dict.iter().all(Source::is_builtin).then(|| Source::builtin(""));
        self.block.iter().cloned().chain(builtin).collect()
    }

    /// Loads the lists, or else the built-in list `usual`, less the blocked words.
    pub fn load(
        &self,
        usual: &str,
        lengths: Lengths,
        min_score: Score,
        console: &Console,
    ) -> Result<(Lexicon, BlockList)> {
        let (folding, builtin) = (self.folding(), [Source::builtin("")]);
        let sources = if self.dict.is_empty() { &builtin[..] } else { &self.dict };
        let reader = Reader { revision: self.revision.get()?, folding: &folding };
        console.warning_of(|warnings| {
            let blocks = reader.blocks(&self.blocks(), warnings)?;
            Ok((reader.words(&WordLists { sources, usual, lengths, min_score }, &blocks, warnings)?, blocks))
        })
    }
}
