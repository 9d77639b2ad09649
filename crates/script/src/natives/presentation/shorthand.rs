//! Most of these natives read or write one field. This is what lets each of them be one line.

pub(super) use crate::natives::prelude::*;
pub(super) use crate::presentation::*;
pub(super) use crate::values::Cosmetic;

/// A native whose first argument is the handle of an object: `on!(|quest: Quest, title: String| ...)`.
/// A name before the closure is bound to the game time.
macro_rules! on {
    ($($now:ident,)? |$object:ident: $type:ty $(, $argument:ident: $argument_type:ty)*| $body:expr) => {
        |env: &mut Env, handle: Handle<$type> $(, $argument: $argument_type)*| {
            $(let $now = env.scripts.now;)?
            env.get_mut(handle).map(|$object| $body)
        }
    };
}
pub(super) use on;

/// A native that works on one field of [`Presentation`]: `with!(|camera, factor: f32| ...)`.
/// A name before the closure is bound to the game time.
macro_rules! with {
    ($($now:ident,)? |$field:ident $(, $argument:ident: $argument_type:ty)*| $body:expr) => {
        |env: &mut Env $(, $argument: $argument_type)*| {
            $(let $now = env.scripts.now;)?
            let $field = &mut env.scripts.presentation.$field;
            $body
        }
    };
}
pub(super) use with;

/// The native that destroys an object which owns no others.
pub(super) fn destroy<T: crate::handles::Stored>(env: &mut Env, handle: Handle<T>) {
    env.destroy(handle);
}

/// Negative spans are zero.
pub(super) fn milliseconds(count: i32) -> Time {
    Time::from_millis(count.max(0) as u64)
}

pub(super) fn volume(level: i32) -> u8 {
    level.clamp(0, FULL_VOLUME.into()) as u8
}

/// From channels that run from 0 to 1.
pub(super) fn colour_from_shares(shares: [f32; 4]) -> Colour {
    let [red, green, blue, alpha] = shares.map(|share| (share * 255.0 + 0.5) as i32);
    Colour::new(red, green, blue, alpha)
}

pub(super) fn on_ground(env: &Env, point: Point) -> Vector {
    Vector::new(point.x, point.y, env.world.terrain.surface_height(env.world.bounds().clamp(point)))
}
