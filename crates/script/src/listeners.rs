//! Which triggers listen for which events.

use std::collections::BTreeMap;

use muster_jass::{GlobalId, Word};
use muster_sim::{PlayerId, Time, UnitId, Widget};
use serde::{Deserialize, Serialize};

use crate::Env;
use crate::collect::{Roots, Trace};
use crate::context::{Context, Member};
use crate::handles::Handle;
use crate::objects::{BoolExpr, Region, Trigger};
use crate::values::{Raw, Text};

/// An event's number, as scripts see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct EventId(pub Word);

impl EventId {
    pub const VARIABLE_LIMIT: Self = Self(2);
    pub const GAME_STATE_LIMIT: Self = Self(3);
    pub const TIMER_EXPIRED: Self = Self(4);
    pub const ENTER_REGION: Self = Self(5);
    pub const LEAVE_REGION: Self = Self(6);
    pub const PLAYER_STATE_LIMIT: Self = Self(11);
    pub const ALLIANCE_CHANGED: Self = Self(12);
    pub const CHAT: Self = Self(16);
    pub const END_CINEMATIC: Self = Self(17);
    pub const UNIT_STATE_LIMIT: Self = Self(59);
    pub const UNIT_IN_RANGE: Self = Self(61);
    pub const WIDGET_DEATH: Self = Self(89);
    pub const BUTTON_CLICK: Self = Self(90);
    pub const DIALOG_CLICK: Self = Self(91);
    /// As registered on a player, a unit and a widget.
    pub const DEATHS: &[Word] = &[20, 53, 89];
}

/// An event, and whom it happens to.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Topic {
    Game(EventId),
    Player(PlayerId, EventId),
    Widget(Widget, EventId),
    /// A timer, a dialog, a button or a frame.
    Object(Raw, EventId),
    Variable(GlobalId),
    /// These three are found by looking at each registration's test.
    Crossing,
    Range,
    Clock,
}

/// What else must be true for a registration to fire.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Test {
    Always,
    /// A number, such as an alliance type, must be this one.
    Number(i32),
    /// The watched state `number` must come to meet the limit.
    Limit {
        number: i32,
        limit: Limit,
    },
    Chat {
        text: Text,
        exact: bool,
    },
    /// Of synced data.
    Prefix(Text),
    /// A command button's ability and order.
    Command(muster_rules::Rawcode, muster_sim::OrderId),
    Crossing {
        region: Handle<Region>,
        event: EventId,
    },
    Range {
        centre: UnitId,
        radius: f32,
        inside: Vec<UnitId>,
    },
    Clock {
        period: Option<Time>,
    },
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Limit {
    /// `LESS_THAN` to `NOT_EQUAL`.
    pub operator: Word,
    pub value: f32,
}

impl Limit {
    pub const OPERATORS: Word = 6;
    pub const EQUAL: Word = 2;

    pub fn is_met(self, by: f32) -> bool {
        let order = by.partial_cmp(&self.value).unwrap_or(std::cmp::Ordering::Less);
        let verdicts =
            [order.is_lt(), order.is_le(), order.is_eq(), order.is_ge(), order.is_gt(), order.is_ne()];
        verdicts.get(self.operator as usize) == Some(&true)
    }

    pub fn is_crossed(self, before: f32, after: f32) -> bool {
        self.is_met(after) && !self.is_met(before)
    }
}

/// What scripts call an `event`.
#[derive(Serialize, Deserialize)]
pub(crate) struct Registration {
    pub trigger: Handle<Trigger>,
    pub topic: Topic,
    pub test: Test,
    /// Asked about the event's unit.
    pub filter: Option<Handle<BoolExpr>>,
}

impl Trace for Registration {
    fn trace(&self, roots: &mut Roots) {
        self.filter.into_iter().for_each(|filter| roots.handle(filter));
        if let Topic::Object(object, _) = self.topic {
            roots.raw(object);
        }
        match self.test {
            Test::Chat { text, .. } | Test::Prefix(text) => roots.text(text),
            Test::Crossing { region, .. } => roots.handle(region),
            _ => {}
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Listeners {
    /// In the order of registering.
    by_topic: BTreeMap<Topic, Vec<Handle<Registration>>>,
    /// `Condition(f)` gives the same handle each time.
    pub expressions: BTreeMap<crate::Callback, Handle<BoolExpr>>,
    /// The value that each watched variable had, so that only a change fires.
    pub variables: BTreeMap<GlobalId, f32>,
    /// The registrations that events under way have still to reach, innermost event last.
    #[serde(skip)]
    pending: Vec<Handle<Registration>>,
}

impl Listeners {
    pub fn of(&self, topic: Topic) -> &[Handle<Registration>] {
        self.by_topic.get(&topic).map_or(&[], Vec::as_slice)
    }
}

impl Env<'_> {
    pub(crate) fn register(
        &mut self,
        trigger: Handle<Trigger>,
        topic: Topic,
        test: Test,
        filter: Option<Handle<BoolExpr>>,
    ) -> Handle<Registration> {
        let handle = self.create(Registration { trigger, topic, test, filter });
        self.scripts.listeners.by_topic.entry(topic).or_default().push(handle);
        if let Some(trigger) = self.get_mut(trigger) {
            trigger.registrations.push(handle);
        }
        handle
    }

    pub(crate) fn retire(&mut self, handle: Handle<Registration>) {
        let Some(registration) = self.destroy(handle) else { return };
        let by_topic = &mut self.scripts.listeners.by_topic;
        if let Some(others) = by_topic.get_mut(&registration.topic) {
            others.retain(|&other| other != handle);
            if others.is_empty() {
                by_topic.remove(&registration.topic);
            }
        }
        if let Some(trigger) = self.get_mut(registration.trigger) {
            trigger.registrations.retain(|&other| other != handle);
        }
    }

    /// Those whose unit, region or other object is gone, and which can never fire again.
    pub(crate) fn retire_orphaned_registrations(&mut self) {
        let is_orphan = |registration: &Registration| match (registration.topic, &registration.test) {
            (Topic::Widget(widget, _), _) => self.world.life(widget).is_none(),
            (Topic::Object(object, _), _) => !self.is_live(object.0),
            (_, Test::Crossing { region, .. }) => self.get(*region).is_none(),
            (_, Test::Range { centre, .. }) => self.world.units.get(*centre).is_none(),
            _ => false,
        };
        let all = self.scripts.listeners.by_topic.values().flatten().copied();
        let orphans: Vec<_> = all.filter(|&handle| self.get(handle).is_some_and(is_orphan)).collect();
        orphans.into_iter().for_each(|orphan| self.retire(orphan));
    }

    /// Visits a topic's registrations that pass `wanted` now, even if visiting them changes the list.
    pub(crate) fn for_listeners(
        &mut self,
        topic: Topic,
        wanted: impl Fn(&Self, &Test) -> bool,
        mut visit: impl FnMut(&mut Self, Handle<Registration>),
    ) {
        let mut pending = std::mem::take(&mut self.scripts.listeners.pending);
        let first = pending.len();
        let is_wanted =
            |&handle: &Handle<Registration>| self.get(handle).is_some_and(|it| wanted(self, &it.test));
        pending.extend(self.scripts.listeners.of(topic).iter().copied().filter(is_wanted));
        let end = pending.len();
        self.scripts.listeners.pending = pending;
        for place in first..end {
            visit(self, self.scripts.listeners.pending[place]);
        }
        self.scripts.listeners.pending.truncate(first);
    }

    /// Fires a topic's triggers. `context` is only built if one listens, so unheard events make no handles.
    pub(crate) fn raise(&mut self, topic: Topic, context: impl Fn(&mut Self) -> Context) {
        self.raise_if(topic, |_, _| true, context);
    }

    pub(crate) fn raise_if(
        &mut self,
        topic: Topic,
        wanted: impl Fn(&Self, &Test) -> bool,
        context: impl Fn(&mut Self) -> Context,
    ) {
        let event = match topic {
            Topic::Game(event)
            | Topic::Player(_, event)
            | Topic::Widget(_, event)
            | Topic::Object(_, event) => event,
            Topic::Variable(_) => EventId::VARIABLE_LIMIT,
            Topic::Crossing => EventId::ENTER_REGION,
            Topic::Range => EventId::UNIT_IN_RANGE,
            Topic::Clock => EventId::TIMER_EXPIRED,
        };
        self.for_listeners(topic, wanted, |env, registration| {
            let context = Context { event: Some(event), ..context(env) };
            env.notify(registration, context);
        });
    }

    /// Whether a registration's filter accepts the event's unit, and it is still registered afterwards.
    pub(crate) fn accepts(&mut self, handle: Handle<Registration>, context: Context) -> bool {
        let Some(&Registration { filter, trigger, .. }) = self.get(handle) else { return false };
        let context = Context { trigger: trigger.raw(), ..context };
        (filter.is_none() || self.within(context, |env| env.passes(filter, Member::Unit, context.subject)))
            && self.get(handle).is_some()
    }

    /// Only its death is still told. A variable's event merely inherits the unit.
    fn concerns_removed_unit(&self, context: Context) -> bool {
        let unit = self.read(context.subject).and_then(|id| self.world.units.get(id));
        let is_exempt =
            |event: EventId| event == EventId::VARIABLE_LIMIT || EventId::DEATHS.contains(&event.0);
        unit.is_some_and(|unit| unit.is_removed()) && !context.event.is_some_and(is_exempt)
    }

    pub(crate) fn notify(&mut self, handle: Handle<Registration>, context: Context) {
        if !self.concerns_removed_unit(context) && self.accepts(handle, context) {
            self.deliver(handle, context);
        }
    }

    pub(crate) fn deliver(&mut self, handle: Handle<Registration>, mut context: Context) {
        let Some(registration) = self.get(handle) else { return };
        if let Test::Chat { text, .. } = registration.test {
            context.matched_text = text;
        }
        let trigger = registration.trigger;
        self.within(context, |env| env.fire_trigger(trigger));
    }
}
