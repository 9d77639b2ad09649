//! Devour Magic: a dispel over an area that feeds its caster.

use crate::abilities::prelude::*;

const LIFE_PER_UNIT: Number = Number('A');
const MANA_PER_UNIT: Number = Number('B');
const LIFE_PER_BUFF: Number = Number('C');
const MANA_PER_BUFF: Number = Number('D');
const SUMMON_DAMAGE: Number = Number('E');
/// Good buffs on friends are eaten all the same, but do not feed.
const IGNORES_FRIENDLY_BUFFS: Number = Number('F');

pub(super) struct DevourMagic;

impl Behaviour for DevourMagic {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852536, Aim::Point)
    }

    fn is_magic(&self) -> bool {
        false
    }

    fn effect(&self, cx: &mut Cx, cast: Cast) {
        let (row, Some(centre)) = (cx.world.row(cast), cx.world.spot_of(cast)) else { return };
        cx.world.record_blast(cast, centre, row.area);
        for subject in cx.world.subjects_within(cast, centre, row.area) {
            let is_ignored =
                row.flag(IGNORES_FRIENDLY_BUFFS) && cx.world.friend_of(cast.on(subject)).is_some();
            let eaten = cx.remove_buffs(subject, |buff| buff.nature.contains(Nature::MAGIC));
            let buffs =
                eaten.iter().filter(|buff| !(is_ignored && buff.nature.contains(Nature::GOOD))).count()
                    as f32;
            let gain =
                |per_unit, per_buff| row.number(per_unit) * buffs.min(1.0) + row.number(per_buff) * buffs;
            cx.add_vitals(
                cast.caster,
                gain(LIFE_PER_UNIT, LIFE_PER_BUFF),
                gain(MANA_PER_UNIT, MANA_PER_BUFF),
            );
            if cx.world.enemy_of(cast.on(subject)).is_some_and(|enemy| enemy.is_summoned()) {
                cx.smite(cast, subject, row.number(SUMMON_DAMAGE), DamageType::MAGIC);
            }
        }
    }
}
