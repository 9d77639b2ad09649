//! Mana Flare: while it is channelled, enemies that cast nearby are hurt by the mana that they spend. Making
//! the ability unavailable ends the channel.

use crate::abilities::prelude::*;

const DAMAGE_PER_MANA: Number = Number('A');
const HERO_DAMAGE_PER_MANA: Number = Number('B');
const MOST_DAMAGE: Number = Number('C');
const MOST_HERO_DAMAGE: Number = Number('D');
const ARMOR: Number = Number('E');
const SPLASHES_CASTERS_ONLY: Number = Number('F');

/// How often the channel checks that it may go on.
const BEAT: Time = Time::from_millis(100);

pub(crate) struct ManaFlare;

fn buff_id(world: &World, cast: Cast) -> Rawcode {
    world.row(cast).buff(0, b"Bmfl")
}

impl Behaviour for ManaFlare {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852512, Aim::Nothing)
    }

    /// The casting time is the least time between flares.
    fn delays(&self, _: &Row, cast_point: f32) -> (f32, f32) {
        (0.0, cast_point)
    }

    fn channel(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Channel {
        let id = buff_id(cx.world, cast);
        if beat == 0 {
            let bonus = Bonus { armor: cx.world.row(cast).number(ARMOR), ..Bonus::default() };
            cx.world.start_witnessing(cast);
            cx.bestow(cast.on(cast.caster), id, Nature::GOOD, bonus);
        }
        let lasts = cx.world.units.get(cast.caster).is_some_and(|unit| unit.buff(id).is_some());
        if lasts { Channel::Again(BEAT) } else { Channel::Over }
    }

    fn cast_ended(&self, cx: &mut Cx, cast: Cast) {
        let id = buff_id(cx.world, cast);
        cx.world.stop_witnessing(cast);
        cx.remove_buffs(cast.caster, |buff| buff.id == id);
    }

    fn witness(&self, world: &World, cast: Cast, spell: Cast) -> Option<Time> {
        let (row, culprit) = (world.row(cast), Widget::Unit(spell.caster));
        let answers = world.row(spell).mana_cost > 0
            && world.outline(culprit)?.distance(world.spot_of(cast)?) <= row.area
            && world.check_unlocked(cast).is_ok()
            && world.check_target(cast, culprit).is_ok();
        answers.then(|| Time::from_seconds(row.cast_time))
    }

    fn answer(&self, cx: &mut Cx, cast: Cast, spell: Cast) {
        let (row, mana) = (cx.world.row(cast), cx.world.row(spell).mana_cost as f32);
        let Some(centre) = cx.world.spot_of(cast.on(spell.caster)) else { return };
        for id in cx.world.affected_units(cast, centre, row.range.max(1.0)) {
            let Some(unit) = cx.world.units.get(id) else { continue };
            if id != spell.caster && row.flag(SPLASHES_CASTERS_ONLY) && cx.world.max_mana(unit) <= 0.0 {
                continue;
            }
            let (rate, most) = match unit.hero() {
                Some(_) => (HERO_DAMAGE_PER_MANA, MOST_HERO_DAMAGE),
                None => (DAMAGE_PER_MANA, MOST_DAMAGE),
            };
            let amount = (mana * row.number(rate)).min(row.number(most));
            cx.damage(Widget::Unit(id), cast.damage(amount, DamageType::MAGIC));
        }
    }
}
