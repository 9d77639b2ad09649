//! What carrying an item gives a unit, and using one.

mod grants;
mod usage;

pub use usage::ItemUse;
