//! Root and Uproot: an Ancient leaves its footprint and walks.

use muster_rules::{DefenseType, Targets};

use crate::UnitFlags;
use crate::abilities::prelude::*;

const ROOTED_WEAPONS: Number = Number('A');
const UPROOTED_WEAPONS: Number = Number('B');
const TURNS_WHILE_ROOTED: Number = Number('C');
const UPROOTED_DEFENSE: Number = Number('D');

const DEFENSE_TYPES: [DefenseType; 8] = {
    use DefenseType::*;
    [Light, Medium, Heavy, Fortified, Normal, Hero, Divine, Unarmored]
};

pub(super) struct Root;

fn set_stance(cx: &mut Cx, cast: Cast, is_uprooted: bool) -> Option<()> {
    let (row, rules) = (cx.world.row(cast), cx.world.rules.clone());
    let own = &rules.units.get(cx.world.units.get(cast.caster)?.kind()).stats;
    let weapons = row.number(if is_uprooted { UPROOTED_WEAPONS } else { ROOTED_WEAPONS }) as u32;
    let defense = DEFENSE_TYPES.get(row.number(UPROOTED_DEFENSE) as usize).filter(|_| is_uprooted);
    cx.world.set_flags(cast.caster, UnitFlags::UPROOTED, is_uprooted);
    cx.change_stats(cast.caster, |stats| {
        stats.defense_type = *defense.unwrap_or(&own.defense_type);
        stats.targeted_as = if is_uprooted { Targets::GROUND } else { own.targeted_as };
        for (index, weapon) in stats.weapons.iter_mut().enumerate() {
            weapon.enabled = (weapons >> index) & 1 != 0 && weapon.cooldown > 0.0;
        }
    });
    Some(())
}

impl Behaviour for Root {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(852166, Aim::Nothing)
    }

    fn off_orders(&self) -> Option<SpellOrders> {
        SpellOrders::new(852165, Aim::Point)
    }

    fn is_on(&self, world: &World, cast: Cast) -> bool {
        world.units.get(cast.caster).is_some_and(|unit| unit.is(UnitFlags::UPROOTED))
    }

    fn is_magic(&self) -> bool {
        false
    }

    /// The row's duration is all the time that it takes.
    fn delays(&self, row: &Row, _cast_point: f32) -> (f32, f32) {
        (row.cast_time, 0.0)
    }

    fn holds_caster(&self, _: &Row) -> bool {
        true
    }

    fn check(&self, world: &World, cast: Cast) -> Result<(), Refusal> {
        match (cast.target, world.units.get(cast.caster)) {
            (Target::Point(near), Some(unit)) => world.check_site(cast.owner, unit.kind(), near),
            _ => Refusal::Busy.unless(!world.is_producing(cast.caster)),
        }
    }

    fn channel(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Channel {
        if beat == 0 {
            return Channel::Again(Time::from_seconds(cx.world.row(cast).duration));
        }
        let Some(unit) = cx.world.units.get(cast.caster).filter(|_| self.check(cx.world, cast).is_ok())
        else {
            return Channel::Over;
        };
        if let Target::Point(near) = cast.target {
            cx.shift(cast.caster, cx.world.building_site(unit.kind(), near).centre);
            set_stance(cx, cast, false);
            cx.world.clear_site(cast.caster);
            cx.report_pending();
            crate::abilities::night_elf::entangle_nearby_mine(cx, cast.caster);
        } else {
            set_stance(cx, cast, true);
        }
        Channel::Over
    }

    fn reacts_to_blows(&self) -> bool {
        true
    }

    /// Buildings do not turn to attack, so an Ancient that may is turned here.
    fn swing(&self, world: &mut World, cast: Cast, _: &mut crate::combat::Swing) -> bool {
        let turns = self.is_on(world, cast) || world.row(cast).flag(TURNS_WHILE_ROOTED);
        if let Some((aim, ancient)) =
            world.spot_of(cast).filter(|_| turns).zip(world.units.get_mut(cast.caster))
        {
            ancient.facing = crate::normal_angle(ancient.position.angle_to(aim));
        }
        false
    }

    /// Tables enable both weapons, and leave the choice to this row.
    fn pulse(&self, cx: &mut Cx, cast: Cast) -> Option<Time> {
        set_stance(cx, cast, self.is_on(cx.world, cast));
        None
    }
}
