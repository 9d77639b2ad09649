//! Lightning.

use super::shorthand::*;

type Bolt = Handle<Lightning>;

fn ground_ends(env: &Env, x1: f32, y1: f32, x2: f32, y2: f32) -> [Vector; 2] {
    [on_ground(env, Point::new(x1, y1)), on_ground(env, Point::new(x2, y2))]
}

fn add(env: &mut Env, kind: String, is_hidden_by_fog: bool, ends: [Vector; 2]) -> Bolt {
    env.create(Lightning { kind, ends, is_hidden_by_fog, colour: Colour::WHITE })
}

fn add_on_ground(env: &mut Env, kind: String, fogs: bool, x1: f32, y1: f32, x2: f32, y2: f32) -> Bolt {
    add(env, kind, fogs, ground_ends(env, x1, y1, x2, y2))
}

fn add_in_air(
    env: &mut Env,
    kind: String,
    fogs: bool,
    x1: f32,
    y1: f32,
    z1: f32,
    x2: f32,
    y2: f32,
    z2: f32,
) -> Bolt {
    add(env, kind, fogs, [Vector::new(x1, y1, z1), Vector::new(x2, y2, z2)])
}

fn shift(env: &mut Env, bolt: Bolt, fogs: bool, ends: [Vector; 2]) -> bool {
    env.get_mut(bolt).map(|bolt| (bolt.is_hidden_by_fog, bolt.ends) = (fogs, ends)).is_some()
}

fn move_on_ground(env: &mut Env, bolt: Bolt, fogs: bool, x1: f32, y1: f32, x2: f32, y2: f32) -> bool {
    shift(env, bolt, fogs, ground_ends(env, x1, y1, x2, y2))
}

fn move_in_air(
    env: &mut Env,
    bolt: Bolt,
    fogs: bool,
    x1: f32,
    y1: f32,
    z1: f32,
    x2: f32,
    y2: f32,
    z2: f32,
) -> bool {
    shift(env, bolt, fogs, [Vector::new(x1, y1, z1), Vector::new(x2, y2, z2)])
}

fn set_colour(env: &mut Env, bolt: Bolt, red: f32, green: f32, blue: f32, alpha: f32) -> bool {
    env.get_mut(bolt).map(|bolt| bolt.colour = colour_from_shares([red, green, blue, alpha])).is_some()
}

fn share(channel: u8) -> f32 {
    f32::from(channel) / 255.0
}

natives! {
    pure {
        GetLightningColorA => on!(|bolt: Lightning| share(bolt.colour.alpha)),
        GetLightningColorB => on!(|bolt: Lightning| share(bolt.colour.blue)),
        GetLightningColorG => on!(|bolt: Lightning| share(bolt.colour.green)),
        GetLightningColorR => on!(|bolt: Lightning| share(bolt.colour.red)),
    }
    private {
        AddLightning => add_on_ground,
        AddLightningEx => add_in_air,
        DestroyLightning => |env: &mut Env, bolt: Bolt| env.destroy(bolt).is_some(),
        MoveLightning => move_on_ground,
        MoveLightningEx => move_in_air,
        SetLightningColor => set_colour,
    }
}
