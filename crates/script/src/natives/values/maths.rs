//! Arithmetic and random numbers.

use muster_sim::Random;

use crate::natives::prelude::*;

fn square_root(_: &mut Env, real: f32) -> f32 {
    if real < 0.001 { 0.0 } else { real.sqrt() }
}

/// Reversed bounds count upwards from the first, as in the original.
fn random_integer(env: &mut Env, low: i32, high: i32) -> i32 {
    env.world.random.between(low, high).wrapping_add(low.wrapping_sub(low.min(high)))
}

fn random_real(env: &mut Env, low: f32, high: f32) -> f32 {
    low + env.world.random.fraction() * (high - low).abs()
}

// A result that is not a finite number, such as the arc sine of 2, reaches the script as zero.
natives! {
    pure {
        Acos => |_: &mut Env, x: f32| libm::acosf(x),
        Asin => |_: &mut Env, x: f32| libm::asinf(x),
        Atan => |_: &mut Env, x: f32| libm::atanf(x),
        Atan2 => |_: &mut Env, y: f32, x: f32| libm::atan2f(y, x),
        Cos => |_: &mut Env, x: f32| libm::cosf(x),
        Sin => |_: &mut Env, x: f32| libm::sinf(x),
        Tan => |_: &mut Env, x: f32| libm::tanf(x),
        Pow => |_: &mut Env, x: f32, power: f32| libm::powf(x, power),
        SquareRoot => square_root,
        Deg2Rad => |_: &mut Env, degrees: f32| degrees.to_radians(),
        Rad2Deg => |_: &mut Env, radians: f32| radians.to_degrees(),
        I2R => |_: &mut Env, integer: i32| integer as f32,
        R2I => |_: &mut Env, real: f32| real as i32,
        MathRound => |_: &mut Env, real: f32| libm::roundf(real) as i32,
        BlzBitAnd => |_: &mut Env, x: i32, y: i32| x & y,
        BlzBitOr => |_: &mut Env, x: i32, y: i32| x | y,
        BlzBitXor => |_: &mut Env, x: i32, y: i32| x ^ y,
    }
    shared {
        GetRandomInt => random_integer,
        GetRandomReal => random_real,
        SetRandomSeed => |env: &mut Env, seed: i32| env.world.random = Random::new(seed as u64),
    }
}
