//! Block lists. A blocked word matches whole words only, never a mere substring.

use std::borrow::{Borrow, Cow};

use rustc_hash::FxHashSet;

use super::cells::{Rows, is_wordlike};
use super::{Folding, Skipped, Spelling};
use crate::error::Warnings;
use crate::text::excerpt;

#[derive(Clone, Default, PartialEq, Eq)]
pub struct BlockList {
    /// Every line's letters, which also block an entry that is written without spaces.
    words: FxHashSet<String>,
    /// The lines of several words, joined by spaces. Each blocks that run inside a longer text.
    phrases: FxHashSet<String>,
    /// The shorter runs that a phrase begins with, so that a search can stop early.
    beginnings: FxHashSet<String>,
}

/// The line numbers and words of a file that has one word or phrase a line. Other columns and
/// `#` comments are left out, with a warning if a column has words too.
pub fn single_words(text: &str, warnings: &mut Warnings, mut each: impl FnMut(usize, &str)) {
    let mut crowded = None;
    for row in Rows::new(text, b'\n') {
        let line = row.cell(0).split('#').next().unwrap_or_default();
        // Quotes around a whole line are gone by now, and an owned cell shows that they were there.
        let quoted = matches!(row.cells.first(), Some(Cow::Owned(_))).then_some((line, ""));
        let quoted = quoted.or_else(|| line.strip_prefix('"')?.split_once('"'));
        let mut cells = line.split([';', ',', '\t']).skip_while(|cell| !is_wordlike(cell));
        let (word, more) = match quoted {
            Some((word, rest)) => (word, is_wordlike(rest)),
            None => (cells.next().unwrap_or(line), cells.any(is_wordlike)),
        };
        if more && crowded.is_none() {
            crowded = Some(format!("line {}: took only {} from this line", row.line, excerpt(word.trim())));
        }
        word.lines().zip(row.line..).for_each(|(word, line)| each(line, word.trim()));
    }
    warnings.extend(crowded.map(|first| format!("{first}, and only the first column from any other")));
}

impl BlockList {
    /// Adds a file's words, and returns how many there were.
    pub fn read(&mut self, text: &str, folding: &Folding, warnings: &mut Warnings) -> usize {
        let (mut count, mut skipped) = (0, Skipped::default());
        single_words(text, warnings, |line, word| match folding.spell(word) {
            Ok(spelling) => {
                // An apostrophe ends a word in a clue, but not in an entry.
                self.add_phrase(&spelling.words());
                self.add_phrase(&folding.words(word));
                self.words.insert(spelling.letters);
                count += 1;
            }
            Err(reason) => skipped.add(line, word, reason),
        });
        warnings.extend(skipped.summary());
        count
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
        blocks.read("# house rules\nbed\nhot dog\ny'all\n", &folding, &mut Vec::new());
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
