//! Sets of a table's words, a bit a word, in blocks of 64. No bit past the table's last word is set.

use super::ids::WordId;
use crate::lexicon::letters_in as bits;

/// The set of all `count` words.
pub fn full(count: usize) -> Vec<u64> {
    let mut set = vec![u64::MAX; count.div_ceil(64)];
    cut(&mut set, WordId::new(count));
    set
}

pub fn count(set: &[u64]) -> u32 {
    set.iter().map(|block| block.count_ones()).sum()
}

pub fn members(set: &[u64]) -> impl Iterator<Item = WordId> {
    set.iter().enumerate().flat_map(|(at, &block)| bits(block).map(move |bit| WordId::new(at * 64 + bit)))
}

pub fn last(set: &[u64]) -> Option<WordId> {
    let at = set.iter().rposition(|&block| block != 0)?;
    Some(WordId::new(at * 64 + set[at].ilog2() as usize))
}

pub fn remove(set: &mut [u64], word: WordId) {
    set[word.index() / 64] &= !(1 << (word.index() % 64));
}

/// Removes the words from `cutoff` on.
pub fn cut(set: &mut [u64], cutoff: WordId) {
    if let Some([partial, rest @ ..]) = set.get_mut(cutoff.index() / 64..) {
        *partial &= (1 << (cutoff.index() % 64)) - 1;
        rest.fill(0);
    }
}

/// Places past the last word that [`unpack`] may overwrite.
pub const SPILL: usize = 1;

/// Lists a set's words. Finding the blocks that have any first, and then writing two for each, present
/// or not, avoids most mispredicted branches.
pub fn unpack(set: &[u64], list: &mut [WordId]) {
    let mut count = 0;
    for (stretch, blocks) in set.chunks(64).enumerate() {
        let in_use = blocks.iter().rev().fold(0, |in_use, &block| in_use << 1 | u64::from(block != 0));
        for at in bits(in_use) {
            let mut rest = blocks[at];
            while rest != 0 {
                for _ in 0..2 {
                    list[count] = WordId::new((stretch * 64 + at) * 64 + rest.trailing_zeros() as usize);
                    count += usize::from(rest != 0);
                    rest &= rest.wrapping_sub(1);
                }
            }
        }
    }
}
