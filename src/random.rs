//! Seeds and sampling.
//!
//! Only raw words are taken from ChaCha. Ranges and shuffles are defined here, under a
//! known-answer test, so that no library upgrade can change what a seed produces.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::digest::Digest;

/// A stream of random numbers, fixed by its key.
#[derive(Clone)]
pub struct Random(ChaCha8Rng);

impl Random {
    pub fn keyed(key: &[&str]) -> Self {
        Self(ChaCha8Rng::from_seed(Digest::of(key).bytes()))
    }

    /// An independent stream, so that how much one stage draws cannot affect the next.
    pub fn fork(&mut self) -> Self {
        let key: [_; 4] = std::array::from_fn(|_| self.word().to_le_bytes());
        Self(ChaCha8Rng::from_seed(Digest::of(key).bytes()))
    }

    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`, or 0 if `bound` is 0. The bias is below `bound / 2^64`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.word()) * bound as u128) >> 64) as usize
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Random;

    #[test]
    fn known_answers() {
        let mut random = Random::keyed(&["wordmill", "2027-01-01"]);
        let mut items = [0, 1, 2, 3, 4, 5, 6, 7];
        random.shuffle(&mut items);
        let drawn = (items, random.below(1000), random.word(), random.fork().word());
        assert_eq!(drawn, ([5, 0, 7, 4, 3, 1, 6, 2], 714, 8_007_648_278_491_324_968, 9_499_590_489_440_897_111));
    }

    #[test]
    fn the_parts_of_a_key_do_not_run_together() {
        assert_ne!(Random::keyed(&["ab", "c"]).word(), Random::keyed(&["a", "bc"]).word());
    }
}
