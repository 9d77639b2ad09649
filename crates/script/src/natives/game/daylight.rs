//! The time of day.

use crate::dispatch::TIME_OF_DAY;
use crate::natives::prelude::*;

fn float_state(env: &mut Env, state: Raw) -> Option<f32> {
    (state.0 as i32 == TIME_OF_DAY).then(|| env.world.daylight.hour())
}

fn set_float_state(env: &mut Env, state: Raw, value: f32) {
    if state.0 as i32 == TIME_OF_DAY {
        env.sim().set_time_of_day(value);
    }
}

natives! {
    pure {
        GetFloatGameState => float_state,
        GetTimeOfDayScale => |env: &mut Env| env.world.daylight.scale,
    }
    shared {
        SetFloatGameState => set_float_state,
        SetTimeOfDayScale => |env: &mut Env, scale: f32| env.world.daylight.scale = scale,
        SuspendTimeOfDay => |env: &mut Env, suspended: bool| env.world.daylight.suspended = suspended,
    }
}
