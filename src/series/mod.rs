//! A folder's life: a recipe, its packs, and the operations on them.
//!
//! Every change to a pack goes through a [`transaction::Transaction`].

mod accept;
mod archive;
mod avoiding;
pub mod ban;
mod bans;
pub mod check;
pub mod commission;
mod compare;
mod context;
pub mod edit;
pub mod generate;
mod history;
mod loader;
mod neighbours;
mod order;
mod outputs;
mod printed;
mod protection;
mod range;
pub mod recipe;
mod reroll;
pub mod sitting;
pub mod store;
pub mod supplies;
mod transaction;
mod undo;
pub mod verify;

pub use archive::BATCH;
pub use context::{Observer, Series, recipe_for};
pub use order::pack_in_memory;
pub use protection::Intent;
pub use range::PackRange;
