//! The window, the pointer, and things that are there to be pointed at.

use muster_sim::OrderId;

use super::shorthand::*;
use crate::listeners::{EventId, Registration, Test, Topic};
use crate::natives::threads::{button_order, during};
use crate::objects::Trigger;

const TRACKING: &[u32] = &[EventId::TRACKABLE_HIT.0, EventId::TRACKABLE_TRACK.0];

fn create_trackable(
    env: &mut Env,
    model: Cosmetic<String>,
    x: Cosmetic<f32>,
    y: Cosmetic<f32>,
    facing: Cosmetic<f32>,
) -> Handle<Trackable> {
    env.create(Trackable { model: model.0, point: Point::new(x.0, y.0), facing: facing.0 })
}

fn listens(event: EventId) -> impl Fn(&mut Env, Handle<Trigger>, Handle<Trackable>) -> Handle<Registration> {
    move |env, trigger, trackable| {
        env.register(trigger, Topic::Object(trackable.raw(), event), Test::Always, None)
    }
}

fn highlight(
    env: &mut Env,
    ability: Rawcode,
    order: OrderId,
    is_for_learning: bool,
) -> Handle<ButtonHighlight> {
    env.create(ButtonHighlight { ability, order, is_for_learning })
}

fn highlight_command(env: &mut Env, ability: Rawcode, order: Text) -> Handle<ButtonHighlight> {
    let order = button_order(env, order);
    highlight(env, ability, order, false)
}

fn unit_under_pointer(env: &mut Env) -> Option<UnitId> {
    env.scripts.presentation.window.unit_under_pointer.filter(|&id| env.world.units.get(id).is_some())
}

natives! {
    pure {
        BlzGetAnimName => |_: &mut Env, kind: Raw| Effect::ANIMATIONS.get(kind.0 as usize).map(|&name| name.to_owned()),
        BlzGetLocalClientHeight => with!(|window| window.size[1]),
        BlzGetLocalClientWidth => with!(|window| window.size[0]),
        BlzGetLocale => with!(|window| window.locale.clone()),
        BlzGetMouseFocusUnit => unit_under_pointer,
        BlzIsLocalClientActive => with!(|window| window.is_active),
        GetTriggeringTrackable => |env: &mut Env| during(env, TRACKING).map(|it| it.source),
    }
    shared {
        TriggerRegisterTrackableHitEvent => listens(EventId::TRACKABLE_HIT),
        TriggerRegisterTrackableTrackEvent => listens(EventId::TRACKABLE_TRACK),
    }
    partial {
        CreateTrackable => create_trackable,
    }
    local {
        BlzChangeMinimapTerrainTex => with!(|minimap, file: String| {
            minimap.texture = Some(file).filter(|file| !file.is_empty());
            minimap.texture.is_some()
        }),
        BlzSetMousePos => with!(|interface, x: i32, y: i32| interface.requests.push(Request::MovePointer(x, y))),
        CreateCommandButtonEffect => highlight_command,
        CreateLearnCommandButtonEffect => |env: &mut Env, ability: Rawcode| highlight(env, ability, OrderId(0), true),
        CreateUpgradeCommandButtonEffect => |env: &mut Env, upgrade: OrderId| highlight(env, Rawcode::NONE, upgrade, false),
        DestroyCommandButtonEffect => destroy::<ButtonHighlight>,
    }
}
