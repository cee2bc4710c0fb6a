//! The numbers of slots and of words, as types that cannot be taken for each other or for a count.

use std::ops::{Index, IndexMut};

/// A word's number within the table of its length. Better words have lower numbers, so a word also
/// serves as a cutoff, which keeps the words before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct WordId(u32);

impl WordId {
    /// The cutoff that keeps every word.
    pub const END: Self = Self(u32::MAX);

    #[inline]
    pub fn new(index: usize) -> Self {
        Self(index as u32)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// An open slot's number within its problem. The largest grid has under 3,000.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SlotId(u16);

/// A value for each open slot of a problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PerSlot<T>(Vec<T>);

impl<T> PerSlot<T> {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Adds a slot's value, and returns the slot.
    pub fn push(&mut self, value: T) -> SlotId {
        self.0.push(value);
        SlotId(self.0.len() as u16 - 1)
    }

    pub fn ids(&self) -> impl Iterator<Item = SlotId> + use<T> {
        (0..self.0.len() as u16).map(SlotId)
    }

    pub fn values(&self) -> std::slice::Iter<'_, T> {
        self.0.iter()
    }

    pub fn values_mut(&mut self) -> std::slice::IterMut<'_, T> {
        self.0.iter_mut()
    }

    pub fn iter(&self) -> impl Iterator<Item = (SlotId, &T)> {
        self.ids().zip(&self.0)
    }

    pub fn map<U>(&self, mut value: impl FnMut(SlotId, &T) -> U) -> PerSlot<U> {
        PerSlot(self.iter().map(|(slot, own)| value(slot, own)).collect())
    }
}

impl<T> Default for PerSlot<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Index<SlotId> for PerSlot<T> {
    type Output = T;

    #[inline]
    fn index(&self, slot: SlotId) -> &T {
        &self.0[usize::from(slot.0)]
    }
}

impl<T> IndexMut<SlotId> for PerSlot<T> {
    #[inline]
    fn index_mut(&mut self, slot: SlotId) -> &mut T {
        &mut self.0[usize::from(slot.0)]
    }
}

/// A word for each open slot.
pub type Fill = PerSlot<WordId>;
