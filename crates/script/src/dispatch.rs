//! Turns what happens in the world into the events that triggers listen for.

use muster_jass::{GlobalId, Type};
use muster_sim::{Event, PlayerId, PlayerSet, Point, Target, Time, Unit, UnitEvent, UnitId, Vital, Widget};

use crate::Env;
use crate::context::Context;
use crate::handles::Handle;
use crate::listeners::{EventId, Limit, Registration, Test, Topic};
use crate::objects::SHORTEST_TIMEOUT;
use crate::threads::Due;
use crate::values::Raw;

const RANGE_CHECK_PERIOD: Time = Time::from_millis(100);

/// The `unitstate` and `gamestate` numbers that can be watched.
pub(crate) const LIFE: i32 = 0;
pub(crate) const MANA: i32 = 2;
pub(crate) const TIME_OF_DAY: i32 = 2;

/// An event's number when it is registered on the unit, and when on a player.
fn numbers(event: UnitEvent) -> (u32, Option<u32>) {
    let (on_unit, on_player) = match event {
        UnitEvent::Acquired { .. } => return (60, None),
        UnitEvent::Attacked { .. } => (62, 18),
        UnitEvent::Rescued { .. } => (63, 19),
        UnitEvent::Died { .. } => (53, 20),
        UnitEvent::Decaying => (54, 21),
        UnitEvent::Loaded { .. } => (88, 51),
        UnitEvent::Hidden => (56, 23),
        UnitEvent::Selected { .. } => (57, 24),
        UnitEvent::Deselected { .. } => (58, 25),
        UnitEvent::Ordered(order) => match order.target {
            Target::None => (75, 38),
            Target::Point(_) => (76, 39),
            Target::Widget(_) => (77, 40),
        },
        UnitEvent::Spell(stage, _) => (289 + stage as u32, 272 + stage as u32),
        UnitEvent::Summoned { .. } => (84, 47),
        // Only a player can be watched for this one.
        UnitEvent::ConstructionStarted => (26, 26),
        UnitEvent::ConstructionCancelled => (64, 27),
        UnitEvent::ConstructionFinished => (65, 28),
        UnitEvent::LevelGained => (78, 41),
        UnitEvent::SkillLearned { .. } => (79, 42),
        UnitEvent::Revivable => (80, 43),
        UnitEvent::Revived => (83, 46),
        UnitEvent::ItemDropped(_) => (85, 48),
        UnitEvent::ItemPickedUp(_) | UnitEvent::ItemAbsorbed { .. } => (86, 49),
        UnitEvent::ItemStacked { .. } => (318, 319),
        UnitEvent::ItemUsed(_) => (87, 50),
        UnitEvent::SoldUnit { .. } => (286, 269),
        UnitEvent::SoldItem { .. } => (288, 271),
        UnitEvent::PawnedItem { .. } => (294, 277),
        UnitEvent::Work { stage, kind, .. } => {
            let on_player = match kind {
                muster_sim::OfferKind::Upgrade => 29,
                muster_sim::OfferKind::Research => 35,
                muster_sim::OfferKind::Revive => 44,
                _ => 32,
            };
            (on_player + 37 + stage as u32, on_player + stage as u32)
        }
        UnitEvent::OwnerChanged { .. } => (287, 270),
        UnitEvent::Damaged => (52, 308),
        UnitEvent::Damaging => (314, 315),
    };
    (on_unit, Some(on_player))
}

fn crosses(test: &Test, watched: i32, before: f32, after: f32) -> bool {
    matches!(*test, Test::Limit { number, limit } if number == watched && limit.is_crossed(before, after))
}

impl Env<'_> {
    pub(crate) fn dispatch(&mut self, event: Event) {
        match event {
            Event::Unit(unit, event) => self.unit_event(unit, event),
            Event::Moved { unit, from, to } => self.moved(unit, from, to),
            Event::WidgetDied(widget) => self.widget_died(widget, None),
            Event::VitalChanged { unit, vital, before, after } => {
                let number = if vital == Vital::Life { LIFE } else { MANA };
                let topic = Topic::Widget(Widget::Unit(unit), EventId::UNIT_STATE_LIMIT);
                let context = |env: &mut Self| Context { number, ..env.about(unit) };
                self.raise_if(topic, |_, test| crosses(test, number, before, after), context);
            }
            Event::PlayerState { player, state, after, .. } => {
                // Unlike a unit's life, this fires on every change that leaves the limit met.
                let meets = |_: &Self, test: &Test| matches!(*test, Test::Limit { number, limit } if number == state as i32 && limit.is_met(after as f32));
                let context = |env: &mut Self| Context { number: state as i32, ..env.about_player(player) };
                self.raise_if(Topic::Player(player, EventId::PLAYER_STATE_LIMIT), meets, context);
            }
            Event::AllianceChanged { player, alliance } => {
                let wanted =
                    |_: &Self, test: &Test| !matches!(*test, Test::Number(kind) if kind != alliance as i32);
                self.raise_if(Topic::Player(player, EventId::ALLIANCE_CHANGED), wanted, |env| {
                    env.about_player(player)
                });
            }
            Event::TimeOfDay { before, after, jumped } => self.time_of_day_changed(before, after, jumped),
            Event::Warning(message) => self.warn(message),
            Event::Input(player, input) => self.input(player, input),
        }
    }

    pub(crate) fn about_player(&mut self, player: PlayerId) -> Context {
        Context { player: self.raw(player), ..Context::default() }
    }

    fn about(&mut self, unit: UnitId) -> Context {
        let owner = self.world.units.get(unit).map(Unit::owner);
        Context { subject: self.raw(unit), player: self.raw(owner), ..Context::default() }
    }

    fn describe(&mut self, unit: UnitId, event: UnitEvent) -> Context {
        let mut context = self.about(unit);
        match event {
            UnitEvent::Acquired { target: other }
            | UnitEvent::Attacked { attacker: other }
            | UnitEvent::Rescued { rescuer: other }
            | UnitEvent::Loaded { transport: other }
            | UnitEvent::Summoned { summoner: other }
            | UnitEvent::Died { killer: Some(other) } => context.other = self.raw_if_present(other),
            UnitEvent::ItemPickedUp(item) | UnitEvent::ItemDropped(item) | UnitEvent::ItemUsed(item) => {
                context.other = self.raw(item)
            }
            UnitEvent::ItemAbsorbed { item, into } => {
                (context.other, context.source) = (self.raw(item), self.raw(into))
            }
            UnitEvent::ItemStacked { source, target, charges_before } => {
                (context.other, context.source) = (self.raw(source), self.raw(target));
                context.number = charges_before;
            }
            UnitEvent::SoldItem { item, buyer } => {
                (context.other, context.source) = (self.raw(item), self.raw(buyer))
            }
            UnitEvent::SoldUnit { unit, buyer } => {
                (context.other, context.source) = (self.raw(unit), self.raw(buyer))
            }
            UnitEvent::PawnedItem { item, shop } => {
                (context.other, context.source) = (self.raw(item), self.raw(shop))
            }
            UnitEvent::Work { id, made, .. } => {
                (context.number, context.other) = (id.0 as i32, self.raw(made))
            }
            UnitEvent::OwnerChanged { previous } => context.other = self.raw(previous),
            UnitEvent::Selected { by } | UnitEvent::Deselected { by } => context.player = self.raw(by),
            UnitEvent::SkillLearned { skill, level } => {
                (context.number, context.amount) = (skill.0 as i32, level as f32)
            }
            UnitEvent::Spell(_, cast) => {
                context.number = cast.ability.0 as i32;
                if cast.target != Target::None {
                    context.point = self.world.spot_of(cast).unwrap_or_default();
                }
                if let Target::Widget(widget) = cast.target
                    && self.world.life(widget).is_some()
                {
                    context.other = self.raw(widget);
                }
            }
            UnitEvent::Ordered(order) => {
                context.number = order.id.0 as i32;
                match order.target {
                    Target::Point(point) => context.point = point,
                    Target::Widget(widget) => context.other = self.raw(widget),
                    Target::None => {}
                }
            }
            UnitEvent::Damaging | UnitEvent::Damaged => {
                if let Some(&mut damage) = self.world.current_damage() {
                    (context.other, context.amount) = (self.raw_if_present(damage.source), damage.amount);
                }
            }
            _ => {}
        }
        context
    }

    fn raw_if_present(&mut self, unit: UnitId) -> Raw {
        self.raw(self.world.units.get(unit).map(|_| unit))
    }

    fn unit_event(&mut self, unit: UnitId, event: UnitEvent) {
        let Some(owner) = self.world.units.get(unit).map(Unit::owner) else { return };
        let player = match event {
            UnitEvent::Selected { by } | UnitEvent::Deselected { by } => by,
            UnitEvent::OwnerChanged { previous } => previous,
            _ => owner,
        };
        self.keep_score(unit, owner, event);
        let (on_unit, on_player) = numbers(event);
        if let UnitEvent::Died { killer } = event {
            self.widget_died(Widget::Unit(unit), killer);
        }
        let watched = if let UnitEvent::Summoned { summoner } = event { summoner } else { unit };
        self.raise(Topic::Widget(Widget::Unit(watched), EventId(on_unit)), |env| env.describe(unit, event));
        if let Some(on_player) = on_player {
            self.raise(Topic::Player(player, EventId(on_player)), |env| env.describe(unit, event));
        }
    }

    fn widget_died(&mut self, widget: Widget, killer: Option<UnitId>) {
        self.raise(Topic::Widget(widget, EventId::WIDGET_DEATH), |env| match widget {
            Widget::Unit(unit) => env.describe(unit, UnitEvent::Died { killer }),
            _ => Context { subject: env.raw(widget), ..Context::default() },
        });
    }

    /// The filter runs now and the trigger a moment later, as in the original.
    fn moved(&mut self, unit: UnitId, from: Option<Point>, to: Point) {
        let (from, to) = (from.map(Point::cell), to.cell());
        let is_crossed = |env: &Self, test: &Test| {
            let Test::Crossing { region, event } = *test else { return false };
            let entering = event == EventId::ENTER_REGION;
            env.get(region).is_some_and(|region| {
                region.contains_cell(to) == entering
                    && from.is_some_and(|from| region.contains_cell(from)) != entering
            })
        };
        self.for_listeners(Topic::Crossing, is_crossed, |env, registration| {
            if let Some(context) = env.crossing_context(registration, unit)
                && env.accepts(registration, context)
            {
                let crossing = Due::Crossing { registration, unit: context.subject };
                env.scripts.agenda.add(env.scripts.now + SHORTEST_TIMEOUT, crossing);
            }
        });
    }

    /// `None` if the registration, its region or the unit is gone.
    fn crossing_context(&mut self, registration: Handle<Registration>, unit: UnitId) -> Option<Context> {
        let Test::Crossing { region, event } = self.get(registration)?.test else { return None };
        self.get(region)?;
        self.world.units.get(unit).filter(|unit| !unit.is_removed())?;
        Some(Context { event: Some(event), source: region.raw(), ..self.about(unit) })
    }

    pub(crate) fn deliver_crossing(&mut self, registration: Handle<Registration>, unit: Raw) {
        if let Some(context) = self.read(unit).and_then(|unit| self.crossing_context(registration, unit)) {
            self.deliver(registration, context);
        }
    }

    pub(crate) fn check_ranges(&mut self) {
        if self.world.now().is_beat_of(RANGE_CHECK_PERIOD) {
            self.for_listeners(
                Topic::Range,
                |_, _| true,
                |env, registration| _ = env.check_range(registration),
            );
        }
    }

    fn check_range(&mut self, registration: Handle<Registration>) -> Option<()> {
        let Test::Range { centre, radius, .. } = self.get(registration)?.test else { return None };
        let position = self.world.units.get(centre).filter(|unit| !unit.is_removed())?.position();
        let mut near = self.world.unit_index.living(position, radius, PlayerSet::ALL);
        near.retain(|&unit| unit != centre);
        let Test::Range { inside, .. } = &mut self.get_mut(registration)?.test else { return None };
        let newcomers: Vec<_> =
            near.iter().copied().filter(|unit| inside.binary_search(unit).is_err()).collect();
        *inside = near;
        for unit in newcomers {
            if self.world.units.get(unit).is_some_and(|unit| !unit.is_removed()) {
                let context = Context { event: Some(EventId::UNIT_IN_RANGE), ..self.about(unit) };
                self.notify(registration, context);
            }
        }
        Some(())
    }

    pub(crate) fn fire_timer_event(&mut self, registration: Handle<Registration>) {
        let Some(&Registration { test: Test::Clock { period }, .. }) = self.get(registration) else { return };
        if let Some(period) = period {
            self.scripts.agenda.add(self.scripts.now + period, Due::TimerEvent(registration));
        }
        self.deliver(registration, Context { event: Some(EventId::TIMER_EXPIRED), ..Context::default() });
    }

    fn time_of_day_changed(&mut self, before: f32, after: f32, jumped: bool) {
        let wanted = |_: &Self, test: &Test| match *test {
            // A running clock passes an hour without ever showing it exactly.
            Test::Limit { number: TIME_OF_DAY, limit: Limit { operator: Limit::EQUAL, value } }
                if !jumped =>
            {
                if before <= after {
                    before < value && value <= after
                } else {
                    before < value || value <= after
                }
            }
            _ => crosses(test, TIME_OF_DAY, before, after),
        };
        let context = |_: &mut Self| Context { number: TIME_OF_DAY, ..Context::default() };
        self.raise_if(Topic::Game(EventId::GAME_STATE_LIMIT), wanted, context);
    }

    /// A watched global's value, if it is a number.
    pub(crate) fn variable(&self, global: GlobalId) -> Option<f32> {
        if let Some(lua) = &self.scripts.lua {
            return lua.variable(global);
        }
        let word = self.scripts.vm.global(global).unwrap_or(0);
        match self.scripts.program().global_type(global) {
            Type::Real => Some(f32::from_bits(word)).filter(|real| !real.is_nan()),
            Type::Integer => Some(word as i32 as f32),
            _ => None,
        }
    }

    pub(crate) fn variable_changed(&mut self, global: GlobalId) {
        let Some(value) = self.variable(global) else { return };
        if self.scripts.listeners.variables.insert(global, value) != Some(value) {
            let meets =
                |_: &Self, test: &Test| matches!(test, Test::Limit { limit, .. } if limit.is_met(value));
            // Maps build damage systems on these, and read the event that set the variable.
            self.raise_if(Topic::Variable(global), meets, |env| env.scripts.context);
        }
    }
}
