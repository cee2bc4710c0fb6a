//! Refilling: takes entries out of a filled grid, and changes as few others as it can.
//!
//! `ranking` deepens iteratively on the number of changed entries. `frame` holds what is fixed for one
//! job, `patch` is the changed part with its arc consistency, `search` walks one round, and `blame` says
//! why it found nothing.
//!
//! In a round, every changed entry is joined to an open one by changed squares. A round that ends within
//! its budget has tried every such patch of its size, so the first choice is then a smallest. Once a round
//! runs out, `area` takes over, with no such promise, and `trim` takes back what it changed without need.
//! Each step only appends to the ranking, so the first choices do not depend on how many are asked for.
//!
//! For a weak entry, `weak` searches a second time without weak words, and merges the two rankings.

mod area;
mod blame;
mod frame;
mod job;
mod patch;
mod ranking;
mod search;
#[cfg(test)]
mod tests;
mod trim;
mod weak;

pub use blame::Blocked;
pub use job::Refill;
