//! Block lists. A blocked word matches whole words only, never a mere substring.

use std::borrow::Borrow;

use rustc_hash::FxHashSet;

use super::block_lines::single_words;
use super::{Folding, Spelling};
use crate::error::{Error, Result, Warnings};
use crate::text::excerpt;

#[derive(Clone, Default)]
pub struct BlockList {
    /// Whether one of its files is the user's.
    pub has_own_file: bool,
    /// Every line's letters, which also block an entry that is written without spaces.
    words: FxHashSet<String>,
    /// The lines of several words, joined by spaces. Each blocks that run inside a longer text.
    phrases: FxHashSet<String>,
    /// The shorter runs that a phrase begins with, so that a search can stop early.
    beginnings: FxHashSet<String>,
}

impl BlockList {
    /// Adds a file's words, and returns how many there were.
    pub fn read(&mut self, text: &str, folding: &Folding, warnings: &mut Warnings) -> Result<usize> {
        let mut count = 0;
        single_words(text, warnings, |word| {
            let spelling = folding.spell(word).map_err(|reason| Error::input(format!("{} {reason}", excerpt(word))))?;
            // An apostrophe ends a word in a clue, but not in an entry.
            self.add_phrase(&spelling.words());
            self.add_phrase(&folding.words(word));
            self.words.insert(spelling.letters);
            count += 1;
            Ok(())
        })?;
        Ok(count)
    }

    fn add_phrase<T: Borrow<str>>(&mut self, words: &[T]) {
        if words.len() > 1 {
            self.beginnings.extend((1..words.len()).map(|count| words[..count].join(" ")));
            self.phrases.insert(words.join(" "));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// The entries that are blocked however they are spaced, in no order.
    pub fn whole_entries(&self) -> impl Iterator<Item = &str> {
        self.words.iter().map(String::as_str)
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

    fn among<T: Borrow<str>>(&self, words: &[T]) -> Option<String> {
        let single = words.iter().map(T::borrow).find(|word| self.words.contains(*word));
        single.map(String::from).or_else(|| (0..words.len()).find_map(|start| self.phrase_at(&words[start..])))
    }

    fn phrase_at<T: Borrow<str>>(&self, words: &[T]) -> Option<String> {
        let (first, rest) = words.split_first()?;
        let mut run = self.beginnings.get(first.borrow())?.clone();
        for word in rest {
            run.extend([" ", word.borrow()]);
            if self.phrases.contains(&run) {
                return Some(run);
            } else if !self.beginnings.contains(&run) {
                break;
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::{BlockList, Folding};

    #[test]
    fn only_whole_words_are_blocked() {
        let (mut blocks, folding) = (BlockList::default(), Folding::default());
        blocks.read("# house rules\nbed\nhot dog\ny'all\n", &folding, &mut Vec::new()).unwrap();
        let entry = |text: &str| blocks.in_entry(&folding.spell(text).unwrap());
        assert_eq!(entry("flower bed").as_deref(), Some("BED"));
        assert_eq!(entry("hotdog").as_deref(), Some("HOTDOG"));
        assert_eq!((entry("bedlam"), entry("hot tea")), (None, None));
        assert_eq!(blocks.in_text("A Béd's foot", &folding).as_deref(), Some("BED"));
        assert_eq!(blocks.in_text("Hot-dog stand", &folding).as_deref(), Some("HOT DOG"));
        assert_eq!(blocks.in_text("Bye, y'all", &folding).as_deref(), Some("Y ALL"));
        assert_eq!(blocks.in_text("Embedded", &folding), None);
    }
}
