//! Light, sky, haze, water, weather, doodads and terrain deformations.

use super::shorthand::*;

/// Scripts cannot destroy deformations, so the finished ones are swept when their number is a multiple of this.
const DEFORMATIONS_PER_SWEEP: usize = 64;

fn set_haze(env: &mut Env, style: i32, start: f32, end: f32, density: f32, red: f32, green: f32, blue: f32) {
    let colour = colour_from_shares([red, green, blue, 1.0]);
    env.scripts.presentation.scenery.haze = Some(Haze { style, start, end, density, colour });
}

fn animate_doodads(env: &mut Env, among: DoodadChoice, kind: Rawcode, animation: String, is_random: bool) {
    let animation = DoodadAnimation { kind, among, animation, is_random, start: env.scripts.now };
    env.scripts.presentation.scenery.doodad_animations.push(animation);
}

fn animate_doodads_around(
    env: &mut Env,
    x: f32,
    y: f32,
    radius: f32,
    kind: Rawcode,
    only_nearest: bool,
    animation: String,
    is_random: bool,
) {
    let among = DoodadChoice::Around { centre: Point::new(x, y), radius, only_nearest };
    animate_doodads(env, among, kind, animation, is_random);
}

fn deform(
    env: &mut Env,
    x: f32,
    y: f32,
    radius: f32,
    span: Time,
    shape: DeformationShape,
) -> Handle<Deformation> {
    let (all, start) = (&mut env.scripts.presentation.scenery.deformations, env.scripts.now);
    if all.values().len().is_multiple_of(DEFORMATIONS_PER_SWEEP) {
        all.retain(|deformation| deformation.until >= start);
    }
    env.create(Deformation { centre: Point::new(x, y), radius, shape, start, span, until: start + span })
}

fn crater(
    env: &mut Env,
    x: f32,
    y: f32,
    radius: f32,
    depth: f32,
    span: i32,
    lasts: bool,
) -> Handle<Deformation> {
    let handle = deform(env, x, y, radius, milliseconds(span), DeformationShape::Crater { depth });
    if lasts && let Some(crater) = env.get_mut(handle) {
        crater.until = Time::NEVER;
    }
    handle
}

fn ripple(
    env: &mut Env,
    x: f32,
    y: f32,
    radius: f32,
    depth: f32,
    span: i32,
    count: i32,
    space_waves: f32,
    time_waves: f32,
    inner_share: f32,
    only_sinks: bool,
) -> Handle<Deformation> {
    let shape = DeformationShape::Ripple { depth, count, space_waves, time_waves, inner_share, only_sinks };
    deform(env, x, y, radius, milliseconds(span), shape)
}

fn wave(
    env: &mut Env,
    x: f32,
    y: f32,
    towards_x: f32,
    towards_y: f32,
    distance: f32,
    speed: f32,
    radius: f32,
    depth: f32,
    trail: i32,
    count: i32,
) -> Handle<Deformation> {
    let direction = Point::new(towards_x, towards_y);
    let span = Time::from_seconds(distance / speed) + milliseconds(trail);
    deform(env, x, y, radius, span, DeformationShape::Wave { depth, count, direction, distance, speed })
}

fn noise(
    env: &mut Env,
    x: f32,
    y: f32,
    radius: f32,
    least: f32,
    most: f32,
    span: i32,
    interval: i32,
) -> Handle<Deformation> {
    let shape = DeformationShape::Noise { least, most, interval: milliseconds(interval) };
    deform(env, x, y, radius, milliseconds(span), shape)
}

natives! {
    private {
        EnableWeatherEffect => on!(|weather: Weather, is_enabled: bool| weather.is_enabled = is_enabled),
        RemoveWeatherEffect => destroy::<Weather>,
        ResetTerrainFog => with!(|scenery| scenery.haze = None),
        SetDoodadAnimation => animate_doodads_around,
        SetDoodadAnimationRect => |env: &mut Env, area: Rect, kind: Rawcode, name: String, is_random: bool| {
            animate_doodads(env, DoodadChoice::Within(area), kind, name, is_random)
        },
        SetWaterBaseColor => with!(|scenery, r: i32, g: i32, b: i32, a: i32| {
            scenery.water_tint = Some(Colour::new(r, g, b, a))
        }),
    }
    local {
        AddWeatherEffect => |env: &mut Env, area: Rect, kind: Rawcode| {
            env.create(Weather { kind, area, is_enabled: false })
        },
        SetDayNightModels => with!(|scenery, terrain: String, units: String| {
            (scenery.terrain_light, scenery.unit_light) = (terrain, units)
        }),
        SetSkyModel => with!(|scenery, model: String| scenery.sky = model),
        SetPortraitLight => with!(|scenery, model: String| scenery.portrait_light = model),
        SetTerrainFogEx => set_haze,
        SetWaterDeforms => with!(|scenery, deforms: bool| scenery.deforms_water = deforms),
        TerrainDeformCrater => crater,
        TerrainDeformRandom => noise,
        TerrainDeformRipple => ripple,
        TerrainDeformStop => on!(now, |it: Deformation, fade: i32| it.until = it.until.min(now + milliseconds(fade))),
        TerrainDeformStopAll => with!(now, |scenery| {
            scenery.deformations.values_mut().for_each(|it| it.until = it.until.min(now))
        }),
        TerrainDeformWave => wave,
    }
}
