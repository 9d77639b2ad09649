//! Phoenix Fire: the carrier keeps setting enemies near it alight.

use crate::abilities::prelude::*;

const DAMAGE: Number = Number('A');
const BURN_PER_SECOND: Number = Number('B');

/// How often it looks for a victim while it has none.
const SEARCH: Time = Time::from_millis(250);

pub(super) struct PhoenixFire;

impl Behaviour for PhoenixFire {
    fn pulse(&self, cx: &mut Cx, cast: Cast) -> Option<Time> {
        let (row, world) = (cx.world.row(cast), &mut *cx.world);
        let carrier = world.units.get(cast.caster)?;
        if carrier.is(crate::UnitFlags::HIDDEN) || world.check_ready(cast).is_err() {
            return Some(SEARCH);
        }
        let mut victims = world.subjects_within(cast, carrier.position(), row.area);
        let is_unlit = |id| world.units.get(id).is_some_and(|unit| unit.buff(row.buff(0, b"Bpxf")).is_none());
        victims.retain(|&id| id != cast.caster && is_unlit(id) && world.can_see(cast.owner, id));
        let Some(&victim) = world.random.pick(&victims) else { return Some(SEARCH) };
        world.launch(cast.on(victim));
        Some(Time::from_seconds(row.cooldown))
    }

    fn arrive(&self, cx: &mut Cx, cast: Cast) {
        let (row, Some(victim)) = (cx.world.row(cast), cast.target_unit()) else { return };
        cx.burn(cast, row.buff(0, b"Bpxf"), cast.damage(row.number(BURN_PER_SECOND), DamageType::FIRE));
        cx.smite(cast, victim, row.number(DAMAGE), DamageType::FIRE);
    }
}
