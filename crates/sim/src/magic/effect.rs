//! What a spell has still to do after its cast. Each is plain data on the world's agenda.

use muster_rules::Rawcode;
use serde::{Deserialize, Serialize};

use super::Cast;
use crate::abilities::Lasting;
use crate::world::Task;
use crate::{Cx, Point, Target, Time, World};

pub(crate) trait Effect: Sized {
    /// Returns itself, with the time to wait, if there is more to do.
    fn resume(self, cx: &mut Cx) -> Option<(Time, Self)>;

    /// What there is to see while it waits.
    fn visual(&self, _world: &World) -> Option<Visual> {
        None
    }
}

/// A spell under way, for drawing. `art` is an effect's id where the row has one, and otherwise the ability's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Visual {
    Area { art: Rawcode, centre: Point, radius: f32 },
    Meteor { art: Rawcode, spot: Point },
    Missile { cast: Cast, position: Point },
}

impl World {
    pub fn visuals(&self) -> impl Iterator<Item = Visual> {
        self.agenda
            .iter()
            .filter_map(|task| if let Task::Effect(effect) = task { effect.visual(self) } else { None })
    }

    /// Resumes `effect` after `delay`, and never in the step that is running.
    pub(crate) fn later(&mut self, delay: Time, effect: impl Into<Lasting>) {
        self.agenda.add(self.now + delay.max(Time(1)), Task::Effect(effect.into()));
    }

    /// Sends the row's missile from the caster, and calls the ability's `arrive` when it gets there.
    pub(crate) fn launch(&mut self, cast: Cast) {
        if let Some(caster) = self.units.get(cast.caster) {
            self.later(Time::ZERO, SpellMissile { cast, position: caster.position });
        }
    }
}

impl Cx<'_> {
    /// Resumes `effect` at once.
    pub(crate) fn start(&mut self, effect: impl Into<Lasting>) {
        if let Some((delay, effect)) = effect.into().resume(self) {
            self.world.later(delay, effect);
        }
    }
}

/// It homes on its target, and fizzles if that is no longer one.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct SpellMissile {
    cast: Cast,
    position: Point,
}

impl Effect for SpellMissile {
    fn visual(&self, _: &World) -> Option<Visual> {
        Some(Visual::Missile { cast: self.cast, position: self.position })
    }

    fn resume(mut self, cx: &mut Cx) -> Option<(Time, Self)> {
        let (goal, speed) = (cx.world.spot_of(self.cast)?, cx.world.row(self.cast).kind().missile_speed);
        self.position = self.position.towards(goal, speed * Time::STEP.seconds());
        if speed > 0.0 && self.position != goal {
            return Some((Time::STEP, self));
        }
        let behaviour = cx.world.behaviour(self.cast.ability)?;
        if !matches!(self.cast.target, Target::Widget(target) if cx.world.check_target(self.cast, target).is_err())
        {
            behaviour.arrive(cx, self.cast);
        }
        None
    }
}

/// Calls the ability's `arrive` after a wait, like a missile that is not seen.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Delayed(pub Cast);

impl Effect for Delayed {
    fn resume(self, cx: &mut Cx) -> Option<(Time, Self)> {
        if !matches!(self.0.target, Target::Widget(target) if cx.world.check_target(self.0, target).is_err())
        {
            cx.world.behaviour(self.0.ability)?.arrive(cx, self.0);
        }
        None
    }
}
