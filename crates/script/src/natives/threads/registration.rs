//! Registering triggers for events.

use muster_sim::{Alliance, PlayerState, UnitFlags};

use crate::dispatch::{LIFE, MANA, TIME_OF_DAY};
use crate::listeners::{EventId, Limit, Registration, Test, Topic};
use crate::natives::accessors::note_unmodelled;
use crate::natives::prelude::*;
use crate::objects::{BoolExpr, Region, SHORTEST_TIMEOUT, Trigger};
use crate::threads::Due;

type Listener = Handle<Trigger>;
type Filter = Option<Handle<BoolExpr>>;
type Event = Handle<Registration>;

/// Unlike timers, periodic events fire at most a hundred times a second.
const SHORTEST_PERIOD: Time = Time::from_millis(10);

/// The events that nothing raises. Registering for one is listed as unmodelled.
const NEVER_RAISED: &[(u32, &str)] = &[
    (1, "EVENT_GAME_END_LEVEL"),
    (9, "EVENT_GAME_SHOW_SKILL"),
    (10, "EVENT_GAME_BUILD_SUBMENU"),
    (22, "EVENT_PLAYER_UNIT_DETECTED"),
    (55, "EVENT_UNIT_DETECTED"),
    (61, "EVENT_UNIT_TARGET_IN_RANGE"),
    (256, "EVENT_GAME_LOADED"),
    (318, "EVENT_UNIT_STACK_ITEM"),
    (319, "EVENT_PLAYER_UNIT_STACK_ITEM"),
];

fn note_if_never_raised(env: &mut Env, native: &str, event: Raw) {
    if let Some((_, name)) = NEVER_RAISED.iter().find(|never| never.0 == event.0) {
        note_unmodelled(env, native, name);
    }
}

fn game_event(env: &mut Env, trigger: Listener, event: Raw) -> Event {
    note_if_never_raised(env, "TriggerRegisterGameEvent", event);
    env.register(trigger, Topic::Game(EventId(event.0)), Test::Always, None)
}

fn player_event(env: &mut Env, trigger: Listener, player: PlayerId, event: Raw) -> Event {
    player_unit_event(env, trigger, player, event, None)
}

fn player_unit_event(
    env: &mut Env,
    trigger: Listener,
    player: PlayerId,
    event: Raw,
    filter: Filter,
) -> Event {
    note_if_never_raised(env, "TriggerRegisterPlayerUnitEvent", event);
    env.register(trigger, Topic::Player(player, EventId(event.0)), Test::Always, filter)
}

fn unit_event(env: &mut Env, trigger: Listener, unit: UnitId, event: Raw) -> Event {
    filtered_unit_event(env, trigger, unit, event, None)
}

fn filtered_unit_event(env: &mut Env, trigger: Listener, unit: UnitId, event: Raw, filter: Filter) -> Event {
    note_if_never_raised(env, "TriggerRegisterUnitEvent", event);
    env.register(trigger, Topic::Widget(Widget::Unit(unit), EventId(event.0)), Test::Always, filter)
}

fn death_event(env: &mut Env, trigger: Listener, widget: Widget) -> Event {
    env.register(trigger, Topic::Widget(widget, EventId::WIDGET_DEATH), Test::Always, None)
}

/// For an event of a timer, a dialog or a button.
fn object_event<const EVENT: u32>(env: &mut Env, trigger: Listener, object: Raw) -> Option<Event> {
    env.is_live(object.0)
        .then(|| env.register(trigger, Topic::Object(object, EventId(EVENT)), Test::Always, None))
}

fn timer_event(env: &mut Env, trigger: Listener, timeout: Time, periodic: bool) -> Event {
    let period = periodic.then_some(timeout.max(SHORTEST_PERIOD));
    let event = env.register(trigger, Topic::Clock, Test::Clock { period }, None);
    env.scripts
        .agenda
        .add(env.scripts.now + period.unwrap_or(timeout.max(SHORTEST_TIMEOUT)), Due::TimerEvent(event));
    event
}

fn crossing_event<const EVENT: u32>(
    env: &mut Env,
    trigger: Listener,
    region: Handle<Region>,
    filter: Filter,
) -> Event {
    env.register(trigger, Topic::Crossing, Test::Crossing { region, event: EventId(EVENT) }, filter)
}

fn range_event(env: &mut Env, trigger: Listener, centre: UnitId, radius: f32, filter: Filter) -> Event {
    env.register(trigger, Topic::Range, Test::Range { centre, radius, inside: Vec::new() }, filter)
}

fn chat_event(env: &mut Env, trigger: Listener, player: PlayerId, text: Text, exact: bool) -> Event {
    env.register(trigger, Topic::Player(player, EventId::CHAT), Test::Chat { text, exact }, None)
}

fn alliance_event(env: &mut Env, trigger: Listener, player: PlayerId, alliance: Alliance) -> Event {
    env.register(
        trigger,
        Topic::Player(player, EventId::ALLIANCE_CHANGED),
        Test::Number(alliance as i32),
        None,
    )
}

fn limit_event(
    env: &mut Env,
    trigger: Listener,
    topic: Topic,
    number: i32,
    operator: Raw,
    value: f32,
) -> Option<Event> {
    if operator.0 >= Limit::OPERATORS {
        env.warn(format!("{} is not a limit operator", operator.0));
        return None;
    }
    Some(env.register(
        trigger,
        topic,
        Test::Limit { number, limit: Limit { operator: operator.0, value } },
        None,
    ))
}

fn unit_state_event(
    env: &mut Env,
    trigger: Listener,
    unit: UnitId,
    state: Raw,
    operator: Raw,
    value: f32,
) -> Option<Event> {
    if ![LIFE, MANA].contains(&(state.0 as i32)) {
        env.warn("only a unit's life and mana can be watched".into());
        return None;
    }
    env.world.set_flags(unit, UnitFlags::VITALS_WATCHED, true);
    let topic = Topic::Widget(Widget::Unit(unit), EventId::UNIT_STATE_LIMIT);
    limit_event(env, trigger, topic, state.0 as i32, operator, value)
}

fn player_state_event(
    env: &mut Env,
    trigger: Listener,
    player: PlayerId,
    state: PlayerState,
    operator: Raw,
    value: f32,
) -> Option<Event> {
    limit_event(
        env,
        trigger,
        Topic::Player(player, EventId::PLAYER_STATE_LIMIT),
        state as i32,
        operator,
        value,
    )
}

fn game_state_event(
    env: &mut Env,
    trigger: Listener,
    state: Raw,
    operator: Raw,
    value: f32,
) -> Option<Event> {
    if state.0 as i32 != TIME_OF_DAY {
        env.warn("of the game's states, only the time of day can be watched".into());
        return None;
    }
    limit_event(env, trigger, Topic::Game(EventId::GAME_STATE_LIMIT), TIME_OF_DAY, operator, value)
}

fn variable_event(
    env: &mut Env,
    trigger: Listener,
    name: String,
    operator: Raw,
    value: f32,
) -> Option<Event> {
    let global = match &mut env.scripts.lua {
        Some(lua) => lua.variable_named(name.as_bytes()),
        None => env.scripts.vm.program().global(&name).inspect(|&global| env.scripts.vm.watch(global))?,
    };
    let present = env.variable(global)?;
    env.scripts.listeners.variables.insert(global, present);
    limit_event(env, trigger, Topic::Variable(global), 0, operator, value)
}

natives! {
    shared {
        TriggerRegisterDeathEvent => death_event,
        TriggerRegisterDialogButtonEvent => object_event::<{ EventId::BUTTON_CLICK.0 }>,
        TriggerRegisterDialogEvent => object_event::<{ EventId::DIALOG_CLICK.0 }>,
        TriggerRegisterEnterRegion => crossing_event::<{ EventId::ENTER_REGION.0 }>,
        TriggerRegisterFilterUnitEvent => filtered_unit_event,
        TriggerRegisterGameStateEvent => game_state_event,
        TriggerRegisterLeaveRegion => crossing_event::<{ EventId::LEAVE_REGION.0 }>,
        TriggerRegisterPlayerAllianceChange => alliance_event,
        TriggerRegisterPlayerChatEvent => chat_event,
        TriggerRegisterPlayerStateEvent => player_state_event,
        TriggerRegisterTimerEvent => timer_event,
        TriggerRegisterTimerExpireEvent => object_event::<{ EventId::TIMER_EXPIRED.0 }>,
        TriggerRegisterUnitInRange => range_event,
        TriggerRegisterUnitStateEvent => unit_state_event,
        TriggerRegisterVariableEvent => variable_event,
        TriggerRegisterGameEvent => game_event,
        TriggerRegisterPlayerEvent => player_event,
        TriggerRegisterPlayerUnitEvent => player_unit_event,
        TriggerRegisterUnitEvent => unit_event,
    }
}
