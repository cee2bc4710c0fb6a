//! Indexes a table's words by the letter at each position, 64 words at a time.
//!
//! Eight letters of 64 words are a square of bits. Its transpose has, for each bit of each letter's code,
//! the words in which that bit is set, and a letter's words are an intersection of those.

/// For each position and then each letter, the set of the words that have that letter there.
pub fn letter_sets(rows: &[[u8; 8]], length: usize, letter_count: usize) -> Vec<u64> {
    let chunks = length.div_ceil(8);
    let blocks = rows.len().div_ceil(64 * chunks);
    let mut sets = vec![0; length * letter_count * blocks];
    for (block, words) in rows.chunks(64 * chunks).enumerate() {
        let present = u64::MAX >> (64 - words.len() / chunks);
        for chunk in 0..chunks {
            let mut square = [0; 64];
            for (line, word) in square.iter_mut().zip(words.chunks_exact(chunks)) {
                *line = u64::from_le_bytes(word[chunk]);
            }
            transpose(&mut square);
            for (position, bits) in (chunk * 8..length).zip(square.as_chunks::<8>().0) {
                let low = by_value([bits[0], bits[1], bits[2]], present);
                let high = by_value([bits[3], bits[4], bits[5]], present);
                for letter in 0..letter_count {
                    sets[(position * letter_count + letter) * blocks + block] = high[letter / 8 % 8] & low[letter % 8];
                }
            }
        }
    }
    sets
}

/// Shares out the `present` words by the value of three bits of theirs.
#[inline]
fn by_value(bits: [u64; 3], present: u64) -> [u64; 8] {
    let agreeing = |value: usize, bit: usize| if value >> bit & 1 == 1 { bits[bit] } else { !bits[bit] };
    std::array::from_fn(|value| present & agreeing(value, 0) & agreeing(value, 1) & agreeing(value, 2))
}

fn transpose(square: &mut [u64; 64]) {
    swap_corners::<32>(square);
    swap_corners::<16>(square);
    swap_corners::<8>(square);
    swap_corners::<4>(square);
    swap_corners::<2>(square);
    swap_corners::<1>(square);
}

/// In each tile of twice this side, swaps the two quarters that are off the diagonal.
#[inline]
fn swap_corners<const SIDE: usize>(square: &mut [u64; 64]) {
    let low_halves = u64::MAX / ((1 << SIDE) + 1);
    for tile in square.chunks_exact_mut(2 * SIDE) {
        let (upper, lower) = tile.split_at_mut(SIDE);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let difference = (*upper >> SIDE ^ *lower) & low_halves;
            *upper ^= difference << SIDE;
            *lower ^= difference;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::letter_sets;

    proptest! {
        #[test]
        fn a_set_has_the_words_with_its_letter(
            words in prop::collection::vec(prop::array::uniform16(0..64_u8), 0..150),
            length in 9..=16_usize,
        ) {
            let sets = letter_sets(words.as_flattened().as_chunks().0, length, 64);
            let blocks = words.len().div_ceil(64);
            let mut expected = vec![0_u64; length * 64 * blocks];
            for (number, word) in words.iter().enumerate() {
                for (position, &letter) in word[..length].iter().enumerate() {
                    expected[(position * 64 + usize::from(letter)) * blocks + number / 64] |= 1 << (number % 64);
                }
            }
            prop_assert_eq!(sets, expected);
        }
    }
}
