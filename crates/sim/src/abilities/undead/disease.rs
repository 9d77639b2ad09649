//! Disease Cloud: those who come near sicken for a long while, but do not die of it.

use muster_rules::Classes;

use crate::abilities::prelude::*;

const SICKNESS_DURATION: Number = Number('A');
const DAMAGE_PER_SECOND: Number = Number('B');
const CLOUD_DURATION: Number = Number('C');

fn leave_cloud(cx: &mut Cx, cast: Cast, life: f32) -> Option<UnitId> {
    let kind = cx.world.row(cast).summoned().filter(|_| life > 0.0)?;
    cx.summon(cast, kind, cx.world.spot_of(cast)?, Time::from_seconds(life), Rawcode::new(b"Bapl"))
}

pub(super) struct DiseaseCloud;

impl Behaviour for DiseaseCloud {
    fn pulse(&self, cx: &mut Cx, cast: Cast) -> Option<Time> {
        let (row, carrier) = (cx.world.row(cast), cx.world.units.get(cast.caster)?);
        let is_active = carrier.is_on_map() && cx.world.check_unlocked(cast).is_ok();
        let near = if is_active { cx.world.affected(cast, carrier.position(), row.area) } else { Vec::new() };
        for victim in near.into_iter().filter_map(Widget::unit) {
            if cx.world.units.get(victim).is_some_and(|it| !it.stats().classes.contains(Classes::UNDEAD)) {
                let (id, until) = (row.buff(0, b"Bapl"), cx.world.now + row.seconds(SICKNESS_DURATION));
                let buff = Buff { id, source: cast, nature: Nature::BAD, bonus: Bonus::default(), until };
                cx.add_harmful_buff(
                    victim,
                    buff,
                    Harm::wasting(cast.damage(row.number(DAMAGE_PER_SECOND), DamageType::DISEASE)),
                );
            }
        }
        Some(Time::from_millis(1000))
    }

    fn carrier_died(&self, cx: &mut Cx, cast: Cast) {
        leave_cloud(cx, cast, cx.world.row(cast).number(CLOUD_DURATION));
    }
}

/// The Meat Wagon's shots leave a cloud, for the row's duration.
pub(super) struct PlagueToss;

impl Behaviour for PlagueToss {
    fn reacts_to_blows(&self) -> bool {
        true
    }

    fn shot_landed(&self, cx: &mut Cx, cast: Cast) {
        leave_cloud(cx, cast, cx.world.row(cast).duration);
    }
}
