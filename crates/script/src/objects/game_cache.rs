//! Game caches: values under a mission key and a key. They last as long as the game, and touch no disk.

use std::collections::BTreeMap;

use muster_jass::Word;
use muster_rules::Rawcode;
use muster_sim::INVENTORY_SLOTS;
use serde::{Deserialize, Serialize};

use crate::collect::{Roots, Trace};
use crate::values::Text;

/// Each type of value has keys of its own.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum CachedType {
    Boolean,
    Integer,
    Real,
    String,
    Unit,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Cached {
    Number(Word),
    String(Text),
    Unit(Box<CachedUnit>),
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct CachedUnit {
    pub kind: Rawcode,
    pub hero: Option<CachedHero>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct CachedHero {
    pub proper_name: String,
    pub experience: i32,
    pub skill_points: i32,
    pub attributes: [i32; 3],
    /// With their levels.
    pub skills: Vec<(Rawcode, i32)>,
    /// With their charges.
    pub items: [Option<(Rawcode, i32)>; INVENTORY_SLOTS],
}

/// Keys are in lower case.
type Mission = BTreeMap<(CachedType, Vec<u8>), Cached>;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct GameCache {
    missions: BTreeMap<Vec<u8>, Mission>,
    weight: usize,
}

/// Roughly the memory of an entry, in units of a hashtable's entry.
fn weight_of(mission: &[u8], key: &[u8]) -> usize {
    4 + (mission.len() + key.len()) / 32
}

impl GameCache {
    pub fn weight(&self) -> usize {
        self.weight
    }

    pub fn get(&self, mission: &[u8], key: &(CachedType, Vec<u8>)) -> Option<&Cached> {
        self.missions.get(mission)?.get(key)
    }

    pub fn insert(&mut self, mission: Vec<u8>, key: (CachedType, Vec<u8>), value: Cached) {
        let weight = weight_of(&mission, &key.1);
        if self.missions.entry(mission).or_default().insert(key, value).is_none() {
            self.weight = self.weight.saturating_add(weight);
        }
    }

    pub fn remove(&mut self, mission: &[u8], key: &(CachedType, Vec<u8>)) {
        let Some(entries) = self.missions.get_mut(mission) else { return };
        if entries.remove(key).is_some() {
            self.weight = self.weight.saturating_sub(weight_of(mission, &key.1));
        }
        if entries.is_empty() {
            self.missions.remove(mission);
        }
    }

    pub fn remove_mission(&mut self, mission: &[u8]) {
        for (_, key) in self.missions.remove(mission).unwrap_or_default().into_keys() {
            self.weight = self.weight.saturating_sub(weight_of(mission, &key));
        }
    }
}

impl Trace for GameCache {
    fn trace(&self, roots: &mut Roots) {
        roots.passed_over(self.weight);
        for value in self.missions.values().flat_map(Mission::values) {
            if let Cached::String(text) = value {
                roots.text(*text);
            }
        }
    }
}
