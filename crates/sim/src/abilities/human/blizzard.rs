//! Blizzard and Rain of Fire: channelled waves of damage on an area. Making the ability unavailable ends the
//! channel, but puts out no burn.

use crate::UnitFlags;
use crate::abilities::prelude::*;

// Column C only says how many shards are drawn.
const WAVES: Number = Number('A');
const DAMAGE: Number = Number('B');
const BUILDING_FACTOR: Number = Number('D');
const BURN_PER_SECOND: Number = Number('E');
const MOST_PER_WAVE: Number = Number('F');

pub(crate) struct Blizzard {
    order: u32,
    damage_type: DamageType,
    buff: &'static [u8; 4],
}

impl Blizzard {
    pub const OF_ICE: Self = Self { order: 852089, damage_type: DamageType::COLD, buff: b"BHbd" };
    pub const OF_FIRE: Self = Self { order: 852238, damage_type: DamageType::FIRE, buff: b"BNrd" };

    fn wave(&self, cx: &mut Cx, cast: Cast, row: &Row) {
        let Some(centre) = cx.world.spot_of(cast) else { return };
        cx.world.record_blast(cast, centre, row.area);
        let mut victims = cx.world.affected(cast, centre, row.area);
        let unit_of = |world: &World, victim: Widget| {
            let unit = world.units.get(victim.unit()?)?;
            Some((unit.has(States::SPELL_IMMUNE), unit.is(UnitFlags::STRUCTURE)))
        };
        victims.retain(|&victim| unit_of(cx.world, victim).is_none_or(|(is_immune, _)| !is_immune));
        let share = Some(row.number(MOST_PER_WAVE) / victims.len() as f32).filter(|&share| share > 0.0);
        let amount = row.number(DAMAGE).min(share.unwrap_or(f32::INFINITY));
        for victim in victims {
            let is_building = unit_of(cx.world, victim).is_some_and(|(_, is_building)| is_building);
            let factor = if is_building { row.number_or(BUILDING_FACTOR, 1.0) } else { 1.0 };
            let burn = cast.damage(row.number(BURN_PER_SECOND) * factor, self.damage_type);
            if cx.damage(victim, cast.damage(amount * factor, self.damage_type)) && burn.amount > 0.0 {
                cx.burn(cast.at(Target::Widget(victim)), row.buff(0, self.buff), burn);
            }
        }
    }
}

impl Behaviour for Blizzard {
    fn orders(&self, _: &AbilityType) -> Option<SpellOrders> {
        SpellOrders::new(self.order, Aim::Point)
    }

    /// The casting time is the time that each wave takes to fall.
    fn delays(&self, _: &Row, cast_point: f32) -> (f32, f32) {
        (0.0, cast_point)
    }

    fn channel(&self, cx: &mut Cx, cast: Cast, beat: u32) -> Channel {
        let row = cx.world.row(cast);
        if beat > 0 {
            self.wave(cx, cast, &row);
        }
        if beat < row.number(WAVES) as u32 {
            Channel::Again(Time::from_seconds(row.cast_time))
        } else {
            Channel::Over
        }
    }
}
