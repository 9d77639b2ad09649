//! Banish, Polymorph and Hex: a unit loses its body or its shape for a while.

use muster_rules::MoveType;

use crate::abilities::prelude::*;

const MOVE_SPEED_LOST: Number = Number('A');
const ATTACK_SPEED_LOST: Number = Number('B');
const HIGHEST_CREEP: Number = Number('A');

pub(super) struct Banish;

impl Behaviour for Banish {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852486, Aim::Widget)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        let (move_speed, attack_speed) = (-row.number(MOVE_SPEED_LOST), -row.number(ATTACK_SPEED_LOST));
        let bonus = Bonus { move_speed, attack_speed, ..States::ETHEREAL.into() };
        cx.bestow(cast, row.buff(0, b"BHbn"), Nature::BAD | Nature::MAGIC, bonus);
    }
}

/// A state that its carrier has for good.
pub(super) struct Innate(pub States);

impl Behaviour for Innate {
    fn passive(&self, _: &Row, bonus: &mut Bonus) {
        bonus.states |= self.0;
    }
}

pub(super) struct Polymorph {
    pub order: u32,
    pub buff: &'static [u8; 4],
}

impl Behaviour for Polymorph {
    /// The victim takes the speed of the first animal that is listed for it, but not its looks.
    fn is_complete(&self) -> bool {
        false
    }

    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(self.order, Aim::Widget)
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        world.check_creep_level(cast, world.row(cast).number(HIGHEST_CREEP))
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let (row, Some(victim)) = (cx.world.row(cast), cx.world.unit_aimed_at(cast)) else { return };
        if victim.is_illusion()
            && let Some(id) = cast.target_unit()
        {
            return cx.kill(id, Some(cast.caster));
        }
        let animals = Ids(match victim.stats.move_type {
            MoveType::Fly => 'C',
            MoveType::Amphibious => 'D',
            MoveType::Float => 'E',
            _ => 'B',
        });
        let speed = row.id(animals).map(|animal| cx.world.rules.units.get(animal).stats.speed);
        let flat_speed = speed.map_or(0.0, |speed| (speed - victim.stats.speed).min(0.0));
        let bonus = Bonus { flat_speed, ..States::POLYMORPHED.into() };
        cx.bestow(cast, row.buff(0, self.buff), Nature::BAD | Nature::MAGIC, bonus);
    }
}
