//! An estimate of how many fills a grid has, as a sum over its slots, in bits.
//!
//! If each crossing had a letter drawn at the list's own frequencies, a word would fit with the
//! product of its letters' chances. So a slot's *freedom* is the logarithm of its matching words,
//! each weighted by how common its open letters are, less a toll for each open crossing. This is the
//! Bethe approximation with one message for every cell. It is all integers, so the same everywhere.

use std::sync::{Mutex, OnceLock};

use rustc_hash::FxHashMap;

use crate::crossword::fill::{ANY_LETTER, Stock};
use crate::lexicon::MAX_LENGTH;

/// A base-2 logarithm, in units of which [`BIT`] make one.
pub type Bits = i32;
pub const BIT: Bits = 64;

/// The choice that a slot counts as having if no word fits it, and at the least.
pub const DEAD: Bits = -3 * BIT;
/// A slot with less choice than this fails more often than its freedom suggests.
const AMPLE: Bits = 9 * BIT / 2;

/// The binary places in a letter's weight and in a word's.
const LETTER_PLACES: u32 = 8;
const WORD_PLACES: u32 = 20;
/// Weights stop here, so that their sum over a list fits 64 bits.
const HEAVIEST: u64 = 1 << 36;
/// The lengths whose letters are counted: most crossing entries have them.
const SHORT_LENGTHS: std::ops::RangeInclusive<usize> = 3..=5;
/// A glue word counts in full in a grid that may have one for every so many squares, and for less in any other.
const SQUARES_PER_FREE_GLUE: usize = 14;

/// The logarithm of a positive number, linear between powers of two and so at most 0.09 bits too low.
pub fn log2(number: u64) -> Bits {
    let whole = number.max(1).ilog2();
    let fraction = number << (63 - whole) << 1 >> (64 - BIT.ilog2());
    whole as Bits * BIT + fraction as Bits
}

/// What a slot with little choice is charged: the square of what it lacks, scaled so that one word lacks it all.
pub fn scarcity(choice: Bits) -> Bits {
    let lack = (AMPLE - choice.max(DEAD)).max(0);
    lack * lack / AMPLE
}

/// What the estimate knows about a stock of words.
pub struct Odds<'a> {
    pub stock: &'a Stock<'a>,
    /// What the weight of a glue word is divided by; `None` if there may be no glue.
    glue_divisor: Option<u64>,
    /// Each letter's frequency, over that of the average letter in a word.
    letter_weights: Vec<u64>,
    /// A slot's half of the bits that it costs for two slots to agree on a letter.
    pub toll: Bits,
    /// By length, the weight of each word.
    word_weights: Vec<OnceLock<Vec<u64>>>,
    /// What earlier [`Choices`] have worked out, for later ones to carry on with. This affects only speed.
    idle: Mutex<Vec<Known>>,
}

impl<'a> Odds<'a> {
    /// The odds for a grid of so many `squares`.
    pub fn new(stock: &'a Stock<'a>, max_glue: usize, squares: usize) -> Self {
        let glue_divisor = (squares / SQUARES_PER_FREE_GLUE).checked_div(max_glue).map(|divisor| divisor.max(1) as u64);
        let mut counts = vec![1_u64; stock.alphabet().size()];
        for length in SHORT_LENGTHS {
            stock.tabulate(length, |letters, _| letters.iter().for_each(|&letter| counts[usize::from(letter)] += 1));
        }
        let total: u64 = counts.iter().sum();
        let agreements: u64 = counts.iter().map(|count| count * count).sum();
        let letter_weights =
            counts.iter().map(|count| (((count * total) << LETTER_PLACES) / agreements).max(1)).collect();
        let toll = (log2(total * total) - log2(agreements)) / 2;
        Self {
            stock,
            glue_divisor,
            letter_weights,
            toll,
            word_weights: vec![OnceLock::new(); MAX_LENGTH + 1],
            idle: Mutex::default(),
        }
    }

    /// The codes of some letters. One that the list lacks gets a code that no word matches.
    pub fn encode(&self, letters: &str) -> Vec<u8> {
        letters.chars().map(|letter| self.code(letter)).collect()
    }

    pub fn code(&self, letter: char) -> u8 {
        self.stock.alphabet().code(letter).unwrap_or(ANY_LETTER - 1)
    }

    /// The logarithm of the weighted number of words that match; `None` if none does.
    pub fn choice(&self, pattern: &[u8]) -> Option<Bits> {
        let weights = self.word_weights[pattern.len()]
            .get_or_init(|| self.stock.tabulate(pattern.len(), |letters, is_glue| self.weight(letters, is_glue)));
        let mut total = 0;
        self.stock.for_each_match(pattern, |word| total += weights[word]);
        if total == 0 {
            return None;
        }
        let given = pattern.iter().filter(|&&letter| letter != ANY_LETTER);
        let given_bits: Bits =
            given.map(|&letter| log2(self.letter_weights[usize::from(letter)]) - LETTER_PLACES as Bits * BIT).sum();
        Some(log2(total) - WORD_PLACES as Bits * BIT - given_bits)
    }

    fn weight(&self, letters: &[u8], is_glue: bool) -> u64 {
        let mut weight = 1 << WORD_PLACES;
        for &letter in letters {
            weight = ((weight * self.letter_weights[usize::from(letter)]) >> LETTER_PLACES).clamp(1, HEAVIEST);
        }
        if is_glue { self.glue_divisor.map_or(0, |divisor| weight.div_ceil(divisor)) } else { weight }
    }
}

type Known = FxHashMap<Box<[u8]>, Option<Bits>>;

/// [`Odds::choice`], remembered by pattern.
pub struct Choices<'a> {
    pub odds: &'a Odds<'a>,
    known: Known,
    blank: [Option<Option<Bits>>; MAX_LENGTH + 1],
}

impl<'a> Choices<'a> {
    pub fn new(odds: &'a Odds<'a>) -> Self {
        let known = odds.idle.lock().ok().and_then(|mut idle| idle.pop()).unwrap_or_default();
        Self { odds, known, blank: [None; MAX_LENGTH + 1] }
    }

    pub fn of(&mut self, pattern: &[u8]) -> Option<Bits> {
        if let Some(&choice) = self.known.get(pattern) {
            return choice;
        }
        let choice = self.odds.choice(pattern);
        self.known.insert(pattern.into(), choice);
        choice
    }

    /// The same for a slot that the filler is to fill, of whose squares some number are `empty`.
    pub fn of_slot(&mut self, pattern: &[u8], empty: usize) -> Option<Bits> {
        match empty {
            // The filler would take a slot that crossing words complete for a given entry.
            0 => None,
            _ if empty == pattern.len() => self.of_blank(empty),
            _ => self.of(pattern),
        }
    }

    /// The same for a slot with no letters, without the cost of hashing.
    pub fn of_blank(&mut self, length: usize) -> Option<Bits> {
        *self.blank[length].get_or_insert_with(|| self.odds.choice(&[ANY_LETTER; MAX_LENGTH][..length]))
    }
}

impl Drop for Choices<'_> {
    fn drop(&mut self) {
        if let Ok(mut idle) = self.odds.idle.lock() {
            idle.push(std::mem::take(&mut self.known));
        }
    }
}
