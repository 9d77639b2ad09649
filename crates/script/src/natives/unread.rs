//! Fields that the simulation does not read. They are kept and given back, and each use is listed as unmodelled.

use muster_rules::FieldValue;

use super::accessors::{Field, unsupported};
use super::prelude::*;
use crate::presentation::Captioned;

/// A type that natives give a field's value in.
pub(super) trait Scalar: Sized {
    /// As in `BlzGetUnitIntegerField`.
    const NAME: &str;
    fn read(value: &FieldValue) -> Self;
    fn into_value(self) -> FieldValue;
}

macro_rules! scalars {
    ($($type:ty, $name:literal, $read:expr, $write:expr;)*) => {$(
        impl Scalar for $type {
            const NAME: &str = $name;
            fn read(value: &FieldValue) -> Self {
                $read(value)
            }
            fn into_value(self) -> FieldValue {
                $write(self)
            }
        }
    )*};
}

scalars! {
    bool, "Boolean", |value: &FieldValue| value.real() != 0.0, |flag: bool| FieldValue::Integer(flag.into());
    i32, "Integer", FieldValue::integer, FieldValue::Integer;
    f32, "Real", FieldValue::real, FieldValue::Real;
    String, "String", FieldValue::text, FieldValue::Text;
}

impl Field {
    pub(super) fn id(self) -> Rawcode {
        Rawcode::new(&self.0)
    }
}

/// One such field of one thing.
#[derive(Clone, Copy)]
pub(super) struct Unread {
    /// As in `BlzGetUnitWeaponRealField`.
    family: &'static str,
    owner: Captioned,
    field: Field,
    index: i32,
}

impl Unread {
    pub fn of_unit(unit: UnitId, field: Field) -> Self {
        Self { family: "Unit", ..Self::of_weapon(unit, field, 0) }
    }

    pub fn of_weapon(unit: UnitId, field: Field, index: i32) -> Self {
        Self { family: "UnitWeapon", owner: Captioned::Widget(Widget::Unit(unit)), field, index }
    }

    pub fn of_item(item: muster_sim::ItemId, field: Field) -> Self {
        Self { family: "Item", owner: Captioned::Widget(Widget::Item(item)), field, index: 0 }
    }

    pub fn of_ability(holder: Widget, ability: Rawcode, field: Field, index: i32) -> Self {
        Self { family: "Ability", owner: Captioned::Ability(holder, ability), field, index }
    }

    /// What a script has set it to.
    pub fn kept<T: Scalar>(self, env: &Env) -> Option<T> {
        env.scripts.presentation.captions.get(self.owner, self.field.id(), self.index).map(T::read)
    }

    /// For a field whose value in the data is not known.
    pub fn get<T: Scalar>(self, env: &mut Env) -> Option<T> {
        self.kept(env)
            .or_else(|| unsupported(env, &format!("BlzGet{}{}Field", self.family, T::NAME), self.field))
    }

    pub fn set<T: Scalar>(self, env: &mut Env, value: T) -> Option<bool> {
        unsupported::<()>(env, &format!("BlzSet{}{}Field", self.family, T::NAME), self.field);
        Some(env.scripts.presentation.captions.set(
            self.owner,
            self.field.id(),
            self.index,
            value.into_value(),
        ))
    }
}
