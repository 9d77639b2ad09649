//! The Rust types that natives take and return, and the script values that they stand for.

use muster_jass::Word;
use muster_rules::{AttackType, Rawcode};
use muster_sim::{
    Alliance, Controller, DestructableId, ItemId, OrderId, Outcome, PlayerId, PlayerState, Point, Rect,
    SlotState, Time, UnitId, Widget,
};
use serde::{Deserialize, Serialize};

use crate::Env;
use crate::binding::{Answer, Argument, Shape};
use crate::handles::{Handle, Resident, Stored};

/// A script string as it is: bytes, possibly null. Take a `String` instead for text that people will read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Text(pub Word);

/// Any handle, unchecked. Also the constants, such as `ATTACK_TYPE_CHAOS`, which are just their numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Raw(pub Word);

/// A function of the script, in either language. Whatever keeps one must trace it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Callback(pub(crate) Word);

/// An argument of a shared native that clients may disagree on, such as the path of an effect's model.
pub struct Cosmetic<T>(pub T);

/// Implements both directions for a type, given `|env, word| Option<value>` and `|env, value| word`.
macro_rules! value {
    ($type:ty, $shape:ident, $read:expr, $write:expr) => {
        impl Argument for $type {
            const SHAPE: Shape = Shape::$shape;
            #[inline]
            fn from_word(env: &Env, word: Word) -> Option<Self> {
                let read: fn(&Env, Word) -> Option<Self> = $read;
                read(env, word)
            }
        }
        impl Answer for $type {
            const SHAPE: Shape = Shape::$shape;
            #[inline]
            fn into_word(self, env: &mut Env) -> Word {
                let write: fn(&mut Env, Self) -> Word = $write;
                write(env, self)
            }
        }
    };
}

fn finite(word: Word) -> f32 {
    Some(f32::from_bits(word)).filter(|real| real.is_finite()).unwrap_or(0.0)
}

value!(i32, Integer, |_, word| Some(word as i32), |_, integer| integer as Word);
value!(bool, Boolean, |_, word| Some(word != 0), |_, boolean| boolean.into());
// Infinities and NaN read as zero, so that they never reach the simulation.
value!(f32, Real, |_, word| Some(finite(word)), |_, real| finite(real.to_bits()).to_bits());
value!(Time, Real, |_, word| Some(Time::from_seconds(finite(word))), |_, time| time.seconds().to_bits());
value!(Rawcode, Integer, |_, word| Some(Rawcode(word)), |_, id| id.0);
value!(OrderId, Integer, |_, word| Some(OrderId(word)), |_, id| id.0);
value!(Raw, Handle, |_, word| Some(Raw(word)), |_, raw| raw.0);
value!(Text, String, |_, word| Some(Text(word)), |_, text| text.0);
value!(String, String, |env, word| Some(env.scripts.readable(word)), |env, text| env
    .intern(text.as_bytes())
    .0);
value!(Callback, Code, |env, word| env.scripts.callback(word), |_, function| function.0);

// A location or a rect is read by value, and returning one makes a new handle.
value!(Point, Handle, |env, word| env.get(Handle::new(word)).copied(), |env, point| env.create(point).word());
value!(Rect, Handle, |env, word| env.get(Handle::new(word)).copied(), |env, rect| env.create(rect).word());

/// Things that live in the world. Their handles are made on first use, and stop working when they are gone.
macro_rules! residents {
    ($($type:ty: $pattern:pat => $found:expr, $id:ident => $resident:expr;)*) => {$(
        value!($type, Handle,
            |env, word| match env.resident(word)? { $pattern => Some($found), _ => None },
            |env, $id| env.handle_of($resident));
    )*};
}

residents! {
    PlayerId: Resident::Player(id) => id, id => Resident::Player(id);
    crate::handles::HeldAbility: Resident::Ability(it) => it, it => Resident::Ability(it);
    Widget: Resident::Widget(widget) => widget, widget => Resident::Widget(widget);
    UnitId: Resident::Widget(Widget::Unit(id)) => id, id => Resident::Widget(Widget::Unit(id));
    ItemId: Resident::Widget(Widget::Item(id)) => id, id => Resident::Widget(Widget::Item(id));
    DestructableId: Resident::Widget(Widget::Destructable(id)) => id, id => Resident::Widget(Widget::Destructable(id));
}

/// Enums that scripts know by number. Any other number skips the native.
macro_rules! constants {
    ($($type:ty: $all:expr),* $(,)?) => {$(
        value!($type, Handle, |_, word| $all.iter().copied().find(|&it| it as Word == word), |_, it| it as Word);
    )*};
}

constants! {
    Alliance: Alliance::ALL,
    Controller: Controller::ALL,
    muster_sim::FogState: muster_sim::FogState::ALL,
    Outcome: Outcome::ALL,
    PlayerState: PlayerState::ALL,
    SlotState: SlotState::ALL,
    AttackType: { use AttackType::*; [Spells, Normal, Pierce, Siege, Magic, Chaos, Hero] },
}

/// Only a handle to a live object of the right kind gets through.
impl<T: Stored> Argument for Handle<T> {
    const SHAPE: Shape = Shape::Handle;
    #[inline]
    fn from_word(env: &Env, word: Word) -> Option<Self> {
        Some(Self::new(word)).filter(|&handle| env.get(handle).is_some())
    }
}

impl<T> Answer for Handle<T> {
    const SHAPE: Shape = Shape::Handle;
    fn into_word(self, _: &mut Env) -> Word {
        self.word()
    }
}

/// For a parameter that may be null.
impl<T: Argument> Argument for Option<T> {
    const SHAPE: Shape = T::SHAPE;
    const IS_COSMETIC: bool = T::IS_COSMETIC;
    fn from_word(env: &Env, word: Word) -> Option<Self> {
        Some(T::from_word(env, word))
    }
}

/// `None` is the zero value.
impl<T: Answer> Answer for Option<T> {
    const SHAPE: Shape = T::SHAPE;
    #[inline]
    fn into_word(self, env: &mut Env) -> Word {
        self.map_or(0, |answer| answer.into_word(env))
    }
}

impl<T: Argument> Argument for Cosmetic<T> {
    const SHAPE: Shape = T::SHAPE;
    const IS_COSMETIC: bool = true;
    fn from_word(env: &Env, word: Word) -> Option<Self> {
        T::from_word(env, word).map(Self)
    }
}

impl Answer for () {
    const SHAPE: Shape = Shape::Nothing;
    fn into_word(self, _: &mut Env) -> Word {
        0
    }
}

impl Env<'_> {
    pub(crate) fn intern(&mut self, bytes: &[u8]) -> Text {
        Text(self.scripts.vm.strings_mut().intern(bytes))
    }

    /// The script's value for something, such as a unit's handle.
    pub(crate) fn raw(&mut self, value: impl Answer) -> Raw {
        Raw(value.into_word(self))
    }

    /// The reverse of [`Env::raw`].
    pub(crate) fn read<T: Argument>(&self, raw: Raw) -> Option<T> {
        T::from_word(self, raw.0)
    }
}
