//! The kernels in plain Rust. The bitset loops are written so that the compiler can vectorise them.

use super::{Filtered, WordSet};
use crate::crossword::fill::ids::WordId;
use crate::crossword::fill::table::Table;
use crate::lexicon::{Mask, letters_in};

pub fn filter_list(
    table: &Table,
    allowed: &[Mask],
    live: &[WordId],
    kept: &mut [WordId],
    support: &mut [Mask],
) -> Filtered {
    let allowed = allowed.as_chunks::<8>().0;
    let support = support.as_chunks_mut::<8>().0;
    let chunks = allowed.len();
    let row = |id: WordId| &table.rows[id.index() * chunks..][..chunks];
    let mut count = 0;
    for &id in live {
        let mut fits = 1;
        for (letters, masks) in row(id).iter().zip(allowed) {
            fits &= (0..8).fold(1, |fits, i| fits & masks[i] >> (letters[i] & 63));
        }
        kept[count] = id;
        count += fits as usize;
    }
    let mut narrowed = 0;
    for (chunk, masks) in allowed.iter().enumerate() {
        let mut found = [0; 8];
        for &id in &kept[..count] {
            let letters = row(id)[chunk];
            (0..8).for_each(|i| found[i] |= 1 << (letters[i] & 63));
        }
        (0..8).for_each(|i| narrowed |= u64::from(found[i] != masks[i]) << (chunk * 8 + i));
        support[chunk] = found;
    }
    Filtered { count, narrowed }
}

#[inline(always)]
pub fn filter_set(table: &Table, allowed: &[Mask], set: &mut WordSet) -> usize {
    for (position, (&allowed, &seen)) in allowed.iter().zip(set.seen).enumerate() {
        let kept = seen & allowed;
        let dropped = seen & !allowed;
        if dropped.count_ones() <= kept.count_ones() {
            for letter in letters_in(dropped) {
                set.words.iter_mut().zip(table.having(position, letter)).for_each(|(live, having)| *live &= !having);
            }
        } else if kept.is_power_of_two() {
            let having = table.having(position, kept.trailing_zeros() as usize);
            set.words.iter_mut().zip(having).for_each(|(live, having)| *live &= having);
        } else {
            keep_letters(table, position, kept, set.words);
        }
    }
    set.words.iter().map(|block| block.count_ones() as usize).sum()
}

#[inline(always)]
fn keep_letters(table: &Table, position: usize, letters: Mask, words: &mut [u64]) {
    const STRETCH: usize = 128;
    for (stretch, words) in words.chunks_mut(STRETCH).enumerate() {
        let mut union = [0; STRETCH];
        for letter in letters_in(letters) {
            let having = &table.having(position, letter)[stretch * STRETCH..];
            union.iter_mut().zip(having).for_each(|(union, having)| *union |= having);
        }
        words.iter_mut().zip(union).for_each(|(live, union)| *live &= union);
    }
}

#[inline(always)]
pub fn set_support(table: &Table, allowed: &[Mask], set: &mut WordSet, support: &mut [Mask]) -> u64 {
    let mut narrowed = 0;
    for (position, hints) in set.hints.chunks_mut(table.letter_count).enumerate() {
        let mut found = allowed[position];
        for letter in letters_in(found) {
            let having = table.having(position, letter);
            let hint = hints[letter] as usize;
            if having[hint] & set.words[hint] == 0 {
                match first_shared_block(set.words, having) {
                    Some(block) => hints[letter] = block as u32,
                    None => found &= !(1 << letter),
                }
            }
        }
        narrowed |= u64::from(found != allowed[position]) << position;
        support[position] = found;
    }
    narrowed
}

#[inline(always)]
fn first_shared_block(a: &[u64], b: &[u64]) -> Option<usize> {
    let shared = |(a, b): (&[u64; 16], &[u64; 16])| (0..16).fold(0, |shared, i| shared | a[i] & b[i]) != 0;
    let whole = a.as_chunks().0;
    let start = whole.iter().zip(b.as_chunks().0).position(shared).unwrap_or(whole.len()) * 16;
    a[start..].iter().zip(&b[start..]).position(|(a, b)| a & b != 0).map(|offset| start + offset)
}
