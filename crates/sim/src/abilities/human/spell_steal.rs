//! Spell Steal: moves a good buff from an enemy to a friend, or a bad one from a friend to an enemy.

use crate::abilities::prelude::*;

pub(crate) struct SpellSteal;

/// The buff that the cast would take from its target: the newest that suits.
fn loot(world: &World, cast: Cast) -> Option<Buff> {
    let (bearer, side) = match world.enemy_of(cast) {
        Some(enemy) => (enemy, Nature::GOOD),
        None => (world.friend_of(cast)?, Nature::BAD),
    };
    bearer.buffs().iter().rfind(|buff| buff.nature.contains(side | Nature::MAGIC)).copied()
}

/// The buff as if the thief had cast it on the nearest unit that suits, one that lacks it for choice.
fn passed_on(world: &World, cast: Cast, buff: Buff) -> Option<Buff> {
    let (centre, stolen) = (
        world.units.get(cast.caster)?.position(),
        Cast { caster: cast.caster, owner: cast.owner, ..buff.source },
    );
    let candidates = world.affected(cast, centre, world.row(cast).area).into_iter().filter_map(|widget| {
        let (id, is_good) = (widget.unit()?, buff.nature.contains(Nature::GOOD));
        let unit = if is_good { world.friend_of(cast.on(id)) } else { world.enemy_of(cast.on(id)) }?;
        (world.can_see(cast.owner, id) && world.check_target(stolen, widget).is_ok()).then_some((id, unit))
    });
    // Non-negative floats order as their bits do.
    let (heir, _) = candidates
        .min_by_key(|(_, unit)| (unit.buff(buff.id).is_some(), unit.position().distance(centre).to_bits()))?;
    let fresh = world.buff_from(stolen.on(heir), buff.id, buff.nature, buff.bonus)?;
    Some(Buff { until: fresh.until.min(buff.until), ..fresh })
}

impl Behaviour for SpellSteal {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::autocast(852483, Aim::Widget)
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        Refusal::NothingToSteal.unless(loot(world, cast).is_some())
    }

    /// A buff that nobody can take is lost.
    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let Some((bearer, buff)) = cast.target_unit().zip(loot(cx.world, cast)) else { return };
        cx.remove_buffs(bearer, |other| other.id == buff.id);
        if let Some(buff) = passed_on(cx.world, cast, buff)
            && let Some(heir) = buff.source.target_unit()
        {
            cx.add_buff(heir, buff);
        }
    }

    fn autocast_range(&self, row: &Row, acquire_range: f32) -> f32 {
        acquire_range.max(row.range)
    }

    fn autocast_rank(&self, world: &World, cast: Cast, gap: f32) -> Option<f32> {
        loot(world, cast).map(|_| gap)
    }
}
