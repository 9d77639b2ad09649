//! Autocast. This decides when a unit may look for a target; the ability decides which one it wants.

use muster_rules::Rawcode;

use super::activity::{Activity, Ticket};
use super::casting::Casting;
use crate::{
    Aim, Cast, Cx, Order, PlayerSet, States, Target, Time, Unit, UnitEvent, UnitFlags, UnitId, Widget, World,
};

impl Unit {
    /// The ability that has autocast on, by the id that the unit carries.
    pub fn autocast(&self) -> Option<Rawcode> {
        self.autocast
    }

    /// Whether it is doing nothing that a cast of its own choosing may interrupt.
    fn may_autocast(&self) -> bool {
        match self.orders.stack.last() {
            None => self.orders.queue.is_empty(),
            Some(Activity::Advance(_) | Activity::Follow(_) | Activity::Hold(_)) => true,
            Some(Activity::Guard(_)) => !self.orders.retreating,
            Some(Activity::Attack(attack)) => attack.is_chosen() && attack.lands_at.is_none(),
            Some(_) => false,
        }
    }
}

impl World {
    /// False if the ability refuses, in which case nothing has changed.
    pub(crate) fn set_autocast(&mut self, id: UnitId, ability: Rawcode, on: bool) -> bool {
        let is_able = self.spell_orders(ability).is_some_and(|orders| orders.autocast.is_some());
        let accepts =
            is_able && self.cast_of(id, ability).is_some_and(|cast| !on || self.check_unlocked(cast).is_ok());
        diagnose!(debug, "{id:?} switches {ability} on={on} accepted={accepts}");
        if accepts && let Some(unit) = self.units.get_mut(id) {
            unit.autocast =
                if on { Some(ability) } else { unit.autocast.filter(|&chosen| chosen != ability) };
            self.rouse(id);
        }
        accepts
    }

    /// Switches on what the unit's type names: an ability that it carries, or the code of one. Research
    /// that is still missing only puts off the first cast.
    pub(crate) fn set_default_autocast(&mut self, id: UnitId) -> Option<()> {
        let unit = self.units.get(id)?;
        let named = self.rules.units.get(unit.kind).default_autocast?;
        let carried = || unit.abilities.iter().filter(|it| it.item.is_none()).map(|it| it.id);
        let ability =
            carried().find(|&it| it == named).or_else(|| carried().find(|&it| self.code_of(it) == named))?;
        self.spell_orders(ability)?.autocast?;
        self.units.get_mut(id)?.autocast = Some(ability);
        Some(())
    }

    /// One that is in range beats one that is not; then the ability's own ranking; then the nearer.
    fn autocast_choice(&self, id: UnitId, may_walk: bool) -> Option<Cast> {
        let unit = self.units.get(id).filter(|unit| !unit.is(UnitFlags::HIDDEN) && !self.lies_low(unit))?;
        let cast = self.cast_of(id, unit.autocast?).filter(|&cast| self.check_ready(cast).is_ok())?;
        let (behaviour, row) = (self.behaviour(cast.ability)?, self.row(cast));
        match self.spell_orders(cast.ability)?.aim {
            Aim::Attack => return None,
            Aim::Nothing => {
                return behaviour
                    .autocast_rank(self, cast, 0.0)
                    .and(self.check_aim(cast).ok())
                    .map(|()| self.with_own_target(cast));
            }
            Aim::Point | Aim::Widget | Aim::WidgetOrPoint => {}
        }
        let radius = behaviour.autocast_range(&row, unit.stats.acquire_range) + unit.stats.collision;
        let judge = |other: UnitId, gap: f32| {
            let cast = cast.on(other);
            let rank = behaviour.autocast_rank(self, cast, gap).ok_or("not wanted")?;
            self.check_aim(cast).map_err(|_reason| {
                diagnose!(trace, "{id:?} may not use {} on {other:?}: {_reason:?}", cast.ability);
                "not a valid target"
            })?;
            let is_far = self.shortfall(cast).is_none_or(|(shortfall, ..)| shortfall > 0.0);
            match () {
                () if is_far && !(may_walk && unit.can_move()) => Err("out of reach"),
                () if is_far
                    && unit.orders.unreachable.is_some_and(|(it, until)| it == other && self.now < until) =>
                {
                    Err("no way there")
                }
                () if !self.can_see(unit.owner, other) => Err("not seen"),
                () => Ok((is_far && behaviour.autocast_prefers_in_range(), rank, gap, other)),
            }
        };
        let candidates =
            self.unit_index.living_unordered(unit.position, radius, PlayerSet::ALL).filter_map(|near| {
                let verdict = judge(
                    near.id,
                    (unit.position.distance(near.position) - near.radius - unit.stats.collision).max(0.0),
                );
                diagnose!(trace, "{id:?} considers {:?} for {}: {verdict:?}", near.id, cast.ability);
                verdict.ok()
            });
        let (.., best) = candidates.min_by(|a, b| {
            a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)).then(a.2.total_cmp(&b.2)).then(a.3.cmp(&b.3))
        })?;
        diagnose!(debug, "{id:?} picks {best:?} for {}", cast.ability);
        Some(cast.on(best))
    }

    /// The ability that rides on the unit's attack against `target`, if one is ordered or on and can be paid for.
    pub(crate) fn attack_rider(&self, id: UnitId, target: Widget) -> Option<Cast> {
        let unit = self.units.get(id)?;
        let cast = self.cast_of(id, unit.orders.rider.or(unit.autocast)?)?.at(Target::Widget(target));
        (self.spell_orders(cast.ability)?.aim == Aim::Attack && self.check_cast(cast).is_ok()).then_some(cast)
    }
}

impl Cx<'_> {
    /// If it is the unit's turn, lets it cast. An idle unit is given the ordinary order; a busy one casts
    /// and then resumes what it was doing.
    pub(super) fn try_autocast(&mut self, ticket: Ticket) -> Option<()> {
        let (world, id) = (&mut *self.world, ticket.unit);
        let unit = world.units.get(id).filter(|unit| {
            (unit.autocast.is_some() || world.has_instincts(unit)) && unit.orders.autocast_at <= world.now
        })?;
        if !unit.may_autocast() || unit.is(UnitFlags::PAUSED) || unit.has(States::STUNNED) {
            return None;
        }
        let is_idle = unit.orders.stack.is_empty();
        let may_walk = !matches!(unit.orders.stack.first(), Some(Activity::Hold(_)));
        // It looks again the moment that its cooldown ends.
        let cooldown =
            unit.autocast.and_then(|it| world.cast_of(id, it)).map(|cast| world.cooldown_left(cast));
        let ready_at = cooldown.filter(|&left| left > Time::ZERO).map(|left| world.now + left);
        world.units.get_mut(id)?.orders.autocast_at =
            world.next_scan(id).min(ready_at.unwrap_or(Time::NEVER));
        let cast = world.instinctive_cast(id).or_else(|| world.autocast_choice(id, may_walk))?;
        let order = Order { id: world.spell_orders(cast.ability)?.cast, target: cast.target };
        if is_idle {
            world.clear_orders(id);
            self.begin(id, order, super::Plan::Start(Casting::new(cast, true).into()));
        } else {
            world.halt(id);
            world.orders_for(ticket)?.stack.push(Casting::new(cast, may_walk).into());
            self.fire_unit(id, UnitEvent::Ordered(order));
        }
        Some(())
    }

    /// Carries out a toggle order. It interrupts nothing, and an idle unit looks for a target at once.
    pub(crate) fn toggle_autocast(&mut self, id: UnitId, order: Order, ability: Rawcode, on: bool) -> bool {
        if !self.world.set_autocast(id, ability, on) {
            return false;
        }
        self.fire_unit(id, UnitEvent::Ordered(order));
        if on
            && let Some(unit) =
                self.world.units.get_mut(id).filter(|unit| unit.is_alive() && unit.orders.stack.is_empty())
        {
            unit.orders.autocast_at = self.world.now;
            let ticket = Ticket::of(id, unit);
            self.try_autocast(ticket);
        }
        true
    }
}
