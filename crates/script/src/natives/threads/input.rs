//! The events that come from one player's client: keys, the mouse, command buttons and synced data.

use muster_sim::{Input, OrderId};

use super::responses::during;
use crate::input::chord;
use crate::listeners::{EventId, Registration, Test, Topic};
use crate::natives::prelude::*;
use crate::natives::units::unit_type_named;
use crate::objects::Trigger;

type Listener = Handle<Trigger>;
type Event = Handle<Registration>;

/// In bytes, for the prefix and for the data. The rest is cut off.
const LONGEST_SYNC_TEXT: usize = 255;

const KEYS: &[u32] = &[EventId::KEY.0, EventId::KEY_DOWN.0, EventId::KEY_UP.0];
const MOUSE: &[u32] = &[EventId::MOUSE_DOWN.0, EventId::MOUSE_UP.0, EventId::MOUSE_MOVE.0];
const SYNC: &[u32] = &[EventId::SYNC_DATA.0];

fn key_event(
    env: &mut Env,
    trigger: Listener,
    player: PlayerId,
    key: Raw,
    modifiers: i32,
    is_down: bool,
) -> Option<Event> {
    let chord = chord(key.0.try_into().ok()?, modifiers.try_into().ok()?);
    let event = if is_down { EventId::KEY_DOWN } else { EventId::KEY_UP };
    Some(env.register(trigger, Topic::Player(player, event), Test::Number(chord), None))
}

/// No server sends anything, so a registration for its data hears the player's.
fn sync_event(env: &mut Env, trigger: Listener, player: PlayerId, prefix: Text, _from_server: bool) -> Event {
    env.register(trigger, Topic::Player(player, EventId::SYNC_DATA), Test::Prefix(prefix), None)
}

fn send_sync_data(env: &mut Env, prefix: Text, data: Text) -> bool {
    let [prefix, data] = [prefix, data]
        .map(|text| env.scripts.bytes(text.0).iter().copied().take(LONGEST_SYNC_TEXT).collect());
    env.scripts.send(Input::Sync { prefix, data })
}

/// The name of a unit type is the order to make one.
pub(in crate::natives) fn button_order(env: &mut Env, name: Text) -> OrderId {
    let named = OrderId::named(env.scripts.bytes(name.0));
    named.or_else(|| Some(OrderId(unit_type_named(env, name)?.0))).unwrap_or(OrderId(0))
}

fn button_event(env: &mut Env, trigger: Listener, ability: Rawcode, order: OrderId) -> Event {
    env.register(trigger, Topic::Game(EventId::COMMAND_BUTTON), Test::Command(ability, order), None)
}

fn command_event(env: &mut Env, trigger: Listener, ability: Rawcode, order: Text) -> Event {
    let order = button_order(env, order);
    button_event(env, trigger, ability, order)
}

natives! {
    pure {
        BlzGetTriggerPlayerIsKeyDown => |env: &mut Env| during(env, KEYS).map(|it| it.amount != 0.0),
        BlzGetTriggerPlayerKey => |env: &mut Env| during(env, KEYS).map(|it| Raw(it.number as u32 & 0xff)),
        BlzGetTriggerPlayerMetaKey => |env: &mut Env| during(env, KEYS).map(|it| it.number >> 8),
        BlzGetTriggerPlayerMouseButton => |env: &mut Env| during(env, MOUSE).map(|it| Raw(it.number as u32)),
        BlzGetTriggerPlayerMouseX => |env: &mut Env| during(env, MOUSE).map(|it| it.point.x),
        BlzGetTriggerPlayerMouseY => |env: &mut Env| during(env, MOUSE).map(|it| it.point.y),
        BlzGetTriggerSyncData => |env: &mut Env| during(env, SYNC).map(|it| it.text),
        BlzGetTriggerSyncPrefix => |env: &mut Env| during(env, SYNC).map(|it| it.matched_text),
    }
    shared {
        BlzGetTriggerPlayerMousePosition => |env: &mut Env| during(env, MOUSE).map(|it| it.point),
        BlzTriggerRegisterPlayerKeyEvent => key_event,
        BlzTriggerRegisterPlayerSyncEvent => sync_event,
        TriggerRegisterCommandEvent => command_event,
        TriggerRegisterUpgradeCommandEvent => |env: &mut Env, trigger: Listener, upgrade: OrderId| {
            button_event(env, trigger, Rawcode::NONE, upgrade)
        },
    }
    private {
        BlzSendSyncData => send_sync_data,
    }
}
