//! Trees, gates, crates and bridges.

use muster_sim::DestructableId;

use crate::context::Member;
use crate::natives::accessors::{getter, setter};
use crate::natives::prelude::*;
use crate::objects::BoolExpr;
use crate::values::Cosmetic;

const ALIVE: bool = true;
const DEAD: bool = false;

fn create<const IS_ALIVE: bool>(
    env: &mut Env,
    kind: Rawcode,
    x: f32,
    y: f32,
    facing: f32,
    scale: f32,
    variation: i32,
) -> Option<DestructableId> {
    let id = env.world.create_destructable(kind, Point::new(x, y), facing.to_radians(), IS_ALIVE.into())?;
    let created = env.world.destructables.get_mut(id)?;
    (created.scale, created.variation) = (scale, variation);
    Some(id)
}

fn create_at_height<const IS_ALIVE: bool>(
    env: &mut Env,
    kind: Rawcode,
    x: f32,
    y: f32,
    z: f32,
    facing: f32,
    scale: f32,
    variation: i32,
) -> Option<DestructableId> {
    let id = create::<IS_ALIVE>(env, kind, x, y, facing, scale, variation)?;
    env.world.destructables.get_mut(id)?.height = Some(z);
    Some(id)
}

/// The same native with one more parameter, the skin.
macro_rules! with_skin {
    ($create:expr, $($real:ident),*) => {
        |env: &mut Env, kind: Rawcode, $($real: f32,)* variation: i32, _: Cosmetic<Rawcode>| {
            $create(env, kind, $($real,)* variation)
        }
    };
}

fn restore(env: &mut Env, id: DestructableId, life: f32, _plays_birth: Cosmetic<bool>) {
    env.world.restore_destructable(id, life);
}

fn show(env: &mut Env, id: DestructableId, shown: bool) -> Option<()> {
    env.world.destructables.get_mut(id).map(|destructable| destructable.hidden = !shown)
}

fn enumerate(env: &mut Env, area: Rect, filter: Option<Handle<BoolExpr>>, action: Option<Callback>) {
    let exists = |env: &Env, id| env.world.destructables.get(id).is_some();
    for id in env.world.destructable_index.centred_in(area, |_| true) {
        if exists(env, id)
            && env.passes(filter, Member::Destructable, id)
            && let Some(action) = action.filter(|_| exists(env, id))
        {
            env.visit(action, Member::Destructable, id);
        }
    }
}

natives! {
    pure {
        GetDestructableLife => getter!(destructables, |it| it.life()),
        GetDestructableMaxLife => getter!(destructables, |it| it.max_life),
        GetDestructableName => getter!(destructables, |world, it| world.rules.destructables.get(it.kind()).name.clone()),
        GetDestructableOccluderHeight => getter!(destructables, |it| it.occluder_height),
        GetDestructableTypeId => getter!(destructables, |it| it.kind()),
        GetDestructableX => getter!(destructables, |it| it.position().x),
        GetDestructableY => getter!(destructables, |it| it.position().y),
        IsDestructableInvulnerable => getter!(destructables, |it| it.invulnerable),
        // What its callbacks change is theirs to answer for.
        EnumDestructablesInRect => enumerate,
    }
    shared {
        CreateDeadDestructable => create::<DEAD>,
        CreateDeadDestructableZ => create_at_height::<DEAD>,
        CreateDestructable => create::<ALIVE>,
        CreateDestructableZ => create_at_height::<ALIVE>,
        DestructableRestoreLife => restore,
        KillDestructable => |env: &mut Env, id: DestructableId| env.sim().set_destructable_life(id, 0.0),
        RemoveDestructable => |env: &mut Env, id: DestructableId| env.world.remove_destructable(id),
        SetDestructableInvulnerable => setter!(destructables, invulnerable: bool),
        SetDestructableLife => |env: &mut Env, id: DestructableId, life: f32| {
            env.sim().set_destructable_life(id, life)
        },
        SetDestructableMaxLife => |env: &mut Env, id: DestructableId, life: f32| {
            env.world.set_destructable_max_life(id, life)
        },
        ShowDestructable => show,
        SetDestructableOccluderHeight => |env: &mut Env, id, height| env.world.set_occluder_height(id, height),
    }
    partial {
        BlzCreateDeadDestructableWithSkin => with_skin!(create::<DEAD>, x, y, facing, scale),
        BlzCreateDeadDestructableZWithSkin => with_skin!(create_at_height::<DEAD>, x, y, z, facing, scale),
        BlzCreateDestructableWithSkin => with_skin!(create::<ALIVE>, x, y, facing, scale),
        BlzCreateDestructableZWithSkin => with_skin!(create_at_height::<ALIVE>, x, y, z, facing, scale),
    }
}
