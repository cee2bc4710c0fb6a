//! Gathers the words of one or more lists into a [`Lexicon`].
//!
//! Until `finish`, A to Z have the codes 0 to 25 and other letters are numbered as they turn up.
//! Words are appended to flat shelves, so a word costs no allocation of its own.

use super::alphabet::MAX_LETTERS;
use super::{Alphabet, Lexicon, MAX_LENGTH, Score, Shelf, Spelling};
use crate::error::{Error, Result};

const LATIN: usize = 26;

/// The word lengths that a job needs. The others are not stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lengths(u128);

impl Lengths {
    pub const ALL: Self = Self(u128::MAX);

    pub fn only(lengths: impl IntoIterator<Item = usize>) -> Self {
        Self(lengths.into_iter().filter(|&length| length <= MAX_LENGTH).fold(0, |set, length| set | 1 << length))
    }

    pub fn contains(self, length: usize) -> bool {
        length <= MAX_LENGTH && self.0 >> length & 1 == 1
    }
}

pub struct Builder {
    lengths: Lengths,
    letters: Vec<char>,
    shelves: Vec<Shelf>,
    /// For each list, how many words each shelf held when it began.
    list_starts: Vec<Vec<usize>>,
    best_score: Option<Score>,
}

impl Builder {
    pub fn new(lengths: Lengths) -> Self {
        let shelves = (0..=MAX_LENGTH).map(Shelf::of_length).collect();
        Self { lengths, letters: ('A'..='Z').collect(), shelves, list_starts: Vec::new(), best_score: None }
    }

    /// Begins a list whose scores override those of the lists before it.
    pub fn begin_list(&mut self) {
        self.list_starts.push(self.shelves.iter().map(Shelf::count).collect());
    }

    /// No longer word is stored.
    pub fn longest(&self) -> usize {
        self.lengths.0.checked_ilog2().unwrap_or(0) as usize
    }

    /// The top score among all words offered, whatever their length.
    pub fn best_score(&self) -> Option<Score> {
        self.best_score
    }

    /// Adds the word of 1 to 64 ASCII letters, in either case, that `text` begins with.
    #[inline(always)]
    pub fn add_ascii(&mut self, text: &[u8], length: usize, score: Score) {
        self.best_score = self.best_score.max(Some(score));
        if self.lengths.contains(length) {
            let shelf = &mut self.shelves[length];
            let (code, end) = (|byte: u8| (byte & 31).wrapping_sub(1), shelf.letters.len() + length);
            // Copying too much and cutting back is quicker than a loop whose length keeps changing.
            match text.first_chunk::<16>() {
                Some(chunk) if length <= 16 => shelf.letters.extend_from_slice(&chunk.map(code)),
                _ => shelf.letters.extend(text[..length].iter().copied().map(code)),
            }
            shelf.letters.truncate(end);
            shelf.scores.push(score);
        }
    }

    pub fn add(&mut self, spelling: &Spelling, score: Score) -> Result<()> {
        self.best_score = self.best_score.max(Some(score));
        let (mut codes, mut length) = ([0; MAX_LENGTH], 0);
        for (code, letter) in codes.iter_mut().zip(spelling.letters.chars()) {
            *code = self.code(letter)?;
            length += 1;
        }
        if self.lengths.contains(length) {
            self.shelves[length].push(&codes[..length], score, spelling.breaks);
        }
        Ok(())
    }

    fn code(&mut self, letter: char) -> Result<u8> {
        if letter.is_ascii_uppercase() {
            return Ok(letter as u8 - b'A');
        }
        if let Some(code) = self.letters[LATIN..].iter().position(|&known| known == letter) {
            return Ok((LATIN + code) as u8);
        }
        if self.letters.len() == LATIN + MAX_LETTERS {
            return Err(too_many_letters());
        }
        self.letters.push(letter);
        Ok(self.letters.len() as u8 - 1)
    }

    pub fn finish(mut self) -> Result<Lexicon> {
        if self.letters.len() > LATIN {
            self.renumber()?;
        }
        for (length, shelf) in self.shelves.iter_mut().enumerate() {
            if !(1..shelf.count()).all(|index| precedes(shelf, index - 1, index)) {
                let starts: Vec<usize> = self.list_starts.iter().map(|starts| starts[length]).collect();
                *shelf = sorted(shelf, &starts);
            }
        }
        Ok(Lexicon { alphabet: Alphabet::new(self.letters), shelves: self.shelves, blocked_phrases: Vec::new() })
    }

    /// Drops the unused letters of A to Z, and numbers the rest in Unicode order.
    fn renumber(&mut self) -> Result<()> {
        let mut used = [false; 256];
        used[LATIN..].fill(true);
        self.shelves.iter().flat_map(|shelf| &shelf.letters).for_each(|&code| used[usize::from(code)] = true);
        let mut letters: Vec<char> = self.letters.iter().zip(used).filter_map(|(&c, used)| used.then_some(c)).collect();
        if letters.len() > MAX_LETTERS {
            return Err(too_many_letters());
        }
        letters.sort_unstable();
        let codes: Vec<u8> = self.letters.iter().map(|c| letters.binary_search(c).unwrap_or(0) as u8).collect();
        for code in self.shelves.iter_mut().flat_map(|shelf| &mut shelf.letters) {
            *code = codes[usize::from(*code)];
        }
        self.letters = letters;
        Ok(())
    }
}

fn too_many_letters() -> Error {
    Error::input("the words use more than 64 different letters, which is the limit")
        .help("split the list by script, or remove the words in stray scripts")
}

fn precedes(shelf: &Shelf, a: usize, b: usize) -> bool {
    shelf.prefix(a) < shelf.prefix(b) || shelf.word(a) < shelf.word(b)
}

/// Sorts a shelf and merges its repeats: the last list wins, and within a list the top score.
fn sorted(shelf: &Shelf, list_starts: &[usize]) -> Shelf {
    let word = |&(_, index): &(u64, u32)| shelf.word(index as usize);
    let mut order: Vec<(u64, u32)> = (0..shelf.count()).map(|index| (shelf.prefix(index), index as u32)).collect();
    order.sort_by(|a, b| a.0.cmp(&b.0).then_with(|| word(a).cmp(word(b))));
    let rank = |&index: &usize| (list_starts.partition_point(|&start| start <= index), shelf.scores[index]);
    let mut result = Shelf::of_length(shelf.length);
    for repeats in order.chunk_by(|a, b| a.0 == b.0 && word(a) == word(b)) {
        let indexes = || repeats.iter().map(|&(_, index)| index as usize);
        let score = indexes().max_by_key(rank).map_or(0, |index| shelf.scores[index]);
        let breaks = indexes().map(|index| shelf.breaks(index)).max().unwrap_or(0);
        result.push(word(&repeats[0]), score, breaks);
    }
    result
}
