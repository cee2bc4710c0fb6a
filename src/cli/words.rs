//! `wordmill words`.

use serde::{Serialize, Serializer};

use super::Console;
use super::list_args::ListArgs;
use crate::crossword::Levels;
use crate::difficulty::Difficulty;
use crate::error::{Error, Result};
use crate::inputs::{Reader, Source};
use crate::lexicon::{Folding, Lengths, Score};
use crate::text::{excerpt, normalize};

/// List the words that match a pattern, as WORD;SCORE
#[derive(clap::Args)]
#[command(after_help = "Examples:
  wordmill words a__le
  wordmill words 'q???' --min-score 60 --json
  wordmill words --dict mine.csv               Show how a list is read")]
pub struct Words {
    /// Letters, with `_`, `.` or `?` for any letter [default: every word]
    pattern: Option<String>,
    /// List only words that score at least this
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    min_score: Score,
    /// A clue file for --json, or `builtin` [default: builtin, unless only files are given as --dict]
    #[arg(long, value_name = "SOURCE", requires = "json")]
    clues: Vec<Source>,
    /// Print JSON, with each word's clues
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    lists: ListArgs,
}

#[derive(Serialize)]
struct Listed<'a> {
    word: &'a str,
    score: Score,
    clues: Vec<&'a str>,
    /// These two are absent under a revision that has no levels.
    #[serde(skip_serializing_if = "Option::is_none")]
    clue_levels: Option<Vec<Option<Difficulty>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    display: Option<String>,
}

/// A list whose items are made as they are written, since there may be millions.
struct Streamed<I>(I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for Streamed<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

impl Words {
    pub fn run(self, console: &Console) -> Result<()> {
        let folding = self.lists.folding();
        let pattern = self.pattern.as_deref().map(|pattern| parse_pattern(pattern, &folding)).transpose()?;
        let lengths = pattern.as_ref().map_or(Lengths::ALL, |pattern| Lengths::only([pattern.len()]));
        let (lexicon, blocks) = self.lists.load("crossword", lengths, self.min_score, console)?;
        let matches = pattern.map_or_else(|| lexicon.words().collect(), |pattern| lexicon.matching(&pattern));
        let mut words: Vec<(String, Score)> =
            matches.into_iter().map(|word| (lexicon.text(word), lexicon.score(word))).collect();
        words.retain(|&(_, score)| score >= self.min_score);
        words.sort_unstable();
        if self.json {
            let builtin =
                self.clues.is_empty() && (self.lists.dict.is_empty() || self.lists.dict.iter().any(Source::is_builtin));
            let sources = if builtin { vec![Source::builtin("")] } else { self.clues };
            let reader = Reader { revision: self.lists.revision.get()?, folding: &folding };
            let bank = console.warning_of(|warnings| reader.clues(&sources, None, &blocks, warnings))?;
            let has_levels = reader.revision.clue_levels == Levels::Read;
            let listed =
                words.iter().map(|(word, score)| (word, score, bank.of(word))).map(|(word, score, clues)| Listed {
                    word,
                    score: *score,
                    clues: clues.iter().map(|clue| clue.text).collect(),
                    clue_levels: has_levels.then(|| clues.iter().map(|clue| clue.level).collect()),
                    display: has_levels.then(|| lexicon.spelling_of(word).spaced()),
                });
            console.json(&Streamed(listed));
        } else if words.is_empty() {
            console.status("no word matches");
        } else {
            words
                .iter()
                .take_while(|_| console.is_open())
                .for_each(|(word, score)| console.line(format!("{word};{score}")));
        }
        Ok(())
    }
}

fn parse_pattern(pattern: &str, folding: &Folding) -> Result<Vec<Option<char>>> {
    let mut cells = Vec::new();
    for c in normalize(pattern.replace('…', "...")).chars().filter(|c| !" '’-".contains(*c)) {
        match folding.spell(&c.to_string()) {
            _ if "_.?".contains(c) => cells.push(None),
            Ok(spelling) => cells.extend(spelling.letters.chars().map(Some)),
            Err(_) => {
                return Err(Error::input(format!(
                    "the pattern has {}, which is not a letter",
                    excerpt(&c.to_string())
                ))
                .help("use `_`, `.` or `?` for any one letter"));
            }
        }
    }
    Ok(cells)
}
