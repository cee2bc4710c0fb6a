//! The words of one length with their scores, a byte a letter.

pub type Score = i32;

/// The score of a word that is listed without one, and the default `min_score`.
pub const DEFAULT_SCORE: Score = 50;
/// The longest word that a grid can hold.
pub const MAX_LENGTH: usize = 64;

/// The words of one length.
#[derive(Clone, Default)]
pub struct Shelf {
    pub(super) length: usize,
    pub(super) letters: Vec<u8>,
    pub(super) scores: Vec<Score>,
    /// See `Spelling::breaks`. It ends at the last phrase, so a list of plain words has none.
    pub(super) breaks: Vec<u64>,
}

impl Shelf {
    pub(super) fn of_length(length: usize) -> Self {
        Self { length, ..Self::default() }
    }

    pub fn length(&self) -> usize {
        self.length
    }

    pub fn count(&self) -> usize {
        self.scores.len()
    }

    pub fn word(&self, index: usize) -> &[u8] {
        &self.letters[index * self.length..][..self.length]
    }

    /// The `chunk`th eight letters of a word, padded with letter 0.
    #[inline]
    pub fn chunk(&self, index: usize, chunk: usize) -> [u8; 8] {
        let (rest, kept) = (&self.letters[index * self.length + chunk * 8..], (self.length - chunk * 8).min(8));
        match rest.first_chunk() {
            Some(bytes) => (u64::from_le_bytes(*bytes) & u64::MAX >> (64 - 8 * kept)).to_le_bytes(),
            None => std::array::from_fn(|at| if at < kept { rest[at] } else { 0 }),
        }
    }

    pub fn scores(&self) -> &[Score] {
        &self.scores
    }

    /// All its words' letters end to end, and their word breaks up to the last phrase.
    pub fn columns(&self) -> (&[u8], &[u64]) {
        (&self.letters, &self.breaks)
    }

    pub fn find(&self, word: &[u8]) -> Option<usize> {
        let (mut low, mut high) = (0, self.count());
        while low < high {
            let middle = (low + high) / 2;
            match self.word(middle).cmp(word) {
                std::cmp::Ordering::Less => low = middle + 1,
                std::cmp::Ordering::Equal => return Some(middle),
                std::cmp::Ordering::Greater => high = middle,
            }
        }
        None
    }

    pub(super) fn breaks(&self, index: usize) -> u64 {
        self.breaks.get(index).copied().unwrap_or(0)
    }

    pub(super) fn push(&mut self, word: &[u8], score: Score, breaks: u64) {
        if breaks != 0 {
            self.breaks.resize(self.count(), 0);
            self.breaks.push(breaks);
        }
        self.letters.extend_from_slice(word);
        self.scores.push(score);
    }
}
