//! Spells that strip magic and hurt summoned units, and Control Magic, which takes those over.

use crate::abilities::prelude::*;

const MANA_LOST: Number = Number('A');
const SUMMON_DAMAGE: Number = Number('B');
const MOST_TARGETS: Number = Number('C');

/// Illusions count as summoned. Only an enemy loses mana or life.
pub(crate) fn strip(cx: &mut Cx, cast: Cast, sides: Nature, mana: f32, damage: f32) -> Option<()> {
    let target = cast.target_unit()?;
    cx.remove_buffs(target, |buff| buff.nature.contains(Nature::MAGIC) && buff.nature.intersects(sides));
    let is_summoned = cx.world.enemy_of(cast)?.is_summoned();
    cx.add_vitals(target, 0.0, -mana);
    if is_summoned {
        cx.smite(cast, target, damage, DamageType::MAGIC);
    }
    Some(())
}

fn strip_by_row(cx: &mut Cx, cast: Cast, sides: Nature) {
    let row = cx.world.row(cast);
    strip(cx, cast, sides, row.number(MANA_LOST), row.number(SUMMON_DAMAGE));
}

/// What the caster would rather see gone from the target.
fn unwelcome(world: &World, cast: Cast) -> Nature {
    if world.enemy_of(cast).is_some() { Nature::GOOD } else { Nature::BAD }
}

pub(super) struct AreaDispel {
    pub order: u32,
}

impl Behaviour for AreaDispel {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(self.order, Aim::Point)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let (area, Some(centre)) = (cx.world.row(cast).area, cx.world.spot_of(cast)) else { return };
        cx.world.record_blast(cast, centre, area);
        for subject in cx.world.subjects_within(cast, centre, area) {
            strip_by_row(cx, cast.on(subject), Nature::GOOD | Nature::BAD);
        }
    }
}

pub(super) struct ChainDispel;

impl Behaviour for ChainDispel {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852615, Aim::Widget)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let (row, mut reached, mut next) = (cx.world.row(cast), Vec::new(), cast.target_unit());
        while let Some(subject) = next.filter(|_| reached.len() < row.number(MOST_TARGETS) as usize) {
            let Some(spot) = cx.world.spot_of(cast.on(subject)) else { return };
            strip_by_row(cx, cast.on(subject), unwelcome(cx.world, cast.on(subject)));
            reached.push(subject);
            let near = cx.world.subjects_within(cast, spot, row.area).into_iter();
            next = near
                .filter(|id| !reached.contains(id))
                .min_by_key(|&id| cx.world.distance_to(id, spot).to_bits());
        }
    }
}

pub(super) struct AbolishMagic;

impl Behaviour for AbolishMagic {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::autocast(852132, Aim::Widget)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        strip_by_row(cx, cast, unwelcome(cx.world, cast));
    }

    fn autocast_rank(&self, world: &World, cast: Cast, gap: f32) -> Option<f32> {
        let unit = world.enemy_of(cast).or(world.friend_of(cast))?;
        let wanted = unwelcome(world, cast) | Nature::MAGIC;
        let is_enemy_summon = unit.is_summoned() && !unit.is_illusion() && world.enemy_of(cast).is_some();
        (is_enemy_summon || unit.buffs().iter().any(|buff| buff.nature.contains(wanted))).then_some(gap)
    }
}

pub(super) struct ControlMagic;

impl ControlMagic {
    const HIGHEST_CREEP: Number = Number('A');
    const MANA_PER_LIFE: Number = Number('B');
    const BY_CURRENT_LIFE: Number = Number('C');

    fn surcharge(world: &World, cast: Cast) -> Option<f32> {
        let (row, unit) = (world.row(cast), world.unit_aimed_at(cast).filter(|unit| unit.is_summoned())?);
        let life = if row.flag(Self::BY_CURRENT_LIFE) { unit.life() } else { world.max_life(unit) };
        Some(life * row.number(Self::MANA_PER_LIFE))
    }
}

impl Behaviour for ControlMagic {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852474, Aim::Widget)
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        world.check_creep_level(cast, world.row(cast).number(Self::HIGHEST_CREEP))?;
        let price =
            Self::surcharge(world, cast).ok_or(Refusal::WrongTarget)? + world.row(cast).mana_cost as f32;
        Refusal::NoMana.unless(world.units.get(cast.caster).is_some_and(|caster| caster.mana() >= price))
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        if let Some((price, target)) = Self::surcharge(cx.world, cast).zip(cast.target_unit()) {
            cx.add_vitals(cast.caster, 0.0, -price);
            cx.set_owner(target, cast.owner);
        }
    }
}
