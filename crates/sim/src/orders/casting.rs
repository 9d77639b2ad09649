//! The one activity that casts every ability: approach, turn, wind up, pay, take effect, channel, recover.

use serde::{Deserialize, Serialize};

use super::activity::{Act, Activity, Next, Ticket};
use crate::magic::{Behaviour, Channel};
use crate::movement::Travel;
use crate::{
    Cast, Cx, Outline, SpellStage, Target, Time, UnitEvent, UnitFlags, UnitId, Vital, Widget, World,
    turn_between,
};

/// How far a target may move off between the start of a cast and its effect.
const RANGE_BUFFER: f32 = 300.0;
/// How far a pursued target may get beyond the range before the caster goes after it.
const PURSUIT_SLACK: f32 = 32.0;
/// How long autocast passes over a target that the caster could not get to.
const UNREACHABLE_FOR: Time = Time::from_millis(5000);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Stage {
    Approaching,
    Preparing,
    WindingUp,
    Channelling { beat: u32 },
    Recovering,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Casting {
    cast: Cast,
    may_walk: bool,
    stage: Stage,
    /// When the stage ends. Later stages count from here, so that waits keep their remainders.
    until: Time,
}

impl World {
    /// How far the caster still is from being in range, and the outline and reach that it must close with.
    pub(super) fn shortfall(&self, cast: Cast) -> Option<(f32, Outline, f32)> {
        let unit = self.units.get(cast.caster)?;
        let outline = match cast.target {
            Target::Widget(widget) => self.outline(widget)?.by_footprint(),
            _ => Outline::point(self.spot_of(cast)?),
        };
        let reach = self.behaviour(cast.ability)?.range(self, cast) + unit.stats.collision;
        Some((outline.distance(unit.position) - reach, outline, reach))
    }

    /// For a stun: drops a cast that has begun and a swing that has not landed, and keeps the rest.
    pub(crate) fn interrupt(&mut self, id: UnitId) {
        self.halt(id);
        let Some(unit) = self.units.get_mut(id) else { return };
        unit.orders.epoch = unit.orders.epoch.wrapping_add(1);
        if unit.casting.is_some() && matches!(unit.orders.stack.last(), Some(Activity::Casting(_))) {
            unit.orders.stack.pop();
        }
        self.drop_swing(id);
        self.abandon_cast(id);
    }

    /// Scripts hear of it through [`Cx::report_pending`].
    pub(crate) fn abandon_cast(&mut self, id: UnitId) {
        self.ended_casts.extend(self.units.get_mut(id).and_then(|unit| unit.casting.take()));
    }
}

impl Cx<'_> {
    pub(crate) fn report_ended_casts(&mut self) {
        while !self.world.ended_casts.is_empty() {
            let cast = self.world.ended_casts.remove(0);
            if let Some(behaviour) = self.world.behaviour(cast.ability) {
                behaviour.cast_ended(self, cast);
            }
            if self.world.units.get(cast.caster).is_some_and(|unit| !unit.is_removed()) {
                self.fire_unit(cast.caster, UnitEvent::Spell(SpellStage::EndCast, cast));
            }
        }
    }

    /// Takes the mana and starts the cooldown.
    pub(crate) fn pay_for(&mut self, cast: Cast) {
        if self.world.is_free_to_end(cast) {
            return;
        }
        let row = self.world.row(cast);
        self.world.set_cooldown(cast, Time::from_seconds(row.cooldown));
        self.world.share_cooldown_in_book(cast, Time::from_seconds(row.cooldown));
        if let Some(unit) = self.world.units.get(cast.caster) {
            self.set_vital(cast.caster, Vital::Mana, unit.mana - self.world.mana_cost(cast));
        }
    }
}

impl World {
    /// Gives the earlier mark, if the ability is the caster's own.
    fn mark_announced(&mut self, cast: Cast, mark: bool) -> Option<bool> {
        let ability =
            self.units.get_mut(cast.caster)?.ability_mut(cast.ability).filter(|_| cast.item.is_none())?;
        Some(std::mem::replace(&mut ability.is_announced, mark))
    }
}

impl Casting {
    pub fn new(cast: Cast, may_walk: bool) -> Self {
        Self { cast, may_walk, stage: Stage::Approaching, until: Time::ZERO }
    }

    /// Maps cast from dummy units that have no cast point, and expect the effect before the order returns.
    pub fn is_instant(&self, world: &World) -> bool {
        let unit = world.units.get(self.cast.caster);
        unit.is_some_and(|unit| unit.stats.cast_point == 0.0 && !unit.can_move())
            && world.shortfall(self.cast).is_some_and(|(shortfall, ..)| shortfall <= 0.0)
    }

    /// Walks and turns. `Some(true)` once the caster is in place, and `None` if it never will be.
    fn close_in(&self, world: &mut World, slack: f32) -> Option<bool> {
        let id = self.cast.caster;
        let (shortfall, outline, reach) = world.shortfall(self.cast)?;
        let unit = world.units.get(id)?;
        // Once it has set off, it goes all the way into range.
        if shortfall > if unit.motion.is_moving() { 0.0 } else { slack } {
            let walks = self.may_walk && unit.can_move();
            return (walks && world.travel(id, outline.goal((reach - 1.0).max(0.0))) != Travel::Blocked)
                .then_some(false);
        }
        let must_face = unit.can_move() && !unit.is(UnitFlags::STRUCTURE) && outline.centre != unit.position;
        let heading = unit.position.angle_to(outline.centre);
        world.halt(id);
        Some(
            !must_face
                || turn_between(world.turn_towards(id, heading), heading).abs()
                    <= world.rules.constants.attack_half_angle,
        )
    }

    /// Fires a spell event. `None` if a trigger has taken the caster off this cast.
    fn announce(&self, cx: &mut Cx, ticket: Ticket, stage: SpellStage) -> Option<()> {
        cx.fire_unit(ticket.unit, UnitEvent::Spell(stage, self.cast));
        cx.world.orders_for(ticket).map(drop)
    }

    fn enter(&mut self, stage: Stage, seconds: f32) {
        (self.stage, self.until) = (stage, self.until + Time::from_seconds(seconds));
    }

    /// Takes the cast one stage on. `None` ends it; `Some(false)` asks for another step in the same stage.
    fn advance(&mut self, cx: &mut Cx, ticket: Ticket, behaviour: &dyn Behaviour) -> Option<bool> {
        let (cast, row) = (self.cast, cx.world.row(self.cast));
        let stats = &cx.world.units.get(ticket.unit)?.stats;
        let ((preparation, wind_up), backswing) =
            (behaviour.delays(&row, stats.cast_point), stats.cast_backswing);
        match self.stage {
            Stage::Approaching => {
                cx.world.check_cast(cast).ok()?;
                let Some(is_in_place) = self.close_in(cx.world, 0.0) else {
                    let until = cx.world.now + UNREACHABLE_FOR;
                    cx.world.orders_for(ticket)?.unreachable =
                        cast.target_unit().map(|target| (target, until));
                    return None;
                };
                if !is_in_place {
                    return Some(false);
                }
                cx.world.units.get_mut(ticket.unit)?.casting = Some(cast);
                self.until = cx.world.now;
                self.announce(cx, ticket, SpellStage::Channel)?;
                self.enter(Stage::Preparing, preparation);
            }
            Stage::Preparing => {
                self.announce(cx, ticket, SpellStage::Cast)?;
                self.enter(Stage::WindingUp, wind_up);
            }
            Stage::WindingUp => {
                cx.world.check_cast(cast).ok()?;
                cx.world.shortfall(cast).filter(|&(shortfall, ..)| shortfall <= RANGE_BUFFER)?;
                // From here it takes effect, whatever the trigger orders.
                cx.world.mark_announced(cast, true);
                self.announce(cx, ticket, SpellStage::Effect);
                let is_replaced = cx.world.mark_announced(cast, false) == Some(false);
                cx.pay_for(cast);
                // Maps reset a cooldown by removing the ability and adding it again.
                if is_replaced {
                    cx.world.set_cooldown(cast, Time::ZERO);
                }
                if let Target::Widget(Widget::Unit(target)) = cast.target {
                    cx.world.spell_aimed(cast, target);
                }
                cx.break_stealth(cast.caster);
                let is_blocked = cx.block_spell(cast).is_some();
                if !is_blocked {
                    behaviour.effect(cx, cast);
                }
                cx.wear_item(cast);
                cx.tell_witnesses(cast);
                cx.world.orders_for(ticket).filter(|_| !is_blocked)?;
                self.enter(Stage::Channelling { beat: 0 }, 0.0);
            }
            Stage::Channelling { beat } => {
                // An item's spell outlasts the item's last charge.
                if cast.item.is_none() {
                    cx.world.carried(cast)?;
                }
                cx.world.check_unlocked(cast).ok()?;
                if beat > 0 && behaviour.pursues() && !self.close_in(cx.world, PURSUIT_SLACK)? {
                    cx.world.check_aim(cast).ok()?;
                    self.until = cx.world.now;
                    return Some(false);
                }
                let channel = behaviour.channel(cx, cast, beat);
                cx.world.orders_for(ticket)?;
                if let Channel::Again(delay) = channel {
                    self.stage = Stage::Channelling { beat: beat.saturating_add(1) };
                    // Beats that were missed during a pause are not made up for.
                    let due = self.until.max(cx.world.now + Time(1) - Time::STEP);
                    self.until = due + delay.max(Time::STEP);
                } else {
                    self.announce(cx, ticket, SpellStage::Finish)?;
                    let has_more_to_do = beat > 0 || !cx.world.orders_for(ticket)?.queue.is_empty();
                    self.enter(Stage::Recovering, if has_more_to_do { 0.0 } else { backswing });
                }
            }
            Stage::Recovering => return None,
        }
        Some(true)
    }
}

impl Act for Casting {
    fn act(&mut self, cx: &mut Cx, ticket: Ticket) -> Next {
        let Some(behaviour) = cx.world.behaviour(self.cast.ability) else { return Next::Done };
        while self.until <= cx.world.now {
            if cx.world.units.get(ticket.unit).is_some_and(|unit| unit.is(UnitFlags::PAUSED)) {
                return Next::Step;
            }
            match self.advance(cx, ticket, behaviour) {
                Some(true) => {}
                Some(false) => return Next::Step,
                None => {
                    if cx.world.orders_for(ticket).is_some() {
                        cx.world.abandon_cast(ticket.unit);
                    }
                    return Next::Done;
                }
            }
        }
        Next::WaitUntil(self.until)
    }
}

impl World {
    /// A spell reveals its caster and provokes as a blow does.
    fn spell_aimed(&mut self, cast: Cast, target: UnitId) {
        self.reveal_attacker(cast.caster, target);
        self.react_to_blow(target, cast.caster);
    }
}
