//! Invisibility and detection that a unit has by itself. Invisibility holds while its ability is unavailable;
//! detection, which may need research, does not.

use crate::abilities::prelude::*;

const STARTS_FIGHTS: Number = Number('A');
/// Bit 0 is for invisible units, and bit 1 for burrowed ones.
const DETECTED_KINDS: Number = Number('A');

fn conceal(row: &Row, bonus: &mut Bonus) {
    bonus.states |= States::INVISIBLE;
    if !row.flag(STARTS_FIGHTS) {
        bonus.states |= States::LIES_LOW;
    }
}

pub(crate) struct PermanentInvisibility;

impl Behaviour for PermanentInvisibility {
    fn passive(&self, row: &Row, bonus: &mut Bonus) {
        conceal(row, bonus);
    }

    /// With no duration, nothing shows the unit.
    fn fade_time(&self, world: &World, cast: Cast, _: bool) -> Option<Time> {
        Some(world.row(cast).duration_on(world.units.get(cast.caster)?))
    }
}

/// `columns` say whether it keeps its shape, and whether it gives way to buildings.
fn haunt(row: &Row, columns: [Number; 2], bonus: &mut Bonus) {
    let states = columns.into_iter().zip([States::KEEPS_SHAPE, States::YIELDS_SITE]);
    bonus.states.extend(states.filter(|&(column, _)| row.flag(column)).map(|(_, state)| state));
}

/// A ghost that can be seen, and walks through other units.
pub(crate) struct VisibleGhost;

impl Behaviour for VisibleGhost {
    fn passive(&self, row: &Row, bonus: &mut Bonus) {
        bonus.states |= States::PHASED;
        haunt(row, [Number('A'), Number('B')], bonus);
    }
}

pub(crate) struct Ghost;

impl Behaviour for Ghost {
    fn passive(&self, row: &Row, bonus: &mut Bonus) {
        conceal(row, bonus);
        haunt(row, [Number('B'), Number('C')], bonus);
    }

    /// Its row has no time, so it shows for as long as any attacker does.
    fn fade_time(&self, world: &World, _: Cast, has_acted: bool) -> Option<Time> {
        Some(if has_acted { Time::from_seconds(world.rules.constants.fog_flash_time) } else { Time::ZERO })
    }
}

pub(crate) struct TrueSight;

impl Behaviour for TrueSight {
    fn passive(&self, _: &Row, bonus: &mut Bonus) {
        bonus.states |= States::DETECTS;
    }

    fn detection_range(&self, row: &Row) -> Option<f32> {
        (row.number(DETECTED_KINDS) as u32 & 1 != 0).then_some(row.range)
    }
}
