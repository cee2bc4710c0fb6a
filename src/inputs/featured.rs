//! Reads the words that a user wants worked in: a word list, a clue file, or a list with some clues.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::files::{MAX_DOCUMENT_BYTES, with_text};
use super::typed_list::{SEPARATORS, as_rows};
use crate::crossword::read_answers;
use crate::difficulty::Difficulty;
use crate::error::{Error, Result, Warnings};
use crate::lexicon::cells::{Rows, is_wordlike};
use crate::lexicon::{Builder, Folding, Lengths, Spelling, parse_score, read_list};
use crate::text::listed;

/// The most words in one list.
const MAX_WORDS: usize = 10_000;

#[derive(Default)]
pub struct Featured {
    /// In alphabetical order.
    pub words: Vec<Spelling>,
    clues: Vec<(String, String, Option<Difficulty>)>,
}

pub fn load_featured(path: &Path, folding: &Folding, warnings: &mut Warnings) -> Result<Featured> {
    with_text(path, MAX_DOCUMENT_BYTES, warnings, |text, warnings| Featured::read(text, folding, warnings))
}

impl Featured {
    pub fn read(text: &str, folding: &Folding, warnings: &mut Warnings) -> Result<Self> {
        let text = as_rows(text, warnings);
        let read = if has_clues(&text) { Self::of_clues } else { Self::of_words };
        let featured = read(&text, folding, warnings)?;
        match featured.words.len() {
            0 => Err(Error::input("it has no words").help("write one word a line, with its clue after a tab")),
            1..=MAX_WORDS => Ok(featured),
            _ => Err(Error::input("it has more than 10,000 words, which is the limit for words to work in")),
        }
    }

    fn of_clues(text: &str, folding: &Folding, warnings: &mut Warnings) -> Result<Self> {
        let mut clues = Vec::new();
        let mut words = BTreeMap::new();
        // A file with levels has a row for each clue, so its answers are meant to repeat.
        let mut unlevelled = Vec::new();
        read_answers(text, folding, warnings, |row| {
            let letters = row.answer.letters.clone();
            clues.extend(row.clues.iter().map(|&clue| (letters.clone(), clue.to_owned(), row.level)));
            unlevelled.extend(row.level.is_none().then(|| letters.clone()));
            words.insert(letters, row.answer);
        })?;
        warnings.extend(repeats(unlevelled));
        Ok(Self { words: words.into_values().collect(), clues })
    }

    fn of_words(text: &str, folding: &Folding, warnings: &mut Warnings) -> Result<Self> {
        let mut builder = Builder::new(Lengths::ALL);
        read_list(text, folding, &mut builder, warnings)?;
        let lexicon = builder.finish()?;
        let mut words: Vec<Spelling> = lexicon.words().map(|word| lexicon.spelling(word)).collect();
        words.sort_unstable();
        let first_cells = Rows::new(text, b'\n').map(|row| folding.spell(row.cell(0).split(SEPARATORS).next()?).ok());
        warnings.extend(repeats(first_cells.flatten().map(|word| word.letters)));
        Ok(Self { words, clues: Vec::new() })
    }

    /// Each clue, after its answer.
    pub fn clues(&self) -> impl Iterator<Item = (&str, &str)> {
        self.clues.iter().map(|(answer, text, _)| (answer.as_str(), text.as_str()))
    }

    /// The level of each of [`Self::clues`].
    pub fn levels(&self) -> impl Iterator<Item = Option<Difficulty>> {
        self.clues.iter().map(|&(_, _, level)| level)
    }
}

/// Whether some row has text beside its word, and not just a score. Above scores, the first row is a header.
fn has_clues(text: &str) -> bool {
    let is_score = |cell: &str| parse_score(cell.trim()).is_some();
    let mut clued = Vec::new();
    let mut has_scores = false;
    for row in Rows::new(text, b'\n') {
        let cells = row.cell(0).split(SEPARATORS);
        has_scores |= cells.clone().skip(1).any(is_score);
        clued.push(cells.filter(|cell| is_wordlike(cell) && !is_score(cell)).count() > 1);
    }
    clued.into_iter().skip(usize::from(has_scores)).any(|has_clue| has_clue)
}

/// The warning for words that are listed more than once.
fn repeats(words: impl IntoIterator<Item = String>) -> Option<String> {
    let mut seen = BTreeSet::new();
    let repeated: BTreeSet<String> = words.into_iter().filter(|word| !seen.insert(word.clone())).collect();
    let names = listed(&Vec::from_iter(repeated));
    (!names.is_empty()).then(|| format!("it repeats {names}; a word goes into a grid once"))
}

#[cfg(test)]
mod tests {
    use super::{Featured, Folding};

    /// The words, each with its clues after `=`.
    fn read(text: &str) -> String {
        let featured = Featured::read(text, &Folding::default(), &mut Vec::new()).unwrap();
        let with_clues = |letters: &str| {
            let own = featured.clues().filter(|&(answer, _)| answer == letters);
            own.fold(letters.to_owned(), |shown, (_, clue)| format!("{shown}={clue}"))
        };
        featured.words.iter().map(|word| with_clues(&word.letters)).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_row_without_a_clue_keeps_its_word() {
        assert_eq!(read("cab\tTaxi\nore\nwed\n"), "CAB=Taxi ORE WED");
        assert_eq!(read("cab\nore\nwed\tMarry\n"), "CAB ORE WED=Marry");
        assert_eq!(read("cab\nore\tRock\nwed\tMarry\n"), "CAB ORE=Rock WED=Marry");
        assert_eq!(read("Word,Clue\ncab,\nore,Rock\nwed,\n"), "CAB ORE=Rock WED");
        assert_eq!(read(&("cab\n".repeat(70) + "ore\tRock\n")), "CAB ORE=Rock");
    }

    #[test]
    fn a_typed_list_gives_its_words() {
        for text in [
            "1. cab\n2. ore\n3. wed\n",
            "• cab\n• ore\n• wed\n",
            "cab, ore, wed",
            "cab ore wed",
            "a. cab\nb. ore\nc. wed\n",
            "cab, ore, wed,\ncab, ore\n",
            "Word\ncab\nore\nwed\n",
            "Spelling words\ncab\nore\nwed\n",
            "On the road\n\ncab\nore\nwed\n",
            "Word;Score\ncab;50\nore;60\nwed;70\n",
        ] {
            assert_eq!(read(text), "CAB ORE WED", "{text}");
        }
        assert_eq!(read("New York\nParis\nRome\n"), "NEWYORK PARIS ROME");
        assert_eq!(read("van Gogh\nthe Alps\ne. coli\n"), "ECOLI THEALPS VANGOGH");
    }

    #[test]
    fn a_typed_list_gives_its_clues() {
        for text in [
            "cab - Taxi, for hire\nore - A rock\n",
            "1) cab: Taxi, for hire\n2) ore: A rock\n",
            "cab = Taxi, for hire\nore\tA rock\n",
            "cab Taxi, for hire\nore A rock\n",
            "cab n. Taxi, for hire\nore n. A rock\n",
            "cab-Taxi, for hire\nore - A rock\n",
            "CAB Taxi, for hire\nORE A rock\n",
            "Taxi, for hire\tcab\nA rock\tore\n",
            "On the road\ncab\tTaxi, for hire\nore\tA rock\n",
        ] {
            assert_eq!(read(text), "CAB=Taxi, for hire ORE=A rock", "{text}");
        }
    }
}
