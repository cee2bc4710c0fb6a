//! The two inner loops of propagation, each in a portable and a vector form.
//!
//! Both take a slot's letter masks, drop the words that do not fit them, and work out the letters
//! that the remaining words support. Every form gives the same result; only the speed differs.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
mod portable;
mod slot;

use std::sync::LazyLock;

pub use slot::{Filtered, WordSet};

use super::ids::WordId;
use super::table::Table;
use crate::lexicon::Mask;

#[derive(Clone, Copy, Debug)]
pub enum Kernels {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
}

impl Kernels {
    /// The fastest form that this processor runs, unless `WORDMILL_SIMD=off`.
    pub fn best() -> Self {
        static BEST: LazyLock<Kernels> = LazyLock::new(|| {
            let off = std::env::var_os("WORDMILL_SIMD").is_some_and(|value| value.eq_ignore_ascii_case("off"));
            if off { Kernels::Portable } else { Kernels::detect() }
        });
        *BEST
    }

    fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = avx2::Avx2::detect() {
            return Self::Avx2(avx2);
        }
        Self::Portable
    }

    /// Copies the `live` words that fit `allowed` to `kept`, and writes their letters to `support`.
    /// The masks are padded to whole chunks of eight with the mask of letter 0.
    #[inline]
    pub fn filter_list(
        self,
        table: &Table,
        allowed: &[Mask],
        live: &[WordId],
        kept: &mut [WordId],
        support: &mut [Mask],
    ) -> Filtered {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(avx2) => avx2.filter_list(table, allowed, live, kept, support),
            Self::Portable => portable::filter_list(table, allowed, live, kept, support),
        }
    }

    /// Removes the words that do not fit `allowed` from the set, and counts the rest.
    #[inline]
    pub fn filter_set(self, table: &Table, allowed: &[Mask], set: &mut WordSet) -> usize {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(avx2) => avx2.filter_set(table, allowed, set),
            Self::Portable => portable::filter_set(table, allowed, set),
        }
    }

    /// Writes the letters of the set's words to `support`, and returns the narrowed positions.
    #[inline]
    pub fn set_support(self, table: &Table, allowed: &[Mask], set: &mut WordSet, support: &mut [Mask]) -> u64 {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(avx2) => avx2.set_support(table, allowed, set, support),
            Self::Portable => portable::set_support(table, allowed, set, support),
        }
    }
}
