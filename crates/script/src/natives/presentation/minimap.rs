//! Pings and icons on the minimap.

use super::shorthand::*;

fn icon(point: Point, red: i32, green: i32, blue: i32, model: String, fog: Raw) -> MinimapIcon {
    let colour = Colour::new(red, green, blue, 255);
    MinimapIcon { model, point, unit: None, ends_with_unit: false, colour, fog_state: fog.0, is_shown: true }
}

fn create_on_unit(
    env: &mut Env,
    unit: UnitId,
    red: i32,
    green: i32,
    blue: i32,
    model: String,
    fog: Raw,
) -> Option<Handle<MinimapIcon>> {
    let point = env.world.units.get(unit)?.position();
    Some(env.create(MinimapIcon { unit: Some(unit), ..icon(point, red, green, blue, model, fog) }))
}

natives! {
    pure {
        GetAllyColorFilterState => with!(|minimap| minimap.ally_colour_mode),
    }
    private {
        DestroyMinimapIcon => destroy::<MinimapIcon>,
        PingMinimap => with!(now, |minimap, x: f32, y: f32, span: Time| {
            minimap.pings.push(Ping { point: Point::new(x, y), colour: None, is_flashing: false, until: now + span })
        }),
        PingMinimapEx => with!(now, |minimap, x: f32, y: f32, span: Time, r: i32, g: i32, b: i32, is_flashing: bool| {
            let colour = Some(Colour::new(r, g, b, 255));
            minimap.pings.push(Ping { point: Point::new(x, y), colour, is_flashing, until: now + span })
        }),
        SetMinimapIconOrphanDestroy => on!(|icon: MinimapIcon, ends: bool| icon.ends_with_unit = ends),
        SetMinimapIconVisible => on!(|icon: MinimapIcon, shows: bool| icon.is_shown = shows),
    }
    local {
        CreateMinimapIcon => |env: &mut Env, x: f32, y: f32, r: i32, g: i32, b: i32, model: String, fog: Raw| {
            env.create(icon(Point::new(x, y), r, g, b, model, fog))
        },
        CreateMinimapIconAtLoc => |env: &mut Env, point: Point, r: i32, g: i32, b: i32, model: String, fog: Raw| {
            env.create(icon(point, r, g, b, model, fog))
        },
        CreateMinimapIconOnUnit => create_on_unit,
        SetAllyColorFilterState => with!(|minimap, mode: i32| minimap.ally_colour_mode = mode.clamp(0, 2)),
        SetAltMinimapIcon => with!(|minimap, file: String| minimap.alternate_icon = Some(file)),
    }
}
