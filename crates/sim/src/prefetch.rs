//! Asks for memory before it is needed. Thousands of units outgrow the processor's cache, and a step would
//! spend most of its time waiting for one after another. Nothing here changes a result.

use std::mem::offset_of;
use std::ops::Range;

use muster_rules::{UnitStats, Weapon};

use crate::orders::Orders;
use crate::{Unit, World};

const CACHE_LINE: usize = 64;
/// How many turns ahead a unit is asked for, and then what it refers to.
const UNIT_LEAD: usize = 6;
const SURROUNDINGS_LEAD: usize = 2;
/// Fewer units than this stay in the cache anyway.
const FEWEST_UNITS: usize = 100;

/// The parts of a unit that are read for one purpose, in bytes.
pub(crate) type Parts = [Range<usize>; 2];

const STATS: usize = offset_of!(Unit, stats);
const WEAPONS: usize = STATS + offset_of!(UnitStats, weapons);
/// As far as whether the second weapon is enabled.
const ARMS: Range<usize> = STATS..WEAPONS + size_of::<Weapon>() + 1;
const ORDERS: usize = offset_of!(Unit, orders);

const TO_ACT: Parts = [0..ORDERS + Orders::BUSY_BYTES, ARMS];
const TO_BE_ATTACKED: Parts = [0..offset_of!(Unit, bonus) + 1, ARMS];
pub(crate) const TO_REGENERATE: Parts = [0..offset_of!(Unit, motion), STATS..WEAPONS];
pub(crate) const TO_BE_ASKED_FOR_HELP: Parts = [0..1, ORDERS..ORDERS + 1];

/// Asks for some of the bytes of a value, which is not read.
#[inline]
pub(crate) fn request<T>(value: &T, bytes: Range<usize>) {
    let start = std::ptr::from_ref(value).cast::<u8>();
    for line in bytes.start / CACHE_LINE..bytes.end.div_ceil(CACHE_LINE) {
        branches::prefetch_read_data::<u8, 0>(start.wrapping_add(line * CACHE_LINE));
    }
}

impl World {
    #[inline]
    pub(crate) fn request_unit(&self, slot: usize, [first, second]: Parts) {
        self.units.request(slot, first);
        self.units.request(slot, second);
    }

    /// Call before each turn, with the slots of all units that act in this step.
    #[inline]
    pub(crate) fn prepare_turns(&self, slots: &[usize], turn: usize) {
        if slots.len() < FEWEST_UNITS {
            return;
        }
        if let Some(&slot) = slots.get(turn + UNIT_LEAD) {
            self.request_unit(slot, TO_ACT);
        }
        if let Some((id, unit)) = slots.get(turn + SURROUNDINGS_LEAD).and_then(|&it| self.units.occupant(it))
        {
            if let Some(victim) = self.victim_of(unit) {
                self.request_unit(victim.slot(), TO_BE_ATTACKED);
            }
            if unit.motion.is_moving() {
                self.bodies.request(id, unit.position);
                self.unit_index.request(id);
            }
        }
    }
}
