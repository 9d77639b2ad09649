//! Spells that make units of corpses: Raise Dead, Carrion Beetles, Spirit of Vengeance and Animate Dead.

use crate::abilities::prelude::*;
use crate::{PlayerSet, UnitFlags};

const FIRST_COUNT: Number = Number('A');
const SECOND_COUNT: Number = Number('B');
const FIRST_KIND: Ids = Ids('C');
const SECOND_KIND: Ids = Ids('D');
const MOST_MINIONS: Number = Number('E');
const MINIONS_DIE_WITH_CASTER: Number = Number('F');

/// Bounds the work of one cast.
const MOST_RAISED: f32 = 100.0;

/// For a buff that has just ended: if its bearer has died, the row's unit takes the corpse's place.
pub(crate) fn hatch_from_the_dead(
    cx: &mut Cx,
    cast: Cast,
    victim: UnitId,
    (count, life, buff): (f32, Time, Rawcode),
) -> Option<()> {
    let is_dead =
        |unit: &&crate::Unit| !unit.is_alive() && !unit.is(UnitFlags::REINCARNATING) && !unit.is_illusion();
    let (spot, kind) =
        (cx.world.units.get(victim).filter(is_dead)?.position(), cx.world.row(cast).summoned()?);
    cx.world.set_flags(victim, UnitFlags::EXPLODES, true);
    for _ in 0..count.min(MOST_RAISED) as u32 {
        cx.summon(cast, kind, spot, life, buff);
    }
    Some(())
}

pub(crate) struct RaiseDead {
    pub order: u32,
    pub buff: &'static [u8; 4],
}

impl RaiseDead {
    fn raise(&self, cx: &mut Cx, cast: Cast) -> Option<()> {
        let (row, corpse) =
            (cx.world.row(cast), cast.target_unit().or_else(|| self.own_target(cx.world, cast))?);
        let spot = cx.world.units.get(corpse).filter(|it| it.is_corpse())?.position();
        let (buff, limit) = (row.buff(0, self.buff), row.number(MOST_MINIONS) as usize);
        let longevity =
            cx.world.units.get(cast.caster).map_or(0.0, |it| cx.world.researched_raised_lifetime(it));
        let life = Time::from_seconds(if row.duration > 0.0 { row.duration + longevity } else { 0.0 });
        cx.remove_unit(corpse);
        for (count, kind) in [(FIRST_COUNT, FIRST_KIND), (SECOND_COUNT, SECOND_KIND)] {
            for _ in 0..row.number(count).min(MOST_RAISED) as u32 {
                let minions = cx.world.minions_of(cast);
                let health = |&id: &UnitId| cx.world.units.get(id).map(|it| it.life().to_bits());
                if let Some(weakest) =
                    minions.iter().copied().min_by_key(health).filter(|_| limit > 0 && minions.len() >= limit)
                {
                    cx.kill(weakest, None);
                }
                let minion = cx.summon(cast, row.id(kind)?, spot, life, buff)?;
                if limit > 0 || row.flag(MINIONS_DIE_WITH_CASTER) {
                    cx.bind_minion(cast, minion, buff);
                }
            }
        }
        Some(())
    }
}

impl Behaviour for RaiseDead {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::autocast(self.order, Aim::Nothing)
    }

    fn own_target(&self, world: &World, cast: Cast) -> Option<UnitId> {
        let (row, caster) = (world.row(cast), world.units.get(cast.caster)?);
        world.corpses_for(cast, caster.position(), row.area.max(row.range)).first().copied()
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        let corpse = cast.target_unit().or_else(|| self.own_target(world, cast));
        Refusal::NoCorpse.unless(corpse.and_then(|id| world.units.get(id)).is_some_and(|it| it.is_corpse()))
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        self.raise(cx, cast);
    }

    /// Minions that last are raised up to their limit, and others only while an enemy is near.
    fn autocast_rank(&self, world: &World, cast: Cast, _: f32) -> Option<f32> {
        let (row, caster) = (world.row(cast), world.units.get(cast.caster)?);
        let (limit, enemies): (_, PlayerSet) =
            (row.number(MOST_MINIONS) as usize, world.players[cast.owner].enemies());
        let mut near =
            world.unit_index.living_unordered(caster.position(), caster.stats().acquire_range, enemies);
        let is_needed = row.duration <= 0.0 || near.any(|it| world.can_see(cast.owner, it.id));
        (is_needed && (limit == 0 || world.minions_of(cast).len() < limit)).then_some(0.0)
    }

    fn carrier_died(&self, cx: &mut Cx, cast: Cast) {
        if cx.world.row(cast).flag(MINIONS_DIE_WITH_CASTER) {
            cx.world.minions_of(cast).into_iter().for_each(|minion| cx.kill(minion, None));
        }
    }
}

const CORPSE_COUNT: Number = Number('A');
const ARE_INVULNERABLE: Number = Number('B');
const KEEP_UPGRADES: Number = Number('C');

/// The mightiest corpses nearby fight for the caster for a while, without their spells.
pub(super) struct AnimateDead {
    pub order: u32,
}

fn animate(cx: &mut Cx, cast: Cast, corpse: UnitId) -> Option<()> {
    let (row, body) = (cx.world.row(cast), cx.world.units.get(corpse).filter(|it| it.is_corpse())?);
    let (kind, spot, old) = (body.kind(), body.position(), body.stats().clone());
    cx.remove_unit(corpse);
    let id = cx.summon(cast, kind, spot, Time::from_seconds(row.duration), row.buff(0, b"BUan"))?;
    cx.set_uses_food(id, false);
    cx.change_stats(id, |stats| {
        if row.flag(KEEP_UPGRADES) {
            (stats.weapons, stats.armor) = (old.weapons, old.armor);
        }
        stats.classes |= muster_rules::Classes::UNDEAD;
        (stats.can_be_raised, stats.decays) = (false, false);
    });
    let spells = cx
        .world
        .behaviours_of(id)
        .map(|(_, it)| it.ability)
        .filter(|&it| cx.world.spell_orders(it).is_some());
    for spell in spells.collect::<Vec<_>>() {
        cx.remove_ability(id, spell);
    }
    cx.world.set_flags(id, UnitFlags::INVULNERABLE, row.flag(ARE_INVULNERABLE));
    Some(())
}

fn corpses_around(world: &World, cast: Cast) -> Vec<UnitId> {
    world.spot_of(cast).map(|spot| world.corpses_for(cast, spot, world.row(cast).area)).unwrap_or_default()
}

impl Behaviour for AnimateDead {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(self.order, Aim::Nothing)
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        Refusal::NoCorpse.unless(!corpses_around(world, cast).is_empty())
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let mut corpses = corpses_around(cx.world, cast);
        corpses.sort_by_key(|&id| std::cmp::Reverse(cx.world.units.get(id).map(|it| it.stats().level)));
        for corpse in corpses.into_iter().take(cx.world.row(cast).number(CORPSE_COUNT) as usize) {
            animate(cx, cast, corpse);
        }
    }
}
