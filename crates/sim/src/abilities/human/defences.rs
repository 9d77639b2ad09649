//! Abilities that soften, dodge or return the blows that a unit takes.

use muster_rules::AttackType;

use crate::Damage;
use crate::abilities::prelude::*;

const PIERCE_FACTOR: Number = Number('A');
const DAMAGE_FACTOR: Number = Number('B');
const MOVE_SPEED_LOST: Number = Number('C');
const ATTACK_SPEED_LOST: Number = Number('D');
const MAGIC_FACTOR: Number = Number('E');
const DEFLECT_PERCENT: Number = Number('F');
const DEFLECTED_PIERCE_FACTOR: Number = Number('G');
const DEFLECTED_MAGIC_FACTOR: Number = Number('H');

/// The stance has no buff in the data, so this id is the engine's own.
const STANCE: Rawcode = Rawcode::new(b"Bdfs");

fn is_magic(damage: &Damage) -> bool {
    damage.attack_type == AttackType::Magic || damage.damage_type.is_magic()
}

/// What is returned is no attack, so that two such units cannot answer each other for ever.
fn strike_back(cx: &mut Cx, cast: Cast, blow: &Damage, amount: f32) {
    if let Some(source) = cast.target_unit().filter(|_| amount > 0.0) {
        cx.damage(Widget::Unit(blow.source), Damage { source, ..cast.damage(amount, DamageType::DEFENSIVE) });
    }
}

fn shield(cx: &mut Cx, cast: Cast, damage: &mut Damage) {
    let row = cx.world.row(cast);
    let (usual, deflected) = match () {
        () if damage.attack_type == AttackType::Pierce => (PIERCE_FACTOR, DEFLECTED_PIERCE_FACTOR),
        () if is_magic(damage) => (MAGIC_FACTOR, DEFLECTED_MAGIC_FACTOR),
        () => return,
    };
    let chance = row.number(DEFLECT_PERCENT) / 100.0;
    let may_deflect = damage.is_attack && chance > 0.0 && row.number(deflected) < 1.0;
    if may_deflect && cx.world.random.chance(chance) {
        if let Some(source) = cast.target_unit().filter(|_| !cx.world.is_building(damage.source)) {
            cx.damage(Widget::Unit(damage.source), Damage { source, is_attack: false, ..*damage });
        }
        damage.amount *= row.number(deflected);
    } else {
        damage.amount *= row.number_or(usual, 1.0);
    }
}

fn burden(row: &Row) -> Bonus {
    Bonus {
        damage_share: row.number_or(DAMAGE_FACTOR, 1.0) - 1.0,
        move_speed: -row.number(MOVE_SPEED_LOST),
        attack_speed: -row.number(ATTACK_SPEED_LOST),
        ..States::REACTS.into()
    }
}

/// It is switched off by the order after its own.
pub(super) struct Defend {
    pub order: u32,
}

impl Behaviour for Defend {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(self.order, Aim::Nothing)
    }

    fn off_orders(&self) -> Option<SpellOrders> {
        SpellOrders::new(self.order + 1, Aim::Nothing)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn is_on(&self, world: &World, cast: Cast) -> bool {
        let stance = world.units.get(cast.caster).and_then(|unit| unit.buff(STANCE));
        stance.is_some_and(|stance| stance.source.ability == cast.ability)
    }

    fn delays(&self, _: &Row, _cast_point: f32) -> (f32, f32) {
        (0.0, 0.0)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        if self.is_on(cx.world, cast) {
            return self.removed(cx, cast);
        }
        let bonus = burden(&cx.world.row(cast));
        cx.add_buff(
            cast.caster,
            Buff { id: STANCE, source: cast, nature: Nature::empty(), bonus, until: Time::NEVER },
        );
    }

    fn removed(&self, cx: &mut Cx, cast: Cast) {
        cx.remove_buffs(cast.caster, |buff| buff.id == STANCE && buff.source.ability == cast.ability);
    }

    fn parry(&self, cx: &mut Cx, cast: Cast, damage: &mut Damage) {
        shield(cx, cast, damage);
    }
}

/// Defend that is always on.
pub(super) struct ItemDefend;

impl Behaviour for ItemDefend {
    fn reacts_to_blows(&self) -> bool {
        true
    }

    fn passive(&self, row: &Row, bonus: &mut Bonus) {
        *bonus += burden(row);
    }

    fn parry(&self, cx: &mut Cx, cast: Cast, damage: &mut Damage) {
        shield(cx, cast, damage);
    }
}

pub(super) struct Evasion;

impl Evasion {
    const CHANCE: Number = Number('A');
}

impl Behaviour for Evasion {
    fn reacts_to_blows(&self) -> bool {
        true
    }

    fn evasion(&self, row: &Row) -> f32 {
        row.number(Self::CHANCE)
    }
}

const RETURNED: Number = Number('A');
const RETURNS_SHARE: Number = Number('B');

fn is_melee(world: &World, damage: &Damage) -> bool {
    damage.is_attack && world.fights_in_melee(damage.source)
}

pub(super) struct ThornsAura;

impl Behaviour for ThornsAura {
    fn pulse(&self, cx: &mut Cx, cast: Cast) -> Option<Time> {
        cx.radiate(cast, cx.world.row(cast).buff(0, b"BEah"), |_| States::REACTS.into())
    }

    fn parry(&self, cx: &mut Cx, cast: Cast, damage: &mut Damage) {
        let row = cx.world.row(cast);
        if is_melee(cx.world, damage) {
            let base = if row.flag(RETURNS_SHARE) { damage.amount } else { 1.0 };
            strike_back(cx, cast, damage, base * row.number(RETURNED));
        }
    }
}

pub(super) struct SpikedCarapace;

impl SpikedCarapace {
    const TAKEN_FACTOR: Number = Number('B');
    const ARMOR: Number = Number('C');
}

impl Behaviour for SpikedCarapace {
    fn reacts_to_blows(&self) -> bool {
        true
    }

    fn passive(&self, row: &Row, bonus: &mut Bonus) {
        bonus.armor += row.number(Self::ARMOR);
    }

    fn parry(&self, cx: &mut Cx, cast: Cast, damage: &mut Damage) {
        let row = cx.world.row(cast);
        if is_melee(cx.world, damage) {
            strike_back(cx, cast, damage, damage.amount * row.number(RETURNED));
            damage.amount *= row.number_or(Self::TAKEN_FACTOR, 1.0);
        }
    }
}

/// The damage is that of the owner's research.
pub(super) struct SpikedBarricades;

impl Behaviour for SpikedBarricades {
    fn reacts_to_blows(&self) -> bool {
        true
    }

    fn parry(&self, cx: &mut Cx, cast: Cast, damage: &mut Damage) {
        if is_melee(cx.world, damage)
            && let Some(building) = cx.world.unit_aimed_at(cast)
        {
            let amount = cx.world.researched_spike_damage(building);
            strike_back(cx, cast, damage, amount);
        }
    }
}

pub(super) struct HardenedSkin;

impl HardenedSkin {
    const PERCENT: Number = Number('A');
    const LEAST: Number = Number('B');
    const IGNORED: Number = Number('C');
    const AGAINST_RANGED: Number = Number('D');
    const AGAINST_MELEE: Number = Number('E');
}

impl Behaviour for HardenedSkin {
    fn reacts_to_blows(&self) -> bool {
        true
    }

    fn parry(&self, cx: &mut Cx, cast: Cast, damage: &mut Damage) {
        let row = cx.world.row(cast);
        let applies =
            row.flag(if is_melee(cx.world, damage) { Self::AGAINST_MELEE } else { Self::AGAINST_RANGED });
        if damage.is_attack && applies && cx.world.random.chance(row.number(Self::PERCENT) / 100.0) {
            let least = row.number(Self::LEAST).min(damage.amount);
            damage.amount = (damage.amount - row.number(Self::IGNORED)).max(least);
        }
    }
}

pub(super) struct RunedBracers;

impl RunedBracers {
    const DAMAGE: Number = Number('A');
    const SPELL_DAMAGE_SPARED: Number = Number('B');
}

impl Behaviour for RunedBracers {
    fn reacts_to_blows(&self) -> bool {
        true
    }

    fn passive(&self, row: &Row, bonus: &mut Bonus) {
        bonus.damage += row.number(Self::DAMAGE);
    }

    fn parry(&self, cx: &mut Cx, cast: Cast, damage: &mut Damage) {
        if damage.attack_type == AttackType::Spells {
            damage.amount *= 1.0 - cx.world.row(cast).number(Self::SPELL_DAMAGE_SPARED);
        }
    }
}
