//! Detonate: a wisp gives its life to strip magic and mana from all around.

use crate::abilities::prelude::*;

const MANA_LOST: Number = Number('A');
const SUMMON_DAMAGE: Number = Number('B');

pub(super) struct Detonate;

impl Behaviour for Detonate {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852145, Aim::Point)
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let (row, Some(centre)) = (cx.world.row(cast), cx.world.spot_of(cast.at(Target::None))) else {
            return;
        };
        cx.world.record_blast(cast, centre, row.area);
        for subject in cx.world.subjects_within(cast, centre, row.area) {
            cx.remove_buffs(subject, |buff| buff.nature.contains(Nature::MAGIC));
            cx.add_vitals(subject, 0.0, -row.number(MANA_LOST));
            if cx.world.enemy_of(cast.on(subject)).is_some_and(|enemy| enemy.is_summoned()) {
                cx.smite(cast, subject, row.number(SUMMON_DAMAGE), DamageType::MAGIC);
            }
        }
        cx.kill(cast.caster, None);
    }
}
