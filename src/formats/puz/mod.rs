//! Across Lite's binary format.
//!
//! A header, the solution and the player's grid at a byte a cell, strings that end in NUL (title,
//! author, copyright, clues, notes), and then optional sections. Numbers are little-endian.

mod read;
mod write;

pub(super) use read::{is_recognised, no_header, read};
pub use write::write;

const MAGIC: &[u8] = b"ACROSS&DOWN\0";
const HEADER_BYTES: usize = 0x34;
const MAGIC_AT: usize = 2;
/// Where the header's last eight bytes start: width, height, clue count, kind and solution state.
const SHAPE_AT: usize = 0x2C;

fn checksum(start: u16, bytes: &[u8]) -> u16 {
    bytes.iter().fold(start, |sum, &byte| sum.rotate_right(1).wrapping_add(u16::from(byte)))
}

/// The checksum over the title, author and copyright, and then the clues.
fn text_checksum<T: AsRef<[u8]>>(start: u16, strings: &[T]) -> u16 {
    strings.iter().map(T::as_ref).enumerate().fold(start, |sum, (index, string)| match index {
        0..3 => terminated_checksum(sum, string),
        _ => checksum(sum, string),
    })
}

/// Every string but a clue counts with its NUL, unless it is empty.
fn terminated_checksum(start: u16, string: &[u8]) -> u16 {
    if string.is_empty() { start } else { checksum(checksum(start, string), &[0]) }
}
