//! Essence of Blight and Spirit Touch: the Obsidian Statue gives life or mana to the neediest friends.

use crate::abilities::prelude::*;
use crate::{Unit, Vital};

const LIFE: Number = Number('A');
const MANA: Number = Number('B');
const LEAST_LIFE_LACKING: Number = Number('C');
const LEAST_MANA_LACKING: Number = Number('D');
const MOST_PAID_FOR: Number = Number('E');

/// The row's cast time is the most units that one cast reaches.
pub(super) struct Replenish(pub Vital);

impl Replenish {
    fn needy(&self, world: &World, cast: Cast) -> Vec<UnitId> {
        let (row, Some(centre)) = (world.row(cast), world.spot_of(cast)) else { return Vec::new() };
        let lack = |id: UnitId, unit: &Unit| match self.0 {
            Vital::Life => {
                Some(world.max_life(unit) - unit.life()).filter(|&it| it > row.number(LEAST_LIFE_LACKING))
            }
            Vital::Mana => Some(world.max_mana(unit) - unit.mana())
                .filter(|&it| it > row.number(LEAST_MANA_LACKING) && id != cast.caster),
        };
        let near = world.affected_units(cast, centre, row.area).into_iter();
        let mut needy: Vec<_> = near.filter_map(|id| Some((lack(id, world.units.get(id)?)?, id))).collect();
        needy.sort_by(|a, b| b.0.total_cmp(&a.0));
        needy.into_iter().map(|(_, id)| id).take((row.cast_time as usize).max(1)).collect()
    }
}

impl Behaviour for Replenish {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::autocast(if self.0 == Vital::Life { 852545 } else { 852548 }, Aim::Nothing)
    }

    fn delays(&self, _: &Row, cast_point: f32) -> (f32, f32) {
        (0.0, cast_point)
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        let refusal = if self.0 == Vital::Life { Refusal::FullLife } else { Refusal::FullMana };
        refusal.unless(!self.needy(world, cast).is_empty())
    }

    /// The cast has paid for the first.
    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let row = cx.world.row(cast);
        for (place, friend) in self.needy(cx.world, cast).into_iter().enumerate() {
            let price = if place > 0 && (place as f32) < row.number(MOST_PAID_FOR) {
                row.mana_cost as f32
            } else {
                0.0
            };
            if cx.world.units.get(cast.caster).is_none_or(|caster| caster.mana() < price) {
                return;
            }
            cx.add_vitals(cast.caster, 0.0, -price);
            match self.0 {
                Vital::Life => cx.add_vitals(friend, row.number(LIFE), 0.0),
                Vital::Mana => cx.add_vitals(friend, 0.0, row.number(MANA)),
            }
        }
    }

    fn autocast_rank(&self, _: &World, _: Cast, _: f32) -> Option<f32> {
        Some(0.0)
    }
}
