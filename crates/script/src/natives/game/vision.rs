//! The fog of war.

use muster_sim::{FogArea, FogModifier, FogState, PlayerSet};

use crate::natives::prelude::*;
use crate::objects::FogSwitch;

fn circle(x: f32, y: f32, radius: f32) -> FogArea {
    FogArea::Circle { centre: Point::new(x, y), radius }
}

/// As in the original, merely creating a modifier explores its area, unless it masks.
fn create(
    env: &mut Env,
    (player, state): (PlayerId, FogState),
    area: FogArea,
    (is_shared, after_units): (bool, bool),
) -> Handle<FogSwitch> {
    let modifier = FogModifier { player, state, area, is_shared, after_units };
    if state != FogState::Masked {
        env.world.explore(modifier);
    }
    env.create(FogSwitch { modifier, running: None })
}

fn start(env: &mut Env, handle: Handle<FogSwitch>) -> Option<()> {
    let modifier = env.get(handle).filter(|switch| switch.running.is_none())?.modifier;
    env.get_mut(handle)?.running = Some(env.world.start_fog_modifier(modifier));
    Some(())
}

fn stop(env: &mut Env, handle: Handle<FogSwitch>) -> Option<()> {
    let running = env.get_mut(handle)?.running.take()?;
    env.world.stop_fog_modifier(running);
    Some(())
}

fn destroy(env: &mut Env, handle: Handle<FogSwitch>) {
    stop(env, handle);
    env.destroy(handle);
}

fn set_state(env: &mut Env, player: PlayerId, state: FogState, area: FogArea, is_shared: bool) {
    env.world.set_fog(FogModifier { player, state, area, is_shared, after_units: true });
}

fn cripple(env: &mut Env, player: PlayerId, to: Handle<PlayerSet>, exposed: bool) -> Option<()> {
    let to = *env.get(to)?;
    env.world.vision.expose_buildings(player, to, exposed);
    Some(())
}

fn point_is(state: FogState) -> impl Fn(&mut Env, f32, f32, PlayerId) -> bool {
    move |env, x, y, player| env.world.fog_at(player, Point::new(x, y)) == state
}

fn location_is(state: FogState) -> impl Fn(&mut Env, Point, PlayerId) -> bool {
    move |env, point, player| env.world.fog_at(player, point) == state
}

fn unit_is_under(state: FogState) -> impl Fn(&mut Env, UnitId, PlayerId) -> Option<bool> {
    move |env, unit, player| {
        let position = env.world.units.get(unit)?.position();
        Some(!env.world.can_see(player, unit) && env.world.fog_at(player, position) == state)
    }
}

natives! {
    pure {
        IsFogEnabled => |env: &mut Env| !env.world.vision.is_fog_off,
        IsFogMaskEnabled => |env: &mut Env| !env.world.vision.is_mask_off,
        IsFoggedToPlayer => point_is(FogState::Fogged),
        IsLocationFoggedToPlayer => location_is(FogState::Fogged),
        IsLocationMaskedToPlayer => location_is(FogState::Masked),
        IsLocationVisibleToPlayer => location_is(FogState::Visible),
        IsMaskedToPlayer => point_is(FogState::Masked),
        IsUnitDetected => |env: &mut Env, unit: UnitId, player: PlayerId| {
            Some(env.world.is_detected(player, env.world.units.get(unit)?))
        },
        IsUnitFogged => unit_is_under(FogState::Fogged),
        IsUnitInvisible => |env: &mut Env, unit: UnitId, player: PlayerId| {
            Some(env.world.is_concealed(player, env.world.units.get(unit)?))
        },
        IsUnitMasked => unit_is_under(FogState::Masked),
        IsUnitVisible => |env: &mut Env, unit: UnitId, player: PlayerId| env.world.can_see(player, unit),
        IsVisibleToPlayer => point_is(FogState::Visible),
    }
    shared {
        CreateFogModifierRadius => |env: &mut Env, player, state, x, y, radius, shared, after_units| {
            create(env, (player, state), circle(x, y, radius), (shared, after_units))
        },
        CreateFogModifierRadiusLoc => |env: &mut Env, player, state, centre, radius, shared, after_units| {
            create(env, (player, state), FogArea::Circle { centre, radius }, (shared, after_units))
        },
        CreateFogModifierRect => |env: &mut Env, player, state, rect, shared, after_units| {
            create(env, (player, state), FogArea::Rect(rect), (shared, after_units))
        },
        CripplePlayer => cripple,
        DestroyFogModifier => destroy,
        FogEnable => |env: &mut Env, on: bool| env.world.vision.is_fog_off = !on,
        FogMaskEnable => |env: &mut Env, on: bool| env.world.vision.is_mask_off = !on,
        FogModifierStart => start,
        FogModifierStop => stop,
        SetFogStateRadius => |env: &mut Env, player, state, x, y, radius, shared| {
            set_state(env, player, state, circle(x, y, radius), shared)
        },
        SetFogStateRadiusLoc => |env: &mut Env, player, state, centre, radius, shared| {
            set_state(env, player, state, FogArea::Circle { centre, radius }, shared)
        },
        SetFogStateRect => |env: &mut Env, player, state, rect, shared| {
            set_state(env, player, state, FogArea::Rect(rect), shared)
        },
        UnitShareVision => |env: &mut Env, unit, player, shared| env.world.share_sight(unit, player, shared),
    }
}
