//! Words laid out in a box, as bit masks that find every place for another word at once.
//!
//! Between calls, every run of two or more letters on the board is exactly one placed word.

use crate::crossword::MAX_SIDE;
use crate::lexicon::letters_in as bits;
use crate::random::Random;

/// Where a word lies. `way` is 0 for Across, where the lines are rows, and 1 for Down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub way: usize,
    pub line: usize,
    pub start: usize,
}

pub struct Board<'a> {
    /// Each word's letters, numbered from 0.
    pub words: &'a [Vec<usize>],
    pub positions: Vec<Option<Position>>,
    /// For each way, the number of lines in the box: its height, and then its width.
    pub lines: [usize; 2],
    pub crossings: usize,
    /// For each way and line, the squares that have a letter.
    filled: [[u64; MAX_SIDE]; 2],
    /// For each letter, way and line, the squares that have it and no word along that line.
    crossable: Vec<[[u64; MAX_SIDE]; 2]>,
    /// For each way, line and square, the word that lies along the line there.
    owners: Vec<Option<usize>>,
}

impl<'a> Board<'a> {
    pub fn new(words: &'a [Vec<usize>], lines: [usize; 2]) -> Self {
        let letters = words.iter().flatten().max().map_or(0, |last| last + 1);
        Self {
            words,
            positions: vec![None; words.len()],
            lines,
            crossings: 0,
            filled: [[0; MAX_SIDE]; 2],
            crossable: vec![[[0; MAX_SIDE]; 2]; letters],
            owners: vec![None; 2 * MAX_SIDE * MAX_SIDE],
        }
    }

    /// The placed words and their positions.
    pub fn placed(&self) -> impl Iterator<Item = (usize, Position)> {
        self.positions.iter().enumerate().filter_map(|(word, position)| Some((word, (*position)?)))
    }

    /// Puts a word where it fits.
    pub fn put(&mut self, word: usize, position: Position) {
        self.positions[word] = Some(position);
        self.toggle(word, position, Some(word));
    }

    /// Takes a word off. Two words that crossed it side by side may be left touching: see [`Self::touching`].
    pub fn take(&mut self, word: usize) {
        if let Some(position) = self.positions[word].take() {
            self.toggle(word, position, None);
        }
    }

    fn toggle(&mut self, word: usize, Position { way, line, start }: Position, owner: Option<usize>) {
        for (at, &letter) in (start..).zip(&self.words[word]) {
            self.owners[owner_index(way, line, at)] = owner;
            if self.owners[owner_index(1 - way, at, line)].is_some() {
                self.crossable[letter][way][line] ^= 1 << at;
                self.crossings = if owner.is_some() { self.crossings + 1 } else { self.crossings - 1 };
            } else {
                self.crossable[letter][1 - way][at] ^= 1 << line;
                self.filled[way][line] ^= 1 << at;
                self.filled[1 - way][at] ^= 1 << line;
            }
        }
    }

    /// The words that cross a placed word.
    pub fn crossers(&self, word: usize) -> impl Iterator<Item = usize> {
        self.positions[word].into_iter().flat_map(move |Position { way, line, start }| {
            (start..start + self.words[word].len()).filter_map(move |at| self.owners[owner_index(1 - way, at, line)])
        })
    }

    /// A word that touches another side by side in this line, with no word along it to join them.
    pub fn touching(&self, Position { way, line, .. }: Position) -> Option<usize> {
        let filled = self.filled[way][line];
        let at = bits(filled & filled >> 1).find(|&at| self.owners[owner_index(way, line, at)].is_none())?;
        self.owners[owner_index(1 - way, at, line)]
    }

    /// One of the positions where a word crosses the most others, if it can cross any.
    pub fn best_position(&self, word: usize, random: &mut Random) -> Option<Position> {
        let letters = &self.words[word];
        let span = u64::MAX >> (64 - letters.len());
        let mut best = None;
        for way in 0..2 {
            for line in 0..self.lines[way] {
                for start in bits(self.starts(letters, way, line)) {
                    let crossings = (self.filled[way][line] >> start & span).count_ones();
                    let rank = (crossings, random.word());
                    if best.is_none_or(|(best_rank, _)| rank > best_rank) {
                        best = Some((rank, Position { way, line, start }));
                    }
                }
            }
        }
        best.map(|(_, position)| position)
    }

    /// Where in a line a word can start so as to cross another, and make no accidental entry.
    fn starts(&self, letters: &[usize], way: usize, line: usize) -> u64 {
        let Some(last_start) = self.lines[1 - way].checked_sub(letters.len()) else { return 0 };
        let filled = &self.filled[way];
        let beside = filled[line.saturating_sub(1)] | filled[(line + 1).min(MAX_SIDE - 1)];
        let clear = !(filled[line] | beside);
        let ends_touch = filled[line] << 1 | filled[line].unbounded_shr(letters.len() as u32);
        let mut starts = u64::MAX >> (63 - last_start) & !ends_touch;
        let mut crossing = 0;
        for (at, &letter) in letters.iter().enumerate() {
            let crossable = self.crossable[letter][way][line];
            starts &= (clear | crossable) >> at;
            crossing |= crossable >> at;
            if starts == 0 {
                break;
            }
        }
        starts & crossing
    }

    /// For each way, the lines that have a letter.
    pub fn extent(&self) -> [std::ops::Range<usize>; 2] {
        [1, 0].map(|other_way| {
            let used = self.filled[other_way].iter().fold(0, |used, line| used | line);
            used.trailing_zeros() as usize..64 - used.leading_zeros() as usize
        })
    }
}

fn owner_index(way: usize, line: usize, at: usize) -> usize {
    (way * MAX_SIDE + line) * MAX_SIDE + at
}
