//! The mechanisms that abilities share. The abilities themselves are in [`crate::abilities`].

mod absence;
mod behaviour;
mod buff;
mod burn;
mod cast;
mod effect;
mod passive;
mod summon;
mod tuning;
mod validate;
mod witness;

pub(crate) use absence::Reveal;
pub use behaviour::{Aim, SpellOrders};
pub(crate) use behaviour::{Behaviour, Channel};
pub use buff::{Bonus, Buff, Nature, States};
pub(crate) use burn::{Burn, Fires};
pub use cast::{Cast, SpellStage};
pub(crate) use cast::{Ids, Number, Row};
pub use effect::Visual;
pub(crate) use effect::{Effect, SpellMissile};
pub(crate) use tuning::Tunings;
pub use validate::Refusal;
pub(crate) use witness::Witness;
