//! Creating, killing and removing units.

use crate::natives::prelude::*;

fn create_unit(env: &mut Env, owner: PlayerId, kind: Rawcode, x: f32, y: f32, facing: f32) -> Option<UnitId> {
    env.sim().create_unit(owner, kind, Point::new(x, y), facing.to_radians())
}

fn kill_unit(env: &mut Env, unit: UnitId) {
    env.sim().kill(unit, None);
}

fn unit_alive(env: &mut Env, unit: UnitId) -> Option<bool> {
    Some(env.world.units.get(unit)?.is_alive())
}

natives! {
    pure {
        UnitAlive => unit_alive,
    }
    shared {
        CreateUnit => create_unit,
        KillUnit => kill_unit,
    }
}
