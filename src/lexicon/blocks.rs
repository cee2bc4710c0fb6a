//! Block lists. A blocked word matches whole words only, never a mere substring.

use rustc_hash::FxHashSet;

use super::cells::Rows;
use super::{Folding, Skipped, Spelling};
use crate::error::Warnings;

#[derive(Clone, Default)]
pub struct BlockList {
    /// Every line's letters, which also block an entry that is written without spaces.
    words: FxHashSet<String>,
    /// The lines of several words, which block that run of words inside a longer text.
    phrases: Vec<Vec<String>>,
}

impl BlockList {
    /// Adds a file's words: one a line, with any further columns ignored.
    pub fn read(&mut self, text: &str, folding: &Folding, warnings: &mut Warnings) {
        let mut skipped = Skipped::default();
        for row in Rows::new(text, b';') {
            let cell = row.cell(0).split(['\t', ',', '#']).next().unwrap_or_default();
            match folding.spell(cell) {
                Ok(spelling) => {
                    if spelling.breaks != 0 {
                        self.phrases.push(spelling.words().into_iter().map(String::from).collect());
                    }
                    self.words.insert(spelling.letters);
                }
                Err(reason) => skipped.add(row.line, cell, reason),
            }
        }
        warnings.extend(skipped.summary());
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// The blocked word that an entry is, or has among its words.
    pub fn in_entry(&self, entry: &Spelling) -> Option<String> {
        if self.words.contains(&entry.letters) {
            return Some(entry.letters.clone());
        }
        (entry.breaks != 0).then(|| self.among(&entry.words()))?
    }

    /// The first blocked word of running text.
    pub fn in_text(&self, text: &str, folding: &Folding) -> Option<String> {
        (!self.is_empty()).then(|| self.among(&folding.words(text)))?
    }

    fn among<T: AsRef<str>>(&self, words: &[T]) -> Option<String> {
        let single = words.iter().map(T::as_ref).find(|word| self.words.contains(*word));
        let has =
            |phrase: &&Vec<String>| words.windows(phrase.len()).any(|run| run.iter().map(T::as_ref).eq(phrase.iter()));
        single.map(String::from).or_else(|| self.phrases.iter().find(has).map(|phrase| phrase.join(" ")))
    }
}

#[cfg(test)]
mod tests {
    use super::{BlockList, Folding};

    #[test]
    fn only_whole_words_are_blocked() {
        let (mut blocks, folding) = (BlockList::default(), Folding::default());
        blocks.read("# house rules\nbed\nhot dog\n", &folding, &mut Vec::new());
        let entry = |text: &str| blocks.in_entry(&folding.spell(text).unwrap());
        assert_eq!(entry("flower bed").as_deref(), Some("BED"));
        assert_eq!(entry("hotdog").as_deref(), Some("HOTDOG"));
        assert_eq!((entry("bedlam"), entry("hot tea")), (None, None));
        assert_eq!(blocks.in_text("A Béd's foot", &folding).as_deref(), Some("BED"));
        assert_eq!(blocks.in_text("Hot-dog stand", &folding).as_deref(), Some("HOT DOG"));
        assert_eq!(blocks.in_text("Embedded", &folding), None);
    }
}
