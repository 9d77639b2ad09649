//! What units, items and destructables have in common.

use crate::natives::prelude::*;

natives! {
    pure {
        GetWidgetLife => |env: &mut Env, widget: Widget| env.world.life(widget),
        GetWidgetX => |env: &mut Env, widget: Widget| Some(env.world.outline(widget)?.centre.x),
        GetWidgetY => |env: &mut Env, widget: Widget| Some(env.world.outline(widget)?.centre.y),
    }
    shared {
        SetWidgetLife => |env: &mut Env, widget: Widget, life: f32| env.sim().set_life(widget, life),
    }
}
