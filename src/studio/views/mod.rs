//! What the screens show. These only gather facts; the page words and draws them.

mod card;
mod puzzle;
mod queue;

pub use puzzle::puzzle;
pub use queue::queue;
