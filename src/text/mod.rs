//! Text in and out: decoding input files, wording messages, and escaping for the web.

mod damage;
mod decode;
mod escape;
mod foreign;
mod normalize;
#[cfg(test)]
mod tests;
mod wording;

pub use damage::{damage_in, has_markup, is_garbled, refuse_conflict_markers};
pub use decode::decode;
pub use escape::{escape_markup, escape_script_json};
pub use normalize::normalize;
pub use wording::{counted, excerpt, listed, nearest, printable};
