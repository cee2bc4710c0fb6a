//! The kernels for x86-64 processors with AVX2.
//!
//! A list goes through a [`Sieve`] four words at a time. For the support, eight letters widen to one
//! vector with a single bit set in each 32-bit lane, and those of the words that fit are united.

use std::arch::x86_64::*;

use super::{Filtered, WordSet, portable};
use crate::crossword::fill::ids::WordId;
use crate::crossword::fill::table::Table;
use crate::lexicon::Mask;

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
    let sieves = masks.map(|masks| Sieve::new(masks));
    let fitting = |ids: [WordId; 4]| {
        let words = ids.map(|id| rows[id.index()].map(i64::from_le_bytes));
        let mut outside = _mm256_setzero_si256();
        for (chunk, sieve) in sieves.iter().enumerate() {
            let letters = _mm256_setr_epi64x(words[0][chunk], words[1][chunk], words[2][chunk], words[3][chunk]);
            outside = _mm256_or_si256(outside, sieve.outside(letters));
        }
        _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(outside, _mm256_setzero_si256()))) as usize
    };
    let mut count = 0;
    let (groups, rest) = live.as_chunks::<4>();
    for &ids in groups {
        let fits = fitting(ids);
        kept[count..count + 4].copy_from_slice(&to_front(ids, fits));
        count += fits.count_ones() as usize;
    }
    if let Some(last) = rest.len().checked_sub(1) {
        let ids = std::array::from_fn(|lane| rest[lane.min(last)]);
        let fits = fitting(ids) & !(usize::MAX << rest.len());
        kept[count..count + 4].copy_from_slice(&to_front(ids, fits));
        count += fits.count_ones() as usize;
    }
    let mut found = [_mm256_setzero_si256(); CHUNKS];
    for &id in &kept[..count] {
        for (found, &letters) in found.iter_mut().zip(&rows[id.index()]) {
            *found = _mm256_or_si256(*found, letter_bits(letters));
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

/// Moves the words whose bits are set in `lanes` to the front, in their order.
#[inline]
#[target_feature(enable = "avx2")]
fn to_front(ids: [WordId; 4], lanes: usize) -> [WordId; 4] {
    /// For each set of lanes, their numbers, a byte each from the lowest.
    const ORDERS: [i32; 16] =
        [0, 0, 1, 0x100, 2, 0x200, 0x201, 0x2_0100, 3, 0x300, 0x301, 0x3_0100, 0x302, 0x3_0200, 0x3_0201, 0x302_0100];
    let [a, b, c, d] = ids.map(|id| id.index() as i32);
    let order = _mm_cvtepu8_epi32(_mm_cvtsi32_si128(ORDERS[lanes % 16]));
    let moved = _mm_castps_si128(_mm_permutevar_ps(_mm_castsi128_ps(_mm_setr_epi32(a, b, c, d)), order));
    let lanes = [
        _mm_extract_epi32::<0>(moved),
        _mm_extract_epi32::<1>(moved),
        _mm_extract_epi32::<2>(moved),
        _mm_extract_epi32::<3>(moved),
    ];
    lanes.map(|id| WordId::new(id as usize))
}

#[inline]
#[target_feature(enable = "avx2")]
fn letter_bits(letters: [u8; 8]) -> __m256i {
    _mm256_sllv_epi32(_mm256_set1_epi32(1), _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(i64::from_le_bytes(letters))))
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
