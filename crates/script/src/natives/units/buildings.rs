//! Construction, upgrading and rally points.

use muster_sim::{DestructableId, Target};

use crate::natives::prelude::*;

fn set_construction_progress(env: &mut Env, unit: UnitId, percent: i32) {
    env.sim().set_construction_progress(unit, percent as f32 / 100.0);
}

fn rally_point(env: &mut Env, unit: UnitId) -> Option<Point> {
    if let Target::Point(point) = env.world.rally_of(unit)? { Some(point) } else { None }
}

fn rally_unit(env: &mut Env, unit: UnitId) -> Option<UnitId> {
    if let Target::Widget(Widget::Unit(id)) = env.world.rally_of(unit)? { Some(id) } else { None }
}

fn rally_destructable(env: &mut Env, unit: UnitId) -> Option<DestructableId> {
    if let Target::Widget(Widget::Destructable(id)) = env.world.rally_of(unit)? { Some(id) } else { None }
}

natives! {
    pure {
        GetUnitRallyDestructable => rally_destructable,
        GetUnitRallyUnit => rally_unit,
    }
    shared {
        GetUnitRallyPoint => rally_point,
        UnitSetConstructionProgress => set_construction_progress,
        UnitSetUpgradeProgress => |env: &mut Env, unit: UnitId, percent: i32| {
            env.world.set_upgrade_progress(unit, percent as f32 / 100.0)
        },
    }
}
