//! The kernels for x86-64 processors with AVX2.
//!
//! A list goes through a [`Sieve`] four words at a time. For the support, eight letters widen to one
//! vector with a single bit set in each 32-bit lane, and those of the words that fit are united.

use std::arch::x86_64::*;

use super::{Filtered, WordSet, portable};
use crate::crossword::fill::ids::WordId;
use crate::crossword::fill::table::Table;
use crate::lexicon::{Mask, letters_in};

/// Proof that the processor has the features that this module's functions are compiled for.
#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let present =
            is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }

    #[inline]
    pub fn filter_list(
        self,
        table: &Table,
        allowed: &[Mask],
        live: &[WordId],
        kept: &mut [WordId],
        support: &mut [Mask],
    ) -> Filtered {
        let kernel = match allowed.len() / 8 {
            _ if table.letter_count > 32 => portable::filter_list,
            1 => filter_list::<1>,
            2 => filter_list::<2>,
            3 => filter_list::<3>,
            _ => portable::filter_list,
        };
        // SAFETY: `self` exists only if the processor has the features that the kernel needs.
        unsafe { kernel(table, allowed, live, kept, support) }
    }

    #[inline]
    pub fn filter_set(self, table: &Table, allowed: &[Mask], set: &mut WordSet) -> usize {
        // SAFETY: `self` exists only if the processor has the features that the kernel needs.
        unsafe { filter_set(table, allowed, set) }
    }

    #[inline]
    pub fn set_support(self, table: &Table, allowed: &[Mask], set: &mut WordSet, support: &mut [Mask]) -> u64 {
        // SAFETY: `self` exists only if the processor has the features that the kernel needs.
        unsafe { set_support(table, allowed, set, support) }
    }
}

#[target_feature(enable = "avx2,bmi1,popcnt")]
fn filter_set(table: &Table, allowed: &[Mask], set: &mut WordSet) -> usize {
    portable::filter_set(table, allowed, set)
}

#[target_feature(enable = "avx2,bmi1,popcnt")]
fn set_support(table: &Table, allowed: &[Mask], set: &mut WordSet, support: &mut [Mask]) -> u64 {
    portable::set_support(table, allowed, set, support)
}

#[target_feature(enable = "avx2,bmi1,popcnt")]
fn filter_list<const CHUNKS: usize>(
    table: &Table,
    allowed: &[Mask],
    live: &[WordId],
    kept: &mut [WordId],
    support: &mut [Mask],
) -> Filtered {
    let rows = table.rows.as_chunks::<CHUNKS>().0;
    let allowed = allowed.as_chunks::<8>().0;
    let support = support.as_chunks_mut::<8>().0;
    let masks: [__m256i; CHUNKS] = std::array::from_fn(|chunk| load_masks(&allowed[chunk]));
    let fitting = |ids: [WordId; 4]| {
        let [a, b, c, d] = [&rows[ids[0].index()], &rows[ids[1].index()], &rows[ids[2].index()], &rows[ids[3].index()]];
        let mut outside = _mm256_setzero_si256();
        for (chunk, &masks) in masks.iter().enumerate() {
            let eight = |word: &[[u8; 8]; CHUNKS]| i64::from_le_bytes(word[chunk]);
            let letters = _mm256_setr_epi64x(eight(a), eight(b), eight(c), eight(d));
            outside = _mm256_or_si256(outside, Sieve::new(masks).outside(letters));
        }
        _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(outside, _mm256_setzero_si256()))) as u64
    };
    let mut count = 0;
    let mut found = [_mm256_setzero_si256(); CHUNKS];
    // Nothing is stored until 64 words have been judged, so no load has to wait for a store's address.
    for stretch in live.chunks(64) {
        let (groups, rest) = stretch.as_chunks::<4>();
        let mut fits = 0;
        if let [first, .., last] | [first @ last] = *rest {
            fits = fitting([first, rest[rest.len() / 2], last, last]) & !(u64::MAX << rest.len());
        }
        for &ids in groups.iter().rev() {
            fits = fits << 4 | fitting(ids);
        }
        for at in letters_in(fits) {
            let id = stretch[at];
            kept[count] = id;
            count += 1;
            for (found, &letters) in found.iter_mut().zip(&rows[id.index()]) {
                *found = _mm256_or_si256(*found, letter_bits(letters));
            }
        }
    }
    let mut narrowed = 0;
    for chunk in 0..CHUNKS {
        let unchanged = _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(found[chunk], masks[chunk])));
        narrowed |= u64::from(!(unchanged as u8)) << (chunk * 8);
        store_masks(found[chunk], &mut support[chunk]);
    }
    Filtered { count, narrowed }
}

/// The masks of eight positions as two tables of sixteen bytes, in which a shuffle looks up 32 letters at once.
#[derive(Clone, Copy)]
struct Sieve {
    first_four: __m256i,
    last_four: __m256i,
}

impl Sieve {
    #[inline]
    #[target_feature(enable = "avx2")]
    fn new(masks: __m256i) -> Self {
        Self {
            first_four: _mm256_permute2x128_si256::<0x00>(masks, masks),
            last_four: _mm256_permute2x128_si256::<0x11>(masks, masks),
        }
    }

    /// For eight letters of each of four words, a byte that is zero if its mask has the letter.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn outside(self, letters: __m256i) -> __m256i {
        let mask_starts = _mm256_set1_epi32(i32::from_le_bytes([0, 4, 8, 12]));
        let eighths = _mm256_and_si256(_mm256_srli_epi16::<3>(letters), _mm256_set1_epi8(3));
        let places = _mm256_or_si256(mask_starts, eighths);
        let bytes = _mm256_blend_epi32::<0b1010_1010>(
            _mm256_shuffle_epi8(self.first_four, places),
            _mm256_shuffle_epi8(self.last_four, places),
        );
        let bits = _mm256_set1_epi64x(i64::from_le_bytes([1, 2, 4, 8, 16, 32, 64, 128]));
        _mm256_andnot_si256(bytes, _mm256_shuffle_epi8(bits, letters))
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn letter_bits(letters: [u8; 8]) -> __m256i {
    let letters = _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(i64::from_le_bytes(letters)));
    // The mask changes nothing, but spares the compiler its own test for a shift of over 31.
    _mm256_sllv_epi32(_mm256_set1_epi32(1), _mm256_and_si256(letters, _mm256_set1_epi32(31)))
}

/// The low halves of eight masks, in order.
#[inline]
#[target_feature(enable = "avx2")]
fn load_masks(masks: &[Mask; 8]) -> __m256i {
    // SAFETY: each unaligned load reads four of the array's eight 64-bit masks.
    let (low, high) =
        unsafe { (_mm256_loadu_si256(masks.as_ptr().cast()), _mm256_loadu_si256(masks[4..].as_ptr().cast())) };
    let halves = _mm256_shuffle_ps::<0b10_00_10_00>(_mm256_castsi256_ps(low), _mm256_castsi256_ps(high));
    _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_castps_si256(halves))
}

#[inline]
#[target_feature(enable = "avx2")]
fn store_masks(lanes: __m256i, masks: &mut [Mask; 8]) {
    let low = _mm256_castsi256_si128(lanes);
    let high = _mm256_extracti128_si256::<1>(lanes);
    // SAFETY: each unaligned store writes four of the array's eight 64-bit masks.
    unsafe {
        _mm256_storeu_si256(masks.as_mut_ptr().cast(), _mm256_cvtepu32_epi64(low));
        _mm256_storeu_si256(masks[4..].as_mut_ptr().cast(), _mm256_cvtepu32_epi64(high));
    }
}
