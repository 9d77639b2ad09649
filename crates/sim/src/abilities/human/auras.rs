//! Auras that change their subjects' numbers.

use muster_rules::Delivery;

use crate::abilities::prelude::*;
use crate::combat::Swing;
use crate::{Damage, Unit};

const AMOUNT: Number = Number('A');
const IS_SHARE: Number = Number('B');
const MOVE_SPEED: Number = Number('A');
const ATTACK_SPEED: Number = Number('B');
const UNHOLY_REGEN: Number = Number('B');
const UNHOLY_IS_SHARE: Number = Number('C');
const HELPS_MELEE: Number = Number('B');
const HELPS_RANGED: Number = Number('C');
const IS_FLAT: Number = Number('D');

pub(super) enum Boon {
    Life,
    Mana,
    Speed,
    SpeedAndLife,
    Damage,
}

pub(super) struct Aura(pub Boon, pub &'static [u8; 4]);

fn damage_bonus(row: &Row, researched: f32, unit: &Unit) -> Option<Bonus> {
    let weapon = unit.stats.weapons.iter().find(|weapon| weapon.enabled)?;
    row.flag(if weapon.delivery == Delivery::Melee { HELPS_MELEE } else { HELPS_RANGED }).then_some(())?;
    let (amount, none) = (row.number(AMOUNT) + researched, Bonus::default());
    Some(if row.flag(IS_FLAT) {
        Bonus { damage: amount, ..none }
    } else {
        Bonus { damage_share: amount, ..none }
    })
}

impl Behaviour for Aura {
    fn pulse(&self, cx: &mut Cx, cast: Cast) -> Option<Time> {
        let (row, none) = (cx.world.row(cast), Bonus::default());
        let researched = cx.world.researched_aura_damage(cx.world.units.get(cast.caster)?, cast.ability);
        let rate =
            |amount, is_share, most: f32| row.number(amount) * if row.flag(is_share) { most } else { 1.0 };
        cx.radiate_where(cast, row.buff(0, self.1), |world, unit| {
            let (life, mana) = (world.max_life(unit), world.max_mana(unit));
            match self.0 {
                Boon::Life => Some(Bonus { life_regen: rate(AMOUNT, IS_SHARE, life), ..none }),
                Boon::Mana => {
                    (mana > 0.0).then(|| Bonus { mana_regen: rate(AMOUNT, IS_SHARE, mana), ..none })
                }
                Boon::Speed => Some(Bonus {
                    move_speed: row.number(MOVE_SPEED),
                    attack_speed: row.number(ATTACK_SPEED),
                    ..none
                }),
                Boon::SpeedAndLife => Some(Bonus {
                    move_speed: row.number(MOVE_SPEED),
                    life_regen: rate(UNHOLY_REGEN, UNHOLY_IS_SHARE, life),
                    ..none
                }),
                Boon::Damage => damage_bonus(&row, researched, unit),
            }
        })
    }
}

/// Melee attackers regain a share of the life that they take.
pub(super) struct VampiricAura;

impl Behaviour for VampiricAura {
    fn pulse(&self, cx: &mut Cx, cast: Cast) -> Option<Time> {
        cx.radiate(cast, cx.world.row(cast).buff(0, b"BUav"), |_| States::REACTS.into())
    }

    fn swing(&self, world: &mut World, cast: Cast, swing: &mut Swing) -> bool {
        swing.is_melee
            && world.enemy_of(cast).is_some()
            && cast.target_unit().is_some_and(|it| !world.is_building(it))
    }

    fn hit(&self, cx: &mut Cx, cast: Cast, damage: Damage, dealt: f32) {
        cx.add_vitals(damage.source, dealt * cx.world.row(cast).number(AMOUNT), 0.0);
    }
}
