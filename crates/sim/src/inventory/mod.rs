//! What carrying an item gives a unit, and using one.

mod grants;
mod stacking;
mod usage;

pub use usage::ItemUse;
