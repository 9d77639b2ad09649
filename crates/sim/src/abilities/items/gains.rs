//! Tomes, coins and lumber: gains that are for good.

use muster_rules::Attribute;

use crate::PlayerState;
use crate::abilities::prelude::*;

const AMOUNT: Number = Number('A');

#[derive(Clone, Copy)]
pub(super) enum Gain {
    Damage,
    Life,
    Experience,
    Levels,
    Attributes,
    Gold,
    Lumber,
}

impl Gain {
    fn grant(self, cx: &mut Cx, cast: Cast) -> Option<()> {
        let (row, id) = (cx.world.row(cast), cast.caster);
        let amount = row.number(AMOUNT);
        match self {
            Self::Gold => cx.adjust_player_state(cast.owner, PlayerState::Gold, amount as i32),
            Self::Lumber => cx.adjust_player_state(cast.owner, PlayerState::Lumber, amount as i32),
            Self::Experience => cx.add_experience(id, amount as i32),
            Self::Levels => {
                let level = cx.world.units.get(id)?.hero()?.level().saturating_add(amount as i32);
                cx.set_experience(id, cx.world.experience_for_level(level));
            }
            Self::Attributes => {
                let all = [Attribute::Strength, Attribute::Agility, Attribute::Intelligence];
                for (attribute, gain) in all.into_iter().zip(super::attributes(&row)) {
                    let points = cx.world.units.get(id)?.hero()?.attribute(attribute);
                    cx.set_attribute(id, attribute, points.saturating_add(gain));
                }
            }
            Self::Life => {
                cx.change_stats(id, |stats| stats.max_life += amount);
                cx.add_vitals(id, amount.max(0.0), 0.0);
            }
            Self::Damage => cx.change_stats(id, |stats| {
                for weapon in &mut stats.weapons {
                    weapon.damage.base = weapon.damage.base.saturating_add(amount as i32);
                }
            }),
        }
        Some(())
    }
}

impl Behaviour for Gain {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852262 + *self as u32, Aim::Nothing)
    }

    fn is_instant(&self) -> bool {
        true
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        let is_hero = world.units.get(cast.caster).is_some_and(|unit| unit.hero().is_some());
        Refusal::Unavailable
            .unless(is_hero || !matches!(self, Self::Experience | Self::Levels | Self::Attributes))
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        self.grant(cx, cast);
    }
}
