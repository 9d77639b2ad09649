//! Natives that read or write one thing about a unit, an item or a destructable.

use muster_jass::Word;
use muster_rules::Rawcode;

use crate::Env;
use crate::binding::{Argument, Shape};

/// Past this many, a script that makes up field ids stops making the report grow.
const MOST_REPORTED: usize = 2048;

/// A field constant, such as `UNIT_RF_HP`: the four letters of the field's id.
#[derive(Clone, Copy)]
pub(super) struct Field(pub [u8; 4]);

impl Argument for Field {
    const SHAPE: Shape = Shape::Handle;
    fn from_word(_: &Env, word: Word) -> Option<Self> {
        Some(Self(word.to_be_bytes()))
    }
}

/// Lists the native as unmodelled for one argument.
pub(super) fn note_unmodelled(env: &mut Env, native: &str, argument: impl std::fmt::Display) {
    let reported = &mut env.scripts.report.unmodelled_natives;
    if reported.len() < MOST_REPORTED {
        reported.insert(format!("{native}({argument})"));
    }
}

/// Lists the native, with the field that it lacks, as unmodelled.
pub(super) fn unsupported<T>(env: &mut Env, native: &str, field: Field) -> Option<T> {
    note_unmodelled(env, native, Rawcode::new(&field.0));
    None
}

/// `getter!(units, |unit| …)` or `getter!(units, |world, unit| …)`, and likewise for the other arenas.
macro_rules! getter {
    ($arena:ident, |$it:ident| $value:expr) => { getter!($arena, |_world, $it| $value) };
    ($arena:ident, |$world:ident, $it:ident| $value:expr) => {
        |env: &mut $crate::Env, id: getter!(@id $arena)| {
            let $world = &*env.world;
            $world.$arena.get(id).map(|$it| $value)
        }
    };
    (@id units) => { muster_sim::UnitId };
    (@id items) => { muster_sim::ItemId };
    (@id destructables) => { muster_sim::DestructableId };
}
pub(super) use getter;

/// `setter!(items, charges: i32)` writes a public field that nothing else depends on.
macro_rules! setter {
    ($arena:ident, $field:ident: $type:ty) => {
        |env: &mut $crate::Env, id: getter!(@id $arena), value: $type| {
            env.world.$arena.get_mut(id).map(|it| it.$field = value)
        }
    };
}
pub(super) use setter;
