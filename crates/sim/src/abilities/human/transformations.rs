//! Banish, Polymorph and Hex: a unit loses its body or its shape for a while.

use muster_rules::MoveType;

use crate::Unit;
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
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(self.order, Aim::Widget)
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        Refusal::WrongTarget
            .unless(world.unit_aimed_at(cast).is_some_and(|it| !it.has(States::KEEPS_SHAPE)))?;
        world.check_creep_level(cast, world.row(cast).number(HIGHEST_CREEP))
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let (row, Some(victim)) = (cx.world.row(cast), cx.world.unit_aimed_at(cast)) else { return };
        if victim.is_illusion()
            && let Some(id) = cast.target_unit()
        {
            return cx.kill(id, Some(cast.caster));
        }
        let (own_speed, animals) = (victim.stats.speed, row.ids(animals_for(victim)));
        let place = cx.world.random.between(0, (animals.len() as i32 - 1).max(0));
        let speed = animals.get(place as usize).map(|&animal| cx.world.rules.units.get(animal).stats.speed);
        let flat_speed = speed.map_or(0.0, |speed| (speed - own_speed).min(0.0));
        let bonus = Bonus { flat_speed, store: place as f32, ..States::POLYMORPHED.into() };
        cx.bestow(cast, row.buff(0, self.buff), Nature::BAD | Nature::MAGIC, bonus);
    }
}

fn animals_for(victim: &Unit) -> Ids {
    Ids(match victim.stats.move_type {
        MoveType::Fly => 'C',
        MoveType::Amphibious => 'D',
        MoveType::Float => 'E',
        _ => 'B',
    })
}

impl World {
    /// The animal that a unit looks like while it is polymorphed.
    pub fn animal_shape(&self, unit: &Unit) -> Option<Rawcode> {
        let spell = unit.buffs().iter().rfind(|buff| buff.bonus.states.contains(States::POLYMORPHED))?;
        self.row(spell.source).ids(animals_for(unit)).get(spell.bonus.store as usize).copied()
    }
}
