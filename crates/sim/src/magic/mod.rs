//! The mechanisms that abilities share. The abilities themselves are in [`crate::abilities`].

mod behaviour;
mod buff;
mod cast;
mod effect;
mod passive;
mod summon;
mod validate;

pub use behaviour::{Aim, SpellOrders};
pub(crate) use behaviour::{Behaviour, Channel};
pub use buff::{Bonus, Buff, Nature, States};
pub use cast::{Cast, SpellStage};
pub(crate) use cast::{Ids, Number, Row};
pub(crate) use effect::{Effect, SpellMissile};
pub use validate::Refusal;
