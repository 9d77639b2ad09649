//! How units are saved. Their stats are half of their bytes and mostly alike, so equal ones are written once.

use std::collections::BTreeMap;

use muster_rules::UnitStats;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Arena, Unit};

/// Holds references when it is written, and values when it is read.
#[derive(Serialize, Deserialize)]
struct Saved<Units, Stats> {
    arena: Units,
    stats: Vec<Stats>,
    /// For each unit in id order, a place in `stats`.
    stats_of_units: Vec<usize>,
}

pub fn serialize<S: Serializer>(arena: &Arena<Unit>, serializer: S) -> Result<S::Ok, S::Error> {
    let mut saved = Saved { arena, stats: Vec::<&UnitStats>::new(), stats_of_units: Vec::new() };
    let mut latest = BTreeMap::new();
    for (_, unit) in arena.iter() {
        let place = latest.entry((unit.kind, unit.owner)).or_insert(saved.stats.len());
        if saved.stats.get(*place) != Some(&&unit.stats) {
            *place = saved.stats.len();
            saved.stats.push(&unit.stats);
        }
        saved.stats_of_units.push(*place);
    }
    saved.serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Arena<Unit>, D::Error> {
    let Saved::<Arena<Unit>, UnitStats> { mut arena, stats, stats_of_units } =
        Saved::deserialize(deserializer)?;
    let mut places = stats_of_units.into_iter();
    for unit in arena.values_mut() {
        let own = places.next().and_then(|place| stats.get(place));
        unit.stats = own.ok_or_else(|| D::Error::custom("a unit has no stats"))?.clone();
    }
    Ok(arena)
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
