//! Summon Lava Spawn: a creature that splits in two once it has struck often enough.

use super::summons::call_up;
use crate::abilities::prelude::*;
use crate::combat::Swing;
use crate::{Damage, Vital};

const COUNT: Number = Number('A');
const SPLIT_DELAY: Number = Number('B');
const BLOWS_TO_SPLIT: Number = Number('C');
/// The share of its maximum life that each half gains.
const LIFE_GAINED: Number = Number('D');
const EXTRA_LIFETIME: Number = Number('E');
const GENERATIONS: Number = Number('F');

const BUFF: &[u8; 4] = b"BNlm";

pub(super) struct LavaSpawn;

/// Gives a spawn the buff that counts its blows, unless it is of the last generation.
fn kindle(cx: &mut Cx, cast: Cast, spawn: UnitId, generation: u8) {
    let row = cx.world.row(cast);
    let splits =
        f32::from(generation) < row.number(GENERATIONS) && generation < u8::MAX && row.flag(BLOWS_TO_SPLIT);
    let states = if splits { States::REACTS } else { States::empty() };
    let bonus = Bonus { store: row.number(BLOWS_TO_SPLIT), generation, ..states.into() };
    cx.add_buff(
        spawn,
        Buff { id: row.buff(0, BUFF), source: cast, nature: Nature::empty(), bonus, until: Time::NEVER },
    );
}

fn split(cx: &mut Cx, cast: Cast) -> Option<()> {
    let (row, id) = (cx.world.row(cast), cast.target_unit()?);
    let parent = cx.world.units.get(id).filter(|unit| unit.is_alive())?;
    let Buff { id: buff, source, bonus, .. } = *parent.buff(row.buff(0, BUFF))?;
    let life = parent.life() + cx.world.max_life(parent) * row.number(LIFE_GAINED);
    let span = cx.world.timed_life_left(id).map_or(Time::ZERO, |left| left + row.seconds(EXTRA_LIFETIME));
    let (source, kind, spot) = (Cast { owner: parent.owner(), ..source }, parent.kind(), parent.position());
    let twin = cx.summon(source, kind, spot, span, buff)?;
    if span > Time::ZERO {
        let parent = cx.world.units.get_mut(id)?;
        parent.timed_life = None;
        cx.world.apply_timed_life(id, buff, span);
        cx.world.units.get_mut(id)?.timed_life_buff = buff;
    }
    for half in [id, twin] {
        cx.set_vital(half, Vital::Life, life);
        kindle(cx, source, half, bonus.generation + 1);
    }
    Some(())
}

impl Behaviour for LavaSpawn {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852667, Aim::Nothing)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let (row, Some(caster)) = (cx.world.row(cast), cx.world.units.get(cast.caster)) else { return };
        let spot = caster.position() + Point::polar(caster.facing, row.area);
        for spawn in call_up(cx, cast, spot, row.number(COUNT), row.buff(0, BUFF)) {
            kindle(cx, cast, spawn, 1);
        }
    }

    fn swing(&self, world: &mut World, cast: Cast, _: &mut Swing) -> bool {
        world.admits_target(cast)
    }

    fn hit(&self, cx: &mut Cx, cast: Cast, damage: Damage, _: f32) {
        let (id, Some(spawn)) = (cx.world.row(cast).buff(0, BUFF), cx.world.units.get_mut(damage.source))
        else {
            return;
        };
        if let Some(count) = spawn.buffs.iter_mut().find(|buff| buff.id == id && buff.bonus.store > 0.0) {
            count.bonus.store -= 1.0;
            if count.bonus.store <= 0.0 {
                cx.start_rhythm(cast.on(damage.source));
            }
        }
    }

    fn recur(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Option<Time> {
        if beat == 0 {
            return Some(cx.world.row(cast).seconds(SPLIT_DELAY));
        }
        split(cx, cast);
        None
    }
}
